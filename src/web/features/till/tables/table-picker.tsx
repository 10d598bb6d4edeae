import type { ReactElement } from 'react';
import { Dialog } from '../../../ui/dialog.tsx';
import { useDrafting } from '../sale/use-drafting.ts';
import { useScreen } from '../shell/screen.tsx';
import { Floor } from './floor.tsx';
import { type Seating, useFloor } from './use-floor.ts';

export function TablePicker(): ReactElement {
  const { changeDetails } = useDrafting();
  const { close } = useScreen();
  const floor = useFloor();
  async function pick({ table: { id, name } }: Seating): Promise<void> {
    if (await changeDetails({ table: { id, name } })) close();
  }
  return (
    <Dialog
      title="Choose a table"
      description="At an occupied table, this order keeps a bill of its own."
      size="lg"
      onClose={close}
    >
      <Floor {...floor} layout="grid" onPick={pick} />
    </Dialog>
  );
}
