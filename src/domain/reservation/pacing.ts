import { sumBy } from '../money/arithmetic.ts';
import { type BookingRules, SLOT_MINUTES } from './booking-rules.ts';
import { type Reservation, type Span, spanOf } from './reservation.ts';

const SLOT_MS = SLOT_MINUTES * 60_000;

/** Every zone's offset is a whole number of slots, so this is the same quarter of an hour on any wall. */
export function slotAround(atMs: number): Span {
  return spanOf(Math.floor(atMs / SLOT_MS) * SLOT_MS, SLOT_MINUTES);
}

export function guestsArriving(reservations: readonly Reservation[], atMs: number): number {
  const slot = slotAround(atMs);
  const arriving = reservations.filter(({ startsAtMs }) => slot.startsAtMs <= startsAtMs && startsAtMs < slot.endsAtMs);
  return sumBy(arriving, ({ partySize }) => partySize);
}

/** A party that is over the limit by itself may have a slot to itself, or it could never come. */
export function isOverPace({ pacing }: BookingRules, arriving: number, partySize: number): boolean {
  return pacing !== null && arriving > 0 && arriving + partySize > pacing;
}
