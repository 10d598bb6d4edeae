import { overlaps, type Span } from './reservation.ts';

/** Some tables, for some time: a reservation, guests who are eating, or room kept for a party that has no table yet. */
export interface Hold extends Span {
  tableIds: readonly string[];
}

/** The ids of the best tables for a party, leaving out those that are busy. Null if none will do. */
export type ChooseTables = (partySize: number, busyIds: ReadonlySet<string>) => string[] | null;

export function busyDuring(holds: readonly Hold[], span: Span): Set<string> {
  const busy = new Set<string>();
  for (const hold of holds) if (overlaps(hold, span)) for (const id of hold.tableIds) busy.add(id);
  return busy;
}

/** Parties with no table will still need one, so each is given the best that is left, the largest first. */
export function withRoomFor(
  unplaced: readonly (Span & { partySize: number })[],
  holds: readonly Hold[],
  choose: ChooseTables,
): Hold[] {
  const all = [...holds];
  for (const party of unplaced.toSorted((a, b) => b.partySize - a.partySize)) {
    const tableIds = choose(party.partySize, busyDuring(all, party));
    if (tableIds) all.push({ startsAtMs: party.startsAtMs, endsAtMs: party.endsAtMs, tableIds });
  }
  return all;
}
