import { type ReactElement, useState } from 'react';
import {
  closeOutlet,
  copyOutletSettings,
  type OutletView,
  reopenOutlet,
} from '../../../../protocol/routes/restaurant.ts';
import { useForm } from '../../../platform/form.ts';
import { useCan, useIsHosted } from '../../../platform/office.ts';
import { PlanCharge } from '../../../platform/plan-charge.tsx';
import { otherFailure, PlanRefusal } from '../../../platform/plan-refusal.tsx';
import { useAction } from '../../../platform/queries.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { toast } from '../../../ui/toast.tsx';

interface OutletProps {
  outlet: OutletView;
  onClose: () => void;
}

function done(message: string, onClose: () => void): { onSuccess: () => void } {
  return {
    onSuccess() {
      toast.success(message);
      onClose();
    },
  };
}

export function CloseDialog({ outlet: { id, name }, onClose }: OutletProps): ReactElement {
  const close = useAction(closeOutlet, done(`${name} closed`, onClose));
  const [cancelsBookings, setCancelsBookings] = useState(false);
  const billing = useIsHosted() ? ' It and its tables stop counting towards your plan.' : '';
  return (
    <ConfirmDialog
      danger
      title={`Close ${name}?`}
      description={`Its tills, ordering pages and delivery apps stop selling. Its books stay, and you can reopen it.${billing}`}
      confirmLabel="Close outlet"
      busy={close.isPending}
      error={close.error?.message}
      onConfirm={() => close.mutate({ params: { id }, query: { cancel_bookings: cancelsBookings } })}
      onClose={onClose}
    >
      <Checkbox
        label="Cancel any bookings to come"
        hint="Guests are told by email or text where that is set up. It cannot close while a booking stands."
        checked={cancelsBookings}
        onChange={({ target }) => setCancelsBookings(target.checked)}
      />
    </ConfirmDialog>
  );
}

export function ReopenDialog({ outlet: { id, name }, onClose }: OutletProps): ReactElement {
  const reopen = useAction(reopenOutlet, done(`${name} reopened`, onClose));
  const billing = useIsHosted() ? ' It and its tables count towards your plan again.' : '';
  return (
    <ConfirmDialog
      title={`Reopen ${name}?`}
      description={`It sells again as it did before.${billing}`}
      confirmLabel="Reopen outlet"
      busy={reopen.isPending}
      error={otherFailure(reopen.error)?.message}
      onConfirm={() => reopen.mutate({ params: { id } })}
      onClose={onClose}
    >
      <PlanCharge unit="outlet" count={1} />
      <PlanRefusal error={reopen.error} />
    </ConfirmDialog>
  );
}

export function CopyDialog({
  outlet: { id, name },
  sources,
  onClose,
}: OutletProps & { sources: OutletView[] }): ReactElement {
  const copy = useAction(copyOutletSettings, done(`Settings copied to ${name}`, onClose));
  const form = useForm({ copy_from: sources[0]?.id ?? '', copy_menu: false }, copy.error);
  const canPrice = useCan('menu.manage');
  return (
    <Dialog
      size="sm"
      title={`Copy settings to ${name}`}
      description="Its tax rates, charges, and bill and kitchen settings are replaced. Its name, address, GSTIN, UPI ID, time zone and happy hours stay."
      onClose={onClose}
      onSubmit={() => copy.mutate({ params: { id }, body: form.values })}
      footer={<FormButtons submitLabel="Copy settings" busy={copy.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <SelectField
          label="Copy from"
          options={sources.map((one) => ({ value: one.id, label: one.name }))}
          {...form.text('copy_from')}
        />
        {canPrice && <Checkbox label="Replace its prices and menu overrides too" {...form.toggle('copy_menu')} />}
        <FormFailure error={copy.error} />
      </div>
    </Dialog>
  );
}
