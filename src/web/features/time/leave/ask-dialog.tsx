import type { ReactElement } from 'react';
import { askForLeave } from '../../../../protocol/routes/leave.ts';
import { readBody, useForm } from '../../../platform/form.ts';
import { useCan, useUser } from '../../../platform/office.ts';
import { useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { useToday } from '../../../platform/today.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useMaySignOff } from '../outlook.ts';
import { PersonField } from '../person-field.tsx';

interface Draft {
  staff_id: string;
  from: string;
  to: string;
  paid: boolean;
  reason: string;
}

export function AskDialog({ onClose }: { onClose: () => void }): ReactElement {
  const today = useToday();
  const { staffId } = useUser();
  const canManage = useCan('time.manage');
  const maySignOff = useMaySignOff();
  const save = useChange((draft: Draft) => api.call(askForLeave, { body: readBody(askForLeave.body, () => draft) }), {
    onSuccess: ({ status, staff_name }) => {
      toast.success(
        status === 'approved' ? `${staff_name}’s leave is entered` : 'Your request has gone to the managers',
      );
      onClose();
    },
  });
  const form = useForm<Draft>(
    { staff_id: canManage ? '' : staffId, from: today, to: today, paid: false, reason: '' },
    save.error,
  );
  const { staff_id, to } = form.values;
  const enters = maySignOff(staff_id);
  return (
    <Dialog
      title={enters ? 'Enter leave' : 'Ask for leave'}
      description={enters ? 'What you enter is approved at once.' : 'You will be told when a manager has answered.'}
      size="sm"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel={enters ? 'Save' : 'Ask'} busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-2 gap-4">
        {canManage && (
          <PersonField
            nobody="Choose"
            offers={(person) => person.works_here}
            className="col-span-full"
            {...form.text('staff_id')}
          />
        )}
        <TextField
          label="First day"
          type="date"
          {...form.text('from')}
          onChange={({ target: { value } }) => form.set({ from: value, ...(value > to && { to: value }) })}
        />
        <TextField label="Last day" type="date" {...form.text('to')} />
        <TextField label="Reason (optional)" autoComplete="off" className="col-span-full" {...form.text('reason')} />
        <Checkbox label="Paid leave" className="col-span-full" {...form.toggle('paid')} />
        <FormFailure error={save.error} className="col-span-full" />
      </div>
    </Dialog>
  );
}
