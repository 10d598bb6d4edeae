import type { ReactElement } from 'react';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { dayInWords } from '../../../domain/outlet/time-in-words.ts';
import type { ReservationView } from '../../../protocol/routes/reservations.ts';
import type { Form } from '../../platform/form.ts';
import { Notice } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useDayRules } from './day-rules.ts';
import { possibleStarts, type ReservationDraft } from './reservation-draft.ts';
import { TimeChips } from './time-chips.tsx';

const PASSES = [
  { value: 'first', label: 'The first' },
  { value: 'second', label: 'The second' },
] as const;

interface TimeFieldsProps {
  form: Form<ReservationDraft>;
  reservation: ReservationView | null;
}

export function TimeFields({ form, reservation }: TimeFieldsProps): ReactElement {
  const rules = useDayRules();
  const { date, starts_at: time, pass } = form.values;
  const starts = possibleStarts(form.values, rules);
  const hasCome = reservation?.status === 'seated' || reservation?.status === 'completed';
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        label="Date"
        type="date"
        max="9998-12-31"
        disabled={hasCome}
        {...form.text('date')}
        // The server names the time when it refuses either, so a new date withdraws that too.
        onChange={({ target }) => form.set({ date: target.value, starts_at: time })}
      />
      <TextField
        label="Time"
        type="time"
        disabled={hasCome}
        hint={starts.length > 0 && time < rules.dayStartsAt && `After midnight, so on ${dayInWords(addDays(date, 1))}.`}
        {...form.text('starts_at')}
      />
      {starts.length > 1 && !hasCome && (
        <Notice
          className="col-span-2"
          action={
            <Segmented label="Which" value={pass} onChange={(next) => form.set({ pass: next })} options={PASSES} />
          }
        >
          The clocks go back that night, so this time comes twice.
        </Notice>
      )}
      {!hasCome && <TimeChips form={form} movingId={reservation?.id} />}
    </div>
  );
}
