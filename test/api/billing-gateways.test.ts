import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { chooseGateways } from '../../src/server/platform/gateways/choose.ts';
import { runBilling } from '../../src/server/workflows/run-billing.ts';
import { client } from '../support/client.ts';
import { razorpayStandIn } from '../support/razorpay.ts';
import { expectRefusal } from '../support/selling.ts';
import { stripeStandIn } from '../support/stripe.ts';
import { METHODS, testCard } from './payment-methods-support.ts';
import { on, useBilling } from './subscription-support.ts';

const { server, onTrial, paying, goLive, runOn } = useBilling();

let [stripe, razorpay, standIns, otherDatabase] = [];
beforeAll(async () => {
  [stripe, razorpay] = await Promise.all([stripeStandIn(), razorpayStandIn()]);
  standIns = await chooseGateways({ ...stripe.keys, ...razorpay.keys });
  otherDatabase = await openDatabase(server.storage);
});
afterAll(() => Promise.all([stripe.close(), razorpay.close(), otherDatabase.close()]));

const deliver = (webhook) => client(server.url).ok.post(...webhook);
const statuses = async (owner) => (await owner.invoices()).map(({ status }) => status);

describe('through the stand-ins', () => {
  beforeEach(() => {
    server.services.gateways = standIns;
  });

  async function withCard(planId, name, inBrowser) {
    const owner = await onTrial(planId);
    await owner.ok.post(METHODS, inBrowser(await owner.ok.post(`${METHODS}/setups`, { gateway: name })));
    return owner;
  }
  const rupeeOwner = () => withCard('per-outlet', 'razorpay', ({ orderId }) => razorpay.authorise(orderId));

  test('Stripe: each renewal waits for its webhook, which may come twice and after a later one', async () => {
    const owner = await withCard('starter', 'stripe', ({ clientSecret }) =>
      stripe.confirmSetup(clientSecret, { charges: 'processing' }),
    );
    for (const date of ['2026-07-10', '2026-08-10']) {
      await runOn(date);
      expect(await owner.current()).toMatchObject({ status: 'active', unpaid: { amount: 49, pending: true } });
      const [intent] = stripe.intentsOf(owner.tenantId);
      const early = stripe.webhook('payment_intent.processing', intent, server.now);
      const paid = stripe.webhook(
        'payment_intent.succeeded',
        Object.assign(intent, { status: 'succeeded' }),
        server.now,
      );
      for (const webhook of [paid, early, paid]) await deliver(webhook);
    }
    expect(stripe.intentsOf(owner.tenantId).map(({ amount }) => amount)).toEqual([4900, 4900]);
    expect([await statuses(owner), await owner.mail()]).toEqual([['paid', 'paid'], Array(2).fill('payment_receipt')]);
  });

  test('Razorpay: each renewal waits two days for the bank, and its webhooks may come in any order', async () => {
    const owner = await rupeeOwner();
    for (const month of ['07', '08']) {
      for (const day of [10, 11, 12]) await runOn(`2026-${month}-${day}`);
      expect(await owner.current()).toMatchObject({ status: 'active', unpaid: { amount: 2799, pending: true } });
      const [debit] = razorpay.debitsOf(owner.tenantId);
      const early = razorpay.webhook('payment.authorized', debit);
      const paid = razorpay.webhook('payment.captured', razorpay.settle(debit, 'captured'));
      for (const webhook of [paid, early, paid]) await deliver(webhook);
    }
    expect(razorpay.debitsOf(owner.tenantId).map(({ amount }) => amount)).toEqual([279_900, 279_900]);
    expect([await statuses(owner), await owner.mail()]).toEqual([['paid', 'paid'], Array(2).fill('payment_receipt')]);
  });

  test('Razorpay is asked for one debit when two servers, webhooks and the owner all come at once', async () => {
    const owner = await rupeeOwner();
    razorpay.next(/recurring/, [502, {}]);
    await runOn('2026-07-10');
    const { notes } = JSON.parse(razorpay.requests.findLast(({ call }) => call.endsWith('recurring')).body);
    const webhooks = () => [1, 2, 3].map(() => deliver(razorpay.webhook('payment.failed', { notes })));
    await Promise.all(webhooks());
    expect(razorpay.debitsOf(owner.tenantId)).toHaveLength(0);

    server.setTime(on('2026-07-11'));
    await Promise.all([
      ...webhooks(),
      runBilling(server.services),
      runBilling({ ...server.services, database: otherDatabase }),
      owner.post(`${owner.path}/pay`),
    ]);
    expect(razorpay.debitsOf(owner.tenantId)).toHaveLength(1);

    await deliver(razorpay.webhook('payment.failed', razorpay.settle(razorpay.debitsOf(owner.tenantId)[0], 'failed')));
    server.setTime(on('2026-07-12'));
    await Promise.all([
      ...[1, 2, 3].map(() => owner.post(`${owner.path}/pay`)),
      runBilling(server.services),
      runBilling({ ...server.services, database: otherDatabase }),
    ]);
    expect(razorpay.debitsOf(owner.tenantId).map(({ status }) => status)).toEqual(['created', 'failed']);
  });

  test("a gateway's test keys take no number from the real series", async () => {
    const owner = await rupeeOwner();
    expect(await owner.change({ endTrial: true })).toMatchObject({ mode: 'test' });
    expect((await owner.invoices())[0].number).toMatch(/^TEST\//);
  });
});

describe('live keys', () => {
  test('a year paid with test money becomes one trial, as soon as they arrive', async () => {
    const owner = await paying('per-outlet', { cycle: 'yearly' });
    goLive();
    await runOn('2026-06-20');
    expect(await owner.current()).toMatchObject({ status: 'trialing', currentPeriodEnd: on('2026-07-20') });
  });

  test('a server that loses them takes no test card from anyone, and blames no restaurant', async () => {
    const testMode = server.services.gateways;
    goLive();
    const customer = await onTrial('per-outlet');
    await server.storage.sql(
      `insert into payment_methods values ('${customer.tenantId}', 'card', 'razorpay', 'real', 'Visa', '1111', 12, 2035, '', 1, '')`,
    );
    await customer.change({ endTrial: true });

    for (const gateways of [standIns, testMode]) {
      server.services.gateways = gateways;
      for (const owner of [customer, await onTrial('starter')]) {
        expect(await owner.ok.get(`${METHODS}/gateways`)).toEqual([]);
        expect(await owner.ok.get(METHODS)).toEqual([]);
        expectRefusal(await owner.post(METHODS, testCard()), 409, 'gateway_not_configured');
      }
    }
    expect((await customer.ok.get('/api/subscriptions/plans')).filter(({ payable }) => payable)).toEqual([]);
    for (const date of ['2026-07-10', '2026-07-30']) await runOn(date);
    expect(await customer.current()).toMatchObject({ mode: 'live', status: 'active', unpaid: { amount: 2799 } });
    expectRefusal(await customer.post(`${customer.path}/pay`), 402, 'payment_failed');

    goLive();
    await runOn('2026-07-31');
    expect([await statuses(customer), await customer.mail()]).toEqual([
      ['paid', 'paid'],
      Array(2).fill('payment_receipt'),
    ]);
  });
});
