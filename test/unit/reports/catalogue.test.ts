import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../src/domain/outlet/business-date.ts';
import { periodBefore, periodsOwed } from '../../../src/domain/reports/calendar.ts';
import { expenseWithin } from '../../../src/domain/reports/expenses.ts';
import { quadrants } from '../../../src/domain/reports/menu-engineering.ts';

test.each([
  ['2026-06-04', '2026-06-10', '2026-05-28', '2026-06-03'],
  ['2026-06-01', '2026-06-07', '2026-05-25', '2026-05-31'],
  ['2026-06-01', '2026-06-15', '2026-05-01', '2026-05-15'],
  ['2026-03-01', '2026-03-30', '2026-02-01', '2026-02-28'],
  ['2026-01-01', '2026-03-31', '2025-10-01', '2025-12-31'],
])('%s to %s is compared with %s to %s', (from, to, start, end) => {
  expect(periodBefore({ from, to })).toEqual({ from: start, to: end });
});

test('a schedule is owed the periods that have ended, and at most the last three', () => {
  expect(periodsOwed('monthly', '2027-12-09', '2027-12-31')).toEqual([]);
  expect(periodsOwed('monthly', '2028-01-31', '2028-03-01')).toEqual([{ from: '2028-02-01', to: '2028-02-29' }]);
  expect(periodsOwed('weekly', '2026-12-27', '2027-01-04')).toEqual([{ from: '2026-12-28', to: '2027-01-03' }]);
  expect(periodsOwed('daily', '2026-01-01', '2026-06-10').map(({ to }) => to)).toEqual([
    '2026-06-07',
    '2026-06-08',
    '2026-06-09',
  ]);
});

test('a monthly expense comes to its amount each month, however a range is cut', () => {
  const property = fc.property(fc.integer({ min: 1, max: 9_999_999_999 }), fc.nat(500), (amountMinor, days) => {
    const rent = { amountMinor, repeats: 'monthly' as const, from: '2028-01-01', to: '2028-12-31' };
    const cut = addDays('2027-11-01', days);
    const parts = [
      { from: '2027-11-01', to: cut },
      { from: addDays(cut, 1), to: '2029-06-01' },
    ];
    expect(expenseWithin(rent, parts[0]) + expenseWithin(rent, parts[1])).toBe(12 * amountMinor);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a dish is popular from 70% of an even share, and earns well from the average margin', () => {
  const dishes = [
    [50, 100],
    [36, 20],
    [7, 200],
    [7, 10],
  ].map(([units, each]) => ({ quantity: 1_000 * units, marginMinor: units * each }));
  const { popularFrom, marginFromMinor, kindOf } = quadrants(dishes);
  expect([popularFrom, marginFromMinor, ...dishes.map(kindOf)]).toEqual([
    17_500,
    72,
    'Star',
    'Workhorse',
    'Puzzle',
    'Dog',
  ]);
});
