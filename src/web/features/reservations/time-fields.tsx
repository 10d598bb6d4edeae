import type { ReactElement } from 'react';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { dayInWords } from '../../../domain/outlet/time-in-words.ts';
import type { Form } from '../../platform/form.ts';
import { Notice } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useDayRules } from './day-rules.ts';
import { possibleStarts, type ReservationDraft } from './reservation-draft.ts';

const USUAL_MINUTES = [30, 45, 60, 75, 90, 105, 120, 150, 180, 240, 300, 360];
const PASSES = [
  { value: 'first', label: 'The first' },
  { value: 'second', label: 'The second' },
] as const;

function lengthInWords(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return [hours > 0 && `${hours} h`, minutes % 60 > 0 && `${minutes % 60} min`].filter(Boolean).join(' ');
}

interface TimeFieldsProps {
  form: Form<ReservationDraft>;
  hasCome: boolean;
}

export function TimeFields({ form, hasCome }: TimeFieldsProps): ReactElement {
  const rules = useDayRules();
  const { date, starts_at: time, pass, duration_minutes } = form.values;
  const starts = possibleStarts(form.values, rules);
  const lengths = [...new Set([...USUAL_MINUTES, Number(duration_minutes)])].sort((a, b) => a - b);
  return (
    <div className="grid grid-cols-2 gap-4">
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
      <TextField label="Guests" inputMode="numeric" autoComplete="off" {...form.text('party_size')} />
      <SelectField
        label="Length"
        options={lengths.map((minutes) => ({ value: String(minutes), label: lengthInWords(minutes) }))}
        {...form.text('duration_minutes')}
      />
    </div>
  );
}
