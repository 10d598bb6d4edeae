import fc from 'fast-check';
import { expect, test } from 'vitest';
import { billNumberKey, billYear, costOfPart, landedCosts } from '../../src/domain/purchasing/bills.ts';
import { duesOf } from '../../src/domain/purchasing/dues.ts';
import { allows, ORDER_STATES, stateAfter } from '../../src/domain/purchasing/order-state.ts';
import { priceIn, risePpm, usualOffer } from '../../src/domain/purchasing/prices.ts';
import { inWholePacks, shortfallOf } from '../../src/domain/purchasing/suggestion.ts';

const KG = 1e9;
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const check = (property) => fc.assert(property, { seed: 8, numRuns: 300 });

test('an order moves only as the table allows, and by what has come', () => {
  const from = (act) => ORDER_STATES.filter((state) => allows(state, act));
  expect(from('cancel')).toEqual(['draft', 'sent']);
  expect(from('receive')).toEqual(['draft', 'sent', 'part_received']);
  expect(from('close')).toEqual(['part_received']);
  const came = (...received) => received.map((receivedQuantity) => ({ quantity: 10, receivedQuantity }));
  expect(stateAfter('sent', 'receive', came(12, 9))).toBe('part_received');
  expect(stateAfter('sent', 'receive', came(12, 10))).toBe('received');
  expect(stateAfter('received', 'correct', came(0, 0))).toBe('sent');
  expect(stateAfter('closed_short', 'correct', came(7, 0))).toBe('closed_short');
  expect(stateAfter('cancelled', 'receive', came(1, 1))).toBeNull();
});

test("a bill's costs add up to its total, and no line goes below zero or bears tax that is not its own", () => {
  const line = fc.record({ amountMinor: fc.oneof(fc.nat(3), fc.nat(9e8)), taxed: fc.boolean() });
  check(
    fc.property(
      fc.array(line, { minLength: 1 }),
      fc.nat(1e6),
      fc.nat(1e6),
      fc.nat(),
      (lines, taxMinor, chargesMinor, seed) => {
        const beforeMinor = total(lines.map((one) => one.amountMinor)) + chargesMinor;
        const discountMinor = seed % (beforeMinor + 1);
        const costs = landedCosts(lines, { taxMinor, chargesMinor, discountMinor });
        expect(total(costs.map((cost) => cost.costMinor))).toBe(beforeMinor - discountMinor + taxMinor);
        expect(total(costs.map((cost) => cost.taxMinor))).toBe(taxMinor);
        expect(costs.every((cost) => cost.costMinor >= cost.taxMinor)).toBe(true);
        if (lines.some((one) => one.taxed && one.amountMinor > 0)) {
          expect(costs.filter((cost, index) => !lines[index].taxed && cost.taxMinor > 0)).toEqual([]);
        }
      },
    ),
  );
});

test('returning a line in any parts credits exactly what it cost', () => {
  check(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 5 * KG }), { minLength: 1 }),
      fc.nat(1e7),
      fc.nat(1e5),
      (parts, net, tax) => {
        const line = { quantity: total(parts), returnedQuantity: 0, costMinor: net + tax, taxMinor: tax };
        for (const quantity of parts) {
          const { costMinor, taxMinor } = costOfPart(line, quantity);
          line.returnedQuantity += quantity;
          line.costMinor -= costMinor;
          line.taxMinor -= taxMinor;
          expect(line.costMinor).toBeGreaterThanOrEqual(line.taxMinor);
        }
        expect(line).toMatchObject({ costMinor: 0, taxMinor: 0 });
      },
    ),
  );
});

test('a bill number is the same however it is typed, within a financial year', () => {
  expect(new Set(['INV-42', 'inv/ 0042', 'Inv42', '#INV.042'].map(billNumberKey)).size).toBe(1);
  expect(new Set(['1/12', '11/2', '112', 'A112', '-', '--'].map(billNumberKey)).size).toBe(6);
  expect([billYear('2026-03-31', true), billYear('2026-04-01', true), billYear('2026-03-31', false)]).toEqual([
    2025, 2026, 2026,
  ]);
});

test('prices are compared across packs, and a small move is not news', () => {
  const litre = { unit: 'l', unitQuantity: KG, priceMinor: 140_00 };
  const tin = (priceMinor) => ({ unit: 'tin', unitQuantity: 15 * KG, priceMinor });
  expect([2100_00, 2204_99, 2205_00, 2310_00].map((price) => risePpm(litre, tin(price)))).toEqual([
    null,
    null,
    50_000,
    100_000,
  ]);
  expect(risePpm({ ...litre, priceMinor: 0 }, litre)).toBeNull();
  expect(priceIn({ name: 'Oil', unit: 'l', packs: [] }, tin(2100_00))).toEqual(litre);
  const listed = [litre, tin(2000_00)].map((price) => ({ ...price, boughtAt: null }));
  expect(usualOffer(listed).unit).toBe('tin');
  expect(usualOffer([...listed, { ...litre, boughtAt: '2026-06-01' }]).boughtAt).toBe('2026-06-01');
});

test('a suggestion covers par in whole packs, once stock is down to its reorder level', () => {
  const short = (position) => shortfallOf({ par: 30, reorderAt: null, extra: 0, onHand: 8, onOrder: 0, ...position });
  expect([{}, { onOrder: 15 }, { onHand: -5 }, { onHand: 40 }, { onHand: 40, extra: 25 }].map(short)).toEqual([
    22, 7, 30, 0, 15,
  ]);
  expect([{ reorderAt: 7 }, { reorderAt: 8 }, { reorderAt: 7, extra: 1 }].map(short)).toEqual([0, 22, 23]);
  expect([1, 15, 16].map((quantity) => inWholePacks(quantity, 15))).toEqual([15, 15, 30]);
});

test('payments clear the oldest debts, and only what is past its day is overdue', () => {
  const dues = [
    { id: 'a', date: '2026-02-01', dueOn: '2026-02-16', amountMinor: 500 },
    { id: 'b', date: '2026-05-01', dueOn: '2026-05-16', amountMinor: 300 },
    { id: 'c', date: '2026-06-01', dueOn: '2026-06-10', amountMinor: 200 },
  ];
  expect(duesOf(450, dues, '2026-06-10')).toEqual({
    bandsMinor: { days_0_30: 200, days_31_60: 250, days_61_90: 0, days_over_90: 0 },
    oldest: { date: '2026-05-01', days: 40 },
    overdueMinor: 250,
    unpaidMinor: new Map([
      ['c', 200],
      ['b', 250],
    ]),
  });
});
