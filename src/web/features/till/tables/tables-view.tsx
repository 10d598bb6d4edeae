import { Armchair } from 'lucide-react';
import type { ReactElement } from 'react';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { useOpenDraft } from '../orders/use-open-draft.ts';
import { draftFor } from '../sale/draft.ts';
import { useScreen } from '../shell/screen.tsx';
import { Floor } from './floor.tsx';
import { TableSheet } from './table-sheet.tsx';
import { draftAt, type Seating } from './use-floor.ts';

export function TablesView(): ReactElement {
  const { tables } = useReplicaState();
  const { open } = useScreen();
  const openDraft = useOpenDraft();
  const more = (seating: Seating): void => open(<TableSheet seating={seating} />);

  function pick(seating: Seating): void {
    const [only, another] = [
      ...seating.orders.map(draftFor),
      ...seating.drafts.filter(({ orderId }) => orderId === null),
    ];
    if (another) more(seating);
    else if (only) openDraft(only, 'order');
    else openDraft(seating.drafts[0] ?? draftAt(seating.table), 'menu');
  }

  if (tables.length === 0) {
    const action = (
      <a href="/tables" className={buttonClass({ variant: 'primary' })}>
        Add tables
      </a>
    );
    return (
      <EmptyState
        className="grow"
        icon={Armchair}
        title="No tables yet"
        description="Add them in the office. Takeaway and delivery work without any."
        action={action}
      />
    );
  }
  return (
    <div className="relative min-h-0 grow overflow-y-auto p-3">
      <Floor onPick={pick} onMore={more} />
    </div>
  );
}
