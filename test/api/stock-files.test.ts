import { beforeAll, expect, test } from 'vitest';
import { client, signUp } from '../support/client.ts';
import { expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { INGREDIENTS, MENU, OPENING_STOCK, RECIPES, SUPPLIERS } from '../support/stock-sheets.ts';

const server = useServer();

const [ITEMS, STOCK, RECIPE, SUPPLIER] = [
  'inventory/items',
  'inventory/opening-stock',
  'recipes',
  'purchasing/suppliers',
].map((path) => `/api/${path}`);
const FILES = { [ITEMS]: INGREDIENTS, [STOCK]: OPENING_STOCK, [RECIPE]: RECIPES, [SUPPLIER]: SUPPLIERS };

let owner = null;
const results = {};

async function withMenu() {
  const caller = await signUp(server.url);
  await caller.ok.post('/api/menu', { name: 'Tea', price: 20 });
  await caller.ok.post('/api/menu/import', MENU);
  return caller;
}

beforeAll(async () => {
  owner = await withMenu();
  for (const [path, file] of Object.entries(FILES)) results[path] = await owner.ok.post(`${path}/import`, file);
});

const preview = (path, file, query = '') => owner.ok.post(`${path}/import?dry_run=true${query}`, file);
const details = ({ preview: entries }) => Object.fromEntries(entries.map(({ name, detail }) => [name, detail]));
const reasons = ({ skipped }) => Object.fromEntries(skipped.map(({ row, reason }) => [row, reason]));
const exported = async (caller, path, query = '') => (await caller.get(`${path}/export${query}`)).bytes;

test('the four sheets are read as their writers meant them', async () => {
  const items = Object.fromEntries((await owner.all(ITEMS)).map((item) => [item.name, item]));
  expect(items).toMatchObject({
    Paneer: { unit: 'kg', category: 'Dairy', par: 10, reorder_at: 1.5, shelf_life_days: 3, on_hand: 2.25, value: 720 },
    Oil: {
      unit: 'l',
      packs: [{ name: 'tin', quantity: 15_000, unit: 'ml' }],
      par: 45,
      reorder_at: 15,
      on_hand: 30,
      value: 3900,
    },
    Eggs: { unit: 'piece', reorder_at: 60, on_hand: 90, value: 585 },
    Rice: { packs: [{ name: 'bag', quantity: 25_000, unit: 'g' }], shelf_life_days: 180 },
    Whisky: {
      unit: 'ml',
      shown_in: 'bottle',
      packs: [
        { name: 'bottle', quantity: 750 },
        { name: 'peg', quantity: 30 },
      ],
    },
    '=Masala': { unit: 'g', category: '@Spices', par: 250, value: 212.5 },
    Gravy: { unit: 'kg' },
  });
  expect(items.Paneer.batches.map(({ expires_on }) => expires_on)).toEqual(['2026-06-13', '2026-07-01']);
  expect((await owner.all('/api/inventory/places')).find(({ id }) => id === items.Eggs.place_id).name).toBe(
    'Cold room',
  );
  expect(reasons(results[STOCK])).toEqual({ 7: 'It is a total.' });

  const dishes = Object.fromEntries((await owner.all('/api/menu')).map(({ name, id }) => [name, id]));
  const recipe = (name) => owner.ok.get(`/api/menu/${dishes[name]}/recipe`);
  expect((await recipe('Paneer Tikka')).ingredients).toMatchObject([
    { name: 'Paneer', quantity: 200, unit: 'g' },
    { name: 'Gravy', quantity: 0.05, unit: 'kg' },
    { name: '=Masala', quantity: 0.5, unit: 'g' },
  ]);
  expect((await recipe('Omelette')).ingredients).toMatchObject([{ name: 'Eggs', quantity: 2 }]);
  expect((await recipe('Biryani')).portions).toMatchObject([
    { ingredients: [{ quantity: 120 }, { quantity: 15 }] },
    { ingredients: [{ quantity: 240 }] },
  ]);

  const suppliers = Object.fromEntries((await owner.all(SUPPLIER)).map((one) => [one.name, one]));
  expect(suppliers).toMatchObject({
    'Sample Dairy': { phone: '+91 90000 00001', email: 'orders@example.com', gstin: '27AAPFU0939F1ZV', terms_days: 15 },
    '-Sample Greens': { phone: '9000000002', gstin: null, terms_days: 0 },
  });
  expect(results[SUPPLIER].warnings.join()).toContain('The GSTIN is left out');
});

test('a repeat adds nothing, and an export imports back unchanged, here or in another restaurant', async () => {
  const more =
    'Dish,Portion,Ingredient,Quantity,Times the dish,Effect\nBiryani,,Rice,1.1250 kg,,\n,Full,,,2,\nOmelette,,,,,Needs no recipe\n';
  const [first, other] = [await withMenu(), await withMenu()];
  for (const [path, file] of Object.entries(FILES)) {
    await first.ok.post(`${path}/import`, file);
    expect(await first.ok.post(`${path}/import`, file)).toMatchObject({ created: 0, updated: 0 });
  }
  expect(await first.ok.post(`${RECIPE}/import`, more)).toMatchObject({ updated: 2, skipped: [] });
  for (const path of Object.keys(FILES)) {
    const [csv, xlsx] = [await exported(first, path), await exported(first, path, '?format=xlsx')];
    expect(csv.toString()).not.toMatch(/(?:^|,)"?[=+@-]/m);
    for (const file of [csv, xlsx]) {
      expect(await first.ok.post(`${path}/import`, file)).toMatchObject({ created: 0, updated: 0, skipped: [] });
    }
    await other.ok.post(`${path}/import`, csv);
    const lines = (bytes) => bytes.toString().split('\r\n').sort();
    expect(lines(await exported(other, path))).toEqual(lines(csv));
    expect((await preview(path, await exported(owner, path, '?template=true'))).skipped).toEqual([]);
  }
});

test('a row that cannot be used is listed, and takes the rest of its dish with it', async () => {
  const recipes = await preview(
    RECIPE,
    `Dish,Ingredient,Qty
Paneer Tikka,Paneer,150 g
,Saffron,1 g
Omelette,Oil,10 g
Biryani (Full),Rice,50
Pizza,Oil,1 ml
Gravy,Gravy,1 kg
Omelette,Oil,1,5 ml
`,
  );
  expect(recipes.preview).toEqual([]);
  expect(Object.values(reasons(recipes))).toEqual(
    [
      /Paneer Tikka is left out until row 3/,
      /no ingredient called "Saffron"/,
      /Cannot convert "g" to l for Oil/,
      /would be read as 50 kg/,
      /"Pizza" is not on the menu/,
      /Gravy → Gravy/,
      /more cells/,
    ].map((words) => expect.stringMatching(words)),
  );
  const stock = await preview(
    STOCK,
    'Item,Qty,Rate,Value\nPaneer,9,,\nRice,250 gm,90,\nWhisky,-2,,\nGravy,2,100,900\n',
  );
  expect(Object.values(reasons(stock))).toEqual(
    [/stocked here already/, /not clear what the cost/, /below zero/, /is not its value/].map((words) =>
      expect.stringMatching(words),
    ),
  );
  const items = await preview(ITEMS, 'Name,Unit\nPaneer,Ltr\nSalt,\nSugar,handful\nTea,kg\nTEA,g\n');
  expect([items.created, Object.keys(reasons(items))]).toEqual([1, ['2', '3', '4', '6']]);
  expect((await owner.all(ITEMS)).map(({ name }) => name)).not.toContain('Tea');
});

test('options, namesakes and stray marks are told apart', async () => {
  const options = ['Extra paneer', 'No oil'].map((name) => ({ name, price: 0 }));
  await owner.ok.post('/api/menu/option-groups', { name: 'Changes', options });
  for (const category of ['Hot', 'Hot', 'Cold'])
    await owner.ok.post('/api/menu', { name: 'Coffee', price: 40, category });
  const file = `Dish,Category,Ingredient,Qty,Effect,Serves
Extra paneer,,Paneer.,50 g,,
No oil,,Oil,,Leaves out,
Coffee,Cold,Eggs,1,,
Coffee,Hot,Eggs,2,,
Tea,,Eggs,4,,
,,Oil,40 ml,,4
`;
  const result = await owner.ok.post(`${RECIPE}/import`, file);
  expect(details(result)).toEqual({
    'Extra paneer': '50 g Paneer',
    'No oil': 'Leaves out Oil',
    Coffee: '1 piece Eggs',
  });
  expect(reasons(result)).toMatchObject({
    5: expect.stringContaining('More than one'),
    7: expect.stringContaining('first row'),
  });
  expect(await preview(RECIPE, await exported(owner, RECIPE))).toMatchObject({ created: 0, updated: 0, skipped: [] });
  const template = (await exported(owner, RECIPE, '?template=true'))
    .toString()
    .replaceAll('Coffee,,,,', 'Coffee,,Eggs,2,');
  expect(await preview(RECIPE, template)).toMatchObject({ created: 2, skipped: [] });

  expect(reasons(await preview(STOCK, 'Item,Qty,Value\nRice,,900\n'))).toEqual({
    2: 'Rice has a value, and no quantity.',
  });
  expect(await preview(SUPPLIER, 'Vendor\nSample Eggs\n*****\n')).toMatchObject({ created: 1, skipped_count: 1 });
  expect(details(await preview(ITEMS, 'Item,Unit,Group\nCurd,kg,DAIRY\n'))).toEqual({ Curd: 'In kg · Dairy' });
});

test('what a file leaves open is refused with what settles it, and nothing is saved', async () => {
  const { id } = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const branch = client(server.url, owner.token, { 'x-outlet-id': id });
  const file = 'Item,Qty,Expiry,Place\nEggs,6,,Shelf\nRice,1.250 kg,03/04/2027,\n';
  expectRefusal(await branch.post(`${STOCK}/import`, file), 422, 'ambiguous_date', 'date_order');
  expectRefusal(await branch.post(`${STOCK}/import?date_order=day_first`, file), 422, 'ambiguous_decimal', 'decimal');
  expect(await branch.all('/api/inventory/places')).toHaveLength(1);
  const both = await Promise.all(
    [1, 2].map(() => branch.ok.post(`${STOCK}/import?date_order=day_first&decimal=point`, file)),
  );
  expect(both.map(({ created }) => created).sort()).toEqual([0, 2]);
  expect((await branch.all(ITEMS)).find(({ name }) => name === 'Rice')).toMatchObject({
    on_hand: 1.25,
    batches: [{ expires_on: '2027-04-03' }],
  });

  const headless = 'Rice,4,90\nGravy,3,100\n';
  expect((await preview(STOCK, headless)).needs).toEqual(['quantity']);
  expectRefusal(await owner.post(`${STOCK}/import`, headless), 422, 'columns_not_found', 'mapping');
  const mapping = encodeURIComponent('{"1":"quantity","2":"unit_cost"}');
  expect(details(await preview(STOCK, headless, `&mapping=${mapping}`))).toEqual({
    Rice: '4 kg, worth ₹360.00',
    Gravy: '3 kg, worth ₹300.00',
  });
});
