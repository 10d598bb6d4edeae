import { turnMinutes } from '../../../domain/reservation/booking-rules.ts';
import { quoteWaits } from '../../../domain/reservation/quotes.ts';
import type { Reservation } from '../../../domain/reservation/reservation.ts';
import { type Hold, withRoomFor } from '../../../domain/reservation/table-holds.ts';
import { usualMinutes } from '../../../domain/reservation/turns.ts';
import type { QuoteView } from '../../../protocol/routes/waitlist.ts';
import { DAY_MS, HOUR_MS } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { rulesOf } from '../reservations/booking-rules.ts';
import { type Room, roomDuring, stayOf, walkInHolds } from '../reservations/room.ts';
import { tablesNamed } from '../reservations/view.ts';
import { actualTurns } from './actual-turns.ts';

/** Far enough back to find a seated party that has outstayed its reservation. */
const OUTSTAYING_MS = 4 * HOUR_MS;

/** The room as it is now, and how it is likely to empty. */
export interface Outlook {
  room: Room;
  holds: Hold[];
  minutesFor(partySize: number): number;
  /** A quote for each party of a queue. */
  quote(partySizes: readonly number[]): QuoteView[];
}

function holdOf(party: Reservation, room: Room, minutesFor: Outlook['minutesFor'], nowMs: number): Hold[] {
  if (party.seatedAtMs === null) return [party];
  const stay = stayOf(party, room, minutesFor(party.partySize), nowMs);
  return stay ? [{ ...stay, tableIds: party.tableIds }] : [];
}

export async function outlookOf(scope: Scope, outletId: string, nowMs: number): Promise<Outlook> {
  const [rules, room] = await Promise.all([
    rulesOf(scope, outletId),
    roomDuring(scope, outletId, { startsAtMs: nowMs - OUTSTAYING_MS, endsAtMs: nowMs + DAY_MS }, nowMs),
  ]);
  const turns = await actualTurns(scope, outletId, room.tables, nowMs);
  const known = new Map<number, number>();
  function minutesFor(partySize: number): number {
    const minutes = known.get(partySize) ?? usualMinutes(turns, partySize) ?? turnMinutes(rules, partySize);
    known.set(partySize, minutes);
    return minutes;
  }

  const holds = withRoomFor(
    room.reservations.filter(({ status, tableIds }) => status === 'booked' && tableIds.length === 0),
    [
      ...room.reservations.flatMap((party) => holdOf(party, room, minutesFor, nowMs)),
      ...walkInHolds(room, minutesFor, nowMs),
    ],
    room.choose,
  );
  function quote(partySizes: readonly number[]): QuoteView[] {
    const quotes = quoteWaits(partySizes, { holds, choose: room.choose, minutesFor }, nowMs);
    return partySizes.map((partySize, place) => ({
      wait_minutes: quotes[place]?.minutes ?? null,
      tables: tablesNamed(room.tables, quotes[place]?.tableIds ?? []),
      turn_minutes: minutesFor(partySize),
      turn_basis: usualMinutes(turns, partySize) === null ? 'turn_times' : 'actual',
    }));
  }
  return { room, holds, minutesFor, quote };
}
