import { parse } from 'csv-parse/sync';
import { expect, inject, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { sqliteFile } from '../../src/server/platform/database/sqlite.ts';
import { createServer } from '../../src/server/server.ts';
import { client, signUp } from '../support/client.ts';
import { sqlAs } from '../support/own-sql.ts';
import { addItem, expectRefusal, orderBody, pay, placeOrder, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { dataIsAbsent, readData, SKIP_NOTE } from '../support/shared-data.ts';
import { newStorage } from '../support/storage.ts';
import { openShop, scan } from '../support/storefront.ts';
import { enrolTill } from '../support/till.ts';

const server = useServer();

const of = ({ id }, quantity, unit = 'g') => ({ item_id: id, quantity, unit });
const lineOf = (order, index = 0) => `/api/orders/${order.id}/items/${order.items[index].id}`;
const DINE_IN = { order_type: 'dine_in' };

/** 10 kg of paneer at 400 a kilogram, and a dish that takes 200 g of it. */
async function kitchen(settings?, fields = {}) {
  const owner = await signUp(server.url, settings);
  const stock = (name, unit, on_hand, unit_cost?, more = {}) =>
    owner.ok.post('/api/inventory/items', { name, unit, on_hand, unit_cost, ...more });
  const write = (dish, body) => owner.ok.put(`/api/menu/${dish.id}/recipe`, body);
  const paneer = await stock('Paneer', 'kg', 10, 400);
  const tikka = await addItem(owner, 300, { name: 'Tikka', ...fields });
  await write(tikka, { ingredients: [of(paneer, 200)] });
  const movements = (item = paneer) => owner.ok.get(`/api/inventory/items/${item.id}/movements`);
  return {
    ...{ owner, stock, write, paneer, tikka, movements },
    left: async (item = paneer) => (await owner.ok.get(`/api/inventory/items/${item.id}`)).on_hand,
    setStatus: (order, status, reason?) => owner.ok.put(`/api/orders/${order.id}/status`, { status, reason }),
    /** Grams that have gone out, by what they went on. */
    async used() {
      const grams = {};
      for (const { kind, quantity } of await movements()) {
        const use = kind === 'sale_reversed' ? 'sale' : kind;
        if (kind !== 'opening') grams[use] = (grams[use] ?? 0) - Math.round(quantity * 1000);
      }
      return Object.fromEntries(Object.entries(grams).filter(([, amount]) => amount !== 0));
    },
  };
}

test('a recipe is costed against the price less its tax, and a bad one is refused whole', async () => {
  const { owner, stock, write, paneer, tikka } = await kitchen({ default_tax_rate: 20, prices_include_tax: true });
  const path = `/api/menu/${tikka.id}/recipe`;
  const [oil, salt] = [await stock('Oil', 'l', 15, 150), await stock('Salt', 'kg', 1)];
  const ingredients = [of(paneer, 0.2, 'kg'), of(oil, 10, 'ml'), of(salt, 2)];
  // 80 of paneer and 1.50 of oil, in a dish that is 250 before tax.
  const costed = { ingredients, cost: 81.5, price: 250, margin: 168.5, food_cost_percent: 32.6, unpriced: ['Salt'] };
  expect(await write(tikka, { ingredients })).toMatchObject(costed);

  const wrongUnit = await owner.put(path, { ingredients: [of(oil, 1, 'ml'), of(paneer, 1, 'l')] });
  expectRefusal(wrongUnit, 400, 'invalid_input', 'ingredients.1.unit');
  expect(wrongUnit.body.message).toMatch(/l to kg for Paneer/);
  expectRefusal(await owner.put(path, { ingredients: [of({ id: 'none' }, 1)] }), 404, 'not_found');
  for (const body of [
    {},
    { ingredients: [of(paneer, 0)] },
    { ingredients: [of(paneer, -1)] },
    { ingredients: [of(paneer, 101, 'kg')] },
    { ingredients, not_needed: true },
    { portions: [{ portion_id: 'none', times: 2 }] },
  ]) {
    expect((await owner.put(path, body)).status).toBe(400);
  }
  expect(await owner.ok.get(path)).toMatchObject(costed);
  expect((await owner.put(`/api/inventory/items/${oil.id}`, { archived: true })).body.message).toContain('Tikka');
});

test('a void before cooking gives back what was taken, one after is waste, and a refund returns nothing', async () => {
  const { owner, write, paneer, tikka, left, used, movements, setStatus } = await kitchen();
  const pending = await placeOrder(owner, [[tikka, 2]]);
  await write(tikka, { ingredients: [of(paneer, 250)] });
  await owner.ok.put(lineOf(pending), { quantity: 3 });
  expect(await left()).toBe(9.35);
  await write(tikka, { ingredients: [of(paneer, 100)] });
  await owner.ok.put(lineOf(pending), { quantity: 2 });
  expect(await left()).toBe(9.6);
  await setStatus(pending, 'cancelled');
  await setStatus(pending, 'cancelled');
  expect(await owner.ok.get(`/api/inventory/items/${paneer.id}`)).toMatchObject({ on_hand: 10, value: 4000 });

  const cooking = await placeOrder(owner, [[tikka, 3]]);
  await setStatus(cooking, 'preparing');
  await setStatus(cooking, 'cancelled', 'Guest left');
  expect((await movements())[0]).toMatchObject({ kind: 'waste', value: -120, reason: 'Guest left (3 × Tikka)' });

  const payment = await pay(owner, await placeOrder(owner, [tikka]));
  await owner.ok.post(`/api/payments/${payment.id}/refund`, { amount: 300 });
  await placeOrder(owner, [tikka], { discount: { complimentary: true, reason: 'Birthday' } });
  const lunch = await placeOrder(owner, [[tikka, 5]], { discount: { staff_meal: true } });
  await setStatus(lunch, 'completed');
  expect(await used()).toEqual({ sale: 200, waste: 300, staff_meal: 500 });
});

test('a kitchen that works from paper is taken to be cooking a dish five minutes after its ticket', async () => {
  const { owner, tikka, used, setStatus } = await kitchen({ kitchen_display: false });
  const order = await placeOrder(owner, [[tikka, 4]]);
  await owner.ok.put(lineOf(order), { quantity: 3 });
  server.now += 5 * 60_000;
  await owner.ok.put(lineOf(order), { quantity: 2 });
  await setStatus(order, 'cancelled');
  expect(await used()).toEqual({ waste: 200 });
});

test('a held dish is taken when fired, and never again by a move, a merge or a split', async () => {
  const { owner, tikka, used, setStatus } = await kitchen();
  const one = await placeOrder(owner, [[tikka, 4, { hold: true }]], DINE_IN);
  await owner.ok.put(lineOf(one), { quantity: 3 });
  expect(await used()).toEqual({});
  await owner.ok.post(`/api/orders/${one.id}/fire`, {});
  const other = await placeOrder(owner, [tikka], DINE_IN);
  const items = [{ item_id: one.items[0].id, quantity: 1 }];
  await owner.ok.post(`/api/orders/${one.id}/move-items`, { to_order_id: other.id, items });
  await owner.ok.post(`/api/orders/${one.id}/merge`, { to_order_id: other.id });
  await owner.ok.post(`/api/orders/${other.id}/split`, { equal_parts: 3, separate_invoices: true });
  expect(await used()).toEqual({ sale: 800 });
  await setStatus(other, 'cancelled');
  expect(await used()).toEqual({});
});

test('portions, options, combos and weighed dishes each take their own, and the rest are listed', async () => {
  const { owner, stock, write, paneer, tikka, left } = await kitchen();
  const [onion, box] = [await stock('Onion', 'kg', 10, 30), await stock('Box', 'piece', 10, 8)];
  const names = ['More paneer', 'No onion', 'Less paneer', 'Spicy'];
  const extras = await owner.ok.post('/api/menu/option-groups', {
    name: 'Extras',
    options: names.map((name) => ({ name })),
  });
  const [more, noOnion, less, spicy] = extras.options.map(({ id }) => id);
  await owner.ok.put(`/api/recipes/options/${more}`, { ingredients: [of(paneer, 50)] });
  await owner.ok.put(`/api/recipes/options/${noOnion}`, { removes: [{ item_id: onion.id }] });
  await owner.ok.put(`/api/recipes/options/${less}`, { removes: [of(paneer, 70)] });
  const portions = ['Full', 'Half', 'Jain'].map((name) => ({ name, price: 200 }));
  const curry = await owner.ok.post('/api/menu', { name: 'Curry', portions, option_group_ids: [extras.id] });
  const [, half, jain] = curry.portions.map(({ id }) => id);
  await write(curry, {
    ingredients: [of(paneer, 120), of(onion, 80)],
    portions: [
      { portion_id: half, times: 0.5 },
      { portion_id: jain, ingredients: [of(paneer, 150)] },
    ],
  });
  const [cola, corkage] = [await addItem(owner, 40, { name: 'Cola' }), await addItem(owner, 500, { name: 'Corkage' })];
  const parts = [
    { menu_item_id: curry.id, portion_id: half, quantity: 2 },
    ...[tikka, cola].map(({ id }) => ({ menu_item_id: id, quantity: 1 })),
  ];
  const meal = await addItem(owner, 600, { name: 'Meal', combo: parts });
  const block = await addItem(owner, 500, { name: 'Block', priced_by: 'weight' });
  await write(corkage, { not_needed: true });
  await write(block, { ingredients: [of(paneer, 1.1, 'kg')] });
  expect(await write(meal, { ingredients: [of(box, 1, 'piece')] })).toMatchObject({ status: 'missing', cost: null });

  await placeOrder(owner, [
    [curry, 2, { option_ids: [more, noOnion, spicy] }],
    [curry, 1, { portion_id: half, option_ids: [less] }],
    [curry, 1, { portion_id: jain }],
    [meal, 3],
    [block, 1, { grams: 450 }],
    [cola, 2],
    corkage,
  ]);
  // 2 × 170 + 0 + 150 + 3 × (120 + 200) + 495 g of paneer, and 40 + 3 × 80 g of onion.
  expect([await left(), await left(onion), await left(box)]).toEqual([8.055, 9.72, 7]);
  const returned = await placeOrder(owner, [cola]);
  await owner.ok.delete(lineOf(returned));
  expect(await owner.ok.get('/api/recipes/missing')).toMatchObject([
    { name: 'Cola', kind: 'item', sold: 5, state: 'missing' },
    { name: 'Spicy', kind: 'option', sold: 2, state: 'missing' },
  ]);
  await write(cola, { not_needed: true });
  // 120 + 200 g of paneer is 128, 80 g of onion 2.40, and the box 8.
  expect(await owner.ok.get(`/api/menu/${meal.id}/recipe`)).toMatchObject({ status: 'set', cost: 138.4 });
});

test("a till's sale is taken once, late or repeated, and under a portion's old name", async () => {
  const portions = ['Large', 'Small'].map((name) => ({ name, price: 300 }));
  const { owner, write, tikka, left } = await kitchen(undefined, { price: undefined, portions });
  const [large, small] = tikka.portions;
  await write(tikka, { portions: [{ portion_id: large.id, times: 1.5 }] });
  const till = await enrolTill(owner, () => server.now);
  till.open([tikka]);
  const facts = [...till.outbox];

  for (const name of ['Big', 'Family']) {
    const renamed = [{ ...large, name }, small].map(({ id, name, price }) => ({ id, name, price }));
    await owner.ok.put(`/api/menu/${tikka.id}`, { portions: renamed });
  }
  server.setTime('2026-06-12T13:30:00+05:30');
  expect((await till.sync()).outcomes).toEqual(['applied', 'applied']);
  expect((await till.send(facts)).outcomes).toEqual(['duplicate', 'duplicate']);
  expect(await left()).toBe(9.7);
  await placeOrder(owner, [tikka]);
  expect(await left()).toBe(9.4);
});

test('a server restored from a backup takes each sale that a till sends again once, by the recipe that it has', {
  skip: Boolean(inject('postgresSocket')),
}, async () => {
  const { owner, write, paneer, tikka, left } = await kitchen();
  const [till, backup] = [await enrolTill(owner, () => server.now), await newStorage()];
  const mistake = till.open([tikka, tikka]);
  const facts = [...till.outbox];
  await till.sync();
  await server.storage.sql(`vacuum into '${sqliteFile(backup.dataDir)}'`);
  await write(tikka, { ingredients: [of(paneer, 500)] });
  till.run(mistake, { type: 'order.void_line', lineId: facts[1].lines[0].id, quantity: 1, reason: 'Wrong' });
  till.settle(till.open([tikka, tikka]));
  facts.push(...till.outbox);
  await till.sync();
  expect(await left()).toBe(8.8);

  const database = await openDatabase(backup);
  const app = await createServer({ ...server.services, database }, { pagesFolder: null, trustedProxies: 0 });
  onTestFinished(() => app.close().then(database.close).then(backup.remove));
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  const restored = async () => (await client(url, owner.token).ok.get(`/api/inventory/items/${paneer.id}`)).on_hand;
  const refill = { cursor: till.known.cursor, oldestSequence: 1, commands: facts };
  const levels = [await restored()];
  for (const _ of ['once', 'twice']) {
    await client(url, till.device.credential).ok.post('/api/sync', refill);
    levels.push(await restored());
  }
  expect(levels).toEqual([9.6, 9.4, 9.4]);
});

test("a till's sale stands whatever it does to stock", async () => {
  const { owner, stock, write, paneer, tikka, left } = await kitchen();
  await write(tikka, { ingredients: Array(100).fill(of(paneer, 100, 'kg')) });
  const till = await enrolTill(owner, () => server.now);
  till.open([tikka]);
  till.open([tikka]);
  till.outbox.at(-1).lines[0].quantity = 9999;
  expect((await till.sync()).outcomes).toEqual(Array(4).fill('applied'));
  expect(await left()).toBe(10 - 10_000);

  const saffron = await stock('Saffron', 'g');
  await write(tikka, { ingredients: [of(saffron, 1)] });
  await owner.ok.delete(`/api/menu/${tikka.id}`);
  await owner.ok.put(`/api/inventory/items/${saffron.id}`, { archived: true });
  till.open([tikka]);
  expect((await till.sync()).outcomes).toEqual(['applied', 'applied']);
  expect(await left(saffron)).toBe(-1);
});

test("guests' and platforms' orders take stock, and cancelled food follows what the manager says of it", async () => {
  const { owner, tikka, used } = await kitchen();
  const shop = await openShop(owner);
  const table = await owner.ok.post('/api/tables', { number: 1, capacity: 4 });
  await shop.order([tikka]);
  await (await scan(owner, table)).order([tikka]);
  expect(await used()).toEqual({});
  for (const { id } of await owner.ok.get('/api/incoming-orders'))
    await owner.ok.post(`/api/incoming-orders/${id}/accept`, {});
  expect(await used()).toEqual({ sale: 400 });

  const enter = (reference) =>
    owner.ok.post('/api/platform-orders', { platform: 'zomato', reference, items: orderBody([[tikka, 3]]).items });
  const cancel = (order, body = {}) => owner.ok.post(`/api/platform-orders/${order.id}/cancel`, body);
  await cancel(await enter('1001'));
  expect(await used()).toEqual({ sale: 400 });
  const order = await enter('1002');
  server.now += 6 * 60_000;
  const { claim } = await cancel(order);
  const mark = (food) => owner.ok.put(`/api/platform-claims/${claim.id}/food`, { food });
  await mark('wasted');
  expect(await used()).toEqual({ sale: 400, waste: 600 });
  await mark('resold');
  await mark('resold');
  await sell(owner, [[tikka, 3]]);
  expect(await used()).toEqual({ sale: 1000 });
  await cancel(await enter('1003'), { food: 'wasted' });
  expect(await used()).toEqual({ sale: 1000, waste: 600 });
});

test('a batch takes the cost of what went in, and a sub-recipe cannot go into itself', async () => {
  const { owner, stock, write, tikka, left } = await kitchen();
  const [onion, paste, gravy] = [
    await stock('Onion', 'kg', 20, 30),
    await stock('Paste', 'kg'),
    await stock('Gravy', 'l'),
  ];
  const plan = (made, quantity, ingredients) =>
    owner.put(`/api/recipes/sub-recipes/${made.id}`, { yield: { quantity }, ingredients });
  await plan(paste, 2, [of(onion, 4, 'kg')]);
  await plan(gravy, 5, [of(paste, 1, 'kg')]);
  const cycle = await plan(onion, 1, [of(gravy, 1, 'l')]);
  expectRefusal(cycle, 409, 'recipe_cycle', 'ingredients');
  expect(cycle.body.message).toContain('Onion → Gravy → Paste → Onion');
  // A fifth of a kilogram of paste, which is 400 g of onion.
  expect(await write(tikka, { ingredients: [of(gravy, 1, 'l')] })).toMatchObject({ cost: 12, unpriced: [] });

  const make = () =>
    owner.ok.post(
      `/api/recipes/sub-recipes/${paste.id}/batches`,
      { planned: { quantity: 4 }, made: { quantity: 3000, unit: 'g' } },
      { 'Idempotency-Key': 'one' },
    );
  expect(await make()).toMatchObject({ planned: 4, made: 3, yield_percent: 75, cost: 240 });
  await make();
  expect(await owner.ok.get('/api/recipes/batches')).toHaveLength(1);
  expect(await left(onion)).toBe(12);
  expect(await owner.ok.get(`/api/inventory/items/${paste.id}`)).toMatchObject({ on_hand: 3, value: 240 });
  expect((await owner.ok.get(`/api/menu/${tikka.id}/recipe`)).cost).toBe(16);
  expectRefusal(await owner.post(`/api/recipes/sub-recipes/${onion.id}/batches`, {}), 404, 'not_found');
});

test('a sub-recipe that is made as it is sold has no stock, and whatever uses it takes its ingredients', async () => {
  const { owner, stock, write, tikka, left, setStatus } = await kitchen();
  const [onion, paste, gravy] = [
    await stock('Onion', 'kg', 20, 30),
    await stock('Paste', 'kg', 0, 999),
    await stock('Gravy', 'l'),
  ];
  const pathOf = ({ id }) => `/api/recipes/sub-recipes/${id}`;
  const levels = () => Promise.all([onion, paste, gravy].map((item) => left(item)));
  await owner.ok.put(pathOf(paste), { yield: { quantity: 2 }, ingredients: [of(onion, 4, 'kg')], made_as_sold: true });
  await owner.ok.put(pathOf(gravy), { yield: { quantity: 5 }, ingredients: [of(paste, 1, 'kg')] });
  expect(await owner.ok.put(pathOf(paste), { yield: { quantity: 2 } })).toMatchObject({ made_as_sold: true });
  expectRefusal(await owner.post(`${pathOf(paste)}/batches`, {}), 409, 'made_as_sold');
  expect(await owner.ok.post(`${pathOf(gravy)}/batches`, {})).toMatchObject({ cost: 60 });
  // The paste's own cost of 999 no longer counts: 100 g of it is 200 g of onion, and a litre of gravy is 12.
  expect(await write(tikka, { ingredients: [of(gravy, 1, 'l'), of(paste, 100)] })).toMatchObject({ cost: 18 });
  const first = await placeOrder(owner, [[tikka, 5]]);
  expect(await levels()).toEqual([17, 0, 0]);

  await owner.ok.put(pathOf(gravy), { made_as_sold: true });
  await placeOrder(owner, [tikka]);
  await owner.ok.post('/api/inventory/waste', { menu_item_id: tikka.id, quantity: 1, reason: 'burnt' });
  await owner.ok.post('/api/inventory/waste', { ...of(gravy, 2, 'l'), reason: 'left_over' });
  expect(await levels()).toEqual([15, 0, 0]);
  await setStatus(first, 'cancelled');
  expect(await levels()).toEqual([16, 0, 5]);
  const { id } = await owner.ok.post('/api/inventory/counts', {});
  const { lines } = await owner.ok.get(`/api/inventory/counts/${id}/sheet`);
  expect(lines.map(({ name }) => name)).toEqual(['Gravy', 'Onion', 'Paneer']);

  await owner.ok.put(`/api/recipes/key-ingredients/${onion.id}`, { stops_sales: true });
  await placeOrder(owner, [[tikka, 26]]);
  expectRefusal(await owner.post('/api/orders', orderBody([tikka])), 409, 'sold_out');
});

test("a key ingredient sells its dishes out and back in, and leaves people's own marks alone", async () => {
  const { owner, stock, write, paneer, tikka } = await kitchen();
  const [roll, milk] = [await addItem(owner, 100, { name: 'Roll' }), await stock('Milk', 'l', 50, 60)];
  await write(roll, { ingredients: [of(paneer, 50)] });
  await owner.ok.put(`/api/recipes/sub-recipes/${paneer.id}`, {
    yield: { quantity: 1 },
    ingredients: [of(milk, 5, 'l')],
  });
  const restock = () => owner.ok.post(`/api/recipes/sub-recipes/${paneer.id}/batches`, {});
  const choose = (stops_sales) => owner.ok.put(`/api/recipes/key-ingredients/${paneer.id}`, { stops_sales });
  const [till, shop] = [await enrolTill(owner, () => server.now), await openShop(owner)];
  async function soldOut() {
    await till.sync();
    return [tikka, roll].flatMap(({ id, name }) => (till.known.soldOut.includes(id) ? name : []));
  }
  await choose(true);
  await placeOrder(owner, [[tikka, 49]]);
  expect(await soldOut()).toEqual([]);
  await placeOrder(owner, [roll]);
  expect(await soldOut()).toEqual(['Tikka']);
  expectRefusal(await owner.post('/api/orders', orderBody([tikka])), 409, 'sold_out');
  expect(JSON.stringify((await shop.tryOrder([tikka], { total: 300 })).body)).toContain('Tikka is sold out');

  await owner.ok.put(`/api/menu/${tikka.id}`, { available: true });
  await placeOrder(owner, [tikka]);
  expect(await soldOut()).toEqual(['Roll']);
  await owner.ok.put(`/api/menu/${roll.id}`, { available: false });
  await restock();
  expect(await soldOut()).toEqual(['Roll']);
  await placeOrder(owner, [[tikka, 4]]);
  expect(await soldOut()).toEqual(['Tikka', 'Roll']);
  await choose(false);
  expect(await soldOut()).toEqual(['Roll']);
});

test('a sale costs no statement without recipes, and with them the same few however long it is', async () => {
  async function statementsOf(owner, dishes) {
    const { database } = server.services;
    const [{ write }, seen] = [database, []];
    database.write = (tenantId, work) =>
      write(tenantId, (scope) => {
        scope.intercept(({ sql, parameters }, execute) => {
          seen.push(sql);
          return execute(sql, parameters);
        });
        return work(scope);
      });
    await placeOrder(owner, dishes).finally(() => Object.assign(database, { write }));
    return seen.filter((sql) => /(from|into) "(stock_(?!outs)|recipe|ingredients|key_)/.test(sql)).length;
  }
  const plain = await signUp(server.url);
  const tea = await addItem(plain, 20, { name: 'Tea' });
  expect(await statementsOf(plain, [tea])).toBe(0);
  await sell(plain, [[tea, 4]]);
  expect(await plain.ok.get('/api/recipes/missing')).toMatchObject([{ name: 'Tea', sold: 4 }]);

  const { owner, tikka } = await kitchen();
  await placeOrder(owner, [tikka]);
  expect([await statementsOf(owner, [tikka]), await statementsOf(owner, Array(30).fill(tikka))]).toEqual([6, 6]);
});

test(`the busiest day of a pizzeria's year leaves the stock that its sales add up to${SKIP_NOTE}`, {
  skip: dataIsAbsent,
}, async () => {
  const read = (name, delimiter = ',') =>
    parse(readData(`orders/pizza-place-${name}.csv`), { columns: true, bom: true, delimiter });
  const [orders, details, pizzas, types] = [
    read('orders'),
    read('order_details'),
    read('pizzas'),
    read('pizza_types', ';'),
  ];
  const dateOf = new Map(orders.map(({ order_id, date }) => [order_id, date]));
  const counts = new Map();
  for (const { order_id, quantity } of details)
    counts.set(dateOf.get(order_id), (counts.get(dateOf.get(order_id)) ?? 0) + Number(quantity));
  const [busiest, pizzasSold] = [...counts].sort((one, other) => other[1] - one[1])[0];
  const sold = details.filter(({ order_id }) => dateOf.get(order_id) === busiest);

  // The data names toppings and gives no weights, so these are made up: an odd number of milligrams for each.
  const toppings = (type) => ['Dough', ...type.ingredients.split(',').map((name) => name.trim())];
  const names = [...new Set(types.flatMap(toppings))];
  const milligrams = (name) => 10_001 + 1_234 * names.indexOf(name);
  const QUARTERS = { S: 3, M: 4, L: 6, XL: 8, XXL: 11 };

  const owner = await signUp(server.url);
  const stocked = await Promise.all(
    names.map((name) => owner.ok.post('/api/inventory/items', { name, unit: 'kg', on_hand: 20 })),
  );
  const choices = new Map();
  const recipes = await Promise.all(
    types.map(async (type) => {
      const sizes = pizzas.filter(({ pizza_type_id }) => pizza_type_id === type.pizza_type_id);
      const portions = sizes.map(({ size, price }) => ({ name: size, price: Number(price) }));
      const item = await owner.ok.post('/api/menu', { name: type.name, portions });
      for (const [index, { pizza_id }] of sizes.entries())
        choices.set(pizza_id, { item, portion_id: item.portions[index].id });
      return owner.ok.put(`/api/menu/${item.id}/recipe`, {
        ingredients: toppings(type).map((name) => of(stocked[names.indexOf(name)], milligrams(name) / 1000)),
        portions: item.portions.map(({ id, name }) => ({ portion_id: id, times: QUARTERS[name] / 4 })),
      });
    }),
  );
  expect(recipes).toHaveLength(32);

  const till = await enrolTill(owner, () => server.now);
  for (const [index, { order_id, time }] of orders.filter(({ date }) => date === busiest).entries()) {
    server.setTime(`2026-06-11T${time}+05:30`);
    const lines = sold
      .filter((line) => line.order_id === order_id)
      .map(({ pizza_id, quantity }) => ({ ...choices.get(pizza_id), quantity: Number(quantity) }));
    if (index % 8 === 0) {
      await placeOrder(
        owner,
        lines.map(({ item, quantity, portion_id }) => [item, quantity, { portion_id }]),
      );
      continue;
    }
    till.open(lines.map(({ item }) => item));
    for (const [place, line] of till.outbox.at(-1).lines.entries()) {
      const { item, portion_id, quantity } = lines[place];
      Object.assign(line, { quantity, portionName: item.portions.find(({ id }) => id === portion_id).name });
    }
  }
  // The till was offline all day, and then sends everything twice.
  while (till.outbox.length > 0) {
    const facts = till.outbox.splice(0, 100);
    expect(new Set((await till.send(facts)).outcomes)).toEqual(new Set(['applied']));
    expect(new Set((await till.send(facts)).outcomes)).toEqual(new Set(['duplicate']));
  }

  // In quarters of a milligram, straight from the files.
  const expected = Object.fromEntries(names.map((name) => [name, 80_000_000]));
  for (const { pizza_id, quantity } of sold) {
    const { pizza_type_id, size } = pizzas.find((pizza) => pizza.pizza_id === pizza_id);
    const type = types.find((one) => one.pizza_type_id === pizza_type_id);
    for (const name of toppings(type)) expected[name] -= milligrams(name) * QUARTERS[size] * Number(quantity);
  }
  const [balances] = await sqlAs(
    server,
    owner,
    `select ingredient_id, quantity from stock_balances where tenant_id = '${owner.user.restaurantId}'`,
  );
  const nameOf = (id) => stocked.find((item) => item.id === id).name;
  expect(
    Object.fromEntries(balances.map(({ ingredient_id, quantity }) => [nameOf(ingredient_id), quantity / 250])),
  ).toEqual(expected);
  expect([busiest, pizzasSold]).toEqual(['2015-11-26', 266]);
  expect(await owner.ok.get('/api/recipes/missing')).toEqual([]);
});
