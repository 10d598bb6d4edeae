import type { ReactElement } from 'react';
import { ConfirmDialog } from '../ui/confirm-dialog.tsx';
import { toast } from '../ui/toast.tsx';
import { useChange } from './queries.ts';

interface RemoveDialogProps {
  name: string;
  description: string;
  remove: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks first, and stays open with the server's reason if it refuses. */
export function RemoveDialog({ name, description, remove, onClose }: RemoveDialogProps): ReactElement {
  const removal = useChange<void, unknown>(remove, {
    onSuccess: () => {
      toast.success(`${name} removed`);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title={`Remove ${name}?`}
      description={description}
      confirmLabel="Remove"
      busy={removal.isPending}
      error={removal.error?.message}
      onConfirm={() => removal.mutate()}
      onClose={onClose}
    />
  );
}
