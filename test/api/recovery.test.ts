import { expect, test } from 'vitest';
import { client, hire, newEmail, PASSWORD, signUp } from '../support/client.ts';
import { mailTo } from '../support/mail.ts';
import { addItem, expectRefusal, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const HOUR = 3_600_000;
const NEW_PASSWORD = 'a newer password';

const server = useServer({ rateLimits: true });
const post = (path, body, headers?) => client(server.url).post(`/api/auth/${path}`, body, headers);
const forgot = (email, headers?) => post('forgot-password', { email }, headers);
const reset = (token, password = NEW_PASSWORD) => post('reset-password', { token, password });
const verify = (token) => post('verify-email', { token });
const signIn = async (email, password) => (await post('login', { email, password })).status;
const kindsTo = async (email) => (await mailTo(server, email)).map(({ kind }) => kind);

async function tokensTo(email, kind) {
  const mails = (await mailTo(server, email)).filter((mail) => mail.kind === kind);
  return mails.map(({ action }) => action.url.split('#token=')[1]);
}

async function resetToken(email) {
  await forgot(email);
  return (await tokensTo(email, 'password_reset')).at(-1);
}

test('signing up mails a link that confirms the email once, and selling does not wait for it', async () => {
  const owner = await signUp(server.url);
  const { email } = owner;
  expect(await owner.ok.get('/api/auth/verification')).toEqual({
    email,
    verified: false,
    linkSent: true,
    sendsMail: false,
  });
  await sell(owner, [await addItem(owner, 100)]);
  const [{ action }] = await mailTo(server, email);
  expect(action.url).toMatch(/^https:\/\/pangat\.example\/verify-email#token=[\w-]{43}$/);

  const [token] = await tokensTo(email, 'verify_email');
  expectRefusal(await reset(token), 400, 'invalid_link', 'token');
  expect((await verify(token)).data).toEqual({ email });
  expect([owner.user.emailVerified, (await owner.ok.get('/api/auth/profile')).emailVerified]).toEqual([false, true]);
  expectRefusal(await verify(token), 400, 'invalid_link', 'token');
  expect((await owner.ok.post('/api/auth/verification/resend')).verified).toBe(true);
  expect(await kindsTo(email)).toEqual(['verify_email']);
});

test('a confirmation link lasts three days, and five more can be asked for in an hour', async () => {
  const owner = await signUp(server.url);
  const resend = () => owner.post('/api/auth/verification/resend');
  server.now += 1;
  for (let count = 0; count < 5; count++) expect((await resend()).status).toBe(200);
  expectRefusal(await resend(), 429, 'rate_limit_exceeded');

  const [first, second, third] = await tokensTo(owner.email, 'verify_email');
  server.now += 72 * HOUR - 1;
  const answers = [await verify(first), await verify(second), await verify(third)];
  expect(answers.map(({ status }) => status)).toEqual([400, 200, 400]);
});

test('a new email must be confirmed afresh, the old one is told, and links sent to it die', async () => {
  const owner = await signUp(server.url);
  const moveTo = (email) => owner.ok.put('/api/auth/profile', { email, currentPassword: PASSWORD });
  await verify((await tokensTo(owner.email, 'verify_email'))[0]);
  expect((await moveTo(owner.email)).emailVerified).toBe(true);
  const oldLink = await resetToken(owner.email);

  const mistyped = newEmail();
  expect((await moveTo(mistyped)).emailVerified).toBe(false);
  expect((await mailTo(server, owner.email)).at(-1)).toMatchObject({
    kind: 'email_changed',
    paragraphs: expect.arrayContaining([expect.stringContaining(mistyped)]),
  });
  await moveTo(owner.email);
  expect(await kindsTo(mistyped)).toEqual(['verify_email']);
  expectRefusal(await verify((await tokensTo(mistyped, 'verify_email'))[0]), 400, 'invalid_link');
  expectRefusal(await reset(oldLink), 400, 'invalid_link');
});

test('a reset sets the password, ends every session, and lets in somebody who had run out of guesses', async () => {
  const owner = await signUp(server.url);
  const { email } = owner;
  await Promise.all(Array.from({ length: 10 }, () => signIn(email, 'a guess')));
  expect(await signIn(email, PASSWORD)).toBe(429);
  const [earlier, later] = [await resetToken(email), await resetToken(email)];
  expect((await owner.get('/api/auth/profile')).status).toBe(200);

  expectRefusal(await reset(earlier, 'short'), 400, 'invalid_input', 'password');
  const atOnce = await Promise.all([reset(earlier), reset(earlier), reset(later)]);
  expect(atOnce.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
  expect((await owner.get('/api/auth/profile')).status).toBe(401);
  expect(await signIn(email, PASSWORD)).toBe(401);
  expect((await post('login', { email, password: NEW_PASSWORD })).data.user.emailVerified).toBe(true);
  expect(await kindsTo(email)).toEqual(['verify_email', 'password_reset', 'password_reset', 'password_changed']);
});

test('a reset link lasts an hour, is stored only as a hash, and dies when the password changes', async () => {
  const owner = await signUp(server.url);
  const old = await resetToken(owner.email);
  server.now += HOUR;
  expectRefusal(await reset(old), 400, 'invalid_link', 'token');

  const token = await resetToken(owner.email);
  const links = await server.storage.sql(`select * from account_links where email = '${owner.email}'`);
  expect(links.map(({ purpose }) => purpose).sort()).toEqual(['password_reset', 'verify_email']);
  await owner.ok.put('/api/auth/profile', { password: NEW_PASSWORD, currentPassword: PASSWORD });
  expectRefusal(await reset(token), 400, 'invalid_link', 'token');
  expect(JSON.stringify([links, server.log])).not.toContain(token);
});

test('asking for a reset tells nobody who has an account, and floods no inbox', async () => {
  const owner = await signUp(server.url);
  const [unknown, withoutPassword] = [newEmail(), newEmail()];
  await owner.ok.post('/api/staff', { name: 'Rider', role: 'rider', email: withoutPassword });
  const sixAnswers = async (email) => {
    const answers = [];
    for (let count = 0; count < 6; count++) answers.push(await forgot(email, { 'x-forwarded-host': 'other.example' }));
    return answers.map(({ status, body }) => ({ status, body }));
  };
  server.now += 2 * HOUR;
  const known = await sixAnswers(owner.email.toUpperCase());
  expect(known.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 429]);
  expect([await sixAnswers(unknown), await sixAnswers(withoutPassword)]).toEqual([known, known]);

  const hosts = (await mailTo(server, owner.email)).map(({ action }) => new URL(action.url).host);
  expect(hosts).toEqual(Array(6).fill('pangat.example'));
  expect([await kindsTo(unknown), await kindsTo(withoutPassword)]).toEqual([[], []]);
});

test('one address may ask for 30 resets an hour', async () => {
  server.now += 4 * HOUR;
  const answers = await Promise.all(Array.from({ length: 31 }, () => forgot(newEmail())));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(30);
});

test('a change of password is told to its owner, ten times an hour at most, unless alerts are off', async () => {
  const owner = await signUp(server.url);
  const waiter = await hire(owner, 'waiter');
  const change = () => owner.ok.put(`/api/staff/${waiter.staff.id}`, { password: NEW_PASSWORD });
  for (const off of ['securityAlerts', 'emailNotifications']) {
    await owner.ok.put('/api/settings/notifications', { [off]: false });
    await change();
    await owner.ok.put('/api/settings/notifications', { [off]: true });
  }
  expect(await kindsTo(waiter.email)).toEqual([]);

  for (let count = 0; count < 11; count++) await change();
  const mails = await mailTo(server, waiter.email);
  expect(mails.map(({ kind }) => kind)).toEqual(Array(10).fill('password_changed'));
  expect(mails[0].paragraphs[0]).toContain('by an owner or manager');
});

test('somebody who has left cannot come back with a link', async () => {
  server.now += 6 * HOUR;
  const owner = await signUp(server.url);
  const waiter = await hire(owner, 'waiter');
  const token = await resetToken(waiter.email);
  await owner.ok.delete(`/api/staff/${waiter.staff.id}`);
  expectRefusal(await reset(token), 400, 'invalid_link', 'token');
});
