import { combinations } from '../floor/neighbours.ts';
import type { Table } from '../outlet/table.ts';

/** A longer row than this is for the host to arrange. */
const MOST_TABLES = 4;
/** A large room's sets take longer to list than to search, and change only with its plan. */
const REMEMBERED = { fromTables: 50, rooms: 16 };

/** One table, or several that can be pushed together, each given by its index in the room. */
export interface TableSet {
  members: readonly number[];
  seats: number;
}

/** For each table, the sets that it is the first of: fewest seats first, then fewest tables. */
export type TableSets = readonly (readonly TableSet[])[];

const remembered = new Map<string, TableSets>();

export function byMerit(a: TableSet, b: TableSet): number {
  return a.seats - b.seats || a.members.length - b.members.length;
}

function listSets(tables: readonly Table[]): TableSets {
  const indexed = tables.map((table, index) => ({ index, ...table }));
  const sets = indexed.map(({ index, capacity }) => [{ members: [index], seats: capacity }]);
  for (const set of combinations(indexed, MOST_TABLES)) {
    const members = set.map(({ index }) => index);
    sets[members[0] ?? 0]?.push({ members, seats: set.reduce((seats, { capacity }) => seats + capacity, 0) });
  }
  return sets.map((its) => its.sort(byMerit));
}

export function setsOf(tables: readonly Table[]): TableSets {
  if (tables.length < REMEMBERED.fromTables) return listSets(tables);
  const plan = JSON.stringify(tables.map(({ area, capacity, place }) => [area, capacity, place]));
  const sets = remembered.get(plan) ?? listSets(tables);
  // A map keeps the order of insertion, so its first is the one that has gone unused for longest.
  remembered.delete(plan);
  remembered.set(plan, sets);
  const [oldest = ''] = remembered.keys();
  if (remembered.size > REMEMBERED.rooms) remembered.delete(oldest);
  return sets;
}
