import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { chooseGateways } from '../../src/server/platform/gateways/choose.ts';
import { client, hire } from '../support/client.ts';
import { razorpayStandIn } from '../support/razorpay.ts';
import { expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { latestInvoice, METHODS, ownerOn, startPaying, testCard, withServices } from './payment-methods-support.ts';

const server = useServer();
const MASTERCARD = '5555555555554444';
const SAVES_THEN_FAILS = '4000000000000341';
let owner = null;
let accountant = null;

beforeAll(async () => {
  owner = await ownerOn(server, 'professional');
  accountant = await hire(owner, 'accountant');
});
beforeEach(() => server.storage.sql('delete from payment_methods'));

const add = (fields?, headers?) => owner.ok.post(METHODS, testCard(fields), headers);
const defaults = async () => (await owner.ok.get(METHODS)).filter(({ isDefault }) => isDefault).map(({ id }) => id);

test('with no keys, billing is in test mode, and a test card is saved as its brand, last digits and expiry', async () => {
  expect(await owner.ok.get(`${METHODS}/gateways`)).toEqual([
    { name: 'test', currencies: ['INR', 'USD'], testMode: true },
  ]);
  const first = await owner.post(METHODS, testCard({ cardNumber: '4242 4242-4242 4242' }));
  expect([first.status, first.data]).toEqual([
    201,
    {
      id: expect.any(String),
      type: 'card',
      brand: 'Visa',
      last4: '4242',
      expiryMonth: 12,
      expiryYear: 2030,
      holderName: 'Test Owner',
      isDefault: true,
      isExpired: false,
      gateway: 'test',
      createdAt: '2026-06-10T08:00:00.000Z',
    },
  ]);
  const second = await add({ cardNumber: '378282246310005', cvv: '1234' });
  expect(second).toMatchObject({ brand: 'American Express', last4: '0005', isDefault: false });
  expect(await accountant.ok.get('/api/v1/payment-methods')).toEqual([first.data, second]);

  expectRefusal(await owner.post(`${METHODS}/setups`, { gateway: 'stripe' }), 409, 'gateway_not_configured');
  expectRefusal(await client(server.url).post('/api/webhooks/stripe', {}), 404, 'not_found');
  expect((await owner.get('/subscription')).headers.get('content-security-policy')).not.toContain('https:');
});

const REFUSED = [
  ...['cardNumber', 'expiryMonth', 'expiryYear', 'cvv', 'holderName'].map((field) => [
    { [field]: undefined },
    400,
    'invalid_input',
    field,
  ]),
  [{ cardNumber: '4242' }, 400, 'invalid_input', 'cardNumber'],
  [{ cardNumber: '4000123412341234' }, 400, 'not_a_test_card', 'cardNumber'],
  [{ cvv: '12345' }, 400, 'invalid_input', 'cvv'],
  [{ expiryMonth: 13 }, 400, 'invalid_input', 'expiryMonth'],
  [{ expiryMonth: 5, expiryYear: 2026 }, 400, 'invalid_input', 'expiryMonth'],
  [{ expiryYear: 2025 }, 400, 'invalid_input', 'expiryYear'],
  [{ expiryYear: 2036 }, 400, 'invalid_input', 'expiryYear'],
  [{ holderName: ' ' }, 400, 'invalid_input', 'holderName'],
  [{ holderName: '4242 4242 4242 4242' }, 400, 'invalid_input', 'holderName'],
  [{ type: 'cheque' }, 400, 'invalid_input', 'type'],
  [{ token: 'seti_1' }, 400, 'invalid_input', 'token'],
  [{ cardNumber: '4000000000000002' }, 422, 'card_declined', 'cardNumber'],
  [{ cardNumber: '4000000000009995' }, 422, 'card_declined', 'cardNumber'],
  [{ cardNumber: '4000000000000069' }, 422, 'card_declined', 'cardNumber'],
  [{ cardNumber: '4000000000000127' }, 422, 'card_declined', 'cvv'],
];

test('a card that is incomplete, unpublished, expired or declined is refused by field, and nothing is saved', async () => {
  for (const [fields, ...refusal] of REFUSED) expectRefusal(await owner.post(METHODS, testCard(fields)), ...refusal);
  expect(await owner.ok.get(METHODS)).toEqual([]);
});

test("a card is good until its month has ended everywhere, and the years on offer follow the owner's calendar", async () => {
  await add({ expiryMonth: 6, expiryYear: 2026 });
  await add({ expiryYear: 2035 });
  const expired = async () => (await owner.ok.get(METHODS)).map(({ isExpired }) => isExpired);
  server.setTime('2026-06-30T23:59:00-12:00');
  expect(await expired()).toEqual([false, false]);
  server.setTime('2026-07-01T00:00:00-12:00');
  expect(await expired()).toEqual([true, false]);

  server.setTime('2027-01-01T00:30:00+05:30');
  const newYear = await ownerOn(server, 'per-table');
  expect((await newYear.post(METHODS, testCard({ expiryYear: 2036 }))).status).toBe(201);
});

test('there is one default however cards are added, chosen and removed, even at once', async () => {
  const cards = await Promise.all([add(), add(), add(), add()]);
  expect(await defaults()).toHaveLength(1);
  await Promise.all(cards.map(({ id }) => owner.ok.post(`${METHODS}/${id}/default`)));
  expect(await defaults()).toHaveLength(1);
  await Promise.all(cards.slice(1).map(({ id }) => owner.ok.delete(`${METHODS}/${id}`)));
  expect(await defaults()).toEqual([cards[0].id]);

  const lasting = await add();
  const ending = await add({ expiryMonth: 6, expiryYear: 2026 });
  const chosen = await add({ isDefault: true });
  expect(await defaults()).toEqual([chosen.id]);
  server.setTime('2026-07-02T00:00:00Z');
  await owner.ok.delete(`${METHODS}/${chosen.id}`);
  expect(await defaults()).toEqual([lasting.id]);
  for (const { id } of [lasting, cards[0]]) await owner.ok.delete(`${METHODS}/${id}`);
  expect(await defaults()).toEqual([ending.id]);
  expect(await owner.ok.delete(`${METHODS}/${ending.id}`)).toEqual({ id: ending.id, deleted: true });
  expectRefusal(await owner.delete(`${METHODS}/${ending.id}`), 404, 'not_found');
});

test('a PUT changes only what it sends, and never the number', async () => {
  const [first, second] = [await add(), await add({ cardNumber: MASTERCARD })];
  const put = ({ id }, body) => owner.put(`${METHODS}/${id}`, body);
  expect((await put(second, {})).data).toEqual(second);
  expect((await put(second, { expiryYear: 2031 })).data).toEqual({ ...second, expiryYear: 2031 });
  expectRefusal(await put(second, { expiryMonth: 1, expiryYear: 2026, holderName: 'Other' }), 400, 'invalid_input');
  expectRefusal(await put(second, { cardNumber: MASTERCARD }), 400, 'invalid_input', 'cardNumber');
  expectRefusal(await put(first, { isDefault: false }), 409, 'default_needed', 'isDefault');
  await put(second, { isDefault: true, expiryMonth: 3 });
  expect(await owner.ok.get(METHODS)).toEqual([
    { ...first, isDefault: false },
    { ...second, isDefault: true, expiryMonth: 3, expiryYear: 2031 },
  ]);
});

test('only an owner changes cards, and only their own', async () => {
  const card = await add();
  const stranger = await ownerOn(server, 'starter');
  const path = `${METHODS}/${card.id}`;
  const statuses = async (caller) =>
    [await caller.put(path, { expiryMonth: 1 }), await caller.post(`${path}/default`), await caller.delete(path)].map(
      ({ status }) => status,
    );
  expect([await statuses(accountant), await statuses(stranger)]).toEqual([
    [403, 403, 403],
    [404, 404, 404],
  ]);
  expect([await stranger.ok.get(METHODS), await owner.ok.get(METHODS)]).toEqual([[], [card]]);
});

test('a failed invoice is tried again as soon as there is a new default, and not for a replay', async () => {
  const payer = await ownerOn(server, 'starter');
  const failing = await payer.ok.post(METHODS, testCard({ cardNumber: SAVES_THEN_FAILS }));
  await startPaying(payer);
  expect(await latestInvoice(payer)).toMatchObject({ status: 'unpaid', failure: 'Your card was declined.' });

  const charges = () => server.storage.sql(`select id from billing_charges where tenant_id = '${payer.tenantId}'`);
  for (let asked = 0; asked < 2; asked++) {
    await payer.ok.post(`${METHODS}/${failing.id}/default`, undefined, { 'idempotency-key': 'again' });
  }
  const working = await payer.ok.post(METHODS, testCard({ cardNumber: MASTERCARD }));
  expect(await charges()).toHaveLength(2);

  await payer.ok.post(METHODS, testCard({ cardNumber: '4000002760003184', isDefault: true }));
  expect((await latestInvoice(payer)).failure).toContain('approve each payment');
  await payer.ok.post(`${METHODS}/${working.id}/default`);
  expect(await latestInvoice(payer)).toMatchObject({ status: 'paid', paidWith: 'Mastercard ending in 4444' });
});

/** Every row of every table that the database says it has, the log, and on SQLite its files as they lie on disk. */
async function everythingKept() {
  const { sql, databaseUrl, dataDir } = server.storage;
  const tables = await sql(
    databaseUrl
      ? 'select tablename as name from pg_tables where schemaname = current_schema()'
      : "select name from sqlite_master where type = 'table'",
  );
  const rows = databaseUrl
    ? await sql(tables.map(({ name }) => `select t::text from ${name} t`).join(' union all '))
    : await Promise.all(tables.map(({ name }) => sql(`select * from ${name}`)));
  const files = readdirSync(dataDir).map((file) => readFileSync(join(dataDir, file), 'latin1'));
  return { rows: JSON.stringify(rows), files: files.join(), log: server.log.join() };
}

const found = (kept, text) => Object.keys(kept).filter((place) => kept[place].includes(text));

/** Sends a card every way that it can succeed or be refused. Returns all that was answered. */
async function sendEverywhere(cvv, liveGateways) {
  const key = (name) => ({ 'idempotency-key': `${name}-${server.log.length}-${Math.random()}` });
  const card = testCard({ cvv, holderName: 'Kept Holder' });
  const repeated = key('saved');
  const saved = await owner.post(METHODS, card, repeated);
  const answers = [
    saved,
    await owner.post(METHODS, card, repeated),
    await owner.post(METHODS, { ...card, cardNumber: MASTERCARD }, repeated),
    await owner.post(METHODS, card),
    await owner.put(`${METHODS}/${saved.data.id}`, card),
    await owner.post(METHODS, JSON.stringify(card).slice(0, -1)),
    await owner.post(METHODS, { ...card, holderName: 'x'.repeat(2 ** 20) }),
    await accountant.post(METHODS, card),
    await client(server.url).post(METHODS, card),
    await withServices(server, { gateways: liveGateways }, () => owner.post(METHODS, card, key('live'))),
  ];
  expect(answers.map(({ status }) => status)).toEqual([201, 201, 409, 201, 400, 400, 413, 403, 401, 400]);
  for (const [fields] of REFUSED) answers.push(await owner.post(METHODS, { ...card, ...fields }, key('refused')));
  await server.storage.sql('delete from payment_methods where is_default = 0');
  return answers.map(({ bytes }) => bytes).join();
}

test('no card number or CVV reaches a table, the database file, the log or an answer', async () => {
  const razorpay = await razorpayStandIn();
  const liveGateways = await chooseGateways(razorpay.keys);
  // Any four digits turn up in a random id now and then. A leak would turn up every time.
  let kept = null;
  let isCvvKept = true;
  for (let cvv = 7391; isCvvKept && cvv < 7431; cvv++) {
    const answers = await sendEverywhere(String(cvv), liveGateways);
    kept = { ...(await everythingKept()), answers };
    isCvvKept = found(kept, String(cvv)).length > 0;
  }
  await razorpay.close();
  expect([isCvvKept, razorpay.requests]).toEqual([false, []]);

  const numbers = [testCard().cardNumber, MASTERCARD, ...REFUSED.map(([fields]) => fields.cardNumber)];
  for (const number of numbers.filter((one) => one?.length > 4)) {
    const hashes = ['md5', 'sha1', 'sha256'].map((name) => createHash(name).update(number).digest('hex'));
    for (const form of [number, number.replace(/(.{4})(?!$)/g, '$1 '), ...hashes])
      expect(found(kept, form)).toEqual([]);
  }
  // The same search does find what is meant to be there.
  expect(found(kept, 'Kept Holder')).toEqual(['rows', ...(server.storage.databaseUrl ? [] : ['files']), 'answers']);
  expect(found(kept, '"route":"/api/payment-methods"')).toEqual(['log']);
});

test('what an Idempotency-Key remembers depends on neither the CVV nor more of the number than its last four', async () => {
  const key = { 'idempotency-key': 'one card' };
  const first = await add({ cardNumber: '4000003560000008', cvv: '111' }, key);
  expect(await add({ cardNumber: '5104060000000008', cvv: '2222' }, key)).toEqual(first);
  expect(await owner.ok.get(METHODS)).toEqual([first]);
});

test('a restaurant keeps 20 cards and tries 30 an hour, and neither refusal keeps the card', async () => {
  const answers = await withServices(server, { rateLimits: true }, () =>
    Promise.all(Array.from({ length: 32 }, () => owner.post(METHODS, testCard()))),
  );
  const tally = (error) => answers.filter(({ body }) => body.error === error).length;
  expect([tally(undefined), tally('limit_reached'), tally('rate_limit_exceeded')]).toEqual([20, 10, 2]);
  expect(found(await everythingKept(), testCard().cardNumber)).toEqual([]);
});
