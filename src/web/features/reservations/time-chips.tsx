import { keepPreviousData } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { timeInWords } from '../../../domain/outlet/time-in-words.ts';
import { listReservationTimes } from '../../../protocol/routes/reservations.ts';
import type { Form } from '../../platform/form.ts';
import { useList } from '../../platform/queries.ts';
import { Chip } from '../../ui/chip.tsx';
import { readDate } from '../../ui/report/dates.ts';
import { useDayRules } from './day-rules.ts';
import { readPartySize } from './party-size-field.tsx';
import { type ReservationDraft, startOf, timeOf } from './reservation-draft.ts';

const STATES = { free: '', full: 'Full', over_pacing: 'Busy' } as const;

interface TimeChipsProps {
  form: Form<ReservationDraft>;
  movingId: string | undefined;
}

/** The day's half hours, each saying whether this party would fit. Any other time is typed. */
export function TimeChips({ form, movingId }: TimeChipsProps): ReactElement | null {
  const rules = useDayRules();
  const { date, party_size } = form.values;
  const partySize = readPartySize(party_size);
  const { data = [] } = useList(
    listReservationTimes,
    { query: { date, party_size: partySize ?? 1, ...(movingId && { reservation_id: movingId }) } },
    { enabled: Boolean(readDate(date)) && partySize !== null, placeholderData: keepPreviousData },
  );
  const slots = data.map(({ starts_at, state }) => {
    const atMs = Date.parse(starts_at);
    return { atMs, state, ...timeOf(atMs, rules) };
  });
  const halves = slots.filter(({ starts_at }) => Number(starts_at.slice(3)) % 30 < 15);
  if (halves.length === 0) return null;
  const chosenMs = startOf(form.values, rules);
  return (
    <div className="col-span-2 grid grid-cols-4 gap-1.5 sm:grid-cols-6">
      {halves.map(({ atMs, state, starts_at, pass }) => (
        <Chip
          key={atMs}
          tabIndex={-1}
          selected={atMs === chosenMs}
          onClick={() => form.set({ starts_at, pass, table_id: form.values.table_id })}
          className={clsx(
            'flex-col gap-0! rounded-control! px-0! text-[0.8125rem]! leading-tight',
            state !== 'free' && 'border-dashed',
          )}
        >
          {timeInWords(atMs, rules)}{' '}
          {state !== 'free' && <span className="text-[0.6875rem] font-normal">{STATES[state]}</span>}
        </Chip>
      ))}
    </div>
  );
}
