import fc from 'fast-check';
import { expect, test } from 'vitest';
import { combinations, neighbours } from '../../../src/domain/floor/neighbours.ts';
import { plannerOf } from '../../../src/domain/reservation/best-tables.ts';
import { quoter } from '../../../src/domain/reservation/quotes.ts';

const MINUTE = 60_000;
const hall = (seats) =>
  seats.map((capacity, index) => ({ id: `${index}`, name: `${index}`, area: 'Hall', capacity, status: 'available' }));
const idsOf = (set) => set.map(({ id }) => id);
const seatsOf = (set) => set.reduce((sum, { capacity }) => sum + capacity, 0);
const anyHall = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 9, size: 'max' }).map(hall);

/** Every subset of up to four tables, kept if a walk from its first table over neighbours reaches them all. */
function pushable(tables) {
  const near = neighbours(tables);
  return Array.from({ length: 2 ** tables.length - 1 }, (_, bits) => tables.filter((_, at) => ((bits + 1) >> at) & 1))
    .filter((set) => set.length <= 4)
    .filter((set) => {
      const reached = new Set([set[0].id]);
      for (const id of reached) for (const other of near.get(id)) if (idsOf(set).includes(other)) reached.add(other);
      return reached.size === set.length;
    });
}

test('each set of tables that can be pushed together is listed once', () => {
  const names = (sets) => sets.map((set) => idsOf(set).join()).sort();
  fc.assert(
    fc.property(anyHall, (tables) => {
      expect(names(combinations(tables, 4))).toEqual(names(pushable(tables).filter((set) => set.length > 1)));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a party gets the earliest time at which any tables stay free for its meal, and wastes the fewest seats', () => {
  const anyHold = fc
    .tuple(fc.nat(8), fc.nat(20), fc.integer({ min: 1, max: 8 }))
    .map(([table, from, length]) => ({ tableIds: [`${table}`], startsAtMs: from, endsAtMs: from + length }));
  const anyHolds = fc.array(anyHold, { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(anyHall, anyHolds, fc.integer({ min: 1, max: 20 }), (tables, holds, size) => {
      const isFree = (ids, at) =>
        !holds.some((one) => ids.includes(one.tableIds[0]) && one.startsAtMs < at + 4 && at < one.endsAtMs);
      const large = pushable(tables).filter((set) => seatsOf(set) >= size);
      const planner = plannerOf(tables, holds);
      const found = planner.firstChance(size, { startsAtMs: 3, endsAtMs: 7 });
      if (large.length === 0) return void expect(found).toBeNull();
      let at = 3;
      while (!large.some((set) => isFree(idsOf(set), at))) at++;
      const free = large.filter((set) => isFree(idsOf(set), at));
      const tightest = free.filter((set) => seatsOf(set) === Math.min(...free.map(seatsOf)));
      const best = tightest.filter((set) => set.length === Math.min(...tightest.map(({ length }) => length)));
      expect(found).toMatchObject({ startsAtMs: at, endsAtMs: at + 4 });
      expect(best.map(idsOf)).toContainEqual(found.tableIds);
      expect(planner.bestFor(size, { startsAtMs: 3, endsAtMs: 7 })).toEqual(at === 3 ? found.tableIds : null);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a full queue in a full hall of a thousand tables is seated in the order that they come free', () => {
  const tables = hall(Array(1_000).fill(4));
  const holds = tables.map(({ id }, index) => ({ tableIds: [id], startsAtMs: 0, endsAtMs: (1_000 - index) * MINUTE }));
  const quotes = Array(200)
    .fill(3)
    .map(quoter(plannerOf(tables, holds), () => 600, 0));
  expect(quotes).toEqual(
    Array.from({ length: 200 }, (_, place) => ({
      minutes: Math.ceil((place + 1) / 5) * 5,
      tableIds: [`${999 - place}`],
    })),
  );
});

test("a large room's new plan is used at once", () => {
  const tables = hall(Array(60).fill(2));
  const meal = { startsAtMs: 0, endsAtMs: 1 };
  expect(plannerOf(tables, []).bestFor(4, meal)).toHaveLength(2);
  expect(
    plannerOf(
      tables.map((table) => ({ ...table, area: table.id })),
      [],
    ).bestFor(4, meal),
  ).toBeNull();
  expect(plannerOf(tables.with(7, { ...tables[7], capacity: 9 }), []).bestFor(15, meal)).toContain('7');
});
