import { type ReactElement, useState } from 'react';
import { cancelTransfer, declineTransfer, recallTransfer } from '../../../protocol/routes/transfers.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useStep } from './use-step.ts';

const WAYS = {
  decline: { endpoint: declineTransfer, label: 'Decline', title: 'Decline this request?', effect: 'No stock moves.' },
  cancel: {
    endpoint: cancelTransfer,
    label: 'Cancel request',
    title: 'Cancel this request?',
    effect: 'No stock moves.',
  },
  recall: {
    endpoint: recallTransfer,
    label: 'Take back',
    title: 'Take this back?',
    effect: 'All of it goes back into your stock.',
  },
};

export function CallOff({ id, way }: { id: string; way: keyof typeof WAYS }): ReactElement {
  const { endpoint, label, title, effect } = WAYS[way];
  const [isOpen, setOpen] = useState(false);
  const [note, setNote] = useState('');
  const close = (): void => setOpen(false);
  const save = useStep((once) => api.call(endpoint, { ...once, params: { id }, body: { note } }), close);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{label}</Button>
      {isOpen && (
        <ConfirmDialog
          danger
          title={title}
          description={`${effect} The other outlet is told.`}
          confirmLabel={label}
          cancelLabel="Keep it"
          busy={save.isPending}
          error={save.error?.message}
          onConfirm={() => save.mutate()}
          onClose={close}
        >
          <TextField label="Reason (optional)" value={note} onChange={({ target }) => setNote(target.value)} />
        </ConfirmDialog>
      )}
    </>
  );
}
