import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arranged } from '../../../src/domain/floor/arrange.ts';
import { mergePlans } from '../../../src/domain/floor/merge.ts';
import { combinations } from '../../../src/domain/floor/neighbours.ts';
import { boxOf, SHAPES, withinFloor } from '../../../src/domain/floor/place.ts';
import { nextBookingOf, statusOf, unitsOf, waiterIdOf } from '../../../src/domain/floor/units.ts';

const at = (x, y, more = {}) => ({ x, y, width: 100, depth: 100, rotation: 0, shape: 'rectangle', ...more });
const anyPlace = fc
  .record({
    x: fc.integer({ min: -500, max: 3_000 }),
    y: fc.integer({ min: -500, max: 3_000 }),
    width: fc.integer({ min: 0, max: 2_000 }),
    depth: fc.integer({ min: 0, max: 2_000 }),
    rotation: fc.integer({ min: -720, max: 720 }),
    shape: fc.constantFrom(...SHAPES),
  })
  .map(withinFloor);

function overlap(one, other) {
  const [a, b] = [boxOf(one), boxOf(other)];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

test('a table with no place gets one that overlaps nothing, and the others stay where they are', () => {
  const table = fc.record({
    area: fc.constantFrom('Hall', 'Bar'),
    capacity: fc.integer({ min: 1, max: 500 }),
    place: fc.option(anyPlace, { freq: 2 }),
  });
  fc.assert(
    fc.property(fc.array(table, { maxLength: 30 }), (tables) => {
      const placed = arranged(tables);
      for (const [index, one] of placed.entries()) {
        expect(withinFloor(one.place)).toEqual(one.place);
        const hit = placed.filter(
          (other) => other !== one && other.area === one.area && overlap(one.place, other.place),
        );
        if (tables[index].place) expect(one.place).toEqual(tables[index].place);
        else expect(hit).toEqual([]);
      }
    }),
    { seed: 12, numRuns: 60 },
  );
});

test('a thousand of the largest tables each get a place of their own', () => {
  const placed = arranged(Array.from({ length: 1_000 }, () => ({ area: '', capacity: 500 })));
  expect(new Set(placed.map(({ place }) => `${place.x} ${place.y}`)).size).toBe(1_000);
});

test('tables within a metre can be pushed together, but not booths or those of another area', () => {
  const tables = [
    { id: 'a', place: at(100, 100) },
    { id: 'b', place: at(300, 100) },
    { id: 'c', place: at(500, 100) },
    { id: 'far', place: at(701, 100) },
    { id: 'booth', place: at(100, 220, { shape: 'booth' }) },
    { id: 'outside', place: at(200, 100), area: 'Terrace' },
  ].map((table) => ({ area: 'Hall', capacity: 4, ...table }));
  expect(combinations(tables).map((set) => set.map(({ id }) => id).join(''))).toEqual(['ab', 'bc', 'abc']);
});

test("two managers' plans merge table by table, and where both changed one the first to save stands", () => {
  const plan = (text) => text.split(' ').map((word) => ({ id: word[0], state: word.slice(1) }));
  const merged = mergePlans(plan('a0 b0 c0 d0 e0 f0'), plan('a1 b0 c1 e1 x1'), plan('a0 b2 c2 d0 f2 y2'));
  expect(merged).toEqual({ tables: plan('a1 b2 c2 f2 y2 x1'), lost: plan('c1 f2 e1') });
});

test("a till's stored tables with no place, section, join or bookings are still a floor", () => {
  const tables = ['available', 'cleaning'].map((status) => ({
    id: status,
    name: status,
    area: '',
    capacity: 4,
    status,
  }));
  const units = unitsOf(tables, []);
  expect(units.map((unit) => [statusOf(unit), unit.joinId, waiterIdOf(unit), nextBookingOf(unit, 0)])).toEqual([
    ['available', null, null, undefined],
    ['cleaning', null, null, undefined],
  ]);
  expect(boxOf(units[0].table.place).right).toBeLessThan(boxOf(units[1].table.place).left);
});
