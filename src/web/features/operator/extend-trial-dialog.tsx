import type { ReactElement } from 'react';
import { extendTrial } from '../../../protocol/routes/operator-billing.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { counted } from '../../ui/report/words.ts';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';

interface ExtendTrialDialogProps {
  title: string;
  restaurantId: string;
  onClose: () => void;
}

export function ExtendTrialDialog({ title, restaurantId, onClose }: ExtendTrialDialogProps): ReactElement {
  const extension = useChange(
    (days: string) =>
      api.call(extendTrial, {
        params: { id: restaurantId },
        body: readBody(extendTrial.body, (read) => ({ days: read.whole('days', days) })),
      }),
    {
      onSuccess: ({ daysLeft }) => {
        toast.success(`The trial has ${counted(daysLeft, 'day')} left`);
        onClose();
      },
    },
  );
  const form = useForm({ days: '14' }, extension.error);
  return (
    <Dialog
      size="sm"
      title={title}
      onClose={onClose}
      onSubmit={() => extension.mutate(form.values.days)}
      footer={<FormButtons submitLabel="Add days" busy={extension.isPending} onCancel={onClose} />}
    >
      <div className="grid gap-4">
        <TextField label="Days to add" inputMode="numeric" {...form.text('days')} />
        <FormFailure error={extension.error} />
      </div>
    </Dialog>
  );
}
