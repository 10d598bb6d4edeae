import type { ReactElement } from 'react';
import { type DeviceView, renameDevice, revokeDevice } from '../../../protocol/routes/devices.ts';
import { useForm } from '../../platform/form.ts';
import { useAction } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';

interface DeviceDialogProps {
  device: DeviceView;
  onClose: () => void;
}

export function RenameDialog({ device, onClose }: DeviceDialogProps): ReactElement {
  const rename = useAction(renameDevice, { onSuccess: onClose });
  const form = useForm({ name: device.name }, rename.error);
  return (
    <Dialog
      size="sm"
      title={`Rename ${device.name}`}
      onClose={onClose}
      onSubmit={() => rename.mutate({ params: { id: device.id }, body: form.values })}
      footer={
        <Button type="submit" variant="primary" busy={rename.isPending}>
          Save name
        </Button>
      }
    >
      <TextField label="Name" hint="Say where it is, such as Bar counter." autoComplete="off" {...form.text('name')} />
      <FormFailure error={rename.error} className="mt-3" />
    </Dialog>
  );
}

export function RevokeDialog({ device, onClose }: DeviceDialogProps): ReactElement {
  const revoke = useAction(revokeDevice, {
    onSuccess: () => {
      toast.success(`${device.name} revoked`);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title={`Revoke ${device.name}?`}
      description="It stops working as soon as it next reaches the server, and anything that it has yet to send is held in Review. To use it again, a manager adds it as a new device."
      confirmLabel="Revoke"
      busy={revoke.isPending}
      error={revoke.error?.message}
      onConfirm={() => revoke.mutate({ params: { id: device.id } })}
      onClose={onClose}
    />
  );
}
