import { describe, expect, test } from 'vitest';
import { addItem, expectRefusal, placeOrder, sell } from '../support/selling.ts';
import { amounts, FAILING_CARD, on, useBilling } from './subscription-support.ts';

const { server, onTrial, paying, runOn } = useBilling();

const addTable = (owner, number) => owner.post('/api/tables', { number, capacity: 2 });
const addWaiter = (owner) => owner.post('/api/staff', { name: 'Test waiter', role: 'waiter' });
const addOutlet = (owner) => owner.post('/api/outlets', { name: 'Branch' });
const usage = (owner) => owner.ok.get('/api/subscriptions/usage');
const atOnce = (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(index + 1)));
const tally = (answers, status) => answers.filter((answer) => answer.status === status).length;

describe('Starter', () => {
  test('twenty tables at once make five, and the rest are told which plan allows more', async () => {
    const owner = await onTrial('starter');
    const answers = await atOnce(20, (number) => addTable(owner, number));
    expect([tally(answers, 201), tally(answers, 403)]).toEqual([5, 15]);
    expect(answers.find(({ status }) => status === 403).body).toMatchObject({
      error: 'plan_limit',
      message: 'Starter allows 5 tables. Change to Professional for more.',
      data: { resource: 'tables', limit: 5, planId: 'professional' },
    });
    const [first] = await owner.ok.get('/api/tables');
    await owner.ok.put(`/api/tables/${first.id}`, { capacity: 6 });
    await owner.ok.delete(`/api/tables/${first.id}`);
    expect((await addTable(owner, 21)).status).toBe(201);
    expect(await owner.mail()).toEqual(['usage_near_limit']);
  });

  test('a batch that would pass the limit adds nothing', async () => {
    const owner = await onTrial('starter');
    await owner.addTables(3);
    expectRefusal(await owner.addTables(3), 403, 'plan_limit');
    expectRefusal(await owner.post('/api/subscriptions/preview-change', { extraTables: 3 }), 403, 'plan_limit');
    expect((await usage(owner)).currentPeriod.tables).toBe(3);
    expect(await owner.mail()).toEqual([]);
  });

  test('it has five staff besides one owner, and one outlet', async () => {
    const owner = await onTrial('starter');
    const answers = await atOnce(20, () => addWaiter(owner));
    expect([tally(answers, 201), tally(answers, 403)]).toEqual([5, 15]);
    expectRefusal(await owner.post('/api/staff', { name: 'Test partner', role: 'owner' }), 403, 'plan_limit');
    expectRefusal(await addOutlet(owner), 403, 'plan_limit');
    expect(await usage(owner)).toMatchObject({
      currentPeriod: { staff: 5, outlets: 1 },
      limits: { tables: 5, staff: 5, outlets: 1, orders: -1 },
    });
    await owner.ok.delete(`/api/staff/${answers.find(({ status }) => status === 201).data.id}`);
    expect((await addWaiter(owner)).status).toBe(201);
  });

  test('a downgrade below what is in use says what to remove', async () => {
    const owner = await onTrial('professional');
    await owner.addTables(8);
    await atOnce(6, () => addWaiter(owner));
    const refused = await owner.put(owner.path, { planId: 'starter' });
    expectRefusal(refused, 409, 'exceeds_plan', 'planId');
    expect(refused.body.message).toBe(
      'Starter allows 5 tables and 5 staff accounts, and you have 8 tables and 6 staff accounts. Remove 3 tables and 1 staff account first.',
    );
  });

  test('a downgrade racing a sixth table never leaves both', async () => {
    const owner = await onTrial('professional');
    await owner.addTables(5);
    const answers = await Promise.all([owner.put(owner.path, { planId: 'starter' }), addTable(owner, 6)]);
    expect(answers.filter(({ status }) => status < 300)).toHaveLength(1);
  });
});

describe('paying by use', () => {
  test('tables that come and go are prorated on the next invoice, as previewed', async () => {
    const owner = await paying('per-table', { tables: 4 });
    server.setTime(on('2026-06-20'));
    const preview = await owner.preview({ extraTables: 3 });
    expect(preview).toMatchObject({ amountDue: 0, quantity: 7, addedToNextInvoice: (3 * 369 * 20) / 30 });
    const { data: added } = await owner.addTables(3);
    expect((await owner.current()).nextInvoice).toEqual(preview.nextInvoice);

    server.setTime(on('2026-06-30'));
    await owner.ok.delete(`/api/tables/${added[0].id}`);
    server.setTime(on('2026-07-01'));
    await owner.ok.delete(`/api/tables/${(await addTable(owner, 'Mistake')).data.id}`);
    await runOn('2026-07-10');
    const [first, second] = await owner.invoices();
    expect([first.amount, second.amount]).toEqual([4 * 369, 6 * 369 + 738 - 123]);
    expect(second.lines).toEqual([
      { description: 'Per Table Plan, monthly', quantity: 6, amount: 6 * 369 },
      { description: 'Tables added (20 of 30 days)', quantity: 3, amount: 738 },
      { description: 'Tables removed (10 of 30 days)', quantity: 1, amount: -123 },
    ]);
  });

  test('a table added after the period ended, before the job ran, belongs to the new period', async () => {
    const owner = await paying('per-table', { tables: 1 });
    server.setTime(on('2026-07-10'));
    await addTable(owner, 2);
    await runOn('2026-07-10');
    expect(amounts(await owner.invoices())).toEqual([369, 369]);
    expect((await owner.current()).nextInvoice.amount).toBe(2 * 369 + 369);
  });

  test('tables bought ahead are not charged again, and from there the quantity follows use', async () => {
    const owner = await paying('per-table', { tables: 2 });
    await owner.change({ quantity: 5 });
    await owner.addTables(2);
    expect(await owner.current()).toMatchObject({ quantity: 5, nextInvoice: { amount: 5 * 369 } });
    await owner.addTables(2);
    expect((await owner.current()).quantity).toBe(6);
    expect(amounts(await owner.invoices())).toEqual([2 * 369, 3 * 369]);
  });

  test('each outlet is charged on the per-outlet plan, and what is owed is invoiced on leaving', async () => {
    const owner = await paying('per-outlet', { tables: 30 });
    server.setTime(on('2026-06-25'));
    expect((await owner.preview({ extraOutlets: 1 })).addedToNextInvoice).toBe(2799 / 2);
    await addOutlet(owner);
    await owner.ok.post(`${owner.path}/cancel`);
    await runOn('2026-07-10');
    expect(await owner.invoices()).toMatchObject([{ amount: 2799 }, { amount: 2799 / 2, status: 'paid' }]);
    expect((await owner.current()).status).toBe('cancelled');
  });

  test('an Additional Location allows one more outlet, whose tables count too', async () => {
    const owner = await onTrial('per-table');
    const path = `${owner.path}/add-ons/additional-location`;
    expect((await addOutlet(owner)).body.message).toBe(
      'Per Table Plan allows 1 outlet. Change to Per Outlet Plan, or add an Additional Location, for more.',
    );
    await owner.ok.put(path, { quantity: 1 });
    const { data: branch } = await addOutlet(owner);
    expectRefusal(await addOutlet(owner), 403, 'plan_limit');
    await addTable(owner, 1);
    await owner.ok.post('/api/tables', { number: 1, capacity: 2 }, { 'x-outlet-id': branch.id });
    expect((await owner.current()).price).toBe(2 * 369 + 999);
    expectRefusal(await owner.delete(path), 409, 'exceeds_plan');
    expect(await owner.change({ planId: 'per-outlet' })).toMatchObject({ addOns: [], price: 2 * 2799 });
  });
});

test.each([
  ['a trial ends', () => onTrial('professional'), '2026-07-10', '2026-07-24'],
  ['a payment fails', () => paying('professional', { card: FAILING_CARD }), '2026-06-11', '2026-06-24'],
])(
  '14 days after %s nothing can be added, selling goes on, and paying lifts it',
  async (_, make, runDate, lastDate) => {
    const owner = await make();
    await runOn(runDate);
    server.now = Date.parse(on(lastDate)) - 1;
    const { data: table } = await addTable(owner, 1);
    server.now += 1;
    for (const refused of [await addTable(owner, 2), await addWaiter(owner), await addOutlet(owner)]) {
      expectRefusal(refused, 403, 'subscription_lapsed');
    }
    expect((await sell(owner, [await addItem(owner, 100)])).invoice_number).not.toBeNull();
    await owner.ok.delete(`/api/tables/${table.id}`);

    await owner.addCard();
    await owner.ok.post(`${owner.path}/reactivate`);
    expect((await addTable(owner, 2)).status).toBe(201);
    expect(amounts(await owner.invoices())).toEqual([99]);
  },
);

test("usage counts this month's orders and takings, less cancellations and refunds", async () => {
  const owner = await onTrial('professional');
  const dish = await addItem(owner, 250);
  server.setTime(on('2026-05-31'));
  await sell(owner, [dish]);
  server.setTime(on('2026-06-01'));
  const sold = await sell(owner, [[dish, 2]]);
  const [payment] = await owner.ok.get(`/api/payments/order/${sold.id}`);
  await owner.ok.post(`/api/payments/${payment.id}/refund`, { amount: 100.5 });
  await placeOrder(owner, [dish]);
  await owner.ok.put(`/api/orders/${(await placeOrder(owner, [dish])).id}/status`, {
    status: 'cancelled',
    reason: 'Left',
  });
  expect(await usage(owner)).toMatchObject({ currentPeriod: { orders: 2, revenue: 399.5 }, revenueCurrency: 'INR' });
});

describe('a self-hosted server', () => {
  const selfHosted = useBilling({ selfHosted: true });

  test('has no billing routes, limits or job, even for a restaurant that once had a plan', async () => {
    const owner = await selfHosted.onTrial('starter');
    expect((await owner.addTables(9)).status).toBe(201);
    for (const path of ['/api/subscriptions/plans', '/api/subscriptions/current', '/api/billing/history']) {
      expect((await owner.get(path)).status).toBe(404);
    }
    await selfHosted.runOn('2026-08-10');
    expect(await owner.mail()).toEqual([]);
  });
});
