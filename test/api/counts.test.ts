import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { client, hire } from '../support/client.ts';
import { COUNTS, stockedRestaurant } from '../support/larder.ts';
import { addItem, expectRefusal, placeOrder, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';

const server = useServer();
const WASTE = '/api/inventory/waste';
const JUNE = 'from=2026-06-01&to=2026-06-30';

function pass(minutes) {
  server.now += minutes * 60_000;
}

function line({ id }, quantity, more = {}) {
  return { item_id: id, amounts: [{ quantity }], ...more };
}

async function counted(caller, lines, fields = {}) {
  const count = await caller.ok.post(COUNTS, fields);
  await caller.ok.put(`${COUNTS}/${count.id}/lines`, { lines });
  return `${COUNTS}/${count.id}`;
}

test('a count during trading finds only what is missing, whatever is sold, delivered or synced meanwhile', async () => {
  const { owner, add, bar, paneer, whisky, tikka, large, onHand } = await stockedRestaurant(server.url);
  const rice = await add({ name: 'Rice', unit: 'kg', on_hand: 25, unit_cost: 100 });
  const [manager, till] = [await hire(owner, 'manager'), await enrolTill(owner, () => server.now)];
  pass(10);
  till.open([tikka]);
  pass(10);
  const path = `${COUNTS}/${(await owner.ok.post(COUNTS, {})).id}`;
  const mixed = [
    { quantity: 3, unit: 'bottle' },
    { quantity: 18, unit: 'pegs' },
  ];
  await Promise.all([
    owner.ok.put(`${path}/lines`, { lines: [line(paneer, 9.3)] }),
    manager.ok.put(`${path}/lines`, { lines: [{ item_id: whisky.id, amounts: mixed }] }),
  ]);
  expect((await owner.ok.get(`${path}/sheet`)).lines).toMatchObject([
    { name: 'Rice', amounts: [], counted_at: null, on_hand: null },
    { name: 'Paneer', counted_by: 'Test Owner', on_hand: null },
    { name: 'Whisky', counted_by: 'Test manager', place_id: bar.id, amounts: mixed },
  ]);

  pass(10);
  await sell(owner, [[tikka, 2], large]);
  await owner.ok.post('/api/purchasing/deliveries', { lines: [{ item_id: paneer.id, quantity: 5, price: 400 }] });
  const review = await owner.ok.get(path);
  expect(review).toMatchObject({ lines_uncounted: 1, short_value: 700, over_value: 0 });
  expect(review.lines).toMatchObject([
    { name: 'Whisky', counted: 2790, expected: 3000, difference_text: '−7 pegs', difference_value: -420 },
    { name: 'Paneer', counted: 9.3, expected: 10, difference_text: '−700 g', difference_value: -280 },
  ]);

  const answers = await Promise.all([owner, manager].map((one) => one.post(`${path}/approve`, {})));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  // The offline till's tikka was off the shelf before the count, so it explains 200 g of the shortage.
  await till.sync();
  expect(await Promise.all([paneer, whisky, rice].map(onHand))).toEqual([13.9, 2730, 25]);
  expect((await owner.ok.get(path)).lines[1]).toMatchObject({
    expected: 9.8,
    difference: -0.5,
    difference_value: -200,
  });
  expect(await owner.all(COUNTS)).toMatchObject([{ status: 'approved', lines_counted: 2, difference_value: -620 }]);
  expectRefusal(await owner.put(`${path}/lines`, { lines: [line(rice, 1)] }), 409, 'count_closed');
  expectRefusal(await owner.post(`${path}/discard`), 409, 'count_closed');

  // ₹1,100 was billed. Recipes: three tikkas at ₹80 and a large at ₹120.
  const usage = await owner.ok.get(`/api/inventory/usage?${JUNE}`);
  expect(usage).toMatchObject({ sales: 1100, expected: 360, missing: 620, actual: 980, sales_from: '2026-06-10' });
  expect(usage).toMatchObject({ expected_percent: 32.7, actual_percent: 89.1 });
  expect(usage.items).toMatchObject([
    { name: 'Whisky', missing: { text: '7 pegs', value: 420 }, expected: { text: '2 pegs' }, counted: true },
    { name: 'Paneer', in: { quantity: 15 }, actual: { quantity: 1.1, value: 440 }, closing: { quantity: 13.9 } },
    { name: 'Rice', counted: false },
  ]);
  const download = (format) => owner.get(`/api/inventory/usage/download?${JUNE}&format=${format}`);
  const [first] = parse((await download('csv')).bytes, { bom: true, columns: true });
  expect(first).toMatchObject({
    Ingredient: 'Whisky',
    Unit: 'peg',
    In: '100',
    Missing: '7',
    'Missing (INR)': '420.00',
  });
  expect((await download('xlsx')).bytes.subarray(0, 2).toString()).toBe('PK');
});

test('lines keep their own moment, can be recounted or cleared, and bad ones are refused whole', async () => {
  const { owner, bar, paneer, whisky, tikka, onHand } = await stockedRestaurant(server.url);
  const path = `${COUNTS}/${(await owner.ok.post(COUNTS, { blind: false })).id}`;
  const save = (lines, more = {}) => owner.put(`${path}/lines`, { lines, ...more });
  const reviewed = async () => (await owner.ok.get(path)).lines;
  expectRefusal(await owner.post(`${path}/approve`), 409, 'count_empty');
  pass(30);
  await sell(owner, [tikka]);
  pass(10);

  // A phone whose clock is years out counted this twenty minutes ago, before the sale.
  const phone = (minute) => [
    [line(paneer, minute, { counted_at: `2020-01-01T10:${minute}:00Z` })],
    { sent_at: '2020-01-01T10:30:00Z' },
  ];
  await save(...phone(10));
  expect(await reviewed()).toMatchObject([{ counted: 10, difference: 0, counted_at: '2026-06-10T08:20:00.000Z' }]);
  await save([line(paneer, 3, { counted_at: '2026-06-10T08:10:00Z' })]);
  expect(await reviewed()).toMatchObject([{ counted: 10 }]);

  const { revision } = await owner.ok.post(`${path}/recount`, { lines: [{ item_id: paneer.id }] });
  expect((await owner.ok.get(`${path}/sheet`)).lines[0]).toMatchObject({ recount: true, on_hand: 9.8 });
  await save([line(paneer, 9.5), line(whisky, 0)]);
  await save([{ item_id: whisky.id, amounts: [] }]);
  expect(await reviewed()).toMatchObject([{ difference: -0.3, first_text: '10 kg', recount: false }]);
  expectRefusal(await owner.post(`${path}/approve`, { revision }), 409, 'count_changed');

  const litres = await save([line(whisky, 1), { item_id: paneer.id, amounts: [{ quantity: 1, unit: 'l' }] }]);
  expectRefusal(litres, 400, 'invalid_input', 'lines.1.amounts');
  expect(litres.body.message).toContain('Cannot convert l to kg for Paneer');
  expectRefusal(await save([line(paneer, -1)]), 400, 'invalid_input');
  for (const counted_at of ['2026-06-11T00:00:00Z', '2026-06-01T00:00:00Z']) {
    expectRefusal(await save([line(paneer, 1, { counted_at })]), 400, 'invalid_input', 'lines.0.counted_at');
  }
  expectRefusal(await save([line(paneer, 1, { place_id: 'nowhere' })]), 404, 'not_found', 'lines.0.place_id');
  expect(await reviewed()).toHaveLength(1);
  const archiving = await owner.put(`/api/inventory/items/${paneer.id}`, { archived: true });
  expectRefusal(archiving, 409, 'ingredient_in_use');
  await owner.ok.post(`${path}/discard`);
  expect(await onHand(paneer)).toBe(9.8);

  for (const [part, name] of [
    [{ place_id: bar.id }, 'Whisky'],
    [{ category: 'Dairy' }, 'Paneer'],
  ]) {
    const { id } = await owner.ok.post(COUNTS, part);
    expect((await owner.ok.get(`${COUNTS}/${id}/sheet`)).lines).toMatchObject([{ name }]);
  }
  expectRefusal(await owner.post(COUNTS, { category: 'Fish' }), 404, 'not_found', 'category');
});

test('overlapping counts book a shortage once in either order, and use is measured between them', async () => {
  const { owner, paneer, tikka, onHand } = await stockedRestaurant(server.url);
  pass(5);
  await sell(owner, [tikka]);
  pass(5);
  const early = await counted(owner, [line(paneer, 9)]);
  pass(24 * 60);
  await sell(owner, [[tikka, 3]]);
  pass(5);
  const late = await counted(owner, [line(paneer, 8.3)]);
  pass(5);
  await sell(owner, [tikka]);
  const between = (from, to) =>
    `/api/inventory/usage?from_count=${from.split('/').at(-1)}&to_count=${to.split('/').at(-1)}`;
  await owner.ok.post(`${late}/approve`);
  expectRefusal(await owner.get(between(early, late)), 409, 'count_not_approved', 'from_count');
  await owner.ok.post(`${early}/approve`);
  expect(await onHand(paneer)).toBe(8.1);
  expect((await owner.all(COUNTS)).map((count) => count.difference_value)).toEqual([-40, -320]);

  const usage = await owner.ok.get(between(early, late));
  expect(usage).toMatchObject({ sales: 900, expected: 240, missing: 40 });
  expect(usage.items[0]).toMatchObject({
    ...{ opening: { quantity: 9, value: 3600 }, in: { quantity: 0 }, closing: { quantity: 8.3, value: 3320 } },
    ...{ expected: { quantity: 0.6 }, missing: { quantity: 0.1 } },
  });
  expectRefusal(await owner.get(between(late, early)), 400, 'invalid_input', 'from_count');
  expectRefusal(await owner.get('/api/inventory/usage?from=2026-06-01'), 400, 'invalid_input', 'from');
});

test('waste of an ingredient, a batch or a dish is logged by reason with cooked voids, and undone once', async () => {
  const { owner, add, paneer, tikka, onHand } = await stockedRestaurant(server.url);
  const cream = await add({ name: 'Cream', unit: 'l', on_hand: 2, unit_cost: 250, expires_on: '2026-06-12' });
  const batch = { expires_on: '2026-06-12' };
  const waste = (body, headers?) => owner.post(WASTE, { reason: 'spoiled', quantity: 1, ...body }, headers);
  const once = () => waste({ item_id: paneer.id, quantity: 500, unit: 'g' }, { 'idempotency-key': 'bin' });
  const [{ data: spoiled }] = [await once(), await once()];
  const { data: expired } = await waste({ item_id: cream.id, quantity: 2, batch, reason: 'expired' });
  pass(1);
  await waste({ menu_item_id: tikka.id, quantity: 3, reason: 'burnt' });
  pass(1);
  const order = await placeOrder(owner, [tikka]);
  await owner.ok.put(`/api/orders/${order.id}/status`, { status: 'preparing' });
  await owner.ok.put(`/api/orders/${order.id}/status`, { status: 'cancelled', reason: 'Guest left' });
  expect(await onHand(paneer)).toBe(8.7);
  expect((await owner.all(`${WASTE}?${JUNE}`)).slice(0, 2)).toMatchObject([
    { name: '1 × Tikka', reason: 'voided', note: 'Guest left', value: 80, order_id: order.id, can_undo: false },
    { name: '3 × Tikka', reason: 'burnt', value: 240, lines: [{ name: 'Paneer', text: '600 g' }] },
  ]);

  // A dearer delivery in between does not change what the mistake was worth.
  await owner.ok.post('/api/purchasing/deliveries', { lines: [{ item_id: paneer.id, quantity: 1.3, price: 500 }] });
  for (const { id } of [spoiled, expired]) await owner.ok.post(`${WASTE}/${id}/undo`);
  expectRefusal(await owner.post(`${WASTE}/${spoiled.id}/undo`), 409, 'already_undone');
  expect(await owner.ok.get(`/api/inventory/items/${paneer.id}`)).toMatchObject({ on_hand: 10.5, value: 4330 });
  expect((await owner.ok.get(`/api/inventory/items/${cream.id}`)).batches).toMatchObject([{ ...batch, quantity: 2 }]);
  expect(await owner.all(`${WASTE}?${JUNE}&reason=spoiled`)).toMatchObject([{ value: 200, undone_by: 'Test Owner' }]);
  expect(await owner.ok.get(`${WASTE}/summary?${JUNE}`)).toEqual({
    value: 320,
    by_reason: [
      { reason: 'burnt', entries: 1, value: 240 },
      { reason: 'voided', entries: 1, value: 80 },
    ],
  });

  const plain = await addItem(owner, 50);
  expectRefusal(await waste({ menu_item_id: plain.id }), 409, 'no_recipe');
  expectRefusal(await waste({ menu_item_id: tikka.id, quantity: 1.5 }), 400, 'invalid_input', 'quantity');
  expectRefusal(await waste({ item_id: cream.id, quantity: 3, batch }), 409, 'more_than_batch');
  expectRefusal(await waste({ item_id: paneer.id, reason: 'other' }), 400, 'invalid_input', 'note');
  expectRefusal(await waste({ item_id: paneer.id, menu_item_id: tikka.id }), 400, 'invalid_input', 'menu_item_id');
  expectRefusal(await waste({}), 400, 'invalid_input', 'item_id');
  expectRefusal(await owner.get(`${WASTE}?from=2024-01-01&to=2026-06-30`), 400, 'invalid_input', 'from');
});

/**
 * The model is the shelves themselves, in whole grams and millilitres, and knows nothing of movements. Things are stolen
 * from it and nobody is told. The books must end at the shelves, plus the thefts that no approved count has yet seen.
 */
test('opening plus movements equals on hand through any mix of sales, voids, waste, counts and transfers', async () => {
  const { owner, paneer, whisky, tikka, large } = await stockedRestaurant(server.url);
  const branch = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const [home] = owner.user.outlets;
  const goods = [
    { id: paneer.id, unit: 'g', perUnit: 1000, dish: tikka, takes: 200, opening: 10_000 },
    { id: whisky.id, unit: 'ml', perUnit: 1, dish: large, takes: 60, opening: 3000 },
  ];
  const outlets = [];
  for (const { id } of [home, branch]) {
    const api = { ...client(server.url, owner.token, { 'x-outlet-id': id }), user: owner.user };
    const shelves = goods.map(({ opening }) => ({ has: id === home.id ? opening : 0, stolen: 0, seen: 0, wasted: 0 }));
    outlets.push({ id, api, shelves, till: await enrolTill(api, () => server.now), sent: [] });
  }
  /** What has begun and will be finished later, in any order. */
  const unfinished = [];
  const amountOf = (good, quantity) => ({ item_id: good.id, quantity, unit: good.unit });

  function stopLater({ api }, order, size) {
    const [path, reason] = [`/api/orders/${order.id}`, 'Changed'];
    const cancel = () => api.ok.put(`${path}/status`, { status: 'cancelled', reason });
    unfinished.push(size % 2 ? cancel : () => api.ok.delete(`${path}/items/${order.items[0].id}?reason=${reason}`));
  }

  const acts = {
    async sell({ api }, good, shelf) {
      shelf.has -= 2 * good.takes;
      await placeOrder(api, [[good.dish, 2]]);
    },
    async sellOffline({ till }, good, shelf) {
      shelf.has -= good.takes;
      till.open([good.dish]);
    },
    async sync(outlet) {
      const facts = [...outlet.sent, ...outlet.till.outbox];
      outlet.sent = outlet.till.outbox.splice(0);
      await outlet.till.send(facts);
    },
    async stopUncooked(outlet, good, _shelf, size) {
      stopLater(outlet, await placeOrder(outlet.api, [good.dish]), size);
    },
    async stopCooked(outlet, good, shelf, size) {
      shelf.has -= good.takes;
      shelf.wasted += good.takes;
      const order = await placeOrder(outlet.api, [good.dish]);
      await outlet.api.ok.put(`/api/orders/${order.id}/status`, { status: 'preparing' });
      stopLater(outlet, order, size);
    },
    async deliver({ api }, good, shelf, size) {
      shelf.has += 10 * size;
      await api.ok.post('/api/purchasing/deliveries', { lines: [{ ...amountOf(good, 10 * size), price: size / 100 }] });
    },
    async waste({ api }, good, shelf, size) {
      shelf.has -= size;
      shelf.wasted += size;
      await api.ok.post(WASTE, { ...amountOf(good, size), reason: 'spilled' });
    },
    async wasteByMistake({ api }, good, _shelf, size) {
      const { id } = await api.ok.post(WASTE, { ...amountOf(good, size), reason: 'spilled' });
      unfinished.push(() => api.ok.post(`${WASTE}/${id}/undo`));
    },
    async steal(_outlet, _good, shelf, size) {
      shelf.has -= size;
      shelf.stolen += size;
    },
    async count({ api }, good, shelf, size) {
      const { has, stolen } = shelf;
      const found = {
        item_id: good.id,
        amounts: [{ quantity: has, unit: good.unit }],
        counted_at: new Date(server.now),
      };
      unfinished.push(async () => {
        const path = await counted(api, [found]);
        unfinished.push(async () => {
          await api.ok.post(`${path}/${size % 5 ? 'approve' : 'discard'}`);
          if (size % 5) shelf.seen = Math.max(shelf.seen, stolen);
        });
      });
    },
    async transfer(outlet, good, shelf, size) {
      const other = outlets.find((one) => one !== outlet);
      const lost = size % 3;
      shelf.has -= size;
      const { id } = await outlet.api.ok.post('/api/inventory/transfers', {
        to_outlet_id: other.id,
        lines: [amountOf(good, size)],
      });
      unfinished.push(async () => {
        other.shelves[goods.indexOf(good)].has += size - lost;
        shelf.wasted += lost;
        const lines = lost ? [{ ...amountOf(good, size - lost), reason: 'Leaked' }] : [];
        await other.api.ok.post(`/api/inventory/transfers/${id}/receive`, { lines });
        const settled = { lines: [{ item_id: good.id, outcome: 'lost' }] };
        if (lost) await outlet.api.ok.post(`/api/inventory/transfers/${id}/settle`, settled);
      });
    },
    async finish(_outlet, _good, _shelf, size) {
      await unfinished.splice(size % unfinished.length, 1)[0]?.();
    },
  };

  const names = [...Object.keys(acts), 'count', 'steal', 'sellOffline', 'finish', 'finish', 'finish', 'finish'];
  const step = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(1), fc.integer({ min: 3, max: 400 }));
  const seed = Number(process.env.PANGAT_TEST_SEED ?? 8);
  for (const steps of fc.sample(fc.array(fc.noBias(step), { minLength: 70, maxLength: 70 }), { seed, numRuns: 3 })) {
    for (const [name, where, what, size] of steps) {
      const [outlet, good, shelf] = [outlets[where], goods[what], outlets[where].shelves[what]];
      // A real shelf cannot hold less than nothing.
      if (shelf.has < 400) await acts.deliver(outlet, good, shelf, 200);
      pass(1 + (size % 40));
      await acts[name](outlet, good, shelf, size);
      pass(1);
    }
    while (unfinished.length > 0) {
      await unfinished.pop()();
      pass(1);
    }
    for (const outlet of outlets) {
      await acts.sync(outlet);
      const usage = await outlet.api.ok.get(`/api/inventory/usage?${JUNE}`);
      expect((await outlet.api.ok.get(`${WASTE}/summary?${JUNE}`)).value).toBe(usage.waste);
      for (const [index, { id, perUnit }] of goods.entries()) {
        const { has, stolen, seen, wasted } = outlet.shelves[index];
        const item = await outlet.api.ok.get(`/api/inventory/items/${id}`);
        const movements = await outlet.api.all(`/api/inventory/items/${id}/movements`);
        const total = (field, scale) => movements.reduce((sum, one) => sum + Math.round(one[field] * scale), 0);
        const booked = has + stolen - seen;
        expect([item.on_hand, total('quantity', perUnit)]).toEqual([booked / perUnit, booked]);
        expect(total('value', 100) / 100).toBe(item.value);
        expect(usage.items.find(({ item_id }) => item_id === id)).toMatchObject({
          missing: { quantity: seen / perUnit },
          waste: { quantity: wasted / perUnit },
          closing: { quantity: booked / perUnit, value: item.value },
        });
      }
    }
  }
  expect(outlets.flatMap(({ shelves }) => shelves).every(({ seen, wasted }) => seen > 0 && wasted > 0)).toBe(true);
});

test('a count is not upset by a till whose clock ran ahead, nor by a delivery or a cancellation entered after it', async () => {
  const { owner, paneer, tikka } = await stockedRestaurant(server.url);
  const held = () => owner.ok.get(`/api/inventory/items/${paneer.id}`);
  async function count(kilograms) {
    pass(10);
    const path = await counted(owner, [line(paneer, kilograms)]);
    await owner.ok.post(`${path}/approve`);
    pass(10);
    return () => owner.ok.get(path);
  }
  const till = await enrolTill(owner, () => server.now + 3 * 3_600_000);
  till.open([tikka]);
  const mistake = till.open([tikka]);
  await till.sync();
  const first = await count(9.8);
  till.run(mistake, { type: 'order.cancel', reason: 'Never cooked' });
  await till.sync();
  expect([(await held()).on_hand, (await first()).difference_value]).toEqual([9.8, 0]);

  // Food that the platform cancelled is sold to a walk-in, and the manager says so only after the night's count.
  const items = [{ menu_item_id: tikka.id, quantity: 2 }];
  const order = await owner.ok.post('/api/platform-orders', { platform: 'zomato', reference: '1', items });
  pass(6);
  const { claim } = await owner.ok.post(`/api/platform-orders/${order.id}/cancel`, {});
  await sell(owner, [[tikka, 2]]);
  const second = await count(9.4);
  await owner.ok.put(`/api/platform-claims/${claim.id}/food`, { food: 'resold' });
  expect([(await held()).on_hand, (await second()).difference_value]).toEqual([9.4, 0]);

  // Yesterday's delivery doubles the stock at 600, so the average is 500 and nothing is missing.
  pass(36 * 60);
  const third = await count(18.8);
  const lines = [{ item_id: paneer.id, quantity: 9.4, price: 600, expires_on: '2026-06-20' }];
  await owner.ok.post('/api/purchasing/deliveries', { date: '2026-06-10', lines });
  expect(await held()).toMatchObject({ on_hand: 18.8, unit_cost: 500, batches: [{ quantity: 9.4 }] });
  expect((await third()).lines).toMatchObject([{ difference: 0, difference_value: 0 }]);
});

test('a count of a second place asks for the place that sales come out of, and sets the two against each other', async () => {
  const { owner, bar, paneer, tikka, onHand } = await stockedRestaurant(server.url);
  const lines = [{ item_id: paneer.id, quantity: 3 }];
  await owner.ok.post('/api/inventory/moves', { from_place_id: 'main', to_place_id: bar.id, lines });
  // The cook takes this kilogram from the bar's fridge.
  await sell(owner, [[tikka, 5]]);
  pass(5);
  const path = await counted(owner, [line(paneer, 2)], { place_id: bar.id });
  const slots = (await owner.ok.get(`${path}/sheet`)).lines.map(({ name, place_name }) => `${name}, ${place_name}`);
  expect(slots).toEqual(['Paneer, Bar', 'Whisky, Bar', 'Paneer, Main store']);
  expect((await owner.ok.get(path)).lines).toMatchObject([{ difference: -1, uncounted_in: ['Main store'] }]);

  await owner.ok.put(`${path}/lines`, { lines: [line(paneer, 6.9, { place_id: 'main' })] });
  const review = await owner.ok.get(path);
  expect(review).toMatchObject({ short_value: 40, over_value: 0, lines: [{ uncounted_in: [] }, { uncounted_in: [] }] });
  expect(await owner.ok.post(`${path}/approve`)).toMatchObject({ short_value: 40, over_value: 0 });
  expect(await onHand(paneer)).toBe(8.9);
});

test('an ingredient with no stock cannot be archived while a recipe, order, transfer or count has it', async () => {
  const { owner, add, tikka } = await stockedRestaurant(server.url);
  const branch = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const supplier = await owner.ok.post('/api/purchasing/suppliers', { name: 'Dairy' });
  const posting = (path, action) => () => owner.ok.post(`${path}/${action}`, {});
  const uses = {
    async recipe(lines) {
      await owner.ok.put(`/api/menu/${tikka.id}/recipe`, { ingredients: lines });
      return () => owner.ok.delete(`/api/menu/${tikka.id}`);
    },
    async 'purchase order'([wanted]) {
      const body = { supplier_id: supplier.id, lines: [{ ...wanted, price: 1 }] };
      return posting(`/api/purchasing/orders/${(await owner.ok.post('/api/purchasing/orders', body)).id}`, 'cancel');
    },
    async transfer(lines) {
      const { id } = await owner.ok.post('/api/inventory/transfers/requests', { from_outlet_id: branch.id, lines });
      return posting(`/api/inventory/transfers/${id}`, 'cancel');
    },
    count: async ([{ item_id }]) => posting(await counted(owner, [line({ id: item_id }, 1)]), 'discard'),
  };
  for (const [use, begin] of Object.entries(uses)) {
    const { id } = await add({ name: `Salt ${use.length}`, unit: 'kg' });
    const end = await begin([{ item_id: id, quantity: 1 }]);
    for (const change of [{ archived: true }, { unit: 'l' }]) {
      const refusal = await owner.put(`/api/inventory/items/${id}`, change);
      expectRefusal(refusal, 409, 'ingredient_in_use');
      expect(refusal.body.message).toContain(use);
    }
    await end();
    await owner.ok.put(`/api/inventory/items/${id}`, { archived: true });
  }
});
