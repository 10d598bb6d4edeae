import type { ReactElement } from 'react';
import type { ReservationView } from '../../../protocol/routes/reservations.ts';
import { useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { Drawer } from '../../ui/drawer.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextArea, TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { useDayRules } from './day-rules.ts';
import { GuestCard, useGuest } from './guest-card.tsx';
import { LengthField } from './length-field.tsx';
import { PartySizeField } from './party-size-field.tsx';
import { draftOf, newDraft, type Opening, type ReservationDraft, saveReservation } from './reservation-draft.ts';
import { TableChoice } from './table-choice.tsx';
import { TimeFields } from './time-fields.tsx';
import { useSuggestion } from './use-suggestion.ts';
import { lengthInWords, tablesInWords } from './words.ts';

interface ReservationDrawerProps {
  reservation: ReservationView | null;
  /** What a new one opens on. */
  opening: Opening;
  onSaved: (saved: ReservationView) => void;
  onClose: () => void;
}

export function ReservationDrawer({ reservation, opening, onSaved, onClose }: ReservationDrawerProps): ReactElement {
  const rules = useDayRules();
  const save = useChange(
    ({ draft, override }: { draft: ReservationDraft; override: boolean }) =>
      saveReservation(reservation, draft, rules, override),
    {
      onSuccess: (saved) => {
        const where = saved.tables.length > 0 ? `: ${tablesInWords(saved.tables)}` : '';
        toast.success(`Reservation ${reservation ? 'saved' : 'taken'} for ${saved.customer_name}${where}`);
        onSaved(saved);
      },
    },
  );
  const form = useForm(
    () => (reservation ? draftOf(reservation, rules) : newDraft(opening, rules, Date.now())),
    save.error,
  );
  const { values } = form;
  const guest = useGuest(values.phone);
  const suggesting = useSuggestion(values, reservation, rules);
  const suggestion = suggesting.data;
  const warnings = suggestion?.warnings ?? [];
  const name = values.customer_name ?? guest?.customer_name ?? '';
  const isTableless = values.table_id === 'best' ? suggestion?.tables.length === 0 : values.table_id.length === 0;
  const caveat = isTableless ? ' with no table' : warnings.length > 0 ? ' anyway' : '';

  function submit(): void {
    const draft = { ...values, customer_name: name, table_id: isTableless ? [] : values.table_id };
    save.mutate({ draft, override: warnings.length > 0 });
  }

  return (
    <Drawer
      title={reservation ? 'Edit reservation' : 'New reservation'}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <>
          {warnings.length > 0 && !save.isPending && (
            <Notice tone="warn" className="w-full">
              {warnings.map(({ message }) => `${message}.`).join(' ')}
            </Notice>
          )}
          <FormButtons
            submitLabel={(reservation ? 'Save' : 'Book') + caveat}
            busy={save.isPending}
            onCancel={onClose}
          />
        </>
      }
    >
      <div className="grid gap-4">
        <div className="grid grid-cols-2 gap-3">
          <TextField
            label="Phone"
            type="tel"
            autoComplete="off"
            {...form.text('phone')}
            onChange={({ target }) =>
              form.set({ phone: target.value, customer_name: values.customer_name, notes: null })
            }
          />
          <TextField
            label="Name"
            autoComplete="off"
            value={name}
            error={form.error('customer_name')}
            onChange={({ target }) => form.set({ customer_name: target.value })}
          />
        </div>
        <GuestCard guest={guest} />
        <PartySizeField
          value={values.party_size}
          error={form.error('party_size')}
          onChange={(party_size) => form.set({ party_size, table_id: values.table_id })}
        />
        <TimeFields form={form} reservation={reservation} />
        <TableChoice form={form} reservation={reservation} suggestion={suggesting} />
        <div className="grid grid-cols-2 gap-3">
          <LengthField
            label="Length"
            usual={
              reservation
                ? undefined
                : `Usual${suggestion && !values.duration_minutes ? `: ${lengthInWords(suggestion.duration_minutes)}` : ''}`
            }
            {...form.text('duration_minutes')}
          />
          <TextField label="Email" type="email" autoComplete="off" placeholder="Optional" {...form.text('email')} />
        </div>
        <TextArea label="Note" rows={2} hint="For this visit: an occasion, a high chair." {...form.text('note')} />
        {guest && (
          <TextArea
            label="About this guest"
            rows={2}
            hint="Kept with the phone number for every visit: an allergy, a favourite table."
            value={values.notes ?? guest.notes}
            error={form.error('notes')}
            onChange={({ target }) => form.set({ notes: target.value })}
          />
        )}
        <FormFailure error={save.error} />
      </div>
    </Drawer>
  );
}
