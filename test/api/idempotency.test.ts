import { expect, test } from 'vitest';
import { client, hire, newEmail, PASSWORD, signUp } from '../support/client.ts';
import { addItem, expectRefusal, orderBody } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const KEY = { 'idempotency-key': 'one' };

test('repeats, even at once, get the first answer and do nothing more', async () => {
  const owner = await signUp(server.url);
  const body = orderBody([await addItem(owner, 100)]);
  const answers = await Promise.all(Array.from({ length: 12 }, () => owner.post('/api/orders', body, KEY)));
  for (const { status, data } of answers) expect([status, data]).toEqual([201, answers[0].data]);
  expect(await owner.ok.get('/api/orders')).toHaveLength(1);
  expectRefusal(
    await owner.post('/api/orders', { ...body, order_type: 'delivery' }, KEY),
    409,
    'idempotency_key_reused',
  );
});

test('a key belongs to one caller and one route, and lasts seven days', async () => {
  const owner = await signUp(server.url);
  const body = orderBody([await addItem(owner, 100)]);
  const first = await owner.ok.post('/api/orders', body, KEY);
  expect((await (await hire(owner, 'waiter')).ok.post('/api/orders', body, KEY)).id).not.toBe(first.id);
  expect((await owner.post('/api/tables', { number: 1, capacity: 2 }, KEY)).status).toBe(201);

  server.setTime('2026-06-17T13:29:00+05:30');
  expect((await owner.ok.post('/api/orders', body, KEY)).id).toBe(first.id);
  server.setTime('2026-06-17T13:31:00+05:30');
  expect((await owner.ok.post('/api/orders', body, KEY)).id).not.toBe(first.id);
});

test('a failure is not remembered', async () => {
  const owner = await signUp(server.url);
  const item = await addItem(owner, 100, { available: false });
  expectRefusal(await owner.post('/api/orders', orderBody([item]), KEY), 409, 'sold_out');
  await owner.ok.put(`/api/menu/${item.id}`, { available: true });
  expect((await owner.post('/api/orders', orderBody([item]), KEY)).status).toBe(201);
});

test('a file is compared by its bytes', async () => {
  const owner = await signUp(server.url);
  const send = (price) => owner.post('/api/menu/import', `Item,Price\nDal,${price}\n`, KEY);
  expect([(await send(10)).data.created, (await send(10)).data.created, (await send(20)).status]).toEqual([1, 1, 409]);
});

test('another password is another body', async () => {
  const owner = await signUp(server.url);
  const email = newEmail();
  const add = async (password) =>
    (await owner.post('/api/staff', { name: 'Cashier', role: 'cashier', email, password }, KEY)).body;
  const first = await add(PASSWORD);
  expect([await add(PASSWORD), (await add('another password')).error]).toEqual([first, 'idempotency_key_reused']);
});

test('a repeated sign-up returns the same account, but only with its password', async () => {
  const body = { name: 'Owner', email: newEmail(), password: PASSWORD };
  const register = (more = {}) => client(server.url).post('/api/auth/register', { ...body, ...more }, KEY);
  const [first, repeat] = [await register(), await register()];
  expect([repeat.status, repeat.data.user]).toEqual([201, first.data.user]);
  expect((await register({ password: 'another password' })).status).toBe(409);
});
