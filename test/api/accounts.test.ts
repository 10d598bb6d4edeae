import { expect, test } from 'vitest';
import { client, hire, newEmail, PASSWORD, signUp } from '../support/client.ts';
import { makeDemo } from '../support/operator.ts';
import { expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const login = (email, password = PASSWORD) => client(server.url).post('/api/auth/login', { email, password });

test('registering makes a restaurant in rupees with no tax, charge or rounding', async () => {
  const { status, data } = await client(server.url).post('/api/auth/register', {
    name: ' Owner ',
    email: 'New@Example.com',
    password: PASSWORD,
  });
  expect(status).toBe(201);
  expect(data).toMatchObject({
    user: { name: 'Owner', email: 'new@example.com' },
    tokens: { access_token: data.token },
  });
  expect(data.user.restaurantId).not.toBe(data.user.id);
  expect(await client(server.url, data.token).ok.get('/api/restaurants/settings')).toMatchObject({
    currency_code: 'INR',
    time_zone: 'Asia/Kolkata',
    day_starts_at: '04:00',
    default_tax_rate: 0,
    service_charge_percent: 0,
    cash_rounding: 0,
    gst_scheme: 'regular',
  });
});

test.each([
  [{}, 'professional', 'monthly'],
  [{ planId: 'per-table', cycle: 'yearly' }, 'per-table', 'yearly'],
])('registering with %j starts 30 days of trial on %s, %s', async (choice, planId, cycle) => {
  const { token } = await client(server.url).ok.post('/api/auth/register', {
    name: 'Owner',
    email: newEmail(),
    password: PASSWORD,
    ...choice,
  });
  expect(await client(server.url, token).ok.get('/api/subscriptions/current')).toMatchObject({
    status: 'trialing',
    planId,
    cycle,
    currentPeriodEnd: '2026-07-10T08:00:00.000Z',
  });
});

test("a restaurant's own server starts no trial", async () => {
  server.services.selfHosted = true;
  const { user } = await signUp(server.url).finally(() => Object.assign(server.services, { selfHosted: false }));
  expect(await server.storage.sql(`select id from subscriptions where restaurant_id = '${user.restaurantId}'`)).toEqual(
    [],
  );
});

test('an email matches in any letter case, and is registered once', async () => {
  const { email, user } = await signUp(server.url);
  expect((await login(email.toUpperCase())).data.user.id).toBe(user.id);
  const again = await client(server.url).post('/api/auth/register', {
    name: 'Other',
    email: email.toUpperCase(),
    password: PASSWORD,
  });
  expectRefusal(again, 409, 'email_taken', 'email');
});

test("an email that was tried on a demo's staff can still open a restaurant, or become an owner's", async () => {
  const [visitor, first, second] = [await signUp(server.url), newEmail(), newEmail()];
  await makeDemo(server, visitor);
  const tryOut = (email) => visitor.post('/api/staff', { name: 'Manager', role: 'manager', email });
  for (const email of [first, second]) expect((await tryOut(email)).status).toBe(201);
  expectRefusal(await tryOut(first), 409, 'email_taken', 'email');

  const account = { name: 'Owner', email: first, password: PASSWORD };
  const { token } = await client(server.url).ok.post('/api/auth/register', account);
  expectRefusal(await tryOut(first), 409, 'email_taken', 'email');
  await client(server.url, token).ok.put('/api/auth/profile', { email: second, currentPassword: PASSWORD });
  expect((await login(second)).data.user).toMatchObject({ role: 'owner', demo: false });
});

test('of several sign-ups at once with one email, one makes a restaurant', async () => {
  const body = { name: 'Owner', email: newEmail(), password: PASSWORD, restaurantName: 'Raced' };
  const answers = await Promise.all(
    Array.from({ length: 5 }, () => client(server.url).post('/api/auth/register', body)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409]);
  expect(await server.storage.sql("select id from tenants where name = 'Raced'")).toHaveLength(1);
});

test('a wrong password and an unknown email get the same answer', async () => {
  const { email } = await signUp(server.url);
  const [wrong, unknown] = [await login(email, 'not the password'), await login(newEmail())];
  expectRefusal(wrong, 401, 'invalid_credentials');
  expect(unknown.body).toEqual(wrong.body);
});

test.each([
  ['name', { name: '  ' }],
  ['email', { email: 'no-at-sign' }],
  ['password', { password: 'short' }],
  ['planId', { planId: 'gold' }],
  ['cycle', { cycle: 'weekly' }],
])('a bad %s is refused by name', async (field, bad) => {
  const answer = await client(server.url).post('/api/auth/register', {
    name: 'Owner',
    email: newEmail(),
    password: PASSWORD,
    ...bad,
  });
  expectRefusal(answer, 400, 'invalid_input', field);
});

test('signing out ends that session and no other', async () => {
  const owner = await signUp(server.url);
  const elsewhere = client(server.url, (await login(owner.email)).data.token);
  await owner.ok.post('/api/auth/logout');
  expectRefusal(await owner.get('/api/auth/profile'), 401, 'not_signed_in');
  expect((await elsewhere.ok.get('/api/auth/profile')).email).toBe(owner.email);
});

test('a session can be ended from another, and ends by itself after 30 days', async () => {
  const owner = await signUp(server.url);
  const elsewhere = client(server.url, (await login(owner.email)).data.token);
  const other = (await owner.ok.get('/api/auth/sessions')).find((session) => !session.current);
  await owner.ok.delete(`/api/auth/sessions/${other.id}`);
  expect((await elsewhere.get('/api/auth/profile')).status).toBe(401);

  server.setTime('2026-07-10T13:29:00+05:30');
  expect((await owner.get('/api/auth/profile')).status).toBe(200);
  server.setTime('2026-07-10T13:31:00+05:30');
  expect((await owner.get('/api/auth/profile')).status).toBe(401);
});

test('a new password needs the old one, and ends the other sessions', async () => {
  const owner = await signUp(server.url);
  const elsewhere = client(server.url, (await login(owner.email)).data.token);
  const password = 'another password';
  expectRefusal(await owner.put('/api/auth/profile', { password }), 400, 'invalid_input', 'currentPassword');
  expectRefusal(await owner.put('/api/auth/profile', { password, currentPassword: 'guess' }), 400, 'wrong_password');
  expectRefusal(await owner.put(`/api/staff/${owner.user.staffId}`, { password }), 400, 'invalid_input', 'password');

  await owner.ok.put('/api/auth/profile', { password, currentPassword: PASSWORD });
  expect((await elsewhere.get('/api/auth/profile')).status).toBe(401);
  expect([(await login(owner.email)).status, (await login(owner.email, password)).status]).toEqual([401, 200]);
});

test('a profile changes only what is sent, and never the role', async () => {
  const owner = await signUp(server.url);
  const waiter = await hire(owner, 'waiter');
  const profile = await waiter.ok.put('/api/auth/profile', { name: 'Renamed', role: 'owner' });
  expect(profile).toMatchObject({ name: 'Renamed', email: waiter.email, role: 'waiter' });
  const taken = await waiter.put('/api/auth/profile', { email: owner.email, currentPassword: PASSWORD });
  expectRefusal(taken, 409, 'email_taken', 'email');
});

test('no password, PIN, token or credential reaches the database or the log', async () => {
  const owner = await signUp(server.url);
  const once = { 'idempotency-key': 'secrets' };
  await owner.ok.post(
    '/api/staff',
    { name: 'Cashier', role: 'cashier', email: newEmail(), password: PASSWORD, pin: '73914682' },
    once,
  );
  const { credential } = await owner.ok.post('/api/devices', { kind: 'till' }, once);
  await owner.post('/api/orders', {}, { 'x-manager-pin': '73914682' });
  const broken = await client(server.url).post('/api/auth/login', `{"password": "${PASSWORD}"`);

  const tables = ['users', 'staff', 'sessions', 'devices', 'idempotency_keys'];
  const stored = await Promise.all(tables.map((table) => server.storage.sql(`select * from ${table}`)));
  const everything = JSON.stringify([stored, server.log, broken.body]);
  expect(everything).toContain('$argon2id$');
  expect(everything).toContain('/api/devices');
  for (const secret of [PASSWORD, '73914682', owner.token.slice(-43), credential.slice(-43)])
    expect(everything).not.toContain(secret);
});
