import { beforeAll, expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { addItem, expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

let owner = null;
beforeAll(async () => {
  owner = await signUp(server.url);
});

test('in a POST, null stands for a field that was left out, at any depth', async () => {
  const item = await addItem(owner, 100, { category: null, available: null, description: null });
  const order = await owner.ok.post('/api/orders', {
    order_type: 'takeaway',
    table_id: null,
    customer_name: null,
    total: null,
    with_service_charge: null,
    discount: { percent: 10, amount: null },
    items: [{ menu_item_id: item.id, quantity: 2, option_ids: null }],
  });
  expect([item.available, order.total]).toEqual([true, 180]);
  const rider = { name: 'Test Rider', role: 'rider', email: null, password: null };
  expect(await owner.ok.post('/api/staff', rider)).toMatchObject({ role: 'rider', email: null });
});

test('null is still refused for a field that is needed, in a list, and where a PUT cannot clear the field', async () => {
  const missing = await owner.post('/api/tables', { number: 1, capacity: null, area: null });
  expect(missing.body.fields).toEqual({ capacity: 'Required' });
  const listed = await owner.post('/api/orders', { order_type: 'takeaway', items: [null] });
  expectRefusal(listed, 400, 'invalid_input', 'items.0');
  const item = await addItem(owner, 100);
  expectRefusal(await owner.put(`/api/menu/${item.id}`, { price: null }), 400, 'invalid_input', 'price');
});

test('a filter with no value is no filter', async () => {
  await owner.ok.post('/api/orders', { order_type: 'delivery', items: [] });
  const everything = await owner.ok.get('/api/orders');
  expect(await owner.ok.get('/api/orders?status=&order_type=&from=&to=&limit=&cursor=')).toEqual(everything);
  expect((await owner.ok.get('/api/analytics/dashboard?period=')).period).toBe('7d');
});

test("a table's number may be a number or text, and is one table either way", async () => {
  const add = (number) => owner.post('/api/v1/admin/tables', { number, capacity: 2, status: 'available' });
  expect([(await add(12)).data.number, (await add('13')).data.number]).toEqual([12, '13']);
  for (const number of ['12', 13]) expectRefusal(await add(number), 409, 'table_exists', 'number');
});

test('an idempotency key holds across every address of a call', async () => {
  const add = (path) => owner.ok.post(path, { number: 20, capacity: 2 }, { 'idempotency-key': 'one table' });
  const first = await add('/api/tables');
  for (const path of ['/api/v1/tables', '/api/v1/admin/tables']) expect(await add(path)).toEqual(first);
});
