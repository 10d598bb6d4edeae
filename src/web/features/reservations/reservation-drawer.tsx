import type { ReactElement } from 'react';
import type { ReservationView } from '../../../protocol/routes/reservations.ts';
import { useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { Drawer } from '../../ui/drawer.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { TextArea, TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { useDayRules } from './day-rules.ts';
import { draftOf, newDraft, type ReservationDraft, saveReservation } from './reservation-draft.ts';
import { TableChoice } from './table-choice.tsx';
import { TimeFields } from './time-fields.tsx';

interface ReservationDrawerProps {
  reservation: ReservationView | null;
  /** The day that a new one opens on. */
  date: string;
  onSaved: (saved: ReservationView) => void;
  onClose: () => void;
}

export function ReservationDrawer({ reservation, date, onSaved, onClose }: ReservationDrawerProps): ReactElement {
  const rules = useDayRules();
  const save = useChange((draft: ReservationDraft) => saveReservation(reservation, draft, rules), {
    onSuccess: (saved) => {
      toast.success(`Reservation ${reservation ? 'saved' : 'taken'} for ${saved.customer_name}`);
      onSaved(saved);
    },
  });
  const form = useForm(
    () => (reservation ? draftOf(reservation, rules) : newDraft(date, rules, Date.now())),
    save.error,
  );
  return (
    <Drawer
      title={reservation ? 'Edit reservation' : 'New reservation'}
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel={reservation ? 'Save' : 'Book'} busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid gap-4">
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField label="Name" autoComplete="off" {...form.text('customer_name')} />
          <TextField label="Phone" type="tel" autoComplete="off" {...form.text('phone')} />
        </div>
        <TimeFields form={form} hasCome={reservation?.status === 'seated' || reservation?.status === 'completed'} />
        <TableChoice form={form} reservation={reservation} />
        <TextArea label="Note" rows={2} hint="An allergy, an occasion, a high chair." {...form.text('note')} />
        <FormFailure error={save.error} />
      </div>
    </Drawer>
  );
}
