import { expect, test } from 'vitest';
import { hourPoints } from '../../../src/web/features/dashboard/widgets/hour-points.ts';
import { trendOf } from '../../../src/web/features/reports/trend.ts';
import { shortMoney } from '../../../src/web/ui/charts/points.ts';
import { formatInstant, readDate } from '../../../src/web/ui/report/dates.ts';
import { presetsFor } from '../../../src/web/ui/report/presets.ts';

test.each([
  ['2028-03-31', '2028-02-01', '2028-02-29'],
  ['2027-01-01', '2026-12-01', '2026-12-31'],
])('on %s last month runs from %s to %s', (today, from, to) => {
  expect(presetsFor(today)).toContainEqual({ label: 'Last month', from, to });
});

test('the hours after midnight come at the end of the evening, and a quiet hour keeps its place', () => {
  const sales = [
    { hour: 1, orders: 1, total: 0.1 },
    { hour: 23, orders: 2, total: 20.2 },
  ];
  expect(hourPoints('04:00', sales).map(({ tick, minor }) => [tick, minor])).toEqual([
    ['11 pm', 2020],
    ['12 am', 0],
    ['1 am', 10],
  ]);
  expect(hourPoints('04:00', [])).toEqual([]);
});

test('a long range is charted by month, from its first sale to its last', () => {
  const days = [
    { date: '2026-12-01', orders: 1, total: 0.1 },
    { date: '2026-12-31', orders: 1, total: 0.2 },
    { date: '2027-02-28', orders: 1, total: 5 },
  ];
  const { points } = trendOf(days, { from: '1990-01-01', to: '9999-12-31' }, '2027-03-01');
  expect(points.map(({ name, minor }) => [name, minor])).toEqual([
    ['Dec 2026', 30],
    ['Jan 2027', 0],
    ['Feb 2027', 500],
  ]);
});

test("a time reads in the outlet's zone", () => {
  expect(formatInstant('2026-03-31T19:10:00Z', 'Asia/Kolkata')).toMatch(/^1 Apr 2026, 12:40\sam$/);
});

test.each(['', '2026-02-30', '0202-01-01', 'today', null])('%j is not taken for a date', (text) => {
  expect(readDate(text)).toBeUndefined();
});

test('an axis counts rupees in lakhs and dollars in thousands', () => {
  expect([shortMoney(4_500_000, 'INR'), shortMoney(12_000_000, 'INR'), shortMoney(12_000_000, 'USD')]).toEqual([
    '₹45K',
    '₹1.2L',
    '$120K',
  ]);
});
