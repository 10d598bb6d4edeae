import { beforeAll, describe, expect, test } from 'vitest';
import { client, hire, signUp } from '../support/client.ts';
import { signInOperator } from '../support/operator.ts';
import { expectRefusal } from '../support/selling.ts';
import { amounts, FAILING_CARD, on, useBilling } from './subscription-support.ts';

const { server, bank, onTrial, paying, runOn } = useBilling();

let operator = null;
beforeAll(async () => {
  operator = await signInOperator(server);
});

/** Makes the change, having checked that its preview foretold everything about it. */
async function changeAsPreviewed(owner, choice) {
  const [preview, before] = [await owner.preview(choice), await owner.invoices()];
  const after = await owner.change({ ...choice, amountDue: preview.amountDue });
  const issued = (await owner.invoices()).slice(before.length);
  const { planId, cycle, quantity, addOns, price, status, currentPeriodEnd, nextInvoice } = preview;
  expect(after).toMatchObject({ status, currentPeriodEnd, nextInvoice });
  expect(preview.effective === 'now' ? after : after.scheduledChange).toMatchObject({
    planId,
    cycle,
    quantity,
    addOns,
    price,
  });
  if (preview.effective === 'now') expect(after.credit).toBe(preview.credit);
  expect(issued.flatMap(({ lines }) => lines)).toEqual(preview.lines);
  expect(issued[0]?.amount ?? 0).toBe(preview.amountDue);
  return preview;
}

test('a visitor sees both price lists, with their add-ons and the length of the trial', async () => {
  const plans = await client(server.url).ok.get('/api/v1/subscriptions/plans');
  expect(
    plans.map((plan) => [plan.id, plan.currency, plan.monthlyPrice, plan.yearlyPrice, plan.popular, plan.trialDays]),
  ).toEqual([
    ['per-table', 'INR', 369, 295, true, 30],
    ['per-outlet', 'INR', 2799, 2239, false, 30],
    ['starter', 'USD', 49, 39, false, 30],
    ['professional', 'USD', 99, 79, true, 30],
    ['enterprise', 'USD', 199, 159, false, 30],
  ]);
  expect(plans[0].addOns.map(({ name, monthlyPrice, available }) => [name, monthlyPrice, available])).toEqual([
    ['Additional Location', 999, true],
    ['Advanced Analytics', 699, true],
    ['Priority Support', 1299, true],
    ['Custom Integration', 3499, true],
  ]);
});

test('signing up starts a trial, which only an owner changes and a waiter sees without amounts', async () => {
  const owner = await signUp(server.url);
  const subscription = await owner.ok.get('/api/subscriptions/current');
  expect(subscription).toMatchObject({
    planId: 'professional',
    status: 'trialing',
    currentPeriodEnd: on('2026-07-10'),
    cancelAtPeriodEnd: false,
    mode: 'test',
    nextInvoice: { date: on('2026-07-10'), amount: 99 },
    entitlements: { advancedAnalytics: true },
  });
  const member = await hire(owner, 'manager');
  expect((await member.post('/api/subscriptions/preview-change', { planId: 'starter' })).status).toBe(200);
  expectRefusal(await member.put(`/api/subscriptions/${subscription.id}`, { planId: 'starter' }), 403, 'forbidden');
  await owner.ok.put(`/api/staff/${member.staff.id}`, { role: 'waiter' });
  for (const path of ['/api/subscriptions/current', '/api/subscriptions/usage', '/api/billing/history']) {
    expectRefusal(await member.get(path), 403, 'forbidden');
  }
  expect(await member.ok.get('/api/subscriptions/standing')).toEqual({
    planId: 'professional',
    planName: 'Professional',
    status: 'trialing',
    currentPeriodEnd: on('2026-07-10'),
    daysLeft: 30,
    cancelAtPeriodEnd: false,
    graceEndsAt: null,
    restricted: false,
  });
});

test("one restaurant cannot reach another's subscription", async () => {
  const [owner, stranger] = [await onTrial('per-table'), await onTrial('per-table')];
  for (const call of ['PUT ', 'POST /cancel', 'POST /reactivate', 'POST /pay', 'PUT /add-ons/priority-support']) {
    const [method, end] = call.split(' ');
    expectRefusal(await stranger.send(method, owner.path + end, { planId: 'starter' }), 404, 'not_found');
  }
  expect(await owner.current()).toMatchObject({ planId: 'per-table', cancelAtPeriodEnd: false, addOns: [] });
});

test('bad choices are refused by field, and change nothing', async () => {
  const owner = await onTrial('per-table');
  await owner.addTables(4);
  const before = await owner.current();
  const twice = [{ id: 'priority-support' }, { id: 'priority-support' }];
  for (const [choice, status, error, field] of [
    [{ planId: 'platinum' }, 400, 'invalid_input', 'planId'],
    [{ cycle: 'weekly' }, 400, 'invalid_input', 'cycle'],
    [{ quantity: 4.5 }, 400, 'invalid_input', 'quantity'],
    [{ quantity: 3 }, 409, 'exceeds_plan', 'quantity'],
    [{ planId: 'starter', quantity: 2 }, 400, 'invalid_input', 'quantity'],
    [{ addOns: twice }, 400, 'invalid_input', 'addOns'],
    [{ addOns: [{ id: 'priority-support', quantity: 2 }] }, 400, 'invalid_input', 'quantity'],
    [{ planId: 'starter', addOns: [{ id: 'advanced-analytics' }] }, 409, 'add_on_unavailable', 'addOns'],
    [{ planId: 'per-outlet', addOns: [{ id: 'additional-location' }] }, 409, 'add_on_unavailable', 'addOns'],
  ]) {
    expectRefusal(await owner.put(owner.path, choice), status, error, field);
    expectRefusal(await owner.post('/api/subscriptions/preview-change', choice), status, error, field);
  }
  expectRefusal(await owner.put(`${owner.path}/add-ons/gold-plating`), 404, 'not_found', 'addOnId');
  expectRefusal(await owner.post(`${owner.path}/cancel`, { cancel_at_cycle_end: 'yes' }), 400, 'invalid_input');
  expectRefusal(await owner.post(`${owner.path}/pay`), 409, 'nothing_to_pay');
  expect((await owner.preview({ endTrial: true })).needsPaymentMethod).toBe(true);
  expectRefusal(await owner.put(owner.path, { endTrial: true }), 409, 'payment_method_required');
  expect(await owner.current()).toEqual(before);
});

test('a restaurant with no subscription has no limits and no bills, until it subscribes', async () => {
  const owner = await onTrial(null);
  expectRefusal(await owner.get('/api/subscriptions/current'), 404, 'not_found');
  expect(await owner.ok.get('/api/subscriptions/standing')).toBeNull();
  expect((await owner.addTables(8)).status).toBe(201);
  expect((await owner.ok.get('/api/subscriptions/usage')).limits).toEqual({
    tables: -1,
    staff: -1,
    outlets: -1,
    orders: -1,
  });
  expectRefusal(await owner.post('/api/subscriptions', { planId: 'starter' }), 409, 'exceeds_plan');
  expect((await owner.get('/api/subscriptions/current')).status).toBe(404);

  const choice = { planId: 'per-table', cycle: 'yearly' };
  const expected = { status: 'trialing', quantity: 8, price: 8 * 295 * 12, currentPeriodEnd: on('2026-07-10') };
  expect(await owner.preview(choice)).toMatchObject(expected);
  expect(await owner.post('/api/subscriptions', choice)).toMatchObject({ status: 201, data: expected });
});

describe('changing plan', () => {
  test('in a trial it is free and immediate, even to the other price list', async () => {
    const owner = await onTrial('professional');
    server.setTime(on('2026-06-25'));
    expect(await changeAsPreviewed(owner, { planId: 'per-outlet' })).toMatchObject({
      effective: 'now',
      currency: 'INR',
      status: 'trialing',
      currentPeriodEnd: on('2026-07-10'),
      amountDue: 0,
    });
    expect(await owner.invoices()).toEqual([]);
  });

  test('an upgrade charges the difference for the days that are left', async () => {
    const owner = await paying('starter');
    server.setTime(on('2026-06-20'));
    const { lines } = await changeAsPreviewed(owner, { planId: 'professional' });
    // Two thirds of 49 and of 99.
    expect(lines).toEqual([
      { description: 'Unused time on Starter, monthly (20 of 30 days)', quantity: 1, amount: -32.67 },
      { description: 'Professional, monthly (20 of 30 days)', quantity: 1, amount: 66 },
    ]);
    expect([...bank.taken.values()]).toEqual([49, 33.33]);
    expectRefusal(await owner.post('/api/subscriptions', { planId: 'starter' }), 409, 'already_subscribed');
  });

  test('a quote that has gone stale is refused with the new amount', async () => {
    const owner = await paying('professional');
    const { amountDue } = await owner.preview({ planId: 'enterprise' });
    server.setTime(on('2026-06-13'));
    const refused = await owner.put(owner.path, { planId: 'enterprise', amountDue });
    expectRefusal(refused, 409, 'amount_changed');
    expect([amountDue, refused.data.amountDue]).toEqual([100, 90]);
  });

  test('the same upgrade sent ten times at once is charged once', async () => {
    const owner = await paying('professional');
    await Promise.all(Array.from({ length: 10 }, () => owner.change({ planId: 'enterprise' })));
    expect(amounts(await owner.invoices())).toEqual([99, 100]);
    expect(bank.asked).toHaveLength(2);
  });

  test('a downgrade leaves credit, which pays later invoices until it is gone', async () => {
    const owner = await paying('enterprise');
    server.setTime(on('2026-06-25'));
    expect(await changeAsPreviewed(owner, { planId: 'starter' })).toMatchObject({
      amountDue: 0,
      credit: (199 - 49) / 2,
    });
    await runOn('2026-07-10');
    await runOn('2026-08-10');
    expect(amounts(await owner.invoices())).toEqual([199, 0, 0, 2 * 49 - 75]);
    expect([...bank.taken.values()]).toEqual([199, 23]);
    expect((await owner.current()).credit).toBe(0);
  });

  test('going yearly starts a year today, less what is unused of the month', async () => {
    const owner = await paying('professional');
    server.setTime(on('2026-06-30'));
    expect(await changeAsPreviewed(owner, { cycle: 'yearly' })).toMatchObject({
      amountDue: 12 * 79 - 33,
      currentPeriodEnd: on('2027-06-30'),
    });
  });

  test('an owner whose yearly charge failed can go monthly, and owes a month and not a year', async () => {
    const owner = await paying('professional', { cycle: 'yearly', card: FAILING_CARD });
    expect((await owner.current()).unpaid.amount).toBe(948);
    await changeAsPreviewed(owner, { cycle: 'monthly' });
    await owner.addCard();
    expect((await owner.invoices()).map(({ status, amount }) => [status, amount])).toEqual([
      ['void', 948],
      ['paid', 99],
    ]);
    expect(await owner.current()).toMatchObject({ status: 'active', credit: 0, unpaid: null });
  });

  test("a move to the other price list waits for the period's end, and can be called off", async () => {
    const owner = await paying('per-table', { tables: 2, addOns: [{ id: 'priority-support' }] });
    server.setTime(on('2026-06-25'));
    await owner.addTables(1);
    expect(await changeAsPreviewed(owner, { planId: 'starter' })).toMatchObject({
      effective: 'period_end',
      effectiveAt: on('2026-07-10'),
      amountDue: 0,
      notes: ['Priority Support ends with this change.'],
    });
    expect(await owner.change({ planId: 'per-table' })).toMatchObject({ scheduledChange: null, quantity: 3 });
    expect(await owner.change({ planId: 'starter' })).toMatchObject({ planId: 'per-table' });
    const refused = await owner.addTables(3);
    expectRefusal(refused, 403, 'plan_limit');
    expect(refused.body.message).toContain('You move to Starter on 10 July 2026');

    await runOn('2026-07-10');
    expect(await owner.current()).toMatchObject({ planId: 'starter', addOns: [], scheduledChange: null });
    expect((await owner.invoices()).map(({ currency, amount }) => [currency, amount])).toEqual([
      ['INR', 2 * 369 + 1299],
      ['INR', 369 / 2],
      ['USD', 49],
    ]);
  });

  test('an add-on is prorated on and off, and one that people deliver opens a request', async () => {
    const owner = await paying('per-outlet');
    const path = `${owner.path}/add-ons/custom-integration`;
    server.setTime(on('2026-06-25'));
    await owner.ok.put(path);
    expect(await owner.ok.put(path)).toMatchObject({ price: 2799 + 3499 });
    expect(amounts(await owner.invoices())).toEqual([2799, 3499 / 2]);
    expect(await owner.ok.get('/api/support/chats')).toMatchObject([
      { kind: 'request', subject: 'Custom Integration' },
    ]);
    server.setTime(on('2026-07-07'));
    expect(await owner.ok.delete(path)).toMatchObject({ price: 2799, addOns: [], credit: 349.9 });
  });
});

describe('cancelling', () => {
  test('it can be called off until the period ends, and afterwards starting again is a new period', async () => {
    const owner = await paying('starter');
    const cancel = () => owner.ok.post(`${owner.path}/cancel`, { cancel_at_cycle_end: true });
    expect(await cancel()).toMatchObject({ status: 'active', cancelAtPeriodEnd: true, nextInvoice: null });
    expect(await owner.ok.post(`${owner.path}/reactivate`)).toMatchObject({ cancelAtPeriodEnd: false });
    await cancel();
    await runOn('2026-07-10');
    await runOn('2026-08-10');
    expect(await owner.current()).toMatchObject({
      status: 'cancelled',
      graceEndsAt: on('2026-07-24'),
      restricted: true,
    });
    expectRefusal(await owner.post(`${owner.path}/cancel`), 409, 'subscription_ended');
    expect(await owner.change({})).toMatchObject({ status: 'cancelled' });
    expect(await owner.mail()).toEqual(['payment_receipt', 'subscription_ended']);

    server.setTime(on('2026-08-15'));
    const restart = () => owner.ok.post(`${owner.path}/reactivate`, {}, { 'idempotency-key': 'restart' });
    const restarted = await restart();
    expect(restarted).toMatchObject({
      status: 'active',
      currentPeriodEnd: on('2026-09-15'),
      restricted: false,
      unpaid: null,
    });
    expect(await restart()).toEqual(restarted);
    expect([...bank.taken.values()]).toEqual([49, 49]);
  });

  test('cancelling at once keeps the unused days as credit', async () => {
    const owner = await paying('professional');
    server.setTime(on('2026-06-20'));
    expect(await owner.ok.post(`${owner.path}/cancel`, { cancel_at_cycle_end: false })).toMatchObject({
      status: 'cancelled',
      currentPeriodEnd: on('2026-06-20'),
      credit: 66,
    });
    server.setTime(on('2026-09-01'));
    expect(await changeAsPreviewed(owner, { planId: 'enterprise' })).toMatchObject({
      amountDue: 199 - 66,
      status: 'active',
    });
  });

  test('a cancelled trial resumes, and is never given twice', async () => {
    const owner = await onTrial('starter');
    await owner.ok.post(`${owner.path}/cancel`, { cancel_at_cycle_end: false });
    server.setTime(on('2026-06-20'));
    expect(await owner.ok.post(`${owner.path}/reactivate`)).toMatchObject({
      status: 'trialing',
      currentPeriodEnd: on('2026-07-10'),
    });
    server.setTime(on('2026-07-11'));
    expectRefusal(await owner.post('/api/subscriptions', { planId: 'professional' }), 409, 'payment_method_required');
  });
});

describe('promo codes', () => {
  const make = (promo) => operator.ok.post('/api/operator/promo-codes', promo);
  const apply = (owner, code) => owner.post('/api/subscriptions/promo-code', { code });

  test('a percentage lasts its months, and credit is for what was paid and not the list price', async () => {
    expect(await make({ code: 'half', percentOff: 50, durationMonths: 2 })).toMatchObject({
      code: 'HALF',
      description: '50% off for 2 months',
    });
    const owner = await onTrial('enterprise');
    await owner.addCard();
    expect((await apply(owner, ' Half ')).data).toMatchObject({
      promo: { code: 'HALF', monthsLeft: 2 },
      nextInvoice: { amount: 99.5 },
    });
    await owner.change({ endTrial: true });
    server.setTime(on('2026-06-25'));
    expect((await changeAsPreviewed(owner, { planId: 'professional' })).credit).toBe((199 - 99) / 2 / 2);
    await runOn('2026-07-10');
    await runOn('2026-08-10');
    expect(amounts(await owner.invoices())).toEqual([99.5, 0, 49.5 - 25, 99]);
    expectRefusal(await apply(owner, 'HALF'), 409, 'promo_code_used');
  });

  test("three months' offer is three months' worth on a yearly plan, in its own currency only", async () => {
    await make({ code: 'RS500', amountOff: 500, currency: 'INR', durationMonths: 3 });
    await make({ code: 'EXTRA', percentOff: 5 });
    const owner = await onTrial('starter');
    expectRefusal(await apply(owner, 'RS500'), 409, 'promo_code_currency');
    await owner.change({ planId: 'per-outlet', cycle: 'yearly' });
    expect((await apply(owner, 'RS500')).data.nextInvoice.amount).toBe(12 * 2239 - 3 * 500);
    expectRefusal(await apply(owner, 'EXTRA'), 409, 'promo_code_in_use');
  });

  test('a code that is free for ever needs no card', async () => {
    await make({ code: 'PARTNER', percentOff: 100, durationMonths: null });
    const owner = await onTrial('starter');
    await apply(owner, 'PARTNER');
    await runOn('2026-07-10');
    await runOn('2026-08-10');
    expect(await owner.invoices()).toMatchObject(Array(2).fill({ amount: 0, status: 'paid' }));
    expect((await owner.current()).status).toBe('active');
  });

  test('a cap holds when eight restaurants redeem at once', async () => {
    const { id } = await make({ code: 'FIRST3', percentOff: 10, maxRedemptions: 3 });
    const owners = await Promise.all(Array.from({ length: 8 }, () => onTrial('starter')));
    const answers = await Promise.all(owners.map((owner) => apply(owner, 'FIRST3')));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 400, 400, 400, 400, 400]);
    const listed = (await operator.all('/api/operator/promo-codes?limit=2')).filter((promo) => promo.id === id);
    expect(listed).toMatchObject([{ redemptions: 3, status: 'used_up' }]);
  });

  test('unknown, disabled and expired codes are refused', async () => {
    const { id } = await make({ code: 'OOPS', percentOff: 90 });
    await make({ code: 'JUNE', percentOff: 10, expiresAt: '2026-07-01T00:00:00+05:30' });
    expect(await operator.ok.post(`/api/operator/promo-codes/${id}/disable`)).toMatchObject({ status: 'disabled' });
    const owner = await onTrial('starter');
    server.setTime('2026-07-01T00:00:00+05:30');
    for (const code of ['NOPE', 'OOPS', 'JUNE'])
      expectRefusal(await apply(owner, code), 400, 'invalid_promo_code', 'code');
    expect((await owner.current()).promo).toBeNull();
  });

  test('an operator is told what is wrong with a new code', async () => {
    await make({ code: 'TAKEN', percentOff: 1 });
    for (const [promo, field] of [
      [{}, 'percentOff'],
      [{ percentOff: 101 }, 'percentOff'],
      [{ percentOff: 10, amountOff: 10, currency: 'INR' }, 'amountOff'],
      [{ amountOff: 10 }, 'currency'],
      [{ percentOff: 10, expiresAt: on('2026-06-09') }, 'expiresAt'],
      [{ percentOff: 10, code: 'two words' }, 'code'],
    ]) {
      expectRefusal(
        await operator.post('/api/operator/promo-codes', { code: 'NEW', ...promo }),
        400,
        'invalid_input',
        field,
      );
    }
    expectRefusal(
      await operator.post('/api/operator/promo-codes', { code: 'taken', percentOff: 2 }),
      409,
      'promo_code_exists',
    );
  });
});

describe('the operator', () => {
  const extend = (tenantId, days, headers?) =>
    operator.post(`/api/operator/restaurants/${tenantId}/extend-trial`, { days }, headers);

  test("lists subscriptions, and reads one restaurant's", async () => {
    const owner = await paying('per-outlet', { card: FAILING_CARD });
    const { id } = await owner.current();
    expect(await operator.ok.get('/api/operator/subscriptions?status=past_due&planId=per-outlet')).toMatchObject([
      { id, restaurantId: owner.tenantId, restaurantName: 'Test Cafe', price: 2799 },
    ]);
    expect(await operator.all('/api/operator/subscriptions?limit=7')).toEqual(
      await operator.ok.get('/api/operator/subscriptions'),
    );
    const path = `/api/operator/restaurants/${owner.tenantId}`;
    expect(await operator.ok.get(`${path}/subscription`)).toEqual(await owner.current());
    expect(await operator.ok.get(`${path}/invoices`)).toMatchObject([{ amount: 2799, status: 'unpaid' }]);
    expectRefusal(await extend(owner.tenantId, 7), 409, 'not_on_trial');
    expectRefusal(await extend('nobody', 7), 404, 'not_found');
    expect((await owner.get('/api/operator/subscriptions')).status).toBe(401);
  });

  test('extends a trial, reopens one that has expired, and gives one where there was none', async () => {
    server.setTime(on('2026-04-01'));
    const [expired, without] = [await onTrial('starter'), await onTrial(null)];
    await runOn('2026-06-10');
    const running = await onTrial('starter');
    await extend(running.tenantId, 5, { 'idempotency-key': 'once' });
    await extend(running.tenantId, 5, { 'idempotency-key': 'once' });
    expect((await running.current()).currentPeriodEnd).toBe(on('2026-07-15'));
    expect(await expired.current()).toMatchObject({ status: 'expired', restricted: true });
    for (const { tenantId } of [expired, without]) {
      expect((await extend(tenantId, 5)).data).toMatchObject({
        status: 'trialing',
        currentPeriodEnd: on('2026-06-15'),
        restricted: false,
      });
    }
  });
});
