import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { listInvoices } from '../../src/server/modules/billing/invoices.ts';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { settleCharge } from '../../src/server/workflows/collect-payment.ts';
import { runBilling } from '../../src/server/workflows/run-billing.ts';
import { mailTo } from '../support/mail.ts';
import { expectRefusal, GSTIN } from '../support/selling.ts';
import { amounts, FAILING_CARD, on, useBilling } from './subscription-support.ts';

const { server, bank, gateway, onTrial, paying, goLive, runOn } = useBilling();

const MINUTE_MS = 60_000;
const PENDING = async () => ({ state: 'pending' });
const starts = async (owner) => (await owner.invoices()).map(({ periodStart }) => periodStart);
const statuses = async (owner) => (await owner.invoices()).map(({ status }) => status);

describe('trials', () => {
  test('one with a card is told once, three days ahead, and is then charged', async () => {
    const owner = await onTrial('professional');
    await owner.addCard();
    await runOn('2026-07-07T13:29:00+05:30');
    expect(await owner.mail()).toEqual([]);
    for (const date of ['2026-07-07', '2026-07-08', '2026-07-10T13:29:59+05:30']) await runOn(date);
    expect(bank.asked).toEqual([]);
    await runOn('2026-07-10');
    expect(await owner.current()).toMatchObject({ status: 'active', currentPeriodEnd: on('2026-08-10') });
    const [reminder, receipt, ...more] = await mailTo(server, owner.email);
    expect(reminder.paragraphs[0]).toContain('ends on 10 July 2026. We will then charge $99.00 for Professional');
    expect(receipt.paragraphs[0]).toBe('We received $99.00 from your Visa ending in 4242. Thank you.');
    expect(more).toEqual([]);
    expect(await owner.ok.get('/api/notifications')).toMatchObject([
      { title: receipt.subject },
      { title: reminder.subject },
    ]);
  });

  test('one without a card ends owing nothing, and adding a card does not start charging', async () => {
    const owner = await onTrial('professional');
    await runOn('2026-07-10');
    await owner.addCard();
    await runOn('2026-08-10');
    expect(await owner.current()).toMatchObject({ status: 'expired', unpaid: null, nextInvoice: null });
    expect([await owner.invoices(), await owner.mail()]).toEqual([[], ['trial_ended']]);
  });

  test('alerts that are turned off stay off', async () => {
    const [noMail, noAlerts] = [await onTrial('starter'), await onTrial('starter')];
    await noMail.ok.put('/api/settings/notifications', { emailNotifications: false });
    await noAlerts.ok.put('/api/settings/notifications', { billingAlerts: false });
    await noAlerts.addTables(4);
    await runOn('2026-07-10');
    const types = async (owner) => (await owner.ok.get('/api/notifications')).map(({ type }) => type);
    expect([await noMail.mail(), await types(noMail)]).toEqual([[], ['billing']]);
    expect([await noAlerts.mail(), await types(noAlerts)]).toEqual([['usage_near_limit'], ['usage']]);
  });
});

describe('the calendar', () => {
  test('a plan begun on 31 January renews on the last day of short months, and returns to the 31st', async () => {
    server.setTime(on('2028-01-31'));
    const owner = await paying('starter');
    for (const date of ['02-28', '02-29', '03-29', '03-30', '03-31', '04-30', '05-30', '05-31'])
      await runOn(`2028-${date}`);
    expect(await starts(owner)).toEqual(
      ['01-31', '02-29', '03-31', '04-30', '05-31'].map((date) => on(`2028-${date}`)),
    );
    expect([...bank.taken.values()]).toEqual([49, 49, 49, 49, 49]);

    const history = await owner.all('/api/billing/history?limit=2');
    expect(history.map(({ date }) => date.slice(5))).toEqual(['05-31', '04-30', '03-31', '02-29', '01-31']);
    expect(await owner.ok.get('/api/billing/history?from=2028-02-29&to=2028-03-31&status=paid')).toEqual(
      history.slice(2, 4),
    );
    expectRefusal(await owner.get('/api/billing/history?cursor=x'), 400, 'invalid_input', 'cursor');
  });

  test('a year begun on a leap day is announced a week ahead, and finds the leap day again', async () => {
    server.setTime(on('2028-02-29'));
    const owner = await paying('starter', { cycle: 'yearly' });
    for (const date of ['2029-02-21', '2029-02-28', '2030-02-28', '2031-02-28', '2032-02-29']) await runOn(date);
    expect(await starts(owner)).toEqual(['2028-02-29', '2029-02-28', '2030-02-28', '2031-02-28', '2032-02-29'].map(on));
    expect((await owner.mail()).slice(0, 3)).toEqual(['payment_receipt', 'renewal_ahead', 'payment_receipt']);
  });

  test('a server that was off for months bills the present period, not those when it served nobody', async () => {
    const owner = await paying('professional');
    await runOn('2026-11-20');
    await runOn('2026-11-21');
    expect(await starts(owner)).toEqual([on('2026-06-10'), on('2026-11-10')]);
    expect(await owner.current()).toMatchObject({ status: 'active', currentPeriodEnd: on('2026-12-10') });
  });
});

describe('a failed payment', () => {
  test('is tried after 1, 3, 7 and 13 days, and then the subscription ends with one debt', async () => {
    const owner = await paying('professional', { card: FAILING_CARD });
    expect(await owner.current()).toMatchObject({
      status: 'past_due',
      graceEndsAt: on('2026-06-24'),
      unpaid: { amount: 99, failure: 'Your card was declined.', nextAttemptAt: on('2026-06-11') },
    });
    const tried = [];
    for (let day = 10; day <= 30; day++) {
      const before = bank.asked.length;
      await runOn(`2026-06-${day}`);
      if (bank.asked.length > before) tried.push(day);
    }
    expect(tried).toEqual([11, 13, 17, 23]);
    await runOn('2026-07-10');
    await runOn('2026-08-10');
    expect(await owner.current()).toMatchObject({
      status: 'cancelled',
      graceEndsAt: on('2026-06-24'),
      unpaid: { amount: 99 },
    });
    expect(await owner.mail()).toEqual([...Array(5).fill('payment_failed'), 'subscription_ended']);

    expect((await owner.preview({})).notes[0]).toMatch(/for \$99.00, is still owed/);
    expect(await owner.ok.post(`${owner.path}/reactivate`)).toMatchObject({ status: 'past_due', restricted: true });
    await owner.addCard();
    expect(await owner.current()).toMatchObject({ status: 'active', restricted: false, unpaid: null });
    expect([...bank.taken.values()]).toEqual([99, 99]);
  });

  test('can be paid at once by the owner, who is told why if it fails again', async () => {
    bank.answer = async () => ({ state: 'failed', reason: 'Your card has insufficient funds.' });
    const owner = await paying('professional');
    const refused = await owner.post(`${owner.path}/pay`);
    expectRefusal(refused, 402, 'payment_failed');
    expect(refused.body.message).toBe('Your card has insufficient funds.');
    expect((await owner.current()).unpaid.nextAttemptAt).toBe(on('2026-06-11'));
    bank.answer = null;
    await Promise.all(Array.from({ length: 5 }, () => owner.post(`${owner.path}/pay`)));
    expect(await owner.current()).toMatchObject({ status: 'active', graceEndsAt: null });
    expect([...bank.taken.values()]).toEqual([99]);
  });

  test('follows when the only card has been removed', async () => {
    const owner = await paying('professional');
    await owner.ok.delete(`/api/payment-methods/${(await owner.ok.get('/api/payment-methods'))[0].id}`);
    await runOn('2026-07-10');
    expect(await owner.current()).toMatchObject({
      status: 'past_due',
      unpaid: { failure: 'There is no payment method.' },
    });
  });

  test('that the bank honours later pays the invoice, or becomes credit if that is already paid', async () => {
    bank.answer = async () => ({ state: 'failed', reason: 'Timed out at the bank.' });
    const owner = await paying('professional');
    await runOn('2026-06-11');
    bank.answer = null;
    const [first, second] = bank.asked;
    for (const { id } of [first, first, second, second])
      await settleCharge(server.services, { tenantId: owner.tenantId, chargeId: id });
    expect(await owner.current()).toMatchObject({ status: 'active', credit: 99 });
    expect((await owner.mail()).slice(2)).toEqual(['payment_receipt', 'payment_credited']);
  });
});

describe('exactly once', () => {
  let otherDatabase = null;
  beforeAll(async () => {
    otherDatabase = await openDatabase(server.storage);
  });
  afterAll(() => otherDatabase.close());

  test('two servers renew, number, charge and mail each restaurant once', async () => {
    server.setTime(on('2033-03-15'));
    const owners = await Promise.all(Array.from({ length: 6 }, () => paying('starter')));
    server.setTime(on('2033-04-15'));
    const servers = [server.services, { ...server.services, database: otherDatabase }];
    await Promise.all([...servers, ...servers].map((services) => runBilling(services)));

    expect([bank.asked.length, bank.taken.size]).toEqual([12, 12]);
    const invoices = (await Promise.all(owners.map((owner) => owner.invoices()))).flat();
    expect(invoices.map(({ number }) => number).sort()).toEqual(
      ['3233', '3334'].flatMap((year) => [1, 2, 3, 4, 5, 6].map((counter) => `TEST/${year}/00000${counter}`)),
    );
    for (const owner of owners) expect(await owner.mail()).toEqual(['payment_receipt', 'payment_receipt']);
  });

  test('after a server dies between charging and recording, another asks about the same charge', async () => {
    const owner = await paying('professional');
    await new Promise((died) => {
      bank.answer = (_, take) => take().then(() => new Promise(() => died()));
      runOn('2026-07-10');
    });
    bank.answer = null;
    const other = { ...server.services, database: otherDatabase };
    await runBilling(other);
    expect([bank.asked.length, await statuses(owner)]).toEqual([2, ['paid', 'pending']]);

    server.now += 5 * MINUTE_MS;
    await runBilling(other);
    expect(bank.asked[2]).toEqual(bank.asked[1]);
    expect([...bank.taken.values()]).toEqual([99, 99]);
    expect([await statuses(owner), await owner.mail()]).toEqual([
      ['paid', 'paid'],
      ['payment_receipt', 'payment_receipt'],
    ]);
  });

  test('a charge that is pending for days is never made again, whatever the owner does', async () => {
    bank.answer = PENDING;
    const owner = await paying('per-outlet');
    expectRefusal(await owner.post(`${owner.path}/pay`), 409, 'payment_pending');
    await owner.addCard('5555555555554444');
    for (const date of ['2026-06-11', '2026-06-12', '2026-06-13']) await runOn(date);
    expect(await owner.current()).toMatchObject({ status: 'active', unpaid: { pending: true } });
    expect(bank.asked).toEqual(Array(4).fill(bank.asked[0]));

    bank.answer = null;
    const hint = { tenantId: owner.tenantId, chargeId: bank.asked[0].id };
    await Promise.all(
      [hint, hint, { ...hint, chargeId: 'other' }, { ...hint, tenantId: 'other' }].map((one) =>
        settleCharge(server.services, one),
      ),
    );
    expect(await owner.invoices()).toMatchObject([{ status: 'paid', paidWith: 'Visa ending in 4242' }]);
    expect(await owner.mail()).toEqual(['payment_receipt']);
  });

  test('a gateway that breaks leaves its charge pending, and other restaurants are still billed', async () => {
    const [unlucky, lucky] = [await paying('starter'), await paying('starter')];
    bank.answer = (charge, take) =>
      charge.tenantId === unlucky.tenantId ? Promise.reject(new Error('Broken')) : take();
    await runOn('2026-07-10');
    expect([await statuses(unlucky), await statuses(lucky)]).toEqual([
      ['paid', 'pending'],
      ['paid', 'paid'],
    ]);
    expect(server.log.splice(0).filter((line) => line.includes('"err"'))).toEqual([expect.stringContaining('Broken')]);
  });

  test('the restaurant can be written to while its gateway is being asked', async () => {
    const owner = await onTrial('starter');
    await owner.addCard();
    bank.answer = async (_, take) => {
      await owner.addTables(1);
      return take();
    };
    await runOn('2026-07-10');
    expect([await statuses(owner), (await owner.ok.get('/api/tables')).length]).toEqual([['paid'], 1]);
  });

  test('a refused change gives its invoice number back', async () => {
    server.setTime(on('2034-05-01'));
    const owner = await paying('starter');
    server.setTime(on('2034-06-01'));
    expectRefusal(await owner.addTables(6), 403, 'plan_limit');
    await runOn('2034-06-01');
    expect((await owner.invoices()).map(({ number }) => number)).toEqual(['TEST/3435/000001', 'TEST/3435/000002']);
  });
});

describe('invoices', () => {
  let content = null;
  beforeAll(() => {
    content = server.services.content;
  });
  afterEach(() => {
    server.services.content = content;
  });

  test("they carry GST by the buyer's state, and keep the details that they were issued with", async () => {
    server.services.content = { ...content, company: { ...content.company, gstin: '29AAAAA0000A1ZY' } };
    const owner = await onTrial('per-outlet');
    await owner.addCard();
    await owner.ok.put('/api/settings/account', {
      companyName: 'Old Name',
      billingAddress: { city: 'Mysuru', state: 'Karnataka' },
    });
    await runOn('2026-07-10');
    await owner.ok.put('/api/settings/account', { companyName: 'New Name', gstin: GSTIN });
    await runOn('2026-08-10');
    // 2799 ÷ 1.18 is 2372.03, which leaves 426.97; halves are rounded apart so that they are equal.
    expect(await owner.invoices()).toMatchObject([
      { amount: 2799, taxable: 2372.04, taxes: ['CGST', 'SGST'].map((name) => ({ name, rate: 9, amount: 213.48 })) },
      { amount: 2799, taxable: 2372.03, taxes: [{ name: 'IGST', rate: 18, amount: 426.97 }] },
    ]);
    expect(await server.services.database.read(owner.tenantId, listInvoices)).toMatchObject([
      {
        sac: '997331',
        placeOfSupply: 'Karnataka (29)',
        buyer: { name: 'Old Name', address: 'Mysuru, Karnataka, India', gstin: null },
      },
      { placeOfSupply: 'Maharashtra (27)', buyer: { name: 'New Name', gstin: GSTIN } },
    ]);
  });
});

describe('real keys', () => {
  test('a demo never reaches the gateway or the mailbox, and has its own series', async () => {
    goLive();
    const demo = await onTrial('per-outlet', { demoExpiresAt: on('2026-06-11') });
    await demo.addCard();
    await demo.change({ endTrial: true });
    expect(await demo.invoices()).toMatchObject([{ number: 'DEMO/2627/000001', mode: 'demo', status: 'paid' }]);
    expect([bank.asked, await demo.mail()]).toEqual([[], []]);
  });

  test('test money buys nothing once they arrive, and a real invoice waits if they go', async () => {
    const owner = await paying('per-outlet', { card: FAILING_CARD });
    goLive();
    await runOn('2026-06-11');
    expect(await owner.current()).toMatchObject({
      mode: 'live',
      status: 'trialing',
      unpaid: null,
      hasPaymentMethod: false,
    });
    expectRefusal(await owner.put(owner.path, { planId: 'starter', endTrial: true }), 409, 'gateway_unavailable');

    await server.storage.sql(
      `update payment_methods set gateway = 'razorpay', token = 'real' where tenant_id = '${owner.tenantId}'`,
    );
    await runOn('2026-07-10');
    expect(await owner.invoices()).toMatchObject([{ status: 'void' }, { number: 'INV/2627/000001', status: 'paid' }]);

    server.services.gateways = { INR: gateway, USD: gateway };
    await runOn('2026-08-10');
    expect((await owner.invoices())[2]).toMatchObject({ number: 'INV/2627/000002', status: 'unpaid' });
    expect(amounts(await owner.invoices())).toEqual([2799, 2799, 2799]);
    expect([...bank.taken.values()]).toEqual([2799]);
  });
});
