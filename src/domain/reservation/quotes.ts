import { spanOf } from './reservation.ts';
import { busyDuring, type ChooseTables, type Hold } from './table-holds.ts';

const MINUTE_MS = 60_000;
const QUOTE_STEP_MINUTES = 5;

export interface Quote {
  minutes: number;
  tableIds: readonly string[];
}

interface Room {
  holds: readonly Hold[];
  choose: ChooseTables;
  minutesFor: (partySize: number) => number;
}

/** A table can only come free as a hold ends, and it must then stay free for the whole meal. */
function firstChance(partySize: number, { holds, choose, minutesFor }: Room, fromMs: number): Hold | null {
  if (!choose(partySize, new Set())) return null;
  const ends = new Set(holds.map(({ endsAtMs }) => endsAtMs).filter((atMs) => atMs > fromMs));
  for (const atMs of [fromMs, ...[...ends].sort((a, b) => a - b)]) {
    const span = spanOf(atMs, minutesFor(partySize));
    const tableIds = choose(partySize, busyDuring(holds, span));
    if (tableIds) return { ...span, tableIds };
  }
  return null;
}

/** Plays the queue forward: each party in turn takes the first tables that come free. Null for one that fits nowhere. */
export function quoteWaits(partySizes: readonly number[], room: Room, nowMs: number): (Quote | null)[] {
  const holds = [...room.holds];
  // Nobody can sit sooner than a party of the same size that is ahead, so the search goes on from there.
  const lastStarts = new Map<number, number>();
  return partySizes.map((partySize) => {
    const hold = firstChance(partySize, { ...room, holds }, lastStarts.get(partySize) ?? nowMs);
    if (!hold) return null;
    lastStarts.set(partySize, hold.startsAtMs);
    holds.push(hold);
    const steps = Math.ceil((hold.startsAtMs - nowMs) / MINUTE_MS / QUOTE_STEP_MINUTES);
    return { minutes: steps * QUOTE_STEP_MINUTES, tableIds: hold.tableIds };
  });
}
