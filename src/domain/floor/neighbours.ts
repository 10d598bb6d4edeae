import { arranged, type Placeable } from './arrange.ts';
import { groupBy } from './group-by.ts';
import { type Box, boxOf } from './place.ts';

/** Two tables with no more than this between them can be pushed together. */
const REACH_CM = 100;
/** So that tables drawn on top of each other cannot make the combinations explode. */
const MOST_NEIGHBOURS = 4;
const MOST_IN_REACH = 32;

type Standing = Placeable & { id: string };

function gap(a: Box, b: Box): number {
  const across = Math.max(0, a.left - b.right, b.left - a.right);
  return Math.hypot(across, Math.max(0, a.top - b.bottom, b.top - a.bottom));
}

/**
 * For each table's id, the ids of those that it can be pushed against, nearest first. Booths are fixed. Pass all of an
 * outlet's tables, since those with no place are reckoned where the plan draws them.
 */
export function neighbours(tables: readonly Standing[]): Map<string, string[]> {
  const near = new Map(tables.map(({ id }) => [id, [] as string[]]));
  const movable = arranged(tables).filter(({ place }) => place.shape !== 'booth');
  for (const inArea of groupBy(movable, ({ area }) => area).values()) {
    const boxes = inArea.map(({ id, place }) => ({ id, box: boxOf(place) })).sort((a, b) => a.box.left - b.box.left);
    const pairs: { one: string; other: string; cm: number }[] = [];
    for (const [index, one] of boxes.entries()) {
      const its: typeof pairs = [];
      for (const other of boxes.slice(index + 1)) {
        if (other.box.left - one.box.right > REACH_CM) break;
        const cm = gap(one.box, other.box);
        if (cm <= REACH_CM) its.push({ one: one.id, other: other.id, cm });
        if (its.length === MOST_IN_REACH) break;
      }
      pairs.push(...its);
    }
    for (const { one, other } of pairs.sort((a, b) => a.cm - b.cm)) {
      const [ofOne = [], ofOther = []] = [near.get(one), near.get(other)];
      if (ofOne.length >= MOST_NEIGHBOURS || ofOther.length >= MOST_NEIGHBOURS) continue;
      ofOne.push(other);
      ofOther.push(one);
    }
  }
  return near;
}

/** Every set of two to `mostTables` tables that can be pushed into one, smallest sets first, each in the given order. */
export function combinations<Table extends Standing>(tables: readonly Table[], mostTables = 3): Table[][] {
  const near = neighbours(tables);
  const indexOf = new Map(tables.map(({ id }, index) => [id, index]));
  const beside = tables.map(({ id }) => (near.get(id) ?? []).flatMap((other) => indexOf.get(other) ?? []));
  const found: number[][] = [];

  /** A table that one branch has tried is `seen` in the later ones, so each set is reached once, from its first table. */
  function grow(set: number[], within: number[], seen: number[]): void {
    for (const [turn, next] of within.entries()) {
      const larger = [...set, next];
      found.push(larger);
      if (larger.length === mostTables) continue;
      const fresh = (beside[next] ?? []).filter((index) => index > (larger[0] ?? 0) && !seen.includes(index));
      grow(larger, within.slice(turn + 1).concat(fresh), seen.concat(fresh));
    }
  }

  for (const [first, others] of beside.entries()) {
    const later = others.filter((index) => index > first);
    if (mostTables > 1) grow([first], later, later);
  }
  return found
    .sort((a, b) => a.length - b.length)
    .map((set) => set.sort((a, b) => a - b).map((index) => tables[index] as Table));
}
