import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { settleCharge } from '../../src/server/workflows/collect-payment.ts';
import { mailTo } from '../support/mail.ts';
import { expectRefusal } from '../support/selling.ts';
import { FAILING_CARD, on, useBilling } from './subscription-support.ts';

const { server, bank, onTrial, paying, runOn } = useBilling();

const HOUR_MS = 3_600_000;
const PENDING = async () => ({ state: 'pending' });
const DECLINED = async () => ({ state: 'failed', reason: 'Your card was declined.' });
const taken = () => [...bank.taken.values()].reduce((sum, amount) => sum + amount, 0);
const cancelNow = (owner) => owner.ok.post(`${owner.path}/cancel`, { cancel_at_cycle_end: false });

describe('no day is free', () => {
  test('to an owner who cancels and starts again every 23 hours', async () => {
    const owner = await paying('professional');
    for (let turn = 0; turn < 3; turn++) {
      server.now += 23 * HOUR_MS;
      await cancelNow(owner);
      await owner.ok.post(`${owner.path}/reactivate`);
    }
    expect(taken()).toBeCloseTo(99 + (3 * 99) / 30);
  });

  test('or who changes cycle as often, and none is paid for twice', async () => {
    const owner = await paying('professional');
    for (const cycle of ['yearly', 'monthly']) {
      server.now += 23 * HOUR_MS;
      await owner.change({ cycle });
    }
    // After 46 hours one day of the year is spent, and the month begins with the second.
    const { credit, currentPeriodEnd } = await owner.current();
    expect(currentPeriodEnd).toBe(on('2026-07-11'));
    expect(taken() - credit).toBeCloseTo(99 + 948 / 365);
  });

  test('and starting again without paying earns no second grace', async () => {
    const owner = await paying('per-outlet');
    await cancelNow(owner);
    server.setTime(on('2026-08-01'));
    bank.answer = PENDING;
    await owner.change({ cycle: 'yearly' });
    expect(await cancelNow(owner)).toMatchObject({ graceEndsAt: on('2026-06-24'), restricted: true });
  });
});

test('tables added to a yearly plan are invoiced within the month, and not a year later', async () => {
  const owner = await paying('per-table', { cycle: 'yearly', tables: 1 });
  server.setTime(on('2026-08-22'));
  // 292 of 365 days are left, which is four fifths.
  const amount = (20 * 12 * 295 * 4) / 5;
  const nextInvoice = { date: on('2026-09-10'), amount };
  expect(await owner.preview({ extraTables: 20 })).toMatchObject({ addedToNextInvoice: amount, nextInvoice });
  await owner.addTables(20);
  await runOn('2026-09-09');
  expect(await owner.current()).toMatchObject({ nextInvoice });
  for (const date of ['2026-09-10', '2026-10-10']) await runOn(date);
  expect([...bank.taken.values()]).toEqual([12 * 295, amount]);
  expect((await owner.current()).nextInvoice).toMatchObject({ date: on('2027-06-10'), amount: 21 * 12 * 295 });
});

describe('nobody holds credit and a debt at once', () => {
  test('going monthly while the bank considers a year, which it then refuses, owes a month', async () => {
    bank.answer = PENDING;
    const owner = await paying('per-outlet', { cycle: 'yearly' });
    await owner.change({ cycle: 'monthly' });
    bank.answer = (charge, take) => (charge.amountMinor > 15_000_00 ? DECLINED() : take());
    await runOn('2026-06-12');
    expect(await owner.current()).toMatchObject({ status: 'active', credit: 0, unpaid: null });
    expect(taken()).toBe(2799);
  });

  test('a late payment settles the invoice even if a second attempt was under way', async () => {
    bank.answer = DECLINED;
    const owner = await paying('professional');
    bank.answer = PENDING;
    await runOn('2026-06-11');
    const [first, second] = bank.asked;
    bank.answer = (charge, take) => (charge.id === first.id ? take() : DECLINED());
    for (const { id } of [first, second])
      await settleCharge(server.services, { tenantId: owner.tenantId, chargeId: id });
    expect(await owner.current()).toMatchObject({ status: 'active', credit: 0, unpaid: null });
    expect(taken()).toBe(99);
  });
});

describe('a repeated Idempotency-Key', () => {
  const KEY = { 'idempotency-key': 'once' };

  test('gets the first answer, however the subscription has changed since', async () => {
    const owner = await onTrial('starter');
    await owner.addCard();
    const subscribe = () => owner.ok.post('/api/subscriptions', { planId: 'professional', endTrial: true }, KEY);
    const [first, ...others] = await Promise.all([subscribe(), subscribe(), subscribe()]);
    expect(first).toMatchObject({ status: 'active', unpaid: null });
    server.setTime(on('2026-06-12'));
    await owner.ok.post(`${owner.path}/cancel`);
    expect([...others, await subscribe()]).toEqual([first, first, first]);
    expect(taken()).toBe(99);
  });

  test('does not try a declined card again', async () => {
    const owner = await paying('starter', { card: FAILING_CARD });
    const pay = () => owner.post(`${owner.path}/pay`, {}, KEY);
    const first = await pay();
    expectRefusal(first, 402, 'payment_failed');
    expect([(await pay()).body, bank.asked.length]).toEqual([first.body, 2]);
  });
});

describe('a state that is not recognised', () => {
  let content = null;
  beforeAll(() => {
    content = server.services.content;
  });
  afterEach(() => {
    server.services.content = content;
  });

  test("is taxed as the seller's, and the owner is asked to put it right", async () => {
    server.services.content = { ...content, company: { ...content.company, gstin: '29AAAAA0000A1ZY' } };
    const owner = await onTrial('per-outlet');
    await owner.addCard();
    const moveTo = (billingAddress) => owner.ok.put('/api/settings/account', { billingAddress });
    await moveTo({ state: 'Maharastr' });
    await runOn('2026-07-10');
    await moveTo({ street: '1 Station Road\nPune, Maharashtra 411001', state: '' });
    await runOn('2026-08-10');
    expect((await owner.invoices()).map(({ taxes }) => taxes[0].name)).toEqual(['CGST', 'IGST']);
    const asked = (await mailTo(server, owner.email)).filter(({ kind }) => kind === 'state_unknown');
    expect(asked.map(({ paragraphs }) => paragraphs[0])).toEqual([expect.stringContaining('Karnataka (29)')]);
  });
});
