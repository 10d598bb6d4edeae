import { afterAll, beforeAll, expect, test } from 'vitest';
import { stripeStandIn } from '../../support/stripe.ts';
import { chargesFor, gatewayWith, PENDING } from './support.ts';

const CREATE = /^POST .*payment_intents$/;
const LIST = /^GET .*payment_intents$/;
let stripe = null;
let gateway = null;

beforeAll(async () => {
  stripe = await stripeStandIn();
  gateway = await gatewayWith(stripe.keys);
});
afterAll(() => stripe.close());

const withCard = (charges?) =>
  chargesFor(gateway, 'USD', ({ clientSecret }) => stripe.confirmSetup(clientSecret, { charges }));

test('two servers that ask at once take the money once, in cents', async () => {
  const charge = (await withCard())(4_901);
  const outcomes = await Promise.all([gateway.charge(charge), gateway.charge(charge)]);
  const intents = stripe.intentsOf(charge.tenantId);
  expect(intents).toMatchObject([{ amount: 4_901, currency: 'usd', description: 'A month' }]);
  expect(outcomes).toEqual(Array(2).fill({ state: 'paid', reference: intents[0].id }));
});

test('a charge whose answer never came is found again after Stripe has forgotten its key, pages back', async () => {
  const newCharge = await withCard();
  const first = newCharge();
  const impatient = await gatewayWith(stripe.keys, 100);
  stripe.next(CREATE, 'stall');
  while (stripe.intentsOf(first.tenantId).length === 0) expect(await impatient.charge(first)).toEqual(PENDING);
  for (let later = 0; later < 4; later++) await gateway.charge(newCharge());
  stripe.forgetIdempotencyKeys();
  const outcome = await gateway.charge(first);
  const intents = stripe.intentsOf(first.tenantId);
  expect(intents).toHaveLength(5);
  expect(outcome).toEqual({ state: 'paid', reference: intents[4].id });
});

test.each([
  ['card_declined', 'Your card was declined.'],
  ['authentication_required', expect.stringContaining('approve each payment')],
])('a charge that failed with %s stays failed, and the bank is asked once', async (code, reason) => {
  const charge = (await withCard(code))();
  expect(await gateway.charge(charge)).toEqual({ state: 'failed', reason });
  stripe.forgetIdempotencyKeys();
  expect(await gateway.charge(charge)).toEqual({ state: 'failed', reason });
  expect(stripe.intentsOf(charge.tenantId)).toHaveLength(1);
});

test.each([
  ['an outage', CREATE, [500, { error: { type: 'api_error' } }]],
  ['a rate limit', CREATE, [429, { error: { code: 'rate_limit' } }]],
  ['a key in use elsewhere', CREATE, [409, { error: { type: 'idempotency_error' } }]],
  ['an outage of the list', LIST, [503, { error: { type: 'api_error' } }]],
  ['a refused list', LIST, [400, { error: { type: 'invalid_request_error' } }]],
])('%s leaves a charge pending, and it is paid when asked again', async (_, call, fault) => {
  const charge = (await withCard())();
  stripe.next(call, fault);
  expect(await gateway.charge(charge)).toEqual(PENDING);
  expect(stripe.intentsOf(charge.tenantId)).toEqual([]);
  expect((await gateway.charge(charge)).state).toBe('paid');
});

test("a wrong key is the operator's fault: the charge waits, and the log says why without the key", async () => {
  const charge = (await withCard())();
  const wrong = await gatewayWith({ ...stripe.keys, stripeSecretKey: 'sk_test_revoked' });
  expect(await wrong.charge(charge)).toEqual(PENDING);
  expect(wrong.log.join()).toContain('StripeAuthenticationError 401');
  expect(wrong.log.join()).not.toContain('revoked');
});

test('a card that was removed, or belongs to other keys, fails', async () => {
  const charge = (await withCard())();
  await gateway.provider.forgetCard(charge.token);
  await gateway.provider.forgetCard(charge.token);
  expect((await gateway.charge(charge)).state).toBe('failed');
  expect(await gateway.charge({ ...charge, token: 'cus_gone:pm_gone' })).toEqual({
    state: 'failed',
    reason: 'Stripe no longer has this card. Please add it again.',
  });
});
