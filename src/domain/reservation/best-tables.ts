import { groupBy } from '../floor/group-by.ts';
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

function candidateOf(set: readonly Table[]): Candidate {
  return { ids: set.map(({ id }) => id), seats: sumBy(set, ({ capacity }) => capacity) };
}

function byMerit(a: Candidate, b: Candidate): number {
  return a.seats - b.seats || a.ids.length - b.ids.length;
}

/** The best tables waste the fewest seats, and of those the fewest need pushing together. */
export function tableChooser(tables: readonly Table[]): ChooseTables {
  const sets = (): Table[][] => [...tables.map((table) => [table]), ...combinations(tables, MOST_TABLES)];
  // Filed under their first table, so that in a full room nearly all are passed over unread.
  let byFirst: Map<string | undefined, Candidate[]> | undefined;
  return (partySize, busyIds) => {
    const exact = tables.find(({ id, capacity }) => capacity === partySize && !busyIds.has(id));
    if (exact) return [exact.id];
    byFirst ??= groupBy(sets().map(candidateOf).sort(byMerit), ({ ids }) => ids[0]);
    let best: Candidate | undefined;
    for (const { id } of tables) {
      if (busyIds.has(id)) continue;
      const found = byFirst
        .get(id)
        ?.find(({ ids, seats }) => seats >= partySize && !ids.some((one) => busyIds.has(one)));
      if (found && (!best || byMerit(found, best) < 0)) best = found;
    }
    return best?.ids ?? null;
  };
}
