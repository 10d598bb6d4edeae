import { expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { addItem, expectRefusal, orderBody, pay, placeOrder, reread, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

async function restaurant() {
  const owner = await signUp(server.url);
  const setStatus = (order, status) => owner.put(`/api/orders/${order.id}/status`, { status, reason: 'Guest left' });
  const tickets = async (order) => (await owner.ok.get(`/api/orders/${order.id}/document`)).tickets;
  return {
    owner,
    setStatus,
    tickets,
    dal: await addItem(owner, 100, { name: 'Dal' }),
    roti: await addItem(owner, 15, { name: 'Roti' }),
  };
}

test('an order goes through the kitchen, is paid and is completed', async () => {
  const { owner, dal, setStatus } = await restaurant();
  const order = await placeOrder(owner, [[dal, 2]], { customer_name: 'Walk-in', total: 200 });
  expect(order).toMatchObject({
    status: 'pending',
    currency: 'INR',
    business_date: '2026-06-10',
    items: [{ name: 'Dal', quantity: 2, unit_price: 100 }],
  });
  for (const status of ['preparing', 'ready', 'preparing', 'served'])
    expect((await setStatus(order, status)).data.status).toBe(status);
  expectRefusal(await setStatus(order, 'ready'), 409, 'invalid_transition', 'status');
  expectRefusal(await setStatus(order, 'completed'), 409, 'balance_due');
  await pay(owner, order);
  expect((await setStatus(order, 'completed')).data.status).toBe('completed');
  expectRefusal(await setStatus(order, 'preparing'), 409, 'invalid_transition');
});

test('paying first freezes the money while the kitchen carries on', async () => {
  const { owner, dal, roti, setStatus } = await restaurant();
  const order = await sell(owner, [[dal, 2]]);
  expect(order.status).toBe('pending');
  const line = `/api/orders/${order.id}/items/${order.items[0].id}`;
  const changes = [
    await owner.post(`/api/orders/${order.id}/items`, { menu_item_id: roti.id, quantity: 1 }),
    await owner.put(line, { quantity: 3 }),
    await owner.put(line, { quantity: 1 }),
    await owner.delete(line),
    await owner.put(`/api/orders/${order.id}`, { discount: { percent: 10 } }),
  ];
  for (const answer of changes) expectRefusal(answer, 409, 'bill_settled');
  expect((await setStatus(order, 'ready')).data).toMatchObject({ status: 'ready', total: 200 });
});

test('a later round, or more of a line, sends the kitchen only what was added', async () => {
  const { owner, dal, roti, setStatus, tickets } = await restaurant();
  const order = await placeOrder(owner, [dal, [roti, 4]]);
  await setStatus(order, 'ready');
  await owner.ok.post(`/api/orders/${order.id}/items`, { menu_item_id: dal.id, quantity: 1, note: 'No onion' });
  const changed = await owner.ok.put(`/api/orders/${order.id}/items/${order.items[1].id}`, { quantity: 6 });
  expect(changed).toMatchObject({
    status: 'preparing',
    total: 290,
    items: [{ quantity: 1 }, { quantity: 6 }, { quantity: 1 }],
  });
  expect(await tickets(order)).toMatchObject([
    { round: 1, items: [{ state: 'ready' }, { units: 4, state: 'ready' }] },
    { round: 2, items: [{ name: 'Dal', units: 1, note: 'No onion' }] },
    { round: 3, items: [{ name: 'Roti', units: 2, state: 'sent' }] },
  ]);
});

test('a void takes from the latest round first, and alerts the cook', async () => {
  const { owner, roti, setStatus, tickets } = await restaurant();
  const order = await placeOrder(owner, [[roti, 4]]);
  const line = `/api/orders/${order.id}/items/${order.items[0].id}`;
  await setStatus(order, 'preparing');
  await owner.ok.put(line, { quantity: 6 });
  await owner.ok.put(line, { quantity: 5 });
  const { total, voids } = await owner.ok.put(line, { quantity: 3 });
  expect([total, voids.map((entry) => entry.after_cooking)]).toEqual([45, [false, true]]);
  expect(await tickets(order)).toMatchObject([
    { alerts: ['Void 1 × Roti'], items: [{ voidedUnits: 1, state: 'preparing' }] },
    { items: [{ voidedUnits: 2, state: 'voided' }] },
  ]);
  expect(await owner.ok.delete(line)).toMatchObject({ items: [], total: 0 });
  expectRefusal(await owner.delete(line), 404, 'not_found');
});

test('a void cannot take a bill below what was paid, and one that meets it settles the bill', async () => {
  const { owner, dal, roti } = await restaurant();
  const order = await placeOrder(owner, [dal, roti]);
  await pay(owner, order, { amount: 100 });
  expectRefusal(await owner.delete(`/api/orders/${order.id}/items/${order.items[0].id}`), 409, 'below_paid');
  const settled = await owner.ok.delete(`/api/orders/${order.id}/items/${order.items[1].id}`);
  expect(settled).toMatchObject({ total: 100, balance: 0, invoice_number: expect.any(String) });
});

test('a complimentary order is a bill of zero, settled by completing it', async () => {
  const { owner, dal, setStatus } = await restaurant();
  const order = await placeOrder(owner, [[dal, 1, { discount: { complimentary: true, reason: 'Birthday' } }]]);
  expect(order).toMatchObject({ subtotal: 100, discount_total: 100, total: 0, invoice_number: null });
  expect((await setStatus(order, 'completed')).data).toMatchObject({
    status: 'completed',
    invoice_number: expect.any(String),
  });
});

test('an order with nothing on it takes no invoice number', async () => {
  const { owner, setStatus } = await restaurant();
  expectRefusal(await setStatus(await placeOrder(owner, []), 'completed'), 409, 'order_empty');
});

test('an order is cancelled only once its payments are refunded, and then takes nothing more', async () => {
  const { owner, dal, setStatus } = await restaurant();
  const order = await placeOrder(owner, [dal]);
  const payment = await pay(owner, order, { amount: 40 });
  expectRefusal(await setStatus(order, 'cancelled'), 409, 'payment_not_refunded');
  await owner.ok.post(`/api/payments/${payment.id}/refund`, { amount: 40 });
  expect((await setStatus(order, 'cancelled')).data).toMatchObject({
    status: 'cancelled',
    balance: 0,
    invoice_number: null,
    cancel_reason: 'Guest left',
  });

  expectRefusal(
    await owner.post('/api/payments', { order_id: order.id, method: 'cash', amount: 1 }),
    409,
    'order_cancelled',
  );
  expectRefusal(
    await owner.post(`/api/orders/${order.id}/items`, { menu_item_id: dal.id, quantity: 1 }),
    409,
    'order_cancelled',
  );
  expectRefusal(await setStatus(order, 'completed'), 409, 'order_cancelled');
  expect(await owner.ok.get('/api/analytics/sales')).toMatchObject({ orders: 0, total: 0, refunds: 0 });
});

test('bad input names its field and leaves no order behind', async () => {
  const { owner, dal, roti } = await restaurant();
  await owner.ok.put(`/api/menu/${roti.id}`, { available: false });
  const attempts = [
    ...[-1, 0, 1.5, '2', null, 1e9].map((quantity) => [
      orderBody([dal, [dal, quantity]]),
      400,
      'invalid_input',
      'items.1.quantity',
    ]),
    [orderBody([dal, { id: 'unknown' }]), 404, 'not_found', 'items.1.menu_item_id'],
    [orderBody([dal, roti]), 409, 'sold_out', 'items.1.menu_item_id'],
    [orderBody([dal], { order_type: 'drive_in' }), 400, 'invalid_input', 'order_type'],
    [orderBody([dal], { discount: { percent: 101 } }), 400, 'invalid_input', 'discount.percent'],
    [orderBody([dal], { discount: { amount: 100.01 } }), 400, 'discount_too_large', 'discount.amount'],
    [orderBody([dal], { discount: { amount: 1, percent: 1 } }), 400, 'invalid_input', 'discount'],
    [orderBody(Array(501).fill(dal)), 400, 'invalid_input', 'items'],
  ];
  for (const [body, ...refusal] of attempts) expectRefusal(await owner.post('/api/orders', body), ...refusal);

  const mismatch = await owner.post('/api/orders', orderBody([dal], { total: 99 }));
  expectRefusal(mismatch, 409, 'total_mismatch', 'total');
  expect(mismatch.data.total).toBe(100);
  expect(await owner.ok.get('/api/orders')).toEqual([]);
  expect((await placeOrder(owner, [dal])).token).toBe('1');
});

test('items added at once are all kept', async () => {
  const { owner, dal, roti } = await restaurant();
  const order = await placeOrder(owner, [dal]);
  await Promise.all(
    Array.from({ length: 20 }, () =>
      owner.ok.post(`/api/orders/${order.id}/items`, { menu_item_id: roti.id, quantity: 1 }),
    ),
  );
  expect((await reread(owner, order)).total).toBe(400);
});

test('equal parts add up and differ by at most a paisa', async () => {
  const { owner, dal } = await restaurant();
  const split = `/api/orders/${(await placeOrder(owner, [dal])).id}/split`;
  expect((await owner.ok.post(split, { equal_parts: 3 })).parts).toEqual([
    { total: 33.34 },
    { total: 33.33 },
    { total: 33.33 },
  ]);
  expectRefusal(await owner.post(split, { equal_parts: 0 }), 400, 'invalid_input', 'equal_parts');
});

test('orders are listed newest first, in pages, by any filter', async () => {
  const { owner, dal } = await restaurant();
  const paid = await sell(owner, [dal], { customer_name: '100% Cafe' });
  server.setTime('2026-06-11T13:30:00+05:30');
  const open = await placeOrder(owner, [dal], { order_type: 'delivery', customer_name: '1000 Cafes' });
  const found = async (query) => (await owner.all(`/api/orders?limit=1&${query}`)).map(({ id }) => id);
  expect(await found('')).toEqual([open.id, paid.id]);
  for (const query of ['open=true', 'order_type=delivery', 'from=2026-06-11', 'search=CAFES'])
    expect(await found(query)).toEqual([open.id]);
  for (const query of ['open=false', 'to=2026-06-10', 'search=100%25', `search=${paid.invoice_number}`])
    expect(await found(query)).toEqual([paid.id]);
  expectRefusal(await owner.get('/api/orders?limit=501'), 400, 'invalid_input', 'limit');
  expectRefusal(await owner.get('/api/orders?cursor=x'), 400, 'invalid_input', 'cursor');
});
