import { expect, test } from 'vitest';
import { client, hire, PASSWORD, signUp } from '../support/client.ts';
import { addItem, expectRefusal, orderBody, placeOrder, reread, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

test("a waiter's void needs a manager's PIN, and records who approved", async () => {
  const owner = await signUp(server.url);
  const manager = await owner.ok.post('/api/staff', { name: 'Manager', role: 'manager', pin: '4821' });
  const waiter = await hire(owner, 'waiter', { pin: '1111' });
  const order = await placeOrder(waiter, [[await addItem(owner, 100), 3]]);
  const reduce = (pin?) =>
    waiter.put(
      `/api/orders/${order.id}/items/${order.items[0].id}`,
      { quantity: 1, reason: 'Cold' },
      pin && { 'x-manager-pin': pin },
    );

  expectRefusal(await reduce(), 403, 'forbidden');
  expectRefusal(await reduce('1111'), 403, 'forbidden', 'X-Manager-Pin');
  expectRefusal(await reduce('9999'), 403, 'wrong_pin', 'X-Manager-Pin');
  expectRefusal(await waiter.put(`/api/orders/${order.id}/status`, { status: 'cancelled' }), 403, 'forbidden');
  expect((await reread(owner, order)).total).toBe(300);

  const { total, voids } = (await reduce('4821')).data;
  expect(total).toBe(100);
  expect(voids).toMatchObject([
    { quantity: 2, amount: 200, reason: 'Cold', staff_id: waiter.staff.id, approved_by: manager.id },
  ]);
});

test('a cashier may discount, but not down to nothing', async () => {
  const owner = await signUp(server.url);
  const cashier = await hire(owner, 'cashier');
  const item = await addItem(owner, 100);
  expect((await placeOrder(cashier, [item], { discount: { percent: 10 } })).total).toBe(90);
  for (const discount of [{ percent: 100 }, { amount: 100 }, { complimentary: true }]) {
    expectRefusal(await cashier.post('/api/orders', orderBody([item], { discount })), 403, 'forbidden');
  }
});

test('adding to a complimentary bill is a gift too', async () => {
  const owner = await signUp(server.url);
  const [waiter, item] = [await hire(owner, 'waiter'), await addItem(owner, 100)];
  for (const discount of [{ complimentary: true }, { percent: 100 }]) {
    const { id, items } = await placeOrder(owner, [item], { discount });
    expectRefusal(
      await waiter.post(`/api/orders/${id}/items`, { menu_item_id: item.id, quantity: 9 }),
      403,
      'forbidden',
    );
    expectRefusal(await waiter.put(`/api/orders/${id}/items/${items[0].id}`, { quantity: 9 }), 403, 'forbidden');
  }
});

test('a cook moves tickets and nothing else', async () => {
  const owner = await signUp(server.url);
  const cook = await hire(owner, 'kitchen');
  const order = await sell(owner, [await addItem(owner, 100)]);
  expect((await cook.ok.put(`/api/orders/${order.id}/status`, { status: 'ready' })).status).toBe('ready');
  expectRefusal(await cook.put(`/api/orders/${order.id}/status`, { status: 'completed' }), 403, 'forbidden');
});

test('no two people share a PIN', async () => {
  const owner = await signUp(server.url);
  const answers = await Promise.all(
    ['A', 'B', 'C'].map((name) => owner.post('/api/staff', { name, role: 'waiter', pin: '1234' })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  expectRefusal(await owner.post('/api/staff', { name: 'D', role: 'waiter', pin: '12' }), 400, 'invalid_input', 'pin');
});

test('a manager cannot make, change or remove an owner', async () => {
  const owner = await signUp(server.url);
  const manager = await hire(owner, 'manager');
  expectRefusal(await manager.post('/api/staff', { name: 'A', role: 'owner' }), 403, 'forbidden');
  expectRefusal(await manager.put(`/api/staff/${manager.staff.id}`, { role: 'owner' }), 403, 'forbidden');
  expectRefusal(await manager.put(`/api/staff/${owner.user.staffId}`, { role: 'waiter' }), 403, 'forbidden');
  expectRefusal(await manager.put(`/api/staff/${owner.user.staffId}`, { password: 'taken over' }), 403, 'forbidden');
  expectRefusal(await manager.delete(`/api/staff/${owner.user.staffId}`), 403, 'forbidden');
});

test('the last owner who can sign in stays', async () => {
  const owner = await signUp(server.url);
  await owner.ok.post('/api/staff', { name: 'Owner with no sign-in', role: 'owner' });
  await owner.ok.post('/api/staff', { name: 'Owner with no password', role: 'owner', email: 'nopassword@example.com' });
  expectRefusal(await owner.delete(`/api/staff/${owner.user.staffId}`), 409, 'last_owner');
  expectRefusal(await owner.put(`/api/staff/${owner.user.staffId}`, { role: 'manager' }), 409, 'last_owner');
  await hire(owner, 'owner');
  expect((await owner.put(`/api/staff/${owner.user.staffId}`, { role: 'manager' })).status).toBe(200);
});

test('a changed role counts at once, and a removed person is shut out while their sales stay', async () => {
  const owner = await signUp(server.url);
  const manager = await hire(owner, 'manager');
  const order = await sell(manager, [await addItem(owner, 100)]);
  await owner.ok.put(`/api/staff/${manager.staff.id}`, { role: 'waiter' });
  expect((await manager.get('/api/analytics/sales')).status).toBe(403);

  await owner.ok.delete(`/api/staff/${manager.staff.id}`);
  expect((await manager.get('/api/menu')).status).toBe(401);
  expect((await client(server.url).post('/api/auth/login', { email: manager.email, password: PASSWORD })).status).toBe(
    401,
  );
  expect((await owner.ok.get('/api/staff')).map(({ role }) => role)).toEqual(['owner']);
  expect((await reread(owner, order)).paid).toBe(100);
});
