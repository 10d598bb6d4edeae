import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyBalance } from '../../src/domain/stock/balance.ts';
import { costOf, rateOf } from '../../src/domain/stock/cost.ts';
import { ingredientFault, STOCK_LIMITS } from '../../src/domain/stock/ingredient.ts';
import { post } from '../../src/domain/stock/posting.ts';
import { formatQuantity, fromAmount, toAmount, toQuantity } from '../../src/domain/stock/quantity.ts';
import { MAX_QUANTITY } from '../../src/domain/stock/units.ts';

const SEEDED = { seed: 8, numRuns: 300 };
const G = 1_000_000;
const KG = 1000 * G;
const TODAY = '2026-06-10';

const rice = { name: 'Rice', unit: 'kg', packs: [] };
const rum = {
  name: 'Rum',
  unit: 'l',
  packs: [
    { name: 'bottle', quantity: 750 * G },
    { name: 'peg', quantity: 30 * G },
  ],
  shownIn: 'peg',
};

/** Posts each `[kind, kilograms, more]` in turn. */
function ledger(steps, shelfLifeDays = null) {
  let balance = emptyBalance('rice');
  const rows = [];
  for (const [kind, kilograms, more] of steps) {
    const happening = { at: `${TODAY}T08:00:00.000Z`, businessDate: TODAY, staffId: null };
    const quantity = Math.round(kilograms * KG);
    const given = { ...happening, ingredientId: 'rice', kind, quantity, source: { kind: 'import', id: 'x' }, ...more };
    const posting = post(balance, given, { shelfLifeDays, laterCount: more?.laterCount });
    balance = posting.balance;
    rows.push(...posting.rows);
  }
  const values = rows.map(({ kind, valueMinor }) => [kind, valueMinor / 100]);
  return { balance, rows, values, perKg: costOf(KG, balance.rate) / 100 };
}
const paid = (rupees) => ({ costMinor: rupees * 100 });
const dated = (expiresOn) => ({ batch: { code: '', expiresOn } });
const batchesOf = ({ balance }) => balance.batches.map(({ expiresOn, quantity }) => [expiresOn, quantity / KG]);

test('any decimal of six places survives the wire exactly, in every unit', () => {
  const written = fc
    .tuple(fc.nat(999_999), fc.nat(999_999))
    .map(([whole, part]) => `${whole}.${String(part).padStart(6, '0')}`);
  const units = fc.constantFrom(['kg', 1000n], ['g', 1n], ['l', 1000n], ['ml', 1n], ['piece', 1n]);
  fc.assert(
    fc.property(written, units, (text, [unit, factor]) => {
      const ingredient = { name: 'X', unit, packs: [] };
      const { quantity } = toQuantity(ingredient, JSON.parse(text));
      expect(BigInt(quantity)).toBe(BigInt(text.replace('.', '')) * factor);
      expect(toAmount(ingredient, quantity)).toBe(Number(text));
      expect(fromAmount(ingredient, -Number(text)) + quantity).toBe(0);
    }),
    SEEDED,
  );
});

test('pegs, bottles, millilitres and litres agree however many there are', () => {
  fc.assert(
    fc.property(fc.nat(100_000), (bottles) => {
      const ways = [
        [bottles, 'Bottles'],
        [bottles * 25, 'peg'],
        [bottles * 750, 'ml'],
        [(bottles * 3) / 4, 'Ltr.'],
      ];
      for (const [amount, unit] of ways) expect(toQuantity(rum, amount, unit)).toEqual({ quantity: bottles * 750 * G });
    }),
    SEEDED,
  );
});

test('a unit that cannot convert is refused by name, unless a pack says how it does', () => {
  expect(toQuantity(rice, 2, 'ml').fault).toBe('Cannot convert ml to kg for Rice. It is measured in: kg, g');
  expect(toQuantity(rum, 2, 'tin').fault).toMatch(/tin to l for Rum.*bottle, peg/);
  expect(toQuantity(rice, 1, 'constructor').fault).toMatch(/Cannot convert/);
  const paneer = { name: 'Paneer', unit: 'kg', packs: [{ name: 'piece', quantity: 200 * G }] };
  expect(toQuantity(paneer, 3, 'pcs')).toEqual({ quantity: 600 * G });
  expect(ingredientFault(paneer)).toBeNull();
  expect(ingredientFault({ ...rice, packs: [{ name: 'Kilo', quantity: G }] }).message).toMatch(/is a unit already/);
  for (const amount of [-1, 1e-7, 1e21, Number.NaN, '', '.', '1,5', '0.1234567', 1_000_001]) {
    expect(toQuantity(rice, amount).fault).toMatch(/Rice/);
  }
  expect(toQuantity(rice, '0.000001', 'mg').fault).toMatch(/too little/);
});

test('a quantity reads as a storekeeper would say it', () => {
  const said = [2.5 * KG, 250 * G, 0, -KG, 1].map((quantity) => formatQuantity(rice, quantity));
  expect(said).toEqual(['2.5 kg', '250 g', '0 kg', '−1 kg', '0.000001 g']);
  expect([30, 690].map((ml) => formatQuantity(rum, ml * G))).toEqual(['1 peg', '23 pegs']);
  expect(formatQuantity(rum, 4000 * G, 'l')).toBe('4 L');
  expect(formatQuantity(rum, 1000 * G, 'bottle')).toBe('1.33 bottles');
});

test('the average is weighted, and a thousand pinches neither move it nor lose a paisa', () => {
  const pinches = Array.from({ length: 1000 }, () => ['sale', -0.00001]);
  const { perKg, balance, rows } = ledger([['purchase', 10, paid(1000)], ['purchase', 30, paid(4200)], ...pinches]);
  expect(perKg).toBe(130);
  expect(balance.valueMinor).toBe(520_000 - 130);
  expect(rows.slice(2).reduce((total, row) => total + row.valueMinor, 0)).toBe(-130);
});

test('a delivery onto negative or uncosted stock sets the price, and is itself worth what it cost', () => {
  const short = ledger([
    ['purchase', 1, paid(100)],
    ['sale', -3],
    ['purchase', 5, paid(600)],
  ]);
  expect(short.values).toEqual([
    ['purchase', 100],
    ['sale', -300],
    ['use_repriced', -40],
    ['purchase', 600],
  ]);
  expect([short.perKg, short.balance.valueMinor]).toEqual([120, 36_000]);
  const uncosted = ledger([
    ['opening', 4],
    ['purchase', 1, paid(50)],
  ]);
  expect(uncosted.values).toEqual([
    ['opening', 0],
    ['revaluation', 200],
    ['purchase', 50],
  ]);
});

test("a bill's higher price goes to what is left, and to past use for the rest", () => {
  const revalue = { delivered: 10 * KG, differenceMinor: 10_000 };
  const { values, perKg } = ledger([
    ['purchase', 10, paid(1000)],
    ['sale', -4],
    ['revaluation', 0, { revalue }],
  ]);
  expect(values.slice(2)).toEqual([
    ['revaluation', 100],
    ['use_repriced', -40],
  ]);
  expect(perKg).toBe(110);
});

test('taking back a mistyped delivery restores the average, and a return never skews the last of it', () => {
  const mistyped = [
    ['purchase', 80, paid(3200)],
    ['return', -80, paid(3200)],
  ];
  expect(ledger([['purchase', 2, paid(640)], ...mistyped]).perKg).toBe(320);
  expect(ledger([['purchase', 2, paid(640)], ['sale', -2], ...mistyped]).perKg).toBe(320);
  const nearlyAll = ledger([
    ['purchase', 10, paid(2000)],
    ['purchase', 10, paid(1000)],
    ['sale', -9.99],
    ['return', -10, paid(1000)],
  ]);
  expect(nearlyAll.perKg).toBe(200);
  expect(nearlyAll.values[3]).toEqual(['return', -1000]);
});

test('sales take the first batch to expire but leave a spoilt one, which waste takes first', () => {
  const stocked = [
    ['purchase', 5, dated('2026-06-20')],
    ['purchase', 2, dated('2026-06-09')],
    ['purchase', 3, dated(TODAY)],
    ['opening', 1],
  ];
  expect(batchesOf(ledger([...stocked, ['sale', -4]]))).toEqual([
    ['2026-06-09', 2],
    ['2026-06-20', 4],
  ]);
  expect(batchesOf(ledger([...stocked, ['sale', -9.5]]))).toEqual([['2026-06-09', 1.5]]);
  expect(batchesOf(ledger([...stocked, ['waste', -6]]))).toEqual([['2026-06-20', 4]]);
  expect(batchesOf(ledger([...stocked, ['waste', -5, dated('2026-06-20')]]))).toEqual([
    ['2026-06-09', 2],
    [TODAY, 3],
  ]);
  expect(
    batchesOf(
      ledger(
        [
          ['sale', -2],
          ['purchase', 5],
        ],
        3,
      ),
    ),
  ).toEqual([['2026-06-13', 3]]);
});

test('past the limits a batch joins another, and a balance is refused', () => {
  const many = Array.from({ length: STOCK_LIMITS.batches + 5 }, (_, n) => [
    'purchase',
    1,
    { batch: { code: `B${n}`, expiresOn: TODAY } },
  ]);
  const { balance, rows } = ledger(many);
  expect(balance.batches).toHaveLength(STOCK_LIMITS.batches);
  expect(balance.batches.reduce((total, { quantity }) => total + quantity, 0)).toBe(balance.quantity);
  expect(post(balance, { ...rows[0], quantity: MAX_QUANTITY }, { shelfLifeDays: null })).toBeNull();
  expect(post(balance, { ...rows[0], revalue: { rate: rateOf(1e9, 1) } }, { shelfLifeDays: null })).toBeNull();
});

test('through any mix of movements, quantities and values add up, batches fit, and the average stays among the prices paid', () => {
  const kilograms = fc.integer({ min: 1, max: 50_000 }).map((grams) => grams / 1000);
  const price = fc.integer({ min: 10, max: 900 });
  const placeId = fc.constantFrom('main', 'bar');
  const expiresOn = fc.constantFrom('2026-06-01', TODAY, '2026-07-01');
  const laterCount = fc.option(fc.constant({ source: { kind: 'count', id: 'c' } }), { nil: undefined });
  const priced = (kind, sign) =>
    fc
      .tuple(kilograms, price, expiresOn, fc.oneof(fc.constant(undefined), laterCount))
      .map(([kg, each, date, laterCount]) => [
        kind,
        sign * kg,
        { costMinor: Math.round(kg * each * 100), ...dated(date), laterCount },
      ]);
  const step = fc.oneof(
    priced('purchase', 1),
    priced('return', -1),
    fc.tuple(
      fc.constantFrom('sale', 'waste', 'count'),
      kilograms.map((kg) => -kg),
      fc.record({ placeId, laterCount }),
    ),
    fc.tuple(fc.constantFrom('sale_reversed', 'count'), kilograms, fc.record({ placeId })),
  );
  const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const { balance, rows } = ledger(steps);
      const counted = steps.filter(([, , more]) => !more.laterCount);
      expect(balance.quantity).toBe(total(counted.map(([, kg]) => Math.round(kg * KG))));
      expect(total(Object.values(balance.places))).toBe(balance.quantity);
      expect(total(rows.map(({ valueMinor }) => valueMinor))).toBe(balance.valueMinor);
      expect(Math.abs(balance.valueMinor - (balance.quantity * balance.rate) / 1e12)).toBeLessThan(0.501);
      expect(balance.batches.filter(({ quantity }) => quantity <= 0)).toEqual([]);
      expect(total(balance.batches.map(({ quantity }) => quantity))).toBeLessThanOrEqual(Math.max(0, balance.quantity));

      const bought = steps.filter(([kind]) => kind === 'purchase');
      const booked = rows.filter(({ kind }) => kind === 'purchase');
      for (const [index, [, , { costMinor }]] of bought.entries()) {
        expect(Math.abs(booked[index].valueMinor - costMinor)).toBeLessThanOrEqual(1);
      }
      const perGram = bought.map(([, kg, { costMinor }]) => costMinor / (kg * 1000));
      if (bought.length === 0) return;
      expect(balance.rate / 1e6).toBeGreaterThan(Math.min(...perGram) - 1e-4);
      expect(balance.rate / 1e6).toBeLessThan(Math.max(...perGram) + 1e-4);
    }),
    SEEDED,
  );
});
