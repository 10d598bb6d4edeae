import { type DayRules, stampAt } from '../../../domain/outlet/business-date.ts';
import { DEFAULT_DURATION_MINUTES } from '../../../domain/reservation/reservation.ts';
import { instantsAt } from '../../../domain/reservation/wall-clock.ts';
import { createReservation, type ReservationView, updateReservation } from '../../../protocol/routes/reservations.ts';
import { readBody } from '../../platform/form.ts';
import { api } from '../../platform/session.ts';
import { readDate } from '../../ui/report/dates.ts';

const USUAL_TIME = '19:00';
const HALF_HOUR_MS = 30 * 60_000;

export interface ReservationDraft {
  customer_name: string;
  phone: string;
  party_size: string;
  /** A business date. */
  date: string;
  /** `HH:MM`. */
  starts_at: string;
  /** Which of the two, on the night that the clocks go back. */
  pass: 'first' | 'second';
  duration_minutes: string;
  table_id: string;
  note: string;
}

/** When the draft's date and time occur: never while they are half typed, or if the clocks skip them. */
export function possibleStarts({ date, starts_at: time }: ReservationDraft, rules: DayRules): number[] {
  return readDate(date) && /^\d\d:\d\d$/.test(time) ? instantsAt(date, time, rules) : [];
}

export function startOf(draft: ReservationDraft, rules: DayRules): number | undefined {
  return possibleStarts(draft, rules).at(draft.pass === 'first' ? 0 : -1);
}

/** Opens on the day being looked at, at dinner time or else the next half hour to come. */
export function newDraft(date: string, rules: DayRules, nowMs: number): ReservationDraft {
  const soonMs = Math.ceil((nowMs + 1) / HALF_HOUR_MS) * HALF_HOUR_MS;
  const soon = stampAt(soonMs, rules);
  const day = date < soon.businessDate ? soon.businessDate : date;
  const [usualMs = soonMs] = instantsAt(day, USUAL_TIME, rules);
  return {
    customer_name: '',
    phone: '',
    party_size: '2',
    date: day,
    starts_at: usualMs < soonMs ? soon.localTime : USUAL_TIME,
    pass: 'first',
    duration_minutes: String(DEFAULT_DURATION_MINUTES),
    table_id: '',
    note: '',
  };
}

export function draftOf(reservation: ReservationView, rules: DayRules): ReservationDraft {
  const startMs = Date.parse(reservation.starts_at);
  const { businessDate, localTime } = stampAt(startMs, rules);
  const [, secondMs = Infinity] = instantsAt(businessDate, localTime, rules);
  return {
    customer_name: reservation.customer_name,
    phone: reservation.phone,
    party_size: String(reservation.party_size),
    date: businessDate,
    starts_at: localTime,
    pass: startMs < secondMs ? 'first' : 'second',
    duration_minutes: String(reservation.duration_minutes),
    table_id: reservation.table_id ?? '',
    note: reservation.note,
  };
}

export function saveReservation(
  before: ReservationView | null,
  draft: ReservationDraft,
  rules: DayRules,
): Promise<ReservationView> {
  const startMs = startOf(draft, rules);
  const body = readBody(createReservation.body, (read) => {
    if (!readDate(draft.date)) read.refuse('date', 'Required');
    else if (startMs === undefined) {
      read.refuse('starts_at', draft.starts_at ? 'The clocks go forward over this time' : 'Required');
    }
    return {
      customer_name: draft.customer_name,
      phone: draft.phone,
      party_size: read.whole('party_size', draft.party_size),
      starts_at: new Date(startMs ?? 0).toISOString(),
      duration_minutes: read.whole('duration_minutes', draft.duration_minutes),
      table_id: draft.table_id || null,
      note: draft.note,
    };
  });
  if (!before) return api.call(createReservation, { body });
  // The form has no seconds, so sending an untouched time back could move it.
  const isMoved = startMs !== startOf(draftOf(before, rules), rules);
  return api.call(updateReservation, {
    params: { id: before.id },
    body: { ...body, starts_at: isMoved ? body.starts_at : undefined },
  });
}
