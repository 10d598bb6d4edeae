import fc from 'fast-check';

export const SEEDED = { seed: 20_260_401, numRuns: 2_000 };

/** Tiny prices as often as large ones, since rounding goes wrong at the small end. */
const prices = fc.oneof(fc.nat(12), fc.nat(99_999), fc.nat(9_999_999_999));

export const discounts = fc.oneof(
  { arbitrary: fc.constant(null), weight: 4 },
  fc.record({ kind: fc.constant('percent'), ratePpm: fc.nat(100_000).map((n) => n * 10), reason: fc.constant('') }),
  fc.record({ kind: fc.constant('amount'), amountMinor: prices, reason: fc.constant('') }),
  fc.constant({ kind: 'complimentary', reason: '' }),
);

export const lines = fc.record({
  id: fc.uuid(),
  quantity: fc.integer({ min: 1, max: 9 }),
  unitPriceMinor: prices,
  taxClass: fc.constantFrom('standard', 'standard', 'alcohol', 'exempt'),
  taxRatePpm: fc.constantFrom(0, 50_000, 88_750, 180_000, 400_000),
  discount: discounts,
});

export const pricings = fc.record({
  regime: fc.constantFrom('single', 'cgst_sgst', 'cgst_utgst', 'composition'),
  taxName: fc.constant('Tax'),
  pricesIncludeTax: fc.boolean(),
  roundingMinor: fc.constantFrom(0, 5, 100),
});

export const bills = fc.record({
  lines: fc.array(lines, { maxLength: 12 }),
  terms: fc.record({ discount: discounts, serviceChargePpm: fc.constantFrom(0, 50_000, 125_000) }),
  pricing: pricings,
});
