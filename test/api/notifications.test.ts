import { beforeAll, beforeEach, expect, test } from 'vitest';
import { notify } from '../../src/server/modules/notifications/notify.ts';
import { tidyUp } from '../../src/server/workflows/tidy-up.ts';
import { hire, signUp } from '../support/client.ts';
import { addItem, expectRefusal, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';

const server = useServer();

let owner = null;
let waiter = null;
let cook = null;
beforeAll(async () => {
  owner = await signUp(server.url);
  [waiter, cook] = await Promise.all([hire(owner, 'waiter'), hire(owner, 'kitchen')]);
});
beforeEach(async () => {
  for (const table of ['notifications', 'notification_reads']) await server.storage.sql(`delete from ${table}`);
});

const inbox = (caller, query = '', headers = {}) => caller.ok.get(`/api/notifications?${query}`, headers);
const titles = async (...asked) => (await inbox(...asked)).map(({ title }) => title);
const unreadCount = async (caller) => (await caller.ok.get('/api/notifications/unread-count')).count;

function send(title, fields = {}) {
  const notice = { type: 'support', title, message: 'A message', permission: 'restaurant.read', ...fields };
  return server.services.database.write(owner.user.restaurantId, (scope) => notify(scope, notice, server.now));
}

test('the floor hears of a reservation, once, and not of one that was refused', async () => {
  const table = await owner.ok.post('/api/tables', { number: 7, capacity: 4 });
  const party = { customer_name: 'Test Guest', phone: '1', party_size: 4, table_id: table.id };
  for (const key of ['first', 'first', 'clashing']) {
    await owner.post('/api/reservations', { ...party, starts_at: '2026-06-12T19:00:00Z' }, { 'idempotency-key': key });
  }
  expect(await inbox(waiter)).toEqual([
    {
      id: expect.any(String),
      type: 'reservation',
      title: 'New reservation for 4',
      message: 'Test Guest, Sat 13 Jun at 12:30 am, table 7.',
      link: '/reservations?date=2026-06-12',
      outlet_id: owner.user.outlets[0].id,
      read: false,
      read_at: null,
      created_at: '2026-06-10T08:00:00.000Z',
    },
  ]);
  expect(await inbox(cook)).toEqual([]);
});

test('a sale tells nobody, and those who read reports hear of a refund and of the day close', async () => {
  const order = await sell(owner, [await addItem(owner, 1250)]);
  expect(await inbox(owner)).toEqual([]);
  const refunds = `/api/payments/${order.payments[0].id}/refund`;
  await owner.ok.post(refunds, { amount: 49.5, reason: 'Cold' });
  expectRefusal(await owner.post(refunds, { amount: 1250 }), 409, 'refund_above_payment');
  await owner.ok.post('/api/days/2026-06-10/close');
  expect(await inbox(owner)).toMatchObject([
    {
      type: 'day_close',
      title: 'Wed 10 Jun is closed',
      message: '₹1,200.50 from 1 bill, after refunds. Closed by Test Owner.',
      link: '/day-close/2026-06-10',
    },
    {
      type: 'refund',
      title: '₹49.50 refunded',
      message: `By Test Owner, on order ${order.token}: Cold`,
      link: `/orders/${order.id}`,
    },
  ]);
  expect(await inbox(waiter)).toEqual([]);
});

test("managers hear once of all that a till's queue raised", async () => {
  const till = await enrolTill(owner, () => server.now);
  const unreadable = [1, 2, 3].map((sequence) => ({ id: `unreadable-${sequence}`, sequence }));
  await till.send(unreadable);
  await till.send(unreadable);
  expect(await inbox(owner)).toMatchObject([{ type: 'review', title: '3 things to review', link: '/review' }]);
  expect(await inbox(waiter)).toEqual([]);
});

test('staff hear each time that a dish runs out, however it is marked', async () => {
  const item = await addItem(owner, 90, { name: 'Idli', available: false });
  const mark = (available) => cook.ok.put(`/api/menu/${item.id}/availability`, { available });
  for (const available of [true, false, false, true]) await mark(available);
  await owner.ok.put(`/api/menu/${item.id}`, { available: false });
  expect(await inbox(waiter)).toMatchObject([
    { type: 'sold_out', title: 'Idli is sold out', message: 'Marked by Test Owner.' },
    { type: 'sold_out', title: 'Idli is sold out', message: 'Marked by Test kitchen.' },
  ]);
});

test('each person has their own read marks, and the first reading stands', async () => {
  await send('One');
  await send('Two');
  const [two] = await inbox(owner);
  const read = await owner.ok.put(`/api/notifications/${two.id}/read`);
  expect(read).toEqual({ ...two, read: true, read_at: '2026-06-10T08:00:00.000Z' });
  server.now += 60_000;
  expect(await owner.ok.put(`/api/notifications/${two.id}/read`)).toEqual(read);
  expect([await titles(owner, 'unread=true'), await titles(owner, 'unread=false')]).toEqual([['One'], ['Two']]);
  expect([await unreadCount(owner), await unreadCount(waiter)]).toEqual([1, 2]);
});

test('marking all takes one type or every type, and counts each once even from two tabs', async () => {
  for (const type of ['billing', 'support', 'support', 'usage']) await send(type, { type });
  const readAll = async (body?) => (await owner.ok.put('/api/notifications/read-all', body)).marked;
  expect([await readAll({ type: 'unheard_of' }), await readAll({ type: 'support' })]).toEqual([0, 2]);
  expect(await titles(owner, 'unread=true')).toEqual(['usage', 'billing']);
  const [first, second] = await Promise.all([readAll(), readAll({ type: null })]);
  expect(first + second).toBe(2);
  await send('Later');
  expect([await unreadCount(owner), await unreadCount(waiter)]).toEqual([1, 5]);
});

test('the list is newest first, in pages, and filters by type', async () => {
  for (const [place, type] of ['billing', 'support', 'billing', 'billing'].entries()) await send(`${place}`, { type });
  const paged = await owner.all('/api/notifications?type=billing&limit=2');
  expect(paged.map(({ title }) => title)).toEqual(['3', '2', '0']);
  expectRefusal(await owner.get('/api/notifications?unread=perhaps'), 400, 'invalid_input', 'unread');
});

test('people see and mark only what their restaurant, outlet and present role allow', async () => {
  const branch = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const [manager, stranger] = await Promise.all([
    hire(owner, 'manager', { outlet_ids: [branch.id] }),
    signUp(server.url),
  ]);
  await send('Main', { outletId: owner.user.outlets[0].id });
  await send('Branch', { outletId: branch.id });
  await send('Invoice', { permission: 'billing.read' });
  expect(await titles(owner)).toEqual(['Invoice', 'Main']);
  expect(await titles(owner, '', { 'x-outlet-id': branch.id })).toEqual(['Invoice', 'Branch']);
  expect(await titles(manager)).toEqual(['Invoice', 'Branch']);

  const [invoice, main] = await inbox(owner);
  for (const [caller, { id }] of [
    [waiter, invoice],
    [manager, main],
    [stranger, invoice],
  ]) {
    expectRefusal(await caller.put(`/api/notifications/${id}/read`), 404, 'not_found');
  }
  await owner.ok.put(`/api/staff/${manager.staff.id}`, { role: 'waiter' });
  expect(await titles(manager)).toEqual(['Branch']);
  expect(await manager.ok.put('/api/notifications/read-all')).toEqual({ marked: 1 });
});

test('notifications and their read marks are deleted after 30 days', async () => {
  server.setTime('2026-05-11T13:29:00+05:30');
  await send('Old');
  await owner.ok.put('/api/notifications/read-all');
  server.setTime('2026-05-11T13:31:00+05:30');
  await send('Kept');
  await owner.ok.put('/api/notifications/read-all');
  server.setTime('2026-06-10T13:30:00+05:30');
  await tidyUp(server.services);
  expect(await inbox(owner)).toMatchObject([{ title: 'Kept', read: true }]);
  expect(await server.storage.sql('select * from notification_reads')).toHaveLength(1);
});
