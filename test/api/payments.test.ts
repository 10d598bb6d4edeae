import { expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { addItem, expectRefusal, GST, pay, placeOrder, reread, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const atOnce = async (count, call) =>
  (await Promise.all(Array.from({ length: count }, call))).map(({ status }) => status).sort();

test('several payments settle one bill, with change and a tip outside it', async () => {
  const owner = await signUp(server.url);
  const order = await placeOrder(owner, [await addItem(owner, 730.3)]);
  const cash = await pay(owner, order, { amount: 430.1, tendered: 500, tip: 20 });
  expect(cash).toMatchObject({ amount: 430.1, change: 49.9, tip: 20, refunded: 0 });
  expect(await reread(owner, order)).toMatchObject({ paid: 430.1, balance: 300.2, invoice_number: null });

  const upi = await pay(owner, order, { method: 'upi', amount: 300.2 });
  expect(await reread(owner, order)).toMatchObject({
    total: 730.3,
    paid: 730.3,
    balance: 0,
    invoice_number: expect.any(String),
  });
  expect(await owner.ok.get(`/api/payments/order/${order.id}`)).toEqual([cash, upi]);
  expect(await owner.ok.get(`/api/payments/${cash.id}`)).toEqual(cash);
});

test.each([
  [{ amount: 100.01 }, 409, 'overpayment', 'amount'],
  [{ amount: 0 }, 400, 'invalid_input', 'amount'],
  [{ amount: -5 }, 400, 'invalid_input', 'amount'],
  [{ amount: 10.001 }, 400, 'invalid_input', 'amount'],
  [{ tip: -1 }, 400, 'invalid_input', 'tip'],
  [{ tendered: 100, tip: 1 }, 400, 'tendered_too_small', 'tendered'],
  [{ method: 'cheque' }, 400, 'invalid_input', 'method'],
])('a payment of %j is refused', async (bad, ...refusal) => {
  const owner = await signUp(server.url);
  const order = await placeOrder(owner, [await addItem(owner, 100)]);
  expectRefusal(
    await owner.post('/api/payments', { order_id: order.id, method: 'cash', amount: 100, ...bad }),
    ...refusal,
  );
  expect(await reread(owner, order)).toEqual(order);
});

test('of 20 payments at once for one balance, exactly one is taken', async () => {
  const owner = await signUp(server.url);
  const order = await placeOrder(owner, [await addItem(owner, 100)]);
  const statuses = await atOnce(20, () =>
    owner.post('/api/payments', { order_id: order.id, method: 'card', amount: 100 }),
  );
  expect(statuses).toEqual([201, ...Array(19).fill(409)]);
  expect((await reread(owner, order)).payments).toHaveLength(1);
});

test('refunds at once never exceed their payment', async () => {
  const owner = await signUp(server.url);
  const order = await sell(owner, [await addItem(owner, 100)]);
  const refund = (amount) => owner.post(`/api/payments/${order.payments[0].id}/refund`, { amount });
  expectRefusal(await refund(100.01), 409, 'refund_above_payment', 'amount');
  expect(await atOnce(10, () => refund(30))).toEqual([200, 200, 200, ...Array(7).fill(409)]);
  const { refunded, credit_notes } = await reread(owner, order);
  expect([refunded, credit_notes.map(({ number }) => number.slice(-6))]).toEqual([90, ['000001', '000002', '000003']]);
});

test('a refund is spread over the tax rates, and the last reverses all that is left', async () => {
  const owner = await signUp(server.url, { ...GST, cash_rounding: 1 });
  // 210.00 at 5% and 118.57 at 18%, rounded up by 0.43.
  const order = await sell(owner, [await addItem(owner, 200), await addItem(owner, 100.49, { tax_rate: 18 })]);
  expect(order).toMatchObject({ total: 329, tax_total: 28.08, round_off: 0.43 });
  const refund = (amount) => owner.ok.post(`/api/payments/${order.payments[0].id}/refund`, { amount, reason: 'Cold' });

  expect((await refund(100)).refunded).toBe(100);
  await refund(229);
  const after = await reread(owner, order);
  expect(after).toMatchObject({ total: 329, balance: 0, refunded: 329, invoice_number: order.invoice_number });
  // 100.00 is 63.91 and 36.09, which hold 1.52 and 2.75 of each tax.
  expect(after.credit_notes).toMatchObject([
    {
      number: expect.stringMatching(/^C/),
      invoice_number: order.invoice_number,
      round_off: 0,
      taxes: [1.52, 1.52, 2.75, 2.75].map((amount) => ({ amount })),
    },
    { total: 229, round_off: 0.43, taxes: [3.48, 3.48, 6.29, 6.29].map((amount) => ({ amount })) },
  ]);
});

test('a refund before settlement reopens the balance, and needs no credit note', async () => {
  const owner = await signUp(server.url);
  const order = await placeOrder(owner, [await addItem(owner, 100)]);
  const payment = await pay(owner, order, { amount: 60 });
  await owner.ok.post(`/api/payments/${payment.id}/refund`, { amount: 25 });
  expect(await reread(owner, order)).toMatchObject({ paid: 35, balance: 65, credit_notes: [] });
});
