import { expect, test } from 'vitest';
import { tidyUp } from '../../src/server/workflows/tidy-up.ts';
import { client, newEmail, PASSWORD, signUp } from '../support/client.ts';
import { addItem, expectRefusal, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const sql = (statement) => server.storage.sql(statement);

/** Demos with nothing in them, which are much quicker to make. They expire at 15:30 in India. */
async function takePlaces(count) {
  const places = Array.from({ length: count }, (_, index) => index + 1);
  const tenants = places.map((place) => `('empty-${place}', '', '', 0, '2026-06-10T10:00:00.000Z', '')`);
  await sql(`insert into tenants (id, name, pin_salt, last_series, demo_expires_at, created_at) values ${tenants}`);
  await sql(`insert into demo_places values ${places.map((place) => `(${place}, 'empty-${place}')`)}`);
}

/** Asks the database for its tables, so that one added later is looked in too. */
async function tablesMentioning(text) {
  const tables = await sql(
    server.storage.databaseUrl
      ? 'select tablename as name from pg_tables where schemaname = current_schema()'
      : "select name from sqlite_master where type = 'table'",
  );
  const found = [];
  for (const { name } of tables)
    if (JSON.stringify(await sql(`select * from ${name}`)).includes(text)) found.push(name);
  return found;
}

test('the last demo goes to one of those who ask at once, is furnished, mails nobody and is gone in 24 hours', async () => {
  const real = await signUp(server.url);
  await sell(real, [await addItem(real, 100)]);
  await takePlaces(49);
  const answers = await Promise.all([1, 2, 3, 4].map(() => client(server.url).post('/api/demo')));
  const [made, ...refused] = answers.sort((one, other) => one.status - other.status);
  for (const answer of refused) expectRefusal(answer, 429, 'demo_full');
  expect(refused[0].data.retry_after_seconds).toBe((2 * 60 + 15) * 60);
  expect(await sql('select id from tenants where demo_expires_at is not null')).toHaveLength(50);

  const { token, user } = made.data;
  const demo = client(server.url, token);
  expect(user.demo).toBe(true);
  expect((await demo.ok.get('/api/menu')).length).toBeGreaterThan(25);
  expect((await demo.ok.get('/api/tables')).filter(({ status }) => status === 'occupied')).toHaveLength(4);
  expect((await demo.ok.get('/api/days')).filter(({ closed, orders }) => closed && orders > 10)).toHaveLength(90);
  // Of the last week's tickets, only those of the four parties at their tables are still to be cooked.
  const atTables = (await demo.all('/api/orders?status=pending')).map(({ id }) =>
    demo.ok.get(`/api/orders/${id}/document`),
  );
  const times = await demo.ok.get('/api/analytics/kitchen-times');
  expect(times.untimed_tickets).toBe((await Promise.all(atTables)).flatMap(({ tickets }) => tickets).length);
  expect(times.tickets.median_seconds).toBeGreaterThan(120);
  // At 13:30, lunch is under way: three parties are still to come today, and five tomorrow.
  expect(await demo.ok.get('/api/reservations')).toHaveLength(8);
  expect(await demo.ok.get('/api/audit')).toMatchObject(
    Array(15).fill({
      staff_name: expect.stringMatching(/^(Demo (Owner|Manager|Cashier|Waiter)|Swiggy|Zomato)$/),
      address: '',
    }),
  );
  expect(await demo.ok.get('/api/subscriptions/current')).toMatchObject({ status: 'trialing', planId: 'professional' });

  expect(await demo.all('/api/incoming-orders')).toMatchObject([{ state: 'waiting', items: [{}, {}] }]);
  const live = { provider: 'uber_eats', store_ref: 'a', account_name: 'a', secret: 'a-test-secret' };
  expectRefusal(await demo.post('/api/platforms/connections', live), 409, 'demo');
  expect(await demo.ok.get('/api/platforms/connections')).toMatchObject([{ mode: 'trial' }]);
  const channels = await sql(`select distinct channel from orders where channel is not null order by channel`);
  expect(channels).toEqual([{ channel: 'swiggy' }, { channel: 'zomato' }]);

  const mailBefore = await sql('select id from mail');
  const card = { type: 'card', cardNumber: '4242424242424242', expiryMonth: 1, expiryYear: 2030, cvv: '123' };
  const booking = {
    customer_name: 'A guest',
    phone: '0000000000',
    party_size: 2,
    starts_at: '2026-06-10T20:00:00+05:30',
  };
  const email = newEmail();
  await demo.ok.post('/api/payment-methods', { ...card, holderName: 'Demo Owner' });
  await demo.ok.post('/api/reservations', booking);
  await demo.ok.post('/api/support/chats', { text: 'How do I split a bill?' });
  await demo.ok.put('/api/settings/notifications', { usageAlerts: false });
  await demo.ok.post('/api/staff', { name: 'A waiter', role: 'waiter', email, password: PASSWORD });
  await demo.ok.post('/api/auth/verification/resend');
  await client(server.url).ok.post('/api/auth/forgot-password', { email });
  expect(await sql('select id from mail')).toEqual(mailBefore);

  server.setTime('2026-06-11T13:29:00+05:30');
  await tidyUp(server.services);
  expect((await demo.get('/api/menu')).status).toBe(200);
  expect(await sql('select restaurant_id from demo_places')).toEqual([{ restaurant_id: user.restaurantId }]);
  server.setTime('2026-06-11T13:31:00+05:30');
  await Promise.all([tidyUp(server.services), tidyUp(server.services)]);
  expect((await demo.get('/api/menu')).status).toBe(401);
  expect([await tablesMentioning(user.restaurantId), await tablesMentioning(email)]).toEqual([[], []]);
  expect(await tablesMentioning(real.user.restaurantId)).toContain('ledger');
  expect((await real.ok.get('/api/analytics/sales')).total).toBe(100);
});

test('being turned away from a full house does not use up the ten demos of an hour', async () => {
  server.services.rateLimits = true;
  await takePlaces(50);
  for (let count = 0; count < 11; count++) expectRefusal(await client(server.url).post('/api/demo'), 429, 'demo_full');
});
