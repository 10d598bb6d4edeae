import { expect, test } from 'vitest';
import { lines, read, refusal } from './support.ts';

test('every optional column is read', async () => {
  const { items } = await read(
    'Item,Price,Takeaway,Swiggy Price,Details,Code,Veg,Allergens,GST %,Tax Type,Kitchen,Sold out\n' +
      'Paneer Tikka,240,230,280,Smoked,PT,yes,"milk; mustard",5%,standard,Tandoor,no\nBeer,300,,,,,no,none,"12,5",Liquor,,yes',
  );
  expect(items[0]).toEqual({
    row: 2,
    name: 'Paneer Tikka',
    category: null,
    description: 'Smoked',
    shortCode: 'PT',
    diet: 'veg',
    allergens: ['milk', 'mustard'],
    taxClass: 'standard',
    taxRatePpm: 50_000,
    station: 'Tandoor',
    available: true,
    portions: [{ name: '', priceMinor: 24_000, code: 'PT', typePricesMinor: { takeaway: 23_000, delivery: 28_000 } }],
  });
  expect(items[1]).toMatchObject({ diet: 'non_veg', allergens: [], taxClass: 'alcohol', taxRatePpm: 125_000 });
  expect(items[1]).toMatchObject({ description: null, station: null, available: false });
});

test('CGST and SGST add up, and a Type column of Veg and Egg is the diet', async () => {
  const { items } = await read('Item,Type,Price,CGST,SGST\nOmelette,Egg,60,2.5,2.5\nPoha,Veg,40,9,9');
  expect(items).toMatchObject([
    { diet: 'egg', taxRatePpm: 50_000, category: null },
    { diet: 'veg', taxRatePpm: 180_000 },
  ]);
});

test('a delivery price pair follows the portions', async () => {
  const { items } = await read('Item,Price,Zomato\nDal,70/120,90/150');
  expect(items[0]?.portions.map((portion) => portion.typePricesMinor)).toEqual([
    { delivery: 9000 },
    { delivery: 15_000 },
  ]);
});

test('a row that cannot be used is listed by the number a spreadsheet shows', async () => {
  const rows = ['Name,Price', '"Two\nlines",5', '', ',6', 'A,', 'B,-5', 'C,ask', 'D,1.2345', `${'E'.repeat(201)},1`];
  const menu = await read([...rows, 'F,12,50', 'G,100000000', 'Total,99'].join('\r\n'));
  expect(lines(menu)).toEqual(['Two lines: 500']);
  const reasons = [
    'no name',
    'no price',
    'negative',
    'not a number',
    'two decimals',
    '200',
    'more cells',
    'large',
    'total',
  ];
  expect(menu.skipped).toEqual(reasons.map((words, at) => ({ row: at + 4, reason: expect.stringContaining(words) })));
});

test('two rows with one name are both kept, with a warning', async () => {
  const menu = await read('Name,Price\nKid,13\nKid,12');
  expect(lines(menu)).toEqual(['Kid: 1300', 'Kid: 1200']);
  expect(menu.warnings).toEqual([expect.stringMatching(/"Kid".*rows 2, 3/)]);
});

test('a numeric category is kept, with a warning', async () => {
  const menu = await read('name,price,category_id\nTea,20,4');
  expect(lines(menu)).toEqual(['4 > Tea: 2000']);
  expect(menu.warnings).toEqual([expect.stringContaining('category_id')]);
});

test('a number that reads two ways is settled by its column or the caller, and otherwise refused', async () => {
  const file = 'Name;Price\nTea;20\nFeast;1.234';
  const error = await refusal(file);
  expect(error).toMatchObject({ code: 'ambiguous_decimal', field: 'decimal', status: 422 });
  expect(error.message).toMatch(/Row 3.*"1\.234".*decimal=/);
  expect(lines(await read(file, { decimal: 'comma' }))).toContain('Feast: 123400');
  expect((await read(file, { decimal: 'point' })).skipped).toMatchObject([{ row: 3 }]);
  expect(lines(await read(`${file}\nBun;2,50`))).toContain('Feast: 123400');
  expect(await refusal(`${file}\nBun;2,50\nJam;2.50`)).toMatchObject({ code: 'ambiguous_decimal' });
});

test('a mapping overrides only the columns it names', async () => {
  const file = 'Category,Name,Alias,Price,Offer\nHot,Tea,Chai,20,18';
  expect(lines(await read(file, { mapping: { 2: 'name', 4: 'price' } }))).toEqual(['Hot > Chai: 1800']);
  expect(lines(await read(file, { mapping: { 0: 'ignore' } }))).toEqual(['Tea: 2000']);
  for (const mapping of [{ 9: 'name' }, { 1: 'name', 2: 'name' }] as const) {
    expect(await refusal(file, { mapping })).toMatchObject({ code: 'invalid_mapping', field: 'mapping' });
  }
});

test.each([
  'id,name\n1,Tea\n2,Bun',
  'Name,Calories,Stock\nTea,40,5\nBun,210,8',
  'Name,Description,Price\n,Hot and sweet,20',
  'Ingredients,Price\n"Tomato, basil",5',
])('nothing else stands in for a missing name or price: %j', async (file) => {
  expect(await refusal(file)).toMatchObject({ code: 'columns_not_found', field: 'mapping' });
});

test('text comes out clean and within its limits', async () => {
  const { items } = await read(
    `Name,Price,Description\n\u00a0\x1b[32mCafe\u0301\x1b[0m\0noir\u200b ,2,x${'🍕'.repeat(1500)}`,
  );
  expect(items[0]).toMatchObject({ name: 'Caf\u00e9 noir', description: `x${'🍕'.repeat(999)}` });
});
