import { sumBy } from '../../../domain/money/arithmetic.ts';
import { timeInWords } from '../../../domain/outlet/time-in-words.ts';
import {
  isTooEarly,
  neededSpan,
  RESERVATION_LIMITS,
  type Reservation,
  type ReservationStatus,
  reservationCanMove,
} from '../../../domain/reservation/reservation.ts';
import { badInput, clash } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { findTable, type TableRow } from '../tables/tables.ts';
import { holdersDuring } from './queries.ts';
import { hasPaidAndGone, roomDuring } from './room.ts';
import { finish } from './seating.ts';

const IN_WORDS: Record<ReservationStatus, string> = {
  booked: 'booked',
  seated: 'seated',
  completed: 'completed',
  cancelled: 'cancelled',
  no_show: 'a no-show',
};

export function requireFuture(startsAtMs: number, nowMs: number): void {
  if (startsAtMs < nowMs) throw badInput('starts_at', 'That time has passed', 'in_the_past');
}

export function requireMove({ status: from, startsAtMs }: Reservation, to: ReservationStatus, nowMs: number): void {
  if (!reservationCanMove(from, to)) {
    throw clash('status', 'invalid_transition', `A reservation that is ${IN_WORDS[from]} cannot be ${IN_WORDS[to]}`);
  }
  if (!isTooEarly(from, to, startsAtMs - nowMs)) return;
  const message =
    to === 'seated'
      ? `A party can be seated at most ${RESERVATION_LIMITS.earlySeatingMinutes / 60} hours early. Change its time first`
      : 'This party is not due yet';
  throw clash('status', 'too_early', message);
}

/** Returns its tables, which must be this outlet's and seat the party between them. */
export async function requireSeats({ scope, id }: OutletTx, { tableIds, partySize }: Reservation): Promise<TableRow[]> {
  const tables = await Promise.all(tableIds.map((tableId) => findTable(scope, id, tableId, 'table_id')));
  const seats = sumBy(tables, (table) => table.capacity);
  if (tables.length > 0 && partySize > seats) {
    const names = tables.map(({ name }) => name).join(' and ');
    const message =
      tables.length === 1
        ? `Table ${names} seats ${seats}. Choose a larger table, or none`
        : `Tables ${names} seat ${seats}. Choose more tables, or none`;
    throw badInput('party_size', message, 'table_too_small');
  }
  return tables;
}

/**
 * Holding the outlet is what makes this safe: of many who ask at once, each sees what the one before it booked. A party
 * that is in the way but has paid and gone is finished.
 */
export async function requireFree(outlet: OutletTx, reservation: Reservation, nowMs: number): Promise<void> {
  if (reservation.tableIds.length === 0) return;
  for (const other of await holdersDuring(outlet.scope, outlet.id, neededSpan(reservation, nowMs))) {
    const shared = other.id !== reservation.id && other.tableIds.find((id) => reservation.tableIds.includes(id));
    if (!shared) continue;
    const now = { startsAtMs: nowMs, endsAtMs: nowMs };
    if (other.status === 'seated' && hasPaidAndGone(other, await roomDuring(outlet.scope, outlet.id, now, nowMs))) {
      await finish(outlet, other);
      continue;
    }
    const { name } = await findTable(outlet.scope, outlet.id, shared);
    const from = timeInWords(Math.min(other.startsAtMs, other.seatedAtMs ?? Infinity), outlet.settings);
    const until = timeInWords(other.endsAtMs, outlet.settings);
    throw clash('table_id', 'table_taken', `Table ${name} is taken from ${from} to ${until}, by ${other.customerName}`);
  }
}
