import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountIn, exactText, measureOut } from '../../src/server/modules/stock-files/quantities.ts';
import { readStockFile } from '../../src/server/modules/stock-files/reading/read-stock-file.ts';

const OIL = { name: 'Oil', unit: 'l', packs: [{ name: 'tin', quantity: 15_000_000_000 }] };
const SPOT = { decimal: undefined, row: 2 };

function millilitres(cell, rowUnit = 'l') {
  try {
    return measureOut(OIL, amountIn(cell), rowUnit, SPOT).quantity / 1e6;
  } catch (fault) {
    return fault.reason ?? fault.code;
  }
}

test.each([
  ['2 Ltr', 2000],
  ['1,5 l', 1500],
  ['250ML.', 250],
  ['.5', 500],
  ['1 1/2 ltrs', 1500],
  ['½ tin', 7500],
  ['2 Tins', 30_000],
  ['15 l tin', 15_000],
  ['2 x 15 l tin', 30_000],
  ['2 tins of 5 l', 10_000],
  ['3×500ml', 1500],
  ['२ l', 2000],
  ['1,250 ml', 'ambiguous_decimal'],
])('%s is read as %s', (cell, expected) => {
  expect(millilitres(cell)).toBe(expected);
});

test.each([
  '2-3 l',
  '5%',
  'to taste',
  '2 kg',
  '1 l 250 ml',
  '5 l 200',
  '2 tins 5 l',
  '2026-01-02',
  '3/2',
  '-1',
  '(2)',
  '2 tbsp',
  '1.2.3',
])('%s is not guessed at', (cell) => {
  expect(millilitres(cell)).toMatch(/not a quantity|Cannot convert|below zero/);
});

test('any quantity that is exported is read back exactly, with nothing to settle its decimal mark', () => {
  const quantity = fc.oneof(
    fc.integer({ min: 1, max: 1e14 }),
    fc.integer({ min: 1, max: 999_999 }).map((ml) => ml * 1e6),
  );
  const property = fc.property(quantity, fc.constantFrom('l', 'ml', 'tin'), (held, unit) => {
    expect(measureOut(OIL, amountIn(exactText(OIL, held, unit)), 'l', SPOT).quantity).toBe(held);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test.each([
  ['recipes', 'Recipe Name,Item,Qty (gm),Yield %\nDal,Toor,60,90', ['dish', 'ingredient', 'quantity', 'ignore']],
  ['recipes', 'Dal,Toor,60,g\n,Salt,2,g', ['dish', 'ingredient', 'quantity', 'unit']],
  ['opening-stock', 'Item,Opening,Closing,Rate/kg\nToor,4,2,110', ['ingredient', 'ignore', 'quantity', 'unit_cost']],
  ['ingredients', '1,Toor,kg\n2,Salt,kg', ['ignore', 'ingredient', 'unit']],
  ['suppliers', 'Vendor\nSample Dairy', ['supplier']],
  ['suppliers', 'Name,Company,Mobile\nSample Person,Sample Dairy,9000000001', ['ignore', 'supplier', 'phone']],
])('the columns of %s are found in %j', async (kind, text, fields) => {
  const { columns, rows } = await readStockFile(kind, Buffer.from(text), {});
  expect(columns.map(({ field }) => field)).toEqual(fields);
  expect(rows.at(-1).number).toBe(text.split('\n').length);
});
