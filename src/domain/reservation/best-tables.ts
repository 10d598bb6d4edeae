import { combinations } from '../floor/neighbours.ts';
import { sumBy } from '../money/arithmetic.ts';
import type { Table } from '../outlet/table.ts';
import type { ChooseTables } from './table-holds.ts';

/** A longer row than this is for the host to arrange. */
const MOST_TABLES = 4;

interface Candidate {
  ids: string[];
  seats: number;
}

function bySeats(sets: readonly (readonly Table[])[]): Candidate[] {
  return sets
    .map((set) => ({ ids: set.map(({ id }) => id), seats: sumBy(set, ({ capacity }) => capacity) }))
    .sort((a, b) => a.seats - b.seats || a.ids.length - b.ids.length);
}

/** The best tables waste the fewest seats, and of those the fewest need pushing together. */
export function tableChooser(tables: readonly Table[]): ChooseTables {
  const singles = bySeats(tables.map((table) => [table]));
  let joined: Candidate[] | undefined;
  return (partySize, busyIds) => {
    const fits = ({ ids, seats }: Candidate): boolean => seats >= partySize && !ids.some((id) => busyIds.has(id));
    const single = singles.find(fits);
    if (single?.seats === partySize) return single.ids;
    joined ??= bySeats(combinations(tables, MOST_TABLES));
    const several = joined.find(fits);
    return (several && several.seats < (single?.seats ?? Infinity) ? several : single)?.ids ?? null;
  };
}
