import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { NO_TENANT, openDatabase } from '../../src/server/platform/database/database.ts';
import { claim, recordSetback } from '../../src/server/platform/mail/attempts.ts';
import { deliverMail } from '../../src/server/platform/mail/deliver.ts';
import { findMail, listMail, retryMail } from '../../src/server/platform/mail/outbox.ts';
import { queueMail } from '../../src/server/platform/mail/queue.ts';
import { tidyMail } from '../../src/server/platform/mail/tidy.ts';
import { certificateIn, SMTP_PASSWORD, startSmtp } from '../support/mail.ts';
import { useServer } from '../support/server.ts';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const LINK = 'https://pangat.example/reset-password#token=the-secret';
const action = { label: 'Open', url: LINK };

const server = useServer();
let relay = null;

beforeAll(async () => {
  relay = await startSmtp();
});
afterAll(() => relay.stop());
beforeEach(async () => {
  Object.assign(relay, { inbox: [], logins: 0, answer: null });
  await write(({ shared }) => shared.deleteFrom('mail').execute());
});

const write = (work) => server.services.database.write(NO_TENANT, work);
const outbox = async (filter = {}) => (await write((scope) => listMail(scope, { limit: 100, ...filter }))).items;
const statuses = async () => Object.fromEntries((await outbox()).map(({ to, status }) => [to, status]));
const through = (smtpUrl) => ({ ...server.services, mail: { ...server.services.mail, smtpUrl } });
const deliver = (smtpUrl = relay.url) => deliverMail(through(smtpUrl));
const recipients = () => relay.inbox.flatMap((message) => message.recipients);
const stored = async () => JSON.stringify([await server.storage.sql('select * from mail'), server.log]);

function queue(...mails) {
  return write(async (scope) => {
    for (const mail of mails) {
      const usual = { kind: 'test', to: 'owner@example.com', subject: 'Subject', paragraphs: ['Text'] };
      await queueMail(scope, { ...usual, ...(typeof mail === 'string' ? { to: mail } : mail) }, server.now);
    }
  });
}

test('a mail arrives once, as text and as HTML, and its links are then erased', async () => {
  const unsubscribeUrl = `https://pangat.example/api/leave?token=${'another-secret'.repeat(5)}`;
  const subject = 'बिल: ₹1,23,456.50';
  await queue({ subject, paragraphs: ['First.', 'நன்றி'], action, replyTo: 'guest@example.com', unsubscribeUrl });
  await deliver();
  await deliver();

  const [{ id }] = await outbox();
  expect(relay.inbox).toMatchObject([
    {
      recipients: ['owner@example.com'],
      from: { value: [{ name: 'Pangat', address: 'pangat@example.com' }] },
      replyTo: { text: 'guest@example.com' },
      messageId: `<${id}@example.com>`,
      subject,
    },
  ]);
  const [{ text, html, headerLines }] = relay.inbox;
  expect(text).toContain(`First.\n\nநன்றி\n\nOpen:\n${LINK}\n`);
  for (const part of [subject, 'நன்றி', `href="${LINK}"`, `href="${unsubscribeUrl}"`]) expect(html).toContain(part);
  expect(headerLines.map(({ line }) => line)).toEqual(
    expect.arrayContaining([
      `List-Unsubscribe: <${unsubscribeUrl}>`,
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    ]),
  );
  expect(await outbox()).toMatchObject([{ status: 'sent', action: null, sentAt: '2026-06-10T08:00:00.000Z' }]);
  expect(await stored()).not.toContain('secret');
});

test('what a person typed stays text, in the headers and in the HTML', async () => {
  const typed = 'Fish & <b>chips</b>\r\nBcc: other@example.com\r\n.\r\n"end"';
  await queue({ subject: typed, paragraphs: [typed], replyTo: 'guest@example.com\r\nCc: other@example.com' });
  await deliver();
  const [{ subject, headers, text, html }] = relay.inbox;
  expect(recipients()).toEqual(['owner@example.com']);
  expect(['bcc', 'cc'].filter((name) => headers.has(name))).toEqual([]);
  expect(subject).toBe('Fish & <b>chips</b> Bcc: other@example.com . "end"');
  expect(text).toContain(typed.replaceAll('\r', ''));
  expect(html).toContain('Fish &amp; &lt;b&gt;chips&lt;/b&gt;<br>Bcc: other@example.com<br>.<br>&quot;end&quot;');
  expect(html).not.toContain('<b>');
});

test('a recipient with a comma in it is not two recipients', async () => {
  await queue('one@example.com, two@example.com', 'next@example.com');
  await deliver();
  expect(recipients()).toContain('next@example.com');
  expect(recipients()).not.toContain('two@example.com');
});

test('a mail that is turned away for now is tried after 1, 2 and 4 minutes, under one Message-ID', async () => {
  const tries = [];
  relay.answer = (step, message) => step === 'data' && tries.push([server.now, message.messageId]) <= 3 && '451 Later';
  await queue({});
  const start = server.now;
  for (let minute = 0; minute <= 9; minute++) {
    server.now = start + minute * MINUTE;
    await deliver();
  }
  const [{ messageId }] = relay.inbox;
  expect(tries).toEqual([0, 1, 3, 7].map((minute) => [start + minute * MINUTE, messageId]));
  expect(await outbox()).toMatchObject([{ status: 'sent', attempts: 4, lastError: null }]);
});

test('the wait stops growing at half an hour, and the hundredth deferral is the last', async () => {
  relay.answer = (step) => step === 'to' && '452 Mailbox full';
  await queue({});
  await server.storage.sql('update mail set attempts = 98, deferrals = 98');
  await deliver();
  expect(await outbox()).toMatchObject([{ status: 'waiting', nextAttemptAt: '2026-06-10T08:30:00.000Z' }]);
  server.now += 30 * MINUTE;
  await deliver();
  expect(await outbox()).toMatchObject([{ status: 'failed', lastError: expect.stringContaining('Mailbox full') }]);
});

test('a refusal for good fails that mail alone, until the operator tries it again', async () => {
  relay.answer = (step, detail) => {
    if (step === 'to' && detail === 'gone@example.com') return '550 5.1.1 No such user';
    if (step === 'to' && detail === 'far@example.com') return '554 5.7.1 Relay access denied';
    return step === 'data' && detail.subject === 'Spam' && `554 Blocked: ${LINK}`;
  };
  await queue(
    'gone@example.com',
    'far@example.com',
    { to: 'spam@example.com', subject: 'Spam', action },
    'good@example.com',
  );
  await deliver();
  expect(await statuses()).toEqual({
    'gone@example.com': 'failed',
    'far@example.com': 'waiting',
    'spam@example.com': 'failed',
    'good@example.com': 'sent',
  });
  expect((await outbox({ to: 'spam@example.com' }))[0].lastError).toBe('Message failed: 554 Blocked: [hidden]');
  expect(server.log.join()).not.toContain('the-secret');

  relay.answer = null;
  const [gone] = await outbox({ to: 'Gone@example.com' });
  expect(gone.lastError).toContain('No such user');
  await write((scope) => retryMail(scope, gone.id, server.now));
  server.now += DAY;
  await deliver();
  expect(recipients()).toEqual(['good@example.com', 'gone@example.com', 'far@example.com']);
  await expect(write((scope) => retryMail(scope, gone.id, server.now))).rejects.toMatchObject({ code: 'mail_sent' });
});

test('a wrong SMTP password loses no mail, is tried once a minute, and is written nowhere', async () => {
  const spelt = (password) => `${password} ${Buffer.from(`\0pangat\0${password}`).toString('base64')}`;
  relay.answer = (step, password) => step === 'auth' && `535 Not accepted: ${spelt(password)}`;
  await queue('a@example.com', 'b@example.com', 'c@example.com');
  await server.storage.sql('update mail set deferrals = 99');
  for (const waitMs of [0, 2_000, 57_000, 1_000]) {
    server.now += waitMs;
    await deliver();
  }
  expect(relay.logins).toBe(2);
  const lastError = 'Invalid login: 535 Not accepted: [hidden] [hidden]';
  expect(await outbox()).toMatchObject(Array(3).fill({ status: 'waiting', lastError }));
  expect(await stored()).not.toContain(SMTP_PASSWORD);

  relay.answer = null;
  server.now += 2 * MINUTE;
  await deliver();
  expect(recipients().sort()).toEqual(['a@example.com', 'b@example.com', 'c@example.com']);
});

async function hangingUp() {
  const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void listener.close());
  await once(listener, 'listening');
  return `smtp://127.0.0.1:${listener.address().port}`;
}

test.each([
  ['hangs up', hangingUp],
  ['refuses the sender', () => relay.url, (step) => step === 'from' && '553 Sender is not yours'],
  ['was given no password', () => relay.url.replace(/\/\/.*@/, '//')],
  ['is shutting down', () => relay.url, (step) => step === 'to' && '421 Closing'],
])('a relay that %s fails no mail', async (_, url, answer) => {
  relay.answer = answer;
  await queue('a@example.com', 'b@example.com');
  await deliver(await url());
  expect(await outbox()).toMatchObject([
    { status: 'waiting', attempts: 0, nextAttemptAt: '2026-06-10T08:01:00.000Z' },
    { status: 'waiting', attempts: 1, lastError: expect.any(String) },
  ]);
});

test('where TLS is required, the password goes neither in the clear nor to an unknown certificate', async () => {
  await queue({});
  await deliver(`${relay.url}?tls=required`);
  expect([relay.logins, (await outbox())[0].lastError]).toEqual([0, expect.stringContaining('STARTTLS')]);

  const { key, cert } = certificateIn(server.storage.dataDir);
  const doubtful = await startSmtp({ key, cert, disabledCommands: [] });
  server.now += MINUTE;
  await deliver(`${doubtful.url}?tls=required`);
  expect([doubtful.logins, (await outbox())[0].lastError]).toEqual([0, expect.stringContaining('certificate')]);
  server.now += 2 * MINUTE;
  await deliver(`${doubtful.url}?tls=optional`);
  await doubtful.stop();
  expect(doubtful.inbox).toMatchObject([{ secure: true }]);
});

test('two servers share the queue, and send each mail once', async () => {
  // SQLite is for one server, so there the two runs share its connection.
  const database = server.storage.databaseUrl ? await openDatabase(server.storage) : null;
  const addresses = Array.from({ length: 20 }, (_, index) => `owner${index}@example.com`);
  await queue(...addresses);
  await Promise.all([deliver(), deliverMail({ ...through(relay.url), ...(database && { database }) })]);
  await database?.close();
  expect(recipients().sort()).toEqual(addresses.sort());
  expect(relay.logins).toBe(2);
});

test("a crashed server's mail is picked up after five minutes, and a retry does not cut that short", async () => {
  await queue({});
  const [{ id }] = await outbox();
  const abandoned = await write((scope) => claim(scope, id, server.now));
  await write((scope) => retryMail(scope, id, server.now));
  server.now += 5 * MINUTE - 1;
  await deliver();
  expect(relay.inbox).toEqual([]);

  // The first server was only frozen, and wakes while the second is sending.
  const late = { kind: 'refused', reason: 'Too late' };
  relay.answer = async (step) => {
    if (step === 'to') await write((scope) => recordSetback(scope, abandoned, late, server.now));
    if (step === 'data') relay.during = await statuses();
  };
  server.now += 1;
  await deliver();
  expect([relay.during, await statuses()]).toEqual([
    { 'owner@example.com': 'waiting' },
    { 'owner@example.com': 'sent' },
  ]);
});

test('a server that is stopping finishes the mail under way, and leaves the rest', async () => {
  const stopping = new AbortController();
  relay.answer = async (step) => {
    if (step !== 'data') return;
    stopping.abort();
    await pause(20);
  };
  await queue('a@example.com', 'b@example.com');
  await deliverMail(through(relay.url), stopping.signal);
  expect(await statuses()).toEqual({ 'a@example.com': 'sent', 'b@example.com': 'waiting' });
});

test('a link that expires goes ahead of other mail, or not at all once it is dead', async () => {
  const expiring = (to, minutes) => ({ to, action, expiresAtMs: server.now + minutes * MINUTE });
  await queue('invoice@example.com', expiring('late@example.com', 10), expiring('reset@example.com', 60));
  server.now += 10 * MINUTE;
  await deliver();
  expect(recipients()).toEqual(['reset@example.com', 'invoice@example.com']);

  await tidyMail(server.services);
  const [late] = await outbox({ status: 'expired' });
  expect(late).toMatchObject({ to: 'late@example.com', action: null });
  expect(await stored()).not.toContain('the-secret');
  await expect(write((scope) => retryMail(scope, late.id, server.now))).rejects.toMatchObject({ code: 'mail_expired' });
});

test('with no SMTP server, mail can be read in the outbox for 30 days', async () => {
  await queue({ to: 'a@example.com', action }, 'b@example.com', 'c@example.com');
  await deliverMail(server.services);
  const first = await write((scope) => listMail(scope, { limit: 2 }));
  expect(first.items.map(({ to }) => to)).toEqual(['c@example.com', 'b@example.com']);
  const [oldest] = await outbox({ cursor: first.nextCursor });

  server.now += 30 * DAY - 1;
  await tidyMail(server.services);
  const read = () => write((scope) => findMail(scope, oldest.id));
  expect(await read()).toMatchObject({ to: 'a@example.com', status: 'waiting', attempts: 0, action });
  server.now += 1;
  await tidyMail(server.services);
  await expect(read()).rejects.toMatchObject({ status: 404 });
});
