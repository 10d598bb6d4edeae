import { describe, expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { dataIsAbsent, PUBLIC_MENUS, readData, SKIP_NOTE } from '../support/shared-data.ts';

const server = useServer();
const IMPORT = '/api/menu/import';
const MENU = 'Category,Item,Price\nMains,Dal,110/229\nMains,Thali,250\nMains,Thali,300\nMains,Soup,ask\n';

const cents = (prices) => prices.reduce((total, price) => total + Math.round(price * 100), 0);

describe.skipIf(dataIsAbsent)(`public menus${SKIP_NOTE}`, () => {
  test.each(PUBLIC_MENUS)('%s imports to its true totals, and again adds nothing', async (path, truth) => {
    const owner = await signUp(server.url);
    expect(await owner.ok.post(IMPORT, readData(path))).toMatchObject({ created: truth[0], updated: 0, skipped: [] });
    expect(await owner.ok.post(IMPORT, readData(path))).toMatchObject({ created: 0, updated: 0, unchanged: truth[0] });
    const items = await owner.all('/api/menu');
    expect([
      items.length,
      (await owner.all('/api/menu/categories')).length,
      cents(items.map((item) => item.price)),
      cents(items.flatMap((item) => item.portions.map((portion) => portion.price))),
    ]).toEqual(truth);
  });
});

test('a dry run says what would happen and saves nothing', async () => {
  const owner = await signUp(server.url);
  const preview = await owner.ok.post(`${IMPORT}?dry_run=true`, MENU, { 'content-type': 'application/json' });
  expect(preview).toMatchObject({ created: 3, skipped: [{ row: 5 }], warnings: [expect.stringContaining('Thali')] });
  expect([await owner.ok.get('/api/menu'), await owner.ok.get('/api/menu/categories')]).toEqual([[], []]);
});

test('a later file updates prices, and leaves what it does not mention', async () => {
  const owner = await signUp(server.url);
  await owner.ok.post(IMPORT, MENU);
  const [dal] = await owner.ok.get('/api/menu');
  await owner.ok.put(`/api/menu/${dal.id}`, { short_code: 'D', available: false });

  expect(await owner.ok.post(IMPORT, 'Item,Price\ndal,120\nThali,250\nThali,310\n')).toMatchObject({
    created: 0,
    updated: 2,
  });
  expect(await owner.ok.get('/api/menu')).toMatchObject([
    { id: dal.id, category: 'Mains', short_code: 'D', available: false, portions: [{ price: 120 }, { price: 229 }] },
    { price: 250 },
    { price: 310 },
  ]);
});

test('one file sent twice at once lands once', async () => {
  const owner = await signUp(server.url);
  const answers = await Promise.all([owner.ok.post(IMPORT, MENU), owner.ok.post(IMPORT, MENU)]);
  expect(answers.map(({ created }) => created).sort()).toEqual([0, 3]);
});

test('a mapping overrides what was recognised', async () => {
  const owner = await signUp(server.url);
  const mapping = encodeURIComponent(JSON.stringify({ 0: 'ignore', 1: 'name' }));
  await owner.ok.post(`${IMPORT}?mapping=${mapping}`, 'Name,Local,Price\nLentils,Dal,110\n');
  expect(await owner.ok.get('/api/menu')).toMatchObject([{ name: 'Dal', price: 110 }]);
  expectRefusal(await owner.post(`${IMPORT}?mapping=nonsense`, MENU), 400, 'invalid_input', 'mapping');
});

test.each(['csv', 'xlsx'])('a %s export gives another restaurant the same menu', async (format) => {
  const [owner, other] = [await signUp(server.url), await signUp(server.url)];
  await owner.ok.post(IMPORT, MENU);
  const rum = {
    name: '=Rum',
    price: 180,
    prices: { delivery: 200 },
    category: 'Bar',
    tax_class: 'alcohol',
    tax_rate: 20,
  };
  await owner.ok.post('/api/menu', {
    ...rum,
    short_code: '007',
    station: 'Bar',
    allergens: ['sulphites'],
    available: false,
  });
  const { bytes } = await owner.get(`/api/menu/export?format=${format}`);

  await other.ok.post(IMPORT, bytes);
  const withoutIds = async (caller) =>
    JSON.stringify(await caller.ok.get('/api/menu'), (key, value) =>
      /^(category_)?id$/.test(key) ? undefined : value,
    );
  expect(await withoutIds(other)).toBe(await withoutIds(owner));
  expect(await owner.ok.post(IMPORT, bytes)).toMatchObject({ created: 0, updated: 0 });
});

test.each([
  ['an empty file', Buffer.alloc(0), 400],
  ['a cut-off workbook', Buffer.from('PK\u0003\u0004broken'), 422],
  ['a file with no prices', Buffer.from('Item\nDal\nRoti\n'), 422],
  ['a file over 50 MB', Buffer.alloc(50 * 2 ** 20 + 1, 'a'), 413],
])('%s is refused and changes nothing', async (_, bytes, status) => {
  const owner = await signUp(server.url);
  expectRefusal(await owner.post(IMPORT, bytes), status, expect.any(String));
  expect(await owner.ok.get('/api/menu')).toEqual([]);
});
