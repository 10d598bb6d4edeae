import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLargeMoney } from '../../../src/domain/money/currency.ts';

test.each([
  [999, 'INR', '₹999.00'],
  [1_000, 'INR', '₹1.0K+'],
  [12_590, 'EUR', '€12.5K+'],
  [999_999, 'GBP', '£999.9K+'],
  [1_000_000, 'CAD', 'C$1.0M+'],
  [9_999_999, 'INR', '₹9.9M+'],
  [10_000_000, 'INR', '₹1.0Cr+'],
  [500_000_000, 'USD', '$50.0Cr+'],
])('%i %s is shortened to %s', (major, currency, text) => {
  expect(formatLargeMoney(major * 100, currency)).toBe(text);
});

test('a shortened amount claims no more than there is, and falls short by less than its last digit', () => {
  const paiseInATenth = { K: 10n ** 4n, M: 10n ** 7n, Cr: 10n ** 8n };
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 13 }), fc.double({ min: 1, max: 10, noNaN: true }), (power, factor) => {
      const minor = Math.floor(factor * 10 ** power);
      const [, whole, tenth, unit] = /^₹(\d+)\.(\d)(K|M|Cr)\+$/.exec(formatLargeMoney(minor, 'INR'));
      const short = BigInt(minor) - BigInt(whole + tenth) * paiseInATenth[unit];
      return short >= 0n && short < paiseInATenth[unit];
    }),
    { seed: 1 },
  );
});
