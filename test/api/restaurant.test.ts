import { expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { addItem, expectRefusal, GSTIN, pay, placeOrder, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const SETTINGS = '/api/restaurants/settings';

test('settings change only in the fields that are sent', async () => {
  const owner = await signUp(server.url, {
    default_tax_rate: 8.875,
    gstin: GSTIN.toLowerCase(),
    fssai: '12345678901234',
  });
  await owner.ok.put(SETTINGS, { cash_rounding: 0.05, fssai: '' });
  expect(await owner.ok.get(SETTINGS)).toMatchObject({
    default_tax_rate: 8.875,
    gstin: GSTIN,
    cash_rounding: 0.05,
    fssai: null,
  });
});

test.each([
  ['gstin', '27AAPFU0939F1ZW'],
  ['gstin', '27AAPFU0939F1Z'],
  ['fssai', '1234'],
  ['time_zone', 'Mars/Olympus'],
  ['day_starts_at', '24:00'],
  ['default_tax_rate', -1],
  ['default_tax_rate', 101],
  ['cash_rounding', 0.001],
  ['currency_code', 'BRL'],
  ['gst_scheme', 'other'],
  ['upi_id', 'no bank'],
])('%s refuses %s, and nothing else is saved', async (field, value) => {
  const owner = await signUp(server.url);
  const before = await owner.ok.get(SETTINGS);
  expectRefusal(await owner.put(SETTINGS, { name: 'Changed', [field]: value }), 400, 'invalid_input', field);
  expect(await owner.ok.get(SETTINGS)).toEqual(before);
});

test('tables keep their numbers as given, sort naturally, and never share one', async () => {
  const owner = await signUp(server.url);
  const first = await owner.ok.post('/api/tables', { number: 9, capacity: 4 });
  expect(first).toMatchObject({ number: 9, capacity: 4, status: 'available' });
  await owner.ok.post('/api/tables', { number: 'Patio', capacity: 2 });
  await owner.ok.post('/api/tables/batch', { areas: [{ area: 'Roof', count: 2, capacity: 6 }] });
  expect((await owner.all('/api/tables?limit=3')).map(({ number }) => number)).toEqual([9, 10, 11, 'Patio']);
  expectRefusal(await owner.post('/api/tables', { number: '9', capacity: 4 }), 409, 'table_exists', 'number');
  expectRefusal(await owner.post('/api/tables', { number: 12, capacity: 0 }), 400, 'invalid_input', 'capacity');
  expect(await owner.ok.put(`/api/tables/${first.id}`, { capacity: 8 })).toMatchObject({ number: 9, capacity: 8 });
});

test('removing a table between pages skips none of the others', async () => {
  const owner = await signUp(server.url);
  await owner.ok.post('/api/tables/batch', { areas: [{ area: '', count: 4, capacity: 2 }] });
  const { data, body } = await owner.get('/api/tables?limit=2');
  await owner.ok.delete(`/api/tables/${data[0].id}`);
  expect(await owner.ok.get(`/api/tables?cursor=${body.next_cursor}`)).toMatchObject([{ number: 3 }, { number: 4 }]);
});

test('an order holds its table until it is paid, and uses up its reservation', async () => {
  const owner = await signUp(server.url);
  const { id } = await owner.ok.post('/api/tables', { number: 1, capacity: 4 });
  const status = async () => (await owner.ok.get(`/api/tables/${id}`)).status;
  await owner.ok.put(`/api/tables/${id}/status`, { status: 'reserved' });
  expect(await status()).toBe('reserved');

  const order = await placeOrder(owner, [await addItem(owner, 100)], { order_type: 'dine_in', table_id: id });
  expect(await status()).toBe('occupied');
  expectRefusal(await owner.put(`/api/tables/${id}/status`, { status: 'available' }), 409, 'table_in_use');
  expectRefusal(await owner.delete(`/api/tables/${id}`), 409, 'table_in_use');
  await pay(owner, order);
  expect(await status()).toBe('available');
  await owner.ok.delete(`/api/tables/${id}`);
  expect((await owner.get(`/api/tables/${id}`)).status).toBe(404);
});

test('outlets share the menu, and keep their own sold-out list, invoice series and books', async () => {
  const owner = await signUp(server.url);
  const item = await addItem(owner, 100);
  const atBranch = { 'x-outlet-id': (await owner.ok.post('/api/outlets', { name: 'Branch' })).id };
  const here = await sell(owner, [item]);
  await owner.ok.put(`/api/menu/${item.id}`, { available: false });

  const there = await owner.ok.post(
    '/api/orders',
    { order_type: 'takeaway', items: [{ menu_item_id: item.id, quantity: 2 }] },
    atBranch,
  );
  await owner.ok.post('/api/payments', { order_id: there.id, method: 'upi', amount: 200 }, atBranch);
  const { invoice_number } = await owner.ok.get(`/api/orders/${there.id}`, atBranch);
  expect(invoice_number).toMatch(/000001$/);
  expect(invoice_number).not.toBe(here.invoice_number);
  expect([
    (await owner.ok.get('/api/analytics/sales')).total,
    (await owner.ok.get('/api/analytics/sales', atBranch)).total,
  ]).toEqual([100, 200]);
});
