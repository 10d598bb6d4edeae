import { Plus, RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import type { Layout } from './use-layout.ts';
import { WidgetPicker } from './widget-picker.tsx';

/** The buttons that stand beside "Done" while the dashboard is being arranged. */
export function Arranging({ layout }: { layout: Layout }): ReactElement {
  const [open, setOpen] = useState<'widgets' | 'reset' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <Button icon={Plus} onClick={() => setOpen('widgets')}>
        Add widgets
      </Button>
      <Button icon={RotateCcw} onClick={() => setOpen('reset')}>
        Reset
      </Button>
      {open === 'widgets' && <WidgetPicker widgets={layout.widgets} onChange={layout.change} onClose={close} />}
      {open === 'reset' && (
        <ConfirmDialog
          title="Reset your dashboard?"
          description="It goes back to the usual widgets for your role."
          confirmLabel="Reset"
          onClose={close}
          onConfirm={() => {
            layout.change(null);
            close();
          }}
        />
      )}
    </>
  );
}
