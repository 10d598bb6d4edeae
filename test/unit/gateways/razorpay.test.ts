import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { razorpayStandIn, rejection } from '../../support/razorpay.ts';
import { chargesFor, gatewayWith, PENDING } from './support.ts';

const ORDER = /^POST .*orders$/;
const DEBIT = /recurring$/;
let razorpay = null;
let gateway = null;

beforeAll(async () => {
  razorpay = await razorpayStandIn();
  gateway = await gatewayWith(razorpay.keys);
});
afterEach(() => Object.assign(razorpay.settings, { uniqueReceipts: true, listsOrders: true }));
afterAll(() => razorpay.close());

async function newCharge(amountMinor?) {
  return (await chargesFor(gateway, 'INR', ({ orderId }) => razorpay.authorise(orderId)))(amountMinor);
}
const debits = ({ tenantId }) => razorpay.debitsOf(tenantId);

test('a charge is pending through the pre-debit notice, and paid once the bank pays, even if later refunded', async () => {
  const charge = await newCharge(330_282);
  expect([await gateway.charge(charge), await gateway.charge(charge)]).toEqual([PENDING, PENDING]);
  expect(debits(charge)).toMatchObject([{ amount: 330_282, currency: 'INR' }]);
  for (const status of ['captured', 'refunded']) {
    const { id } = razorpay.settle(debits(charge)[0], status);
    expect(await gateway.charge(charge)).toEqual({ state: 'paid', reference: id });
  }
  expect(debits(charge)).toHaveLength(1);
});

test("a failed debit gives the bank's reason and is not tried again, but counts if the bank pays late", async () => {
  const charge = await newCharge();
  await gateway.charge(charge);
  razorpay.settle(debits(charge)[0], 'failed', 'Insufficient funds');
  expect(await gateway.charge(charge)).toEqual({ state: 'failed', reason: 'Insufficient funds' });
  razorpay.settle(debits(charge)[0], 'authorized');
  expect((await gateway.charge(charge)).state).toBe('paid');
  expect(debits(charge)).toMatchObject([{ status: 'captured' }]);
});

test('a debit that was authorised and given back uncaptured has not paid', async () => {
  const charge = await newCharge();
  await gateway.charge(charge);
  razorpay.settle(debits(charge)[0], 'refunded');
  expect((await gateway.charge(charge)).state).toBe('failed');
});

test('a debit that was accepted is not asked for again while Razorpay has yet to list it', async () => {
  const charge = await newCharge();
  razorpay.next(DEBIT, [200, { razorpay_payment_id: 'pay_unlisted' }]);
  expect([await gateway.charge(charge), await gateway.charge(charge)]).toEqual([PENDING, PENDING]);
  expect(debits(charge)).toEqual([]);
});

const faults = [
  ['a lost answer', 'lose'],
  ['an outage', [502, {}]],
  ['a rate limit', [429, { error: { description: 'Too many requests' } }]],
  ['a revoked key', rejection('Authentication failed')],
  ['an answer of another shape', [200, 'maintenance']],
];
const calls = [/^GET .*orders$/, ORDER, /payments$/, DEBIT];

test.each(faults)('%s at any step leaves a charge pending, and asking again makes one debit', async (_, fault) => {
  for (const call of calls) {
    const charge = await newCharge();
    razorpay.next(call, fault);
    const logged = gateway.log.length;
    expect([await gateway.charge(charge), await gateway.charge(charge)]).toEqual([PENDING, PENDING]);
    expect([gateway.log.length - logged, debits(charge).length]).toEqual([1, 1]);
  }
  expect(gateway.log.join()).not.toContain(razorpay.keys.razorpayKeySecret);
});

test('a call that hangs is given up on', async () => {
  const charge = await newCharge();
  const impatient = await gatewayWith(razorpay.keys, 100);
  razorpay.next(DEBIT, 'stall');
  while (debits(charge).length === 0) expect(await impatient.charge(charge)).toEqual(PENDING);
  expect(impatient.log.at(-1)).toContain('TimeoutError');
  await gateway.charge(charge);
  expect(debits(charge)).toHaveLength(1);
});

test.each([true, false])(
  'two servers at once debit one order (Razorpay refuses a repeated receipt: %s)',
  async (unique) => {
    razorpay.settings.uniqueReceipts = unique;
    const charge = await newCharge();
    expect(await Promise.all([gateway.charge(charge), gateway.charge(charge)])).toEqual([PENDING, PENDING]);
    expect(new Set(debits(charge).map(({ order_id }) => order_id)).size).toBe(1);
  },
);

test('nothing is debited while the list of orders is behind, since it could not be found again', async () => {
  const charge = await newCharge();
  Object.assign(razorpay.settings, { uniqueReceipts: false, listsOrders: false });
  expect([await gateway.charge(charge), await gateway.charge(charge), debits(charge)]).toEqual([PENDING, PENDING, []]);
  razorpay.settings.listsOrders = true;
  await gateway.charge(charge);
  await gateway.charge(charge);
  expect(debits(charge)).toHaveLength(1);
});

test('a charge is not mistaken for another whose receipt contains its id', async () => {
  const charge = await newCharge();
  await gateway.charge({ ...charge, id: `${charge.id}-2` });
  razorpay.settle(debits(charge)[0], 'captured');
  expect(await gateway.charge(charge)).toEqual(PENDING);
});

test('a debit that Razorpay refused stays refused when it would now be taken', async () => {
  const charge = await newCharge();
  const failed = { state: 'failed', reason: 'The mandate is paused' };
  razorpay.next(DEBIT, rejection(failed.reason));
  expect([await gateway.charge(charge), await gateway.charge(charge), debits(charge)]).toEqual([failed, failed, []]);
});

test('less than a rupee, or a removed card, fails', async () => {
  expect(await gateway.charge(await newCharge(99))).toEqual({
    state: 'failed',
    reason: expect.stringContaining('1.00'),
  });
  const charge = await newCharge();
  await gateway.provider.forgetCard(charge.token);
  await gateway.provider.forgetCard(charge.token);
  expect((await gateway.charge(charge)).state).toBe('failed');
});
