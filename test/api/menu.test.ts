import { expect, test } from 'vitest';
import { client, signUp } from '../support/client.ts';
import { addItem, expectRefusal, orderBody, placeOrder } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const HALF_AND_FULL = [
  { name: 'Half', price: 110 },
  { name: 'Full', price: 229, prices: { delivery: 259 } },
];

test('a PUT changes only what it sends, and a list has sold-out items too', async () => {
  const owner = await signUp(server.url);
  const item = await addItem(owner, 249.5, {
    name: 'दाल <b>"Tadka"</b>',
    tax_rate: 18,
    diet: 'veg',
    allergens: ['milk'],
  });
  await addItem(owner, 20, { category: 'Breads' });
  const changed = await owner.ok.put(`/api/menu/${item.id}`, { available: false });
  expect(changed).toEqual({ ...item, available: false });
  expect(item).toMatchObject({
    name: 'दाल <b>"Tadka"</b>',
    price: 249.5,
    category: 'Mains',
    tax_rate: 18,
    available: true,
  });
  expect(await owner.all('/api/menu?limit=1')).toHaveLength(2);
  expect(await owner.ok.get('/api/menu?category=mains')).toEqual([changed]);
  expect(await owner.ok.get('/api/menu/categories')).toMatchObject([
    { name: 'Mains', item_count: 1 },
    { name: 'Breads', item_count: 1 },
  ]);
});

test.each([
  ['price', { price: -1 }],
  ['price', { price: 1.005 }],
  ['price', { price: '10' }],
  ['price', { price: 1e21 }],
  ['price', { price: undefined }],
  ['name', { name: 'x'.repeat(201) }],
  ['name', { name: 'a\u0000b' }],
  ['name', { name: '\ud83d' }],
  ['tax_rate', { tax_rate: 200 }],
  [
    'portions',
    {
      portions: [
        { name: 'Half', price: 1 },
        { name: 'half', price: 2 },
      ],
    },
  ],
])('a bad %s is refused and makes nothing, not even its category: %j', async (field, bad) => {
  const owner = await signUp(server.url);
  expectRefusal(
    await owner.post('/api/menu', { name: 'Dal', price: 10, category: 'New', ...bad }),
    400,
    'invalid_input',
    field,
  );
  expect([await owner.ok.get('/api/menu'), await owner.ok.get('/api/menu/categories')]).toEqual([[], []]);
});

test('a line is priced by its portion, its order type and its options, within their limits', async () => {
  const owner = await signUp(server.url);
  const options = [{ name: 'Raita', price: 30.5 }, { name: 'Egg', price: 20 }, { name: 'Salan' }];
  const group = await owner.ok.post('/api/menu/option-groups', { name: 'Sides', min: 1, max: 2, options });
  const [raita, egg, salan] = group.options.map(({ id }) => id);
  const item = await owner.ok.post('/api/menu', {
    name: 'Biryani',
    portions: HALF_AND_FULL,
    option_group_ids: [group.id],
  });
  expect(item.price).toBe(110);
  const full = { portion_id: item.portions[1].id, option_ids: [raita, egg] };

  expect((await placeOrder(owner, [[item, 2, full]])).total).toBe(559);
  expect((await placeOrder(owner, [[item, 1, full]], { order_type: 'delivery' })).total).toBe(309.5);
  for (const [error, option_ids] of [
    ['too_few_options', []],
    ['too_many_options', [raita, egg, salan]],
    ['unknown_option', [egg, egg]],
  ]) {
    expectRefusal(
      await owner.post('/api/orders', orderBody([[item, 1, { option_ids }]])),
      400,
      error,
      'items.0.option_ids',
    );
  }
  await owner.ok.delete(`/api/menu/option-groups/${group.id}`);
  expect((await placeOrder(owner, [item])).total).toBe(110);
});

test("a combo is one line on the bill, a ticket at each part's station, and sold out with any part", async () => {
  const owner = await signUp(server.url);
  const naan = await addItem(owner, 60, { name: 'Naan', category: 'Breads' });
  await owner.ok.put(`/api/menu/categories/${naan.category_id}`, { station: 'Tandoor' });
  const dal = await owner.ok.post('/api/menu', { name: 'Dal', portions: HALF_AND_FULL, station: 'Curry' });
  const parts = [
    { menu_item_id: naan.id, quantity: 2 },
    { menu_item_id: dal.id, portion_id: dal.portions[1].id },
  ];
  const combo = await addItem(owner, 299, { name: 'Meal', combo: parts });

  const order = await placeOrder(owner, [[combo, 2]]);
  expect(order).toMatchObject({ total: 598, items: [{ name: 'Meal', quantity: 2 }] });
  const { tickets } = await owner.ok.get(`/api/orders/${order.id}/document`);
  expect(tickets).toMatchObject([
    { station: 'Tandoor', items: [{ name: 'Naan', units: 2, perUnit: 2 }] },
    { station: 'Curry', items: [{ name: 'Dal (Full)', units: 2, perUnit: 1 }] },
  ]);

  expectRefusal(await owner.delete(`/api/menu/${naan.id}`), 409, 'item_in_combo');
  expectRefusal(await owner.put(`/api/menu/${dal.id}`, { portions: [HALF_AND_FULL[0]] }), 409, 'portion_in_use');
  expectRefusal(
    await owner.put(`/api/menu/${naan.id}`, { combo: [{ menu_item_id: combo.id }] }),
    400,
    'invalid_input',
    'combo',
  );
  await owner.ok.put(`/api/menu/${naan.id}/availability`, { available: false });
  expectRefusal(await owner.post('/api/orders', orderBody([combo])), 409, 'sold_out', 'items.0.menu_item_id');
});

test('marking an item sold out while it is being edited never deadlocks', async () => {
  const owner = await signUp(server.url);
  const path = `/api/menu/${(await addItem(owner, 10)).id}`;
  const edits = Array.from({ length: 60 }, (_, index) =>
    owner.put(index % 2 ? path : `${path}/availability`, { available: index % 3 === 0 }),
  );
  expect(new Set((await Promise.all(edits)).map(({ status }) => status))).toEqual(new Set([200]));
});

test('short codes are unique in any letter case', async () => {
  const owner = await signUp(server.url);
  await addItem(owner, 10, { short_code: 'BN' });
  expectRefusal(
    await owner.post('/api/menu', { name: 'Other', price: 1, short_code: 'bn' }),
    409,
    'short_code_taken',
    'short_code',
  );
});

test('categories can be reordered, and removed once empty', async () => {
  const owner = await signUp(server.url);
  const item = await addItem(owner, 10);
  const drinks = await owner.ok.post('/api/menu/categories', { name: 'Drinks' });
  await owner.ok.put(`/api/menu/categories/${drinks.id}`, { position: 0 });
  expect((await owner.ok.get('/api/menu/categories')).map(({ name }) => name)).toEqual(['Drinks', 'Mains']);
  expectRefusal(await owner.delete(`/api/menu/categories/${item.category_id}`), 409, 'category_not_empty');
  await owner.ok.delete(`/api/menu/${item.id}`);
  await owner.ok.delete(`/api/menu/categories/${item.category_id}`);
  expect(await owner.ok.get('/api/menu/categories')).toMatchObject([{ name: 'Drinks' }]);
});

test('a picture is served as what it is, and a script is not a picture', async () => {
  const owner = await signUp(server.url);
  const path = `/api/menu/${(await addItem(owner, 10)).id}/picture`;
  const jpeg = Buffer.from('ffd8ffe000104a464946', 'hex');
  const { picture_url } = await owner.ok.put(path, jpeg, { 'content-type': 'text/html' });
  expectRefusal(await owner.put(path, '<svg onload="alert(1)"/>'), 400, 'not_a_picture', 'file');
  expectRefusal(await owner.put(path, Buffer.concat([jpeg, Buffer.alloc(2 ** 21)])), 413, 'too_large', 'file');

  const served = await client(server.url).get(picture_url);
  expect([served.headers.get('content-type'), served.bytes]).toEqual(['image/jpeg', jpeg]);
  await owner.ok.delete(path);
  expect((await owner.get(picture_url)).status).toBe(404);
});
