import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byPercentage } from '../../src/domain/menu/planned-change.ts';
import { samePageAt } from '../../src/web/platform/outlet.ts';

test.each([
  [120_00, 8, 5_00, 'nearest', 130_00],
  [120_00, 8, 5_00, 'down', 125_00],
  [120_00, 1, 5_00, 'up', 125_00],
  [100_00, 10, 5_00, 'up', 110_00],
  [9_99, -12.5, 0, 'nearest', 8_74],
  [2_00, -10, 5_00, 'down', 5_00],
  [0, 50, 5_00, 'up', 0],
] as const)('%i changed by %d%% in steps of %i, %s, is %i', (price, percent, stepMinor, rounding, expected) => {
  expect(byPercentage(price, { changePpm: percent * 10_000, stepMinor, rounding })).toBe(expected);
});

test('a new price is a whole step, less than a step from the exact figure and on the side that was asked for', () => {
  const property = fc.property(
    fc.integer({ min: 200_000, max: 9_999_999_999 }),
    fc.integer({ min: -990_000, max: 10_000_000 }),
    fc.constantFrom(1, 5, 25, 100, 500, 1_000),
    (price, changePpm, stepMinor) => {
      const [exact, step] = [BigInt(price) * BigInt(1_000_000 + changePpm), BigInt(stepMinor) * 1_000_000n];
      const [down, nearest, up] = (['down', 'nearest', 'up'] as const).map(
        (rounding) => BigInt(byPercentage(price, { changePpm, stepMinor, rounding })) * 1_000_000n,
      );
      expect([down % step, up % step]).toEqual([0n, 0n]);
      expect(down <= exact && exact <= up && exact - down < step && up - exact < step).toBe(true);
      expect(nearest).toBe(exact - down < up - exact ? down : up);
    },
  );
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test.each([
  ['/outlets/compare', '?from=2026-06-01&outlet=a', '/outlets/compare?from=2026-06-01&outlet=b'],
  ['/orders/0197a1b2-0000-7000-8000-000000000000', '', '/orders?outlet=b'],
  ['/days/2026-06-10', '', '/days?outlet=b'],
  ['/menu', '?tab=items&category=0197a1b2-0000-7000-8000-000000000000', '/menu?tab=items&outlet=b'],
])('switching outlet at %s%s leads to %s', (pathname, search, expected) => {
  expect(samePageAt('b', { pathname, search })).toBe(expected);
});
