import type { Table } from '../outlet/table.ts';
import type { Span } from './reservation.ts';
import { type Diary, enter, freeFrom, type Hold } from './table-holds.ts';
import { byMerit, setsOf, type TableSet, type TableSets } from './table-sets.ts';

/** The best tables waste the fewest seats, and of those the fewest need pushing together. */
export interface Planner {
  hold(hold: Hold): void;
  /** The ids of the best tables that are free for all of a meal. Null if none will do. */
  bestFor(partySize: number, meal: Span): readonly string[] | null;
  /** The same meal put off until tables are free for it, with the best of them. Null if the party fits nowhere. */
  firstChance(partySize: number, meal: Span): Hold | null;
}

/** Runs for every waiting party over tens of thousands of sets, so most are passed over by their first table alone. */
function soonest(
  sets: TableSets,
  diaries: readonly Diary[],
  partySize: number,
  meal: Span,
  latestMs: number,
): { set: TableSet; atMs: number } | null {
  const mealMs = meal.endsAtMs - meal.startsAtMs;
  const freeAtMs = diaries.map((diary) => freeFrom(diary, meal.startsAtMs, mealMs));

  /** When several tables are first free together, or else some time past `byMs`. */
  function freeTogether({ members }: TableSet, byMs: number): number {
    let atMs = meal.startsAtMs;
    for (const index of members) atMs = Math.max(atMs, freeAtMs[index] ?? atMs);
    for (let triedMs = -Infinity; triedMs < atMs && atMs <= byMs; ) {
      triedMs = atMs;
      for (const index of members) atMs = freeFrom(diaries[index] ?? [], atMs, mealMs);
    }
    return atMs;
  }

  let best: TableSet | undefined;
  let bestAtMs = latestMs;
  freeAtMs.forEach((firstAtMs, first) => {
    if (firstAtMs > bestAtMs) return;
    for (const set of sets[first] ?? []) {
      if (set.seats < partySize) continue;
      const byMs = !best || byMerit(set, best) < 0 ? bestAtMs : bestAtMs - 1;
      // Those that follow are no better, and are held up by the same table.
      if (firstAtMs > byMs) return;
      const atMs = freeTogether(set, byMs);
      if (atMs <= byMs) [best, bestAtMs] = [set, atMs];
    }
  });
  return best ? { set: best, atMs: bestAtMs } : null;
}

export function plannerOf(tables: readonly Table[], holds: readonly Hold[]): Planner {
  const diaryOf = new Map(tables.map(({ id }): [string, Diary] => [id, []]));
  const diaries = [...diaryOf.values()];
  let sets: TableSets | undefined;

  function hold(held: Hold): void {
    for (const id of held.tableIds) enter(diaryOf.get(id) ?? [], held);
  }

  function place(partySize: number, meal: Span, latestMs: number): Hold | null {
    const { startsAtMs, endsAtMs } = meal;
    const mealMs = endsAtMs - startsAtMs;
    const exact = tables.find(
      ({ capacity }, index) =>
        capacity === partySize && freeFrom(diaries[index] ?? [], startsAtMs, mealMs) === startsAtMs,
    );
    if (exact) return { startsAtMs, endsAtMs, tableIds: [exact.id] };
    sets ??= setsOf(tables);
    const found = soonest(sets, diaries, partySize, meal, latestMs);
    if (!found) return null;
    const tableIds = found.set.members.flatMap((index) => tables[index]?.id ?? []);
    return { startsAtMs: found.atMs, endsAtMs: found.atMs + mealMs, tableIds };
  }

  holds.forEach(hold);
  return {
    hold,
    bestFor: (partySize, meal) => place(partySize, meal, meal.startsAtMs)?.tableIds ?? null,
    firstChance: (partySize, meal) => place(partySize, meal, Infinity),
  };
}
