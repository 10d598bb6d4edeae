import { parse } from 'csv-parse/sync';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { tidyUp } from '../../src/server/workflows/tidy-up.ts';
import { client, newEmail } from '../support/client.ts';
import { mailTo } from '../support/mail.ts';
import { signInOperator } from '../support/operator.ts';
import { expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const DAY_MS = 86_400_000;
const MESSAGE = {
  name: 'Cafe Owner',
  email: 'owner@example.com',
  company: 'Corner Cafe',
  phone: '+91 (80) 000-0000',
  message: 'Do you print on 58 mm paper?\n\nWe have two counters.',
  inquiry_type: 'Sales & Pricing',
};

let visitor = null;
let operator = null;
beforeAll(async () => {
  visitor = client(server.url);
  operator = await signInOperator(server);
});
beforeEach(async () => {
  server.services.rateLimits = false;
  for (const table of ['contact_replies', 'contact_messages', 'subscribers', 'mail', 'rate_limits']) {
    await server.storage.sql(`delete from ${table}`);
  }
});

const submit = (change = {}, headers = {}) =>
  visitor.post('/api/v1/contact/submit', { ...MESSAGE, ...change }, headers);
const messages = (query = '') => operator.all(`/api/operator/contact-messages${query}`);
const subscribers = (query = '') => operator.all(`/api/operator/subscribers${query}`);
const subscribe = (email) => visitor.post('/api/v1/newsletter/subscribe', { email });
const confirm = (token) => visitor.post(`/api/v1/newsletter/confirm/${token}`);
const statusOf = async (email) => (await subscribers()).find((one) => one.email === email)?.status;
const lastMail = async (email) => (await mailTo(server, email)).at(-1);

async function ask(email) {
  await subscribe(email);
  return new URL((await lastMail(email)).action.url).searchParams.get('confirm');
}

async function join(email) {
  const token = await ask(email);
  await confirm(token);
  return { token, oneClick: new URL((await lastMail(email)).unsubscribeUrl).pathname };
}

test('a message is kept as it was written, and mailed to the operator alone', async () => {
  const { status, body } = await submit({ name: '  <b>Cafe</b> Owner ' });
  expect([status, body.success]).toEqual([201, true]);
  expect(body.message).toBe("Thank you for contacting us. We'll get back to you within 24 hours.");
  expect(await messages()).toMatchObject([{ ...MESSAGE, id: body.data.id, name: '<b>Cafe</b> Owner', handled: false }]);
  expect(await mailTo(server, 'operator@example.com')).toMatchObject([
    {
      replyTo: 'owner@example.com',
      subject: 'Sales & Pricing: a message from <b>Cafe</b> Owner',
      paragraphs: [
        'From: <b>Cafe</b> Owner, Corner Cafe, owner@example.com, +91 (80) 000-0000',
        'Do you print on 58 mm paper?',
        'We have two counters.',
      ],
    },
  ]);
  expect(await mailTo(server, 'owner@example.com')).toEqual([]);
});

test('each fault in a message is named under its field, and nothing is kept', async () => {
  expect((await visitor.post('/api/contact/submit', {})).body.fields).toEqual({
    name: 'Name is required',
    email: 'Email is required',
    phone: 'Phone number is required',
    inquiry_type: 'Please select an inquiry type',
    message: 'Message is required',
  });
  const faults = [
    ['name', '   ', 'Name is required'],
    ['name', null, 'Name is required'],
    ['name', 7, 'Must be text'],
    ['name', 'x'.repeat(201), 'At most 200 characters'],
    ['name', 'Two\r\nlines', 'Must not contain control characters'],
    ['name', '\ud800', 'Must not contain control characters'],
    ['email', ' ', 'Email is required'],
    ['email', 'owner@example', 'Please enter a valid email address'],
    ['email', 'the owner@example.com', 'Please enter a valid email address'],
    ['email', 'one,two@example.com', 'Please enter a valid email address'],
    ['email', `${'x'.repeat(250)}@example.com`, 'Please enter a valid email address'],
    ['company', 'x'.repeat(201), 'At most 200 characters'],
    ['phone', '', 'Phone number is required'],
    ['phone', '80 0000 ext. 4', 'Please enter a valid phone number'],
    ['inquiry_type', 'Complaint', 'Please select an inquiry type'],
    ['message', '\n\t ', 'Message is required'],
    ['message', 'x'.repeat(5_001), 'At most 5000 characters'],
    ['message', 'a\0b', 'Must not contain control characters'],
  ];
  for (const [field, value, message] of faults) {
    const { status, body } = await submit({ [field]: value });
    expect([status, body.fields]).toEqual([400, { [field]: message }]);
  }
  expect(await messages()).toEqual([]);
});

test('a company is optional, and an inquiry type may go by its short name', async () => {
  await submit({ company: undefined, inquiry_type: 'media', name: 'ಹೋಟೆಲ್ 🍛', message: 'x'.repeat(5_000) });
  expect(await messages()).toMatchObject([{ company: '', inquiry_type: 'Media & Press', name: 'ಹೋಟೆಲ್ 🍛' }]);
});

test('an address may send five messages in 15 minutes, and is told how long to wait', async () => {
  server.services.rateLimits = true;
  await submit({ name: '' });
  const burst = await Promise.all(Array.from({ length: 7 }, () => submit()));
  expect(burst.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 201, 429, 429]);

  server.setTime('2026-06-10T13:40:00+05:30');
  const refused = await submit();
  expectRefusal(refused, 429, 'rate_limit_exceeded');
  expect([refused.data, refused.headers.get('retry-after')]).toEqual([{ retry_after_seconds: 300 }, '300']);
  server.setTime('2026-06-10T13:45:00+05:30');
  expect((await submit()).status).toBe(201);
  expect(await messages()).toHaveLength(6);
});

test('a message repeated under one idempotency key is kept, mailed and counted once', async () => {
  server.services.rateLimits = true;
  const key = { 'idempotency-key': 'first try' };
  const ids = [];
  for (let count = 0; count < 6; count++) ids.push((await submit({}, key)).data.id);
  expect(await messages()).toMatchObject([...new Set(ids)].map((id) => ({ id })));
  expect(await mailTo(server, 'operator@example.com')).toHaveLength(1);
  expectRefusal(await submit({ message: 'Another' }, key), 409, 'idempotency_key_reused');
});

test('the operator pages through messages, replies by mail, reopens and deletes', async () => {
  const ids = [];
  for (const name of ['First', 'Second', 'Third']) ids.push((await submit({ name })).data.id);
  expect((await messages('?limit=2')).map(({ name }) => name)).toEqual(['Third', 'Second', 'First']);

  const path = `/api/operator/contact-messages/${ids[1]}`;
  expectRefusal(await operator.post(`${path}/replies`, { text: ' ' }), 400, 'invalid_input', 'text');
  expect(await operator.ok.post(`${path}/replies`, { text: 'Yes, we do.' })).toMatchObject({
    handled: true,
    replies: [{ text: 'Yes, we do.', operator_email: operator.email }],
  });
  const [reply, ...others] = await mailTo(server, 'owner@example.com');
  expect([reply.paragraphs[0], reply.replyTo, others]).toEqual(['Yes, we do.', 'operator@example.com', []]);
  expect((await messages('?status=handled')).map(({ name }) => name)).toEqual(['Second']);
  expect((await messages('?status=open')).map(({ name, replies }) => [name, replies])).toEqual([
    ['Third', []],
    ['First', []],
  ]);

  expect(await operator.ok.put(path, { handled: false })).toMatchObject({ handled: false, handled_at: null });
  await operator.ok.delete(path);
  expect(await server.storage.sql('select * from contact_replies')).toEqual([]);
  expectRefusal(await operator.put(path, { handled: true }), 404, 'not_found');
  expectRefusal(await operator.post(`${path}/replies`, { text: 'Too late' }), 404, 'not_found');
  expectRefusal(await operator.delete(path), 404, 'not_found');
});

test('nobody is subscribed until they confirm, and confirming twice welcomes them once', async () => {
  const email = newEmail();
  const token = await ask(email);
  await subscribe(` ${email.toUpperCase()} `);
  expect(token).toMatch(/^[\w-]{43}$/);
  expect(await subscribers()).toMatchObject([{ email, status: 'pending' }]);
  expect((await visitor.get(`/api/v1/newsletter/confirm/${token}`)).status).toBe(404);
  expectRefusal(await confirm('made-up'), 404, 'not_found');
  expect(await statusOf(email)).toBe('pending');

  const answers = await Promise.all([confirm(token), confirm(token)]);
  expect(answers.map(({ data }) => data)).toEqual([{ email }, { email }]);
  expect(await statusOf(email)).toBe('confirmed');
  expect((await mailTo(server, email)).map(({ kind }) => kind)).toEqual([
    'newsletter_confirm',
    'newsletter_confirm',
    'newsletter_subscribed',
  ]);
});

test('a confirmation link works for seven days, and the address is then forgotten', async () => {
  const [prompt, late] = [newEmail(), newEmail()];
  const tokens = [await ask(prompt), await ask(late)];
  server.now += 7 * DAY_MS - 1;
  await tidyUp(server.services);
  expect((await confirm(tokens[0])).status).toBe(200);
  server.now += 1;
  expectRefusal(await confirm(tokens[1]), 404, 'not_found');
  await tidyUp(server.services);
  expect(await server.storage.sql('select email from subscribers')).toEqual([{ email: prompt }]);
  server.now -= 7 * DAY_MS;
  operator = await signInOperator(server);
});

test("opening the unsubscribe link changes nothing, and a mail program's one click does", async () => {
  const email = newEmail();
  const { token, oneClick } = await join(email);
  const opened = await visitor.get(oneClick);
  expect(opened.bytes.toString()).toContain(`url=/newsletter?unsubscribe=${oneClick.split('/').at(-1)}`);
  expect(await statusOf(email)).toBe('confirmed');

  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  for (const _ of ['once', 'again']) {
    expect((await visitor.post(oneClick, 'List-Unsubscribe=One-Click', form)).status).toBe(200);
  }
  expectRefusal(await confirm(token), 404, 'not_found');
  expectRefusal(await visitor.post(`/api/v1/newsletter/unsubscribe/${token}`), 404, 'not_found');

  const fresh = await ask(email);
  expect(await statusOf(email)).toBe('unsubscribed');
  await confirm(fresh);
  expect(await subscribers()).toMatchObject([{ status: 'confirmed', unsubscribed_at: null }]);
});

test('a subscriber and a stranger get the same answers, and neither is mailed more than five times an hour', async () => {
  const [member, stranger] = [newEmail(), newEmail()];
  await join(member);
  await server.storage.sql('delete from mail');
  server.services.rateLimits = true;
  const seen = {};
  for (const email of [member, stranger]) {
    seen[email] = [];
    for (let count = 0; count < 6; count++) {
      const { status, bytes } = await subscribe(email);
      seen[email].push([status, bytes.toString().replace(email, '')]);
    }
    expect(await mailTo(server, email)).toHaveLength(5);
  }
  expect(seen[member]).toEqual(seen[stranger]);
  expect(seen[member].map(([status]) => status)).toEqual([200, 200, 200, 200, 200, 429]);
  expect(await statusOf(member)).toBe('confirmed');

  for (let count = 10; count < 20; count++) expect((await subscribe(newEmail())).status).toBe(200);
  expectRefusal(await subscribe(newEmail()), 429, 'rate_limit_exceeded');
});

test('the export holds confirmed addresses as text, with links that unsubscribe them', async () => {
  await join('=1+1@example.com');
  await join('the_desk@example.com');
  await ask('thexdesk@example.com');
  await visitor.post((await join('left@example.com')).oneClick);

  const rows = parse((await operator.get('/api/operator/subscribers/export')).bytes, { bom: true, columns: true });
  expect(rows.map(({ email }) => email)).toEqual(["'=1+1@example.com", 'the_desk@example.com']);
  await visitor.post(new URL(rows[0].one_click_url).pathname);
  expect((await subscribers('?status=unsubscribed&limit=1')).map(({ email }) => email)).toEqual([
    'left@example.com',
    '=1+1@example.com',
  ]);

  const found = await subscribers('?search=THE_');
  expect(found.map(({ email }) => email)).toEqual(['the_desk@example.com']);
  expect(JSON.stringify(found)).not.toContain('token');
  await operator.ok.delete(`/api/operator/subscribers/${found[0].id}`);
  expect(await statusOf('the_desk@example.com')).toBeUndefined();
  expectRefusal(await operator.delete(`/api/operator/subscribers/${found[0].id}`), 404, 'not_found');
});
