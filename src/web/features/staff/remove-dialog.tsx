import type { ReactElement } from 'react';
import { deleteStaff, type StaffView } from '../../../protocol/routes/staff.ts';
import { useAction } from '../../platform/queries.ts';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { toast } from '../../ui/toast.tsx';

export function RemoveDialog({ person, onClose }: { person: StaffView; onClose: () => void }): ReactElement {
  const remove = useAction(deleteStaff, {
    onSuccess: () => {
      toast.success(`${person.name} removed`);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title={`Remove ${person.name}?`}
      description="Their PIN and sign-in stop working. The sales that they made stay in your books."
      confirmLabel="Remove"
      busy={remove.isPending}
      error={remove.error?.message}
      onConfirm={() => remove.mutate({ params: { id: person.id } })}
      onClose={onClose}
    />
  );
}
