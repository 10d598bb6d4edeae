import { expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { addItem, GST, pay, placeOrder, reread, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const taxesOf = (order) => order.taxes.map(({ name, rate, amount }) => `${name} ${rate}% ${amount}`);

test('three at 33.33 with GST and rounding come to 105.00', async () => {
  const owner = await signUp(server.url, { ...GST, cash_rounding: 1 });
  const order = await placeOrder(owner, [[await addItem(owner, 33.33), 3]]);
  expect(order).toMatchObject({
    subtotal: 99.99,
    tax_total: 5,
    round_off: 0.01,
    total: 105,
    paid: 0,
    balance: 105,
    invoice_number: null,
  });
  expect(taxesOf(order)).toEqual(['CGST 2.5% 2.5', 'SGST 2.5% 2.5']);
});

test('tax is rounded once for the bill, not for each line', async () => {
  const owner = await signUp(server.url, { default_tax_rate: 5 });
  const item = await addItem(owner, 0.1);
  // Each line alone would round 0.005 up to 0.01.
  expect(taxesOf(await placeOrder(owner, Array(10).fill(item)))).toEqual(['Tax 5% 0.05']);
});

test('discounts, service charge, GST on food and VAT on alcohol, in that order', async () => {
  const owner = await signUp(server.url, {
    ...GST,
    alcohol_tax_rate: 20,
    service_charge_percent: 10,
    cash_rounding: 1,
  });
  const [food, beer, water] = [
    await addItem(owner, 333),
    await addItem(owner, 250, { tax_class: 'alcohol' }),
    await addItem(owner, 20, { tax_class: 'exempt' }),
  ];
  const terms = { order_type: 'dine_in', with_service_charge: true, discount: { amount: 100 } };
  const order = await placeOrder(owner, [[food, 2, { discount: { amount: 66 } }], beer, water], terms);
  // 100 off 600, 250 and 20 is 68.96, 28.74 and 2.30. The charge of 77 is 53.10, 22.13 and 1.77.
  // Food 584.14 at 2.5% is 14.60 twice; beer 243.39 at 20% is 48.68; water 19.47. Together 924.88.
  expect(order).toMatchObject({
    subtotal: 936,
    discount_total: 166,
    service_charge: 77,
    tax_total: 77.88,
    round_off: 0.12,
    total: 925,
  });
  expect(taxesOf(order)).toEqual(['CGST 2.5% 14.6', 'SGST 2.5% 14.6', 'VAT 20% 48.68']);
});

test('with tax in the prices, the guest pays exactly the menu', async () => {
  const owner = await signUp(server.url, { ...GST, prices_include_tax: true });
  const order = await placeOrder(owner, [await addItem(owner, 100), await addItem(owner, 59, { tax_rate: 18 })]);
  expect(order).toMatchObject({ subtotal: 159, tax_total: 13.76, total: 159 });
  expect(taxesOf(order)).toEqual(['CGST 2.5% 2.38', 'SGST 2.5% 2.38', 'CGST 9% 4.5', 'SGST 9% 4.5']);
});

test('Chandigarh charges UTGST', async () => {
  const owner = await signUp(server.url, { gstin: '04AAPFU0939F1Z3', default_tax_rate: 5 });
  expect(taxesOf(await placeOrder(owner, [await addItem(owner, 100)]))).toEqual(['CGST 2.5% 2.5', 'UTGST 2.5% 2.5']);
});

test('a composition dealer charges no GST and issues a bill of supply', async () => {
  const owner = await signUp(server.url, { ...GST, gst_scheme: 'composition' });
  expect(await sell(owner, [await addItem(owner, 100)])).toMatchObject({
    taxes: [],
    total: 100,
    invoice_number: expect.stringMatching(/^B/),
  });
});

test('a service charge is for dine-in guests who agree, and can be taken off', async () => {
  const owner = await signUp(server.url, { service_charge_percent: 10 });
  const item = await addItem(owner, 200);
  const charge = async (fields) => (await placeOrder(owner, [item], fields)).service_charge;
  expect([await charge({ order_type: 'dine_in' }), await charge({ with_service_charge: true })]).toEqual([0, 0]);

  await owner.ok.put('/api/restaurants/settings', { service_charge_automatic: true });
  expect(await charge({ order_type: 'dine_in', with_service_charge: false })).toBe(0);
  const order = await placeOrder(owner, [item], { order_type: 'dine_in' });
  expect(order.total).toBe(220);
  expect((await owner.ok.put(`/api/orders/${order.id}`, { with_service_charge: false })).total).toBe(200);
});

test('a change of price, tax or name never alters an old bill, paid or not', async () => {
  const owner = await signUp(server.url, { ...GST, name: 'Old Name' });
  const item = await addItem(owner, 100, { name: 'Dal' });
  const [paid, unpaid] = [await sell(owner, [item]), await placeOrder(owner, [item])];
  const printed = await owner.ok.get(`/api/orders/${paid.id}/document`);

  await owner.ok.put(`/api/menu/${item.id}`, { name: 'Lentils', price: 150, tax_rate: 18 });
  await owner.ok.put('/api/restaurants/settings', {
    name: 'New Name',
    gstin: null,
    cash_rounding: 10,
    currency_code: 'USD',
  });
  await owner.ok.delete(`/api/menu/${item.id}`);
  expect([await reread(owner, paid), await reread(owner, unpaid)]).toEqual([paid, unpaid]);
  expect(await owner.ok.get(`/api/orders/${paid.id}/document`)).toEqual(printed);
  expect(printed.bills[0].invoices[0]).toMatchObject({ seller: { name: 'Old Name' }, lines: [{ name: 'Dal' }] });
});

test("an invoice's GSTIN is the one that its taxes were worked out under", async () => {
  const owner = await signUp(server.url, GST);
  const order = await placeOrder(owner, [await addItem(owner, 100)]);
  await owner.ok.put('/api/restaurants/settings', { gstin: null });
  await pay(owner, order);
  const [invoice] = (await owner.ok.get(`/api/orders/${order.id}/document`)).bills[0].invoices;
  expect([invoice.seller.gstin, invoice.totals.taxGroups[0].taxes[0].name]).toEqual([GST.gstin, 'CGST']);
});

test('invoice numbers are given at settlement, with no gaps, even to sales made at once', async () => {
  const owner = await signUp(server.url, GST);
  const item = await addItem(owner, 100);
  const orders = await Promise.all(Array.from({ length: 30 }, () => placeOrder(owner, [item])));
  await Promise.all(
    orders.map((order, index) =>
      index % 3 === 0 ? owner.ok.put(`/api/orders/${order.id}/status`, { status: 'cancelled' }) : pay(owner, order),
    ),
  );
  const numbers = (await owner.all('/api/orders')).flatMap((order) => order.invoice_number ?? []).sort();
  expect(numbers[0]).toMatch(/^T[0-9A-Z]{3}\/2627\/000001$/);
  expect(numbers.map((number) => Number(number.slice(-6)))).toEqual(
    Array.from({ length: 20 }, (_, index) => index + 1),
  );
});

test('after midnight on 1 April an invoice starts the new financial year, and counts in the evening before', async () => {
  server.setTime('2027-03-31T23:50:00+05:30');
  const owner = await signUp(server.url, GST);
  const item = await addItem(owner, 100);
  await sell(owner, [item]);
  expect((await sell(owner, [item])).invoice_number).toMatch(/2627\/000002$/);
  server.setTime('2027-04-01T01:30:00+05:30');
  expect(await sell(owner, [item])).toMatchObject({
    invoice_number: expect.stringMatching(/2728\/000001$/),
    business_date: '2027-03-31',
  });
});
