import type { ReactElement, ReactNode } from 'react';
import { useCan } from '../../platform/office.ts';
import type { Action } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';

interface EditorProps {
  title: string;
  description: string;
  save: Pick<Action<unknown, unknown>, 'isPending' | 'error'>;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A recipe's dialog. Somebody who may only read sees the same, and can change nothing. */
export function Editor({ save, children, ...dialog }: EditorProps): ReactElement {
  const canEdit = useCan('stock.manage');
  const footer = canEdit ? (
    <FormButtons submitLabel="Save recipe" busy={save.isPending} onCancel={dialog.onClose} />
  ) : (
    <Button onClick={dialog.onClose}>Done</Button>
  );
  return (
    <Dialog {...dialog} size="lg" footer={footer}>
      <fieldset disabled={!canEdit} className="grid min-w-0 grid-cols-1 gap-5">
        {children}
        <FormFailure error={save.error} />
      </fieldset>
    </Dialog>
  );
}
