import { describe, expect, inject, test } from 'vitest';
import { clearHiddenImports } from '../../src/server/modules/history/jobs.ts';
import { signUp } from '../support/client.ts';
import { joinedPizzas, TRUTH } from '../support/histories.ts';
import { addItem, expectRefusal, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { dataIsAbsent, readData, SKIP_NOTE } from '../support/shared-data.ts';

const server = useServer();
const IMPORT = '/api/orders/import';
const EVER = 'from=2000-01-01&to=2030-12-31';
const MARCH =
  'Date,Bill,Item,Qty,Rate\n2026-03-14 13:00,1,Tea,1,20\n2026-03-14 13:00,1,Tea,1,20\n2026-03-15 01:00,2,Dal,2,110\n';

const minor = (amount) => Math.round(amount * 100);
const sales = (owner) => owner.ok.get(`/api/analytics/sales?${EVER}`);
const manyRows = (count) => `Date,Item,Price\n${'2026-03-14,Tea,20\n'.repeat(count)}`;

async function rowsKept(owner) {
  const tables = ['sales_entries', 'sales_sums', 'sales_import_marks'];
  const rows = await server.services.database.read(owner.user.restaurantId, (scope) =>
    Promise.all(tables.map((table) => scope.select(table).select('outlet_id').execute())),
  );
  return rows.flat().length;
}

/** Runs `act` in place of an import's nth batch from now. */
async function atBatch(nth, act, work) {
  const { database } = server.services;
  const { draft } = database;
  let batches = 0;
  database.draft = (...given) => (++batches === nth ? act(() => draft(...given)) : draft(...given));
  try {
    return await work();
  } finally {
    database.draft = draft;
  }
}

describe.skipIf(dataIsAbsent)(`public histories${SKIP_NOTE}`, () => {
  const data = (name) => readData(`orders/${name}`);
  const HISTORIES = {
    balaji: (owner) => owner.ok.post(IMPORT, data('balaji-fast-food-inr.csv')),
    async maven(owner) {
      const file = data('maven-restaurant-order_details.csv');
      expectRefusal(await owner.post(IMPORT, 'order_id,order_date,item_id\n1,2023-01-01,109'), 422, 'no_usable_rows');
      await owner.ok.post('/api/menu/import', data('maven-restaurant-menu_items.csv'));
      return owner.ok.post(IMPORT, file);
    },
    async chipotle(owner) {
      expectRefusal(await owner.post(IMPORT, data('chipotle-orders.tsv')), 422, 'no_dates', 'date');
      return owner.ok.post(`${IMPORT}?date=2015-02-17`, data('chipotle-orders.tsv'));
    },
    pizza: (owner) => owner.ok.post(IMPORT, joinedPizzas()),
  };
  // The long files take the same path on both databases, so PostgreSQL gets the short one.
  const names = inject('postgresSocket') ? ['balaji'] : Object.keys(HISTORIES);

  test.each(names)('%s imports to its true totals, busiest day and best seller', { timeout: 120_000 }, async (name) => {
    const owner = await signUp(server.url);
    const answer = await HISTORIES[name](owner);
    const report = await sales(owner);
    const { items } = await owner.ok.get(`/api/analytics/menu?${EVER}`);
    const busiest = report.by_day.reduce((best, day) => (day.orders > best.orders ? day : best));
    expect({
      ...{ orders: report.orders, lines: answer.lines, total: minor(report.total), skipped: answer.skipped.length },
      units: items.reduce((all, item) => all + item.quantity, 0),
      days: report.by_day.filter((day) => day.orders > 0).length,
      busiest: [busiest.date, busiest.orders, minor(busiest.total)],
      best: [items[0].name, items[0].quantity],
    }).toEqual(TRUTH[name]);
  });
});

test("a line that gives only a menu file's id takes that item, size and price", async () => {
  const owner = await signUp(server.url);
  await owner.ok.post('/api/menu/import', 'pizza_id,name,size,price\nveg_s,Veg,S,100\nveg_l,Veg,L,180\n');
  const answer = await owner.ok.post(IMPORT, 'date,pizza_id,quantity\n2026-03-14,veg_l,2\n2026-03-14,ham_s,1\n');
  expect(answer).toMatchObject({ total: 360, preview: [{ name: 'Veg (L)' }], skipped: [{ row: 3 }] });
});

test('a dry run adds nothing, and an import adds only what no earlier one brought', async () => {
  const owner = await signUp(server.url);
  expect(await owner.ok.post(`${IMPORT}?dry_run=true`, MARCH)).toMatchObject({ orders: 2, lines: 3, total: 260 });
  expect(await rowsKept(owner)).toBe(0);

  const twice = await Promise.all([owner.ok.post(IMPORT, MARCH), owner.ok.post(IMPORT, MARCH)]);
  expect(twice.map(({ lines }) => lines).sort()).toEqual([0, 3]);
  const resavedAndLater = 'Item;Bill;Date;Qty;Rate\nDAL;002;15/03/26 1:00 AM;2;110,00\nDal;1;16/03/26 1:00 PM;1;110\n';
  expect(await owner.ok.post(IMPORT, resavedAndLater)).toMatchObject({ orders: 1, lines: 1, already_there: 1 });
  expect((await sales(owner)).by_day.filter((day) => day.orders > 0)).toMatchObject([
    { date: '2026-03-14', orders: 2, total: 260 },
    { date: '2026-03-16', orders: 1, total: 110 },
  ]);
});

test('identical sales are counted across batches and files', async () => {
  const owner = await signUp(server.url);
  const key = { 'idempotency-key': 'first' };
  const first = await owner.ok.post(IMPORT, manyRows(150), key);
  expect(await owner.ok.post(IMPORT, manyRows(150), key)).toEqual(first);
  expectRefusal(await owner.post(IMPORT, manyRows(160), key), 409, 'idempotency_key_reused');
  expect(await owner.ok.post(IMPORT, manyRows(220))).toMatchObject({ orders: 70, already_there: 150 });
  expect((await sales(owner)).orders).toBe(220);
});

test('history takes no invoice number, warns of days sold here, and can be undone', async () => {
  const owner = await signUp(server.url);
  const tea = await addItem(owner, 20);
  const before = await sell(owner, [[tea, 1]]);
  const file = 'Date,Item,Price\n2026-06-10,Tea,30\n';
  const { id, warnings } = await owner.ok.post(`${IMPORT}?file_name=june.csv`, file);
  expect(warnings[0]).toContain('Pangat has sales of its own on 2026-06-10');
  const after = await sell(owner, [[tea, 1]]);
  const serial = ({ invoice_number }) => Number(/\d+$/.exec(invoice_number)[0]);
  expect(serial(after) - serial(before)).toBe(1);
  expect(await sales(owner)).toMatchObject({ orders: 3, total: 70 });

  await owner.ok.post(`/api/sales-imports/${id}/undo`);
  expect(await sales(owner)).toMatchObject({ orders: 2, total: 40 });
  expect(await owner.ok.get('/api/sales-imports')).toMatchObject([{ id, file_name: 'june.csv', state: 'undone' }]);
  const actions = (await owner.ok.get('/api/audit'))
    .map(({ action }) => action)
    .filter((action) => /import/i.test(action));
  expect(actions).toEqual(['Undid an import of sales', 'Imported sales']);
  expect(await owner.ok.post(IMPORT, file)).toMatchObject({ orders: 1 });
  await clearHiddenImports(server.services);
  expect(await sales(owner)).toMatchObject({ orders: 3, total: 70 });
});

test('an import shows its progress and no sales until it ends, and one that stalls is cleared away', async () => {
  const owner = await signUp(server.url);
  async function stall(goOn) {
    await clearHiddenImports(server.services);
    expect(await owner.ok.get('/api/sales-imports')).toMatchObject([{ state: 'running', progress: 0.5 }]);
    expect([(await sales(owner)).orders, (await rowsKept(owner)) > 0]).toEqual([0, true]);
    server.now += 3 * 60_000;
    await clearHiddenImports(server.services);
    return goOn();
  }
  expectRefusal(await atBatch(2, stall, () => owner.post(IMPORT, manyRows(300))), 409, 'import_interrupted');
  expect([await rowsKept(owner), await owner.ok.get('/api/sales-imports')]).toEqual([0, []]);
  expect(await owner.ok.post(IMPORT, manyRows(300))).toMatchObject({ orders: 300 });
});

test('an import is refused if the database lost one of its batches in a crash', async () => {
  const owner = await signUp(server.url);
  const lose = async () => undefined;
  for (const nth of [1, 2]) {
    expectRefusal(await atBatch(nth, lose, () => owner.post(IMPORT, manyRows(300))), 409, 'import_interrupted');
  }
  expect((await sales(owner)).orders).toBe(0);
});

test('an import starts again when the one that it was sieved against is undone meanwhile', async () => {
  const owner = await signUp(server.url);
  const { id } = await owner.ok.post(IMPORT, manyRows(2));
  const undoFirst = (goOn) => owner.ok.post(`/api/sales-imports/${id}/undo`).then(goOn);
  expect(await atBatch(1, undoFirst, () => owner.ok.post(IMPORT, manyRows(3)))).toMatchObject({ orders: 3 });
  expect((await sales(owner)).orders).toBe(3);
});

test('customers are matched by phone, only blanks are filled, and no consent is assumed', async () => {
  const owner = await signUp(server.url);
  await owner.ok.post('/api/customers', { phone: '98200 12301', name: 'Demo Guest 1' });
  const file =
    'Name,Mobile,Birthday,Marketing\nOld name,+919820012301,25/12/1980,yes\nDemo Guest 2,9820012302,03/04/1990,yes\n';
  const expected = { created: 1, updated: 1, warnings: [expect.stringContaining('Consent')] };
  expect(await owner.ok.post('/api/customers/import?dry_run=true', file)).toMatchObject(expected);
  expect(await owner.ok.post('/api/customers/import', file)).toMatchObject(expected);
  expect(await owner.ok.post('/api/customers/import', file)).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
  const consent = { mail: false, sms: false };
  expect(
    (await owner.ok.get('/api/customers?search=guest')).sort((a, b) => a.name.localeCompare(b.name)),
  ).toMatchObject([
    { name: 'Demo Guest 1', birthday: '12-25', consent },
    { name: 'Demo Guest 2', birthday: '04-03', consent },
  ]);
});
