import { minutesOf, overlaps, type Reservation, type Span } from './reservation.ts';

/** Fewer would let one long lunch set every quote. */
const ENOUGH_TURNS = 5;
/** Outside this it is an order rung up at the end, or a table that nobody closed. */
const BELIEVABLE_MINUTES = { min: 10, max: 6 * 60 };
const LARGEST_BAND = 5;
/** A party may order a little before the host marks it as seated. */
const SEATED_LATE_MS = 15 * 60_000;

export interface Turn {
  partySize: number;
  minutes: number;
}

/** A dine-in order, from its opening to its last payment. */
export interface Meal extends Span {
  tableId: string;
  seats: number;
}

/**
 * A seated party sat until it paid, or failing an order until it was marked as gone. An order that no party accounts
 * for has no count of guests, so its table's seats stand in for one.
 */
export function turnsOf(parties: readonly Reservation[], meals: readonly Meal[]): Turn[] {
  const unclaimed = new Set(meals);
  const turns: Turn[] = [];
  for (const { seatedAtMs, leftAtMs, endsAtMs, tableIds, partySize } of parties) {
    if (seatedAtMs === null) continue;
    const stay = { startsAtMs: seatedAtMs, endsAtMs: leftAtMs ?? endsAtMs };
    const meal = [...unclaimed]
      .filter((one) => tableIds.includes(one.tableId) && overlaps(one, stay))
      .filter((one) => one.startsAtMs >= seatedAtMs - SEATED_LATE_MS)
      .sort((a, b) => a.startsAtMs - b.startsAtMs)[0];
    if (meal) unclaimed.delete(meal);
    const goneAtMs = meal?.endsAtMs ?? leftAtMs;
    if (goneAtMs !== null) turns.push({ partySize, minutes: minutesOf({ ...stay, endsAtMs: goneAtMs }) });
  }
  for (const meal of unclaimed) turns.push({ partySize: meal.seats, minutes: minutesOf(meal) });
  return turns.filter(({ minutes }) => minutes >= BELIEVABLE_MINUTES.min && minutes <= BELIEVABLE_MINUTES.max);
}

/** One or two, three or four, and so on up to nine or more. */
function bandOf(partySize: number): number {
  return Math.min(Math.ceil(partySize / 2), LARGEST_BAND);
}

/** The median for parties of about this size, or null until there have been enough of them. */
export function usualMinutes(turns: readonly Turn[], partySize: number): number | null {
  const alike = turns.filter((turn) => bandOf(turn.partySize) === bandOf(partySize)).map(({ minutes }) => minutes);
  const median = alike.sort((a, b) => a - b)[Math.floor(alike.length / 2)];
  return median === undefined || alike.length < ENOUGH_TURNS ? null : Math.round(median);
}
