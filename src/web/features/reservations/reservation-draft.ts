import { type DayRules, stampAt } from '../../../domain/outlet/business-date.ts';
import { instantsAt } from '../../../domain/reservation/wall-clock.ts';
import {
  createReservation,
  type ReservationView,
  setGuestNotes,
  updateReservation,
} from '../../../protocol/routes/reservations.ts';
import { readBody } from '../../platform/form.ts';
import { api } from '../../platform/session.ts';
import { readDate } from '../../ui/report/dates.ts';

const USUAL_TIME = '19:00';
const HALF_HOUR_MS = 30 * 60_000;

export interface ReservationDraft {
  /** Null takes the name that the phone number is known by. */
  customer_name: string | null;
  phone: string;
  email: string;
  party_size: string;
  /** A business date. */
  date: string;
  /** `HH:MM`. */
  starts_at: string;
  /** Which of the two, on the night that the clocks go back. */
  pass: 'first' | 'second';
  /** Empty takes the turn time. */
  duration_minutes: string;
  /** Named as the server names it in a refusal, however many tables there are. */
  table_id: string[] | 'best';
  note: string;
  /** About the guest. Null leaves them as they are. */
  notes: string | null;
}

/** The day being looked at, and the spot on its timeline if one was pressed. */
export interface Opening {
  date: string;
  tableId?: string;
  atMs?: number;
}

/** When the draft's date and time occur: never while they are half typed, or if the clocks skip them. */
export function possibleStarts({ date, starts_at: time }: ReservationDraft, rules: DayRules): number[] {
  return readDate(date) && /^\d\d:\d\d$/.test(time) ? instantsAt(date, time, rules) : [];
}

export function startOf(draft: ReservationDraft, rules: DayRules): number | undefined {
  return possibleStarts(draft, rules).at(draft.pass === 'first' ? 0 : -1);
}

export function timeOf(atMs: number, rules: DayRules): Pick<ReservationDraft, 'date' | 'starts_at' | 'pass'> {
  const { businessDate, localTime } = stampAt(atMs, rules);
  const [, secondMs = Infinity] = instantsAt(businessDate, localTime, rules);
  return { date: businessDate, starts_at: localTime, pass: atMs < secondMs ? 'first' : 'second' };
}

/** Without a spot it opens at dinner time, and in any case no earlier than the next half hour. */
export function newDraft({ date, tableId, atMs }: Opening, rules: DayRules, nowMs: number): ReservationDraft {
  const soonMs = Math.ceil((nowMs + 1) / HALF_HOUR_MS) * HALF_HOUR_MS;
  const { businessDate } = stampAt(soonMs, rules);
  const [usualMs = soonMs] = instantsAt(date < businessDate ? businessDate : date, USUAL_TIME, rules);
  const wantedMs = atMs ?? usualMs;
  return {
    customer_name: null,
    phone: '',
    email: '',
    party_size: '2',
    ...timeOf(wantedMs > nowMs ? wantedMs : soonMs, rules),
    duration_minutes: '',
    table_id: tableId ? [tableId] : 'best',
    note: '',
    notes: null,
  };
}

export function draftOf(reservation: ReservationView, rules: DayRules): ReservationDraft {
  const { customer_name, phone, email, note, tables, needs_table, status } = reservation;
  return {
    ...{ customer_name, phone, note },
    email: email ?? '',
    party_size: String(reservation.party_size),
    ...timeOf(Date.parse(reservation.starts_at), rules),
    duration_minutes: String(reservation.duration_minutes),
    table_id: needs_table && status === 'booked' ? 'best' : tables.map(({ id }) => id),
    notes: null,
  };
}

/** The form has no seconds, so sending an untouched time back could move it. */
export function isMoved(before: ReservationView, draft: ReservationDraft, rules: DayRules): boolean {
  return startOf(draft, rules) !== startOf(draftOf(before, rules), rules);
}

export async function saveReservation(
  before: ReservationView | null,
  draft: ReservationDraft,
  rules: DayRules,
  override: boolean,
): Promise<ReservationView> {
  const startMs = startOf(draft, rules);
  const { phone, notes } = draft;
  const fields = {
    customer_name: draft.customer_name ?? '',
    email: draft.email.trim() || null,
    ...(draft.duration_minutes && { duration_minutes: Number(draft.duration_minutes) }),
    ...(draft.table_id === 'best' ? { assign: true } : { table_ids: draft.table_id }),
    note: draft.note,
    override,
  };
  const starts_at = new Date(startMs ?? 0).toISOString();
  const body = readBody(updateReservation.body, (read) => {
    if (!readDate(draft.date)) read.refuse('date', 'Required');
    else if (startMs === undefined) {
      read.refuse('starts_at', draft.starts_at ? 'The clocks go forward over this time' : 'Required');
    }
    return {
      ...fields,
      party_size: read.whole('party_size', draft.party_size),
      // A walk-in may have no number.
      ...(phone !== before?.phone && { phone }),
      ...((!before || isMoved(before, draft, rules)) && { starts_at }),
    };
  });
  // First, because doing it again after a refusal of the reservation does no harm.
  if (notes !== null) await api.call(setGuestNotes, { body: { phone, notes } });
  if (before) return api.call(updateReservation, { params: { id: before.id }, body });
  return api.call(createReservation, { body: { ...fields, phone, starts_at, party_size: Number(draft.party_size) } });
}
