import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { withOutlet } from '../../src/server/modules/outlets/with-outlet.ts';
import { warnOfExpiringStock } from '../../src/server/modules/stock/expiry-watch.ts';
import { postMovements } from '../../src/server/modules/stock/ledger.ts';
import { movementsFrom, quantityAt } from '../../src/server/modules/stock/movements.ts';
import { stockFault } from '../../src/server/modules/stock/verify.ts';
import { readSheets } from '../../src/server/platform/files/read-sheets.ts';
import { client, hire, signUp } from '../support/client.ts';
import { expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ selfHosted: true });
const ITEMS = '/api/inventory/items';
const KG = 1e9;

const pathOf = ({ id }, rest = '') => `${ITEMS}/${id}${rest}`;
const at = (time, date = '2026-06-10') => ({ at: `${date}T${time}:00+05:30`, businessDate: date });
const order = (id) => ({ source: { kind: 'order', id } });

async function start(fields = {}) {
  const owner = await signUp(server.url);
  const item = await owner.ok.post(ITEMS, { name: 'Paneer', unit: 'kg', ...fields });
  const [{ id: outletId }] = await owner.ok.get('/api/outlets');
  const write = (work) => server.services.database.write(owner.user.restaurantId, work);
  const movementOf = ([kind, kilograms, more]) => {
    const usual = { ingredientId: item.id, staffId: null, source: { kind: 'import', id: 'x' }, ...at('13:30') };
    return { ...usual, kind, quantity: kilograms * KG, ...more };
  };
  /** Each step is `[kind, kilograms, more]`, as another module would post it. */
  const book = (...steps) =>
    write((scope) => withOutlet(scope, outletId, (outlet) => postMovements(outlet, steps.map(movementOf), server.now)));
  const told = (type) =>
    write((scope) =>
      scope.select('notifications').select(['title', 'message']).where('type', '=', type).orderBy('id').execute(),
    );
  return { owner, item, outletId, write, book, told, reread: () => owner.ok.get(pathOf(item)) };
}

test('an ingredient opens with its stock, which no PUT can edit', async () => {
  const { owner, item, reread } = await start({ on_hand: 10.000001, unit_cost: 320 });
  expect(item).toMatchObject({ name: 'Paneer', unit: 'kg', on_hand: 10.000001, value: 3200, unit_cost: 320 });
  expect(await reread()).toEqual(item);
  expect(await owner.ok.get(pathOf(item, '/movements'))).toMatchObject([
    { kind: 'opening', quantity: 10.000001, on_hand: 10.000001, value: 3200, staff_name: owner.user.name },
  ]);
  expectRefusal(await owner.put(pathOf(item), { name: 'Tofu', on_hand: 3 }), 400, 'on_hand_read_only', 'on_hand');
  expect(await owner.ok.put(pathOf(item), item)).toEqual(item);
  expect(await owner.ok.put(pathOf(item), { unit: 'g' })).toMatchObject({ name: 'Paneer', on_hand: 10_000.001 });
  expectRefusal(await owner.put(pathOf(item), { unit: 'l' }), 409, 'ingredient_in_use', 'unit');
  expectRefusal(await owner.put(pathOf(item), { archived: true }), 409, 'ingredient_in_use', 'archived');
  expectRefusal(await owner.post(pathOf(item, '/opening'), { quantity: 1 }), 409, 'already_opened');
  expectRefusal(await owner.post(ITEMS, { name: ' paneer', unit: 'kg' }), 409, 'name_taken', 'name');

  const bad = [
    [{ unit: 'cup' }, 'unit'],
    [{ on_hand: -1 }, 'on_hand'],
    [{ on_hand: 0.1234567 }, 'on_hand'],
    [{ on_hand: 2e6 }, 'on_hand'],
    [{ on_hand: 1e6, unit_cost: 99_999_999 }, 'quantity'],
    [{ on_hand: 1, opening_unit: 'ml' }, 'on_hand'],
    [{ packs: [{ name: 'tin', quantity: 15, unit: 'l' }] }, 'packs.0.quantity'],
    [{ shown_in: 'peg' }, 'shown_in'],
    [{ par: 2, reorder_at: 3 }, 'reorder_at'],
    [{ on_hand: 1, batch_code: 'A' }, 'expires_on'],
  ];
  for (const [fields, field] of bad) {
    expectRefusal(await owner.post(ITEMS, { name: 'Rice', unit: 'kg', ...fields }), 400, 'invalid_input', field);
  }
  expect(await owner.ok.get(ITEMS)).toHaveLength(1);
});

test('rum is bought by the case, moved by the bottle and priced by the peg', async () => {
  const packs = [
    { name: 'bottle', quantity: 750 },
    { name: 'peg', quantity: 30 },
    { name: 'case', quantity: 12, unit: 'bottle' },
  ];
  const opening = { on_hand: 1, opening_unit: 'case', unit_cost: 9000 };
  const { owner, item, reread } = await start({ name: 'Rum', unit: 'ml', packs, shown_in: 'peg', ...opening });
  expect(item).toMatchObject({ on_hand: 9000, value: 9000 });
  const bar = await owner.ok.post('/api/inventory/places', { name: 'Bar' });
  const move = (from_place_id, to_place_id, ...lines) =>
    owner.post('/api/inventory/moves', {
      from_place_id,
      to_place_id,
      lines: lines.map(([quantity, unit]) => ({ item_id: item.id, quantity, unit })),
    });

  await move('main', bar.id, [2, 'bottles']);
  const tooMuch = await move(bar.id, 'main', [1, 'bottle'], [26, 'peg']);
  expectRefusal(tooMuch, 409, 'not_enough_stock', 'lines.1.quantity');
  expect(tooMuch.body.message).toBe('Bar has only 25 pegs of Rum');
  expect((await move('main', bar.id, [1, 'kg'])).body.message).toMatch('Cannot convert kg to ml for Rum');
  expect(await reread()).toMatchObject({
    on_hand: 9000,
    value: 9000,
    places: [
      { place_id: 'main', quantity: 7500 },
      { place_id: bar.id, quantity: 1500 },
    ],
  });

  const archive = () => owner.put(`/api/inventory/places/${bar.id}`, { archived: true });
  await owner.ok.put(pathOf(item), { place_id: bar.id });
  expectRefusal(await archive(), 409, 'place_in_use');
  await move(bar.id, 'main', [1.5, 'l']);
  expect((await archive()).status).toBe(200);
  expectRefusal(await move('main', bar.id, [1, 'peg']), 409, 'place_archived', 'to_place_id');
  const repriced = await owner.ok.post(pathOf(item, '/revaluations'), { unit_cost: 33, unit: 'peg', reason: 'Duty' });
  expect(repriced).toMatchObject({ value: 9900, place_id: 'main' });
});

test('each outlet has its own stock and levels, and its manager cannot change what another keeps', async () => {
  const { owner, item, reread } = await start({ on_hand: 5, par: 8 });
  const { id } = await owner.ok.post('/api/outlets', { name: 'Second outlet' });
  const { token } = await hire(owner, 'manager', { outlet_ids: [id] });
  const there = client(server.url, token, { 'x-outlet-id': id });
  expect(await there.ok.put(pathOf(item), { name: 'Paneer', par: 2 })).toMatchObject({ on_hand: 0, par: 2 });
  expect(await there.ok.post(pathOf(item, '/opening'), { quantity: 3 })).toMatchObject({ on_hand: 3, low: false });
  expectRefusal(await there.put(pathOf(item), { name: 'Tofu' }), 403, 'forbidden');
  expect(await reread()).toMatchObject({ name: 'Paneer', on_hand: 5, par: 8, low: true });
});

test('a sale that arrives after a count corrects the first count that followed it', async () => {
  const { item, outletId, write, book, reread } = await start();
  const count = (id, time) => ({ ...at(time), source: { kind: 'count', id } });
  await book(
    ['purchase', 10, { ...at('09:00'), costMinor: 300_000 }],
    ['count', -1, count('first', '11:00')],
    ['count', 0, count('second', '12:00')],
  );
  await book(
    ['sale', -1, { ...at('10:30'), ...order('offline') }],
    ['sale', -2, { ...at('12:30'), ...order('later') }],
  );
  expect(await reread()).toMatchObject({ on_hand: 7, value: 2100 });
  const counted = await write((scope) => movementsFrom(scope, outletId, ['first']));
  expect(counted.map(({ quantity, valueMinor }) => [quantity / KG, valueMinor])).toEqual([
    [-1, -30_000],
    [1, 30_000],
  ]);
  const moments = ['08:00', '10:00', '10:45', '11:00', '13:00'].map((time) => ({
    ingredientId: item.id,
    at: at(time).at,
  }));
  expect(await write((scope) => quantityAt(scope, outletId, moments))).toEqual([0, 10, 9, 9, 7].map((kg) => kg * KG));
});

test('low stock is told once for each fall, and a void that lifts it is no restocking', async () => {
  const { owner, book, told } = await start({ on_hand: 5, par: 10, reorder_at: 3 });
  for (const kilograms of [-1, -1.5, 1.5, -1.5, -1]) {
    await book([kilograms < 0 ? 'sale' : 'sale_reversed', kilograms, order('a')]);
  }
  expect(await told('ingredient_low')).toEqual([{ title: 'Paneer is running low', message: 'Paneer: 2.5 kg left.' }]);
  expect(await owner.ok.get(`${ITEMS}?low=true&search=pan`)).toHaveLength(1);
  await book(['purchase', 8]);
  expect(await owner.ok.get(`${ITEMS}?low=true`)).toEqual([]);
  await book(['sale', -11, order('b')]);
  expect((await told('ingredient_low'))[1].message).toBe('Paneer: none left.');
});

test('a batch is told of as it nears its date and once it is past, and a void refills the batch it came from', async () => {
  const { owner, book, told, reread } = await start({ on_hand: 2, unit_cost: 300, shelf_life_days: 5 });
  await book(['purchase', 4, { batch: { code: 'B7', expiresOn: '2026-07-01' } }]);
  await book(['sale', -3, order('a')]);
  expect((await reread()).batches).toEqual([{ code: 'B7', expires_on: '2026-07-01', quantity: 3 }]);
  await book(['sale_reversed', 3, order('a')]);
  expect(await owner.ok.get('/api/inventory/expiring')).toEqual([]);
  expect(await owner.ok.get('/api/inventory/expiring?days=5')).toMatchObject([
    { name: 'Paneer', quantity: 2, value: 600, expires_on: '2026-06-15', days_left: 5 },
  ]);
  for (const day of [11, 12, 13, 16, 17]) {
    server.setTime(`2026-06-${day}T08:02:00+05:30`);
    await Promise.all([warnOfExpiringStock(server.services), warnOfExpiringStock(server.services)]);
  }
  expect(await told('stock_expiry')).toEqual([
    { title: 'Paneer expires in 3 days', message: 'Paneer, 2 kg: expires in 3 days.' },
    { title: 'Paneer expired yesterday', message: 'Paneer, 2 kg: expired yesterday.' },
  ]);
});

test('stock is valued on any date, on screen and in a sheet, and its history pages back', async () => {
  const { owner, item, book } = await start({ name: '=Paneer', category: 'Dairy' });
  await book(
    ['purchase', 10, { ...at('09:00', '2026-06-01'), costMinor: 300_000 }],
    ['sale', -4, at('20:00', '2026-06-02')],
    ['purchase', 6, { ...at('09:00', '2026-06-05'), costMinor: 240_000 }],
  );
  const on = (date) => owner.ok.get(`/api/inventory/valuation?date=${date}`);
  const totals = await Promise.all(['2026-05-31', '2026-06-01', '2026-06-04', ''].map(on));
  expect(totals.map(({ total }) => total)).toEqual([0, 3000, 1800, 4200]);
  expect(totals[3]).toMatchObject({
    date: '2026-06-10',
    categories: [{ category: 'Dairy', value: 4200 }],
    items: [{ quantity: 12, unit_cost: 350 }],
  });
  const download = (format) =>
    fetch(`${server.url}/api/inventory/valuation/download?date=2026-06-04&format=${format}`, {
      headers: { authorization: `Bearer ${owner.token}` },
    });
  expect(await (await download('csv')).text()).toContain("2026-06-04,'=Paneer,Dairy,6,kg,300.00,1800.00,INR");
  const workbook = await readSheets(new Uint8Array(await (await download('xlsx')).arrayBuffer()));
  expect(JSON.stringify(workbook)).toMatch(/=Paneer.*Dairy.*1800/);

  const { body } = await owner.get(pathOf(item, '/movements?limit=2'));
  const rest = await owner.ok.get(pathOf(item, `/movements?cursor=${body.next_cursor}`));
  expect([...body.data, ...rest].map(({ on_hand }) => on_hand)).toEqual([12, 6, 10]);
  expect(await owner.ok.get(pathOf(item, '/movements?kind=purchase&from=2026-06-02'))).toHaveLength(1);
});

test('verify names the ingredient whose balance, batches, totals or movements were changed behind its back', async () => {
  const { item, outletId, write, book } = await start({ on_hand: 5, unit_cost: 10, shelf_life_days: 2 });
  await book(['sale', -1], ['waste', -1]);
  const tampering = [
    ['update stock_balances set quantity = quantity + 1 where', 'stock on hand is not'],
    ['update stock_balances set rate = rate * 2 where', 'value is not its quantity'],
    ["update stock_balances set batches = '[]' where", 'batches are not'],
    ["update stock_balances set places = '{}' where", 'stock by place'],
    ['update stock_days set value_minor = 0 where', 'total for 2026-06-10'],
    ['update stock_movements set quantity = 0 where sequence = 2 and', 'movement numbered 2 was altered'],
    ['delete from stock_movements where sequence = 2 and', 'movement numbered 2 is missing'],
    ['delete from stock_movements where sequence = 3 and', 'last movement'],
  ];
  for (const [statement, fault] of tampering) {
    // Throwing undoes the damage.
    const found = write(async (scope) => {
      await sql`${sql.raw(statement)} ingredient_id = ${item.id}`.execute(scope.shared);
      throw new Error(await stockFault(scope, outletId));
    });
    await expect(found).rejects.toThrow(`in the stock of Paneer, the ${fault}`);
  }
});
