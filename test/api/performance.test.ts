import { expect, test } from 'vitest';
import { catchUp } from '../../src/server/modules/sales-facts/catch-up.ts';
import { hire } from '../support/client.ts';
import { addItem, expectRefusal, GST, pay, placeOrder, reread, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';
import { csvRows, june, newEmployer, period, queryOf } from './pay-support.ts';

const server = useServer({ selfHosted: true });
const report = (caller, dates) => caller.ok.get(`/api/performance${queryOf(dates)}`);
const sumUp = (owner) => catchUp(server.services.database, owner.user.restaurantId);
const personOf = ({ people }, name) => people.find((one) => one.staff_name === name);
const paise = (people, pick) => people.reduce((sum, one) => sum + Math.round(pick(one) * 100), 0) / 100;

test('each person has their own sales, tables, voids, discounts and punctuality, and labour needs pay.read', async () => {
  const { owner, dish, rate, work, employ, branch } = await newEmployer(server);
  const role = await owner.ok.post('/api/roles', {
    name: 'Captain',
    permissions: ['restaurant.read', 'orders.read', 'orders.take', 'payments.take', 'reports.read'],
  });
  const captain = await hire(owner, 'custom', { name: '+Captain', custom_role_id: role.id });
  const table = await owner.ok.post('/api/tables', { number: 1, capacity: 4 });
  const dinner = await placeOrder(captain, [[dish, 5]], { order_type: 'dine_in', table_id: table.id, guests: 3 });
  await owner.ok.put(`/api/orders/${dinner.id}/items/${dinner.items[0].id}`, { quantity: 4, reason: 'Too many' });
  // One party with two bills, which leaves when the second is paid.
  await owner.ok.post(`/api/orders/${dinner.id}/split`, { equal_parts: 2, separate_invoices: true });
  for (const { id } of (await reread(owner, dinner)).bills) {
    server.now += 20 * 60_000;
    await pay(owner, dinner, { bill_id: id, amount: 200, method: 'card', tip: 100 });
    await sumUp(owner);
  }
  await sell(captain, [dish]);
  await sell(owner, [[dish, 6]], { discount: { amount: 100 } });

  await rate(captain.staff, 'daily', 100, june(1));
  const dates = [7, 8, 9, 11].map(june);
  await owner.ok.post('/api/time/shifts', { staff_id: captain.staff.id, dates, start: '10:00', end: '14:00' });
  await work(captain.staff, 7, '10:00', '14:00');
  await work(captain.staff, 8, '11:00', '14:00');
  const there = await branch();
  await there.work(captain.staff, 8, '18:00', '19:00');
  await employ('Salaried', 'monthly', 600);

  const week = period(7, 12);
  const full = await report(owner, week);
  expect(personOf(full, '+Captain')).toMatchObject({
    ...{ bills: 3, sales: 500, average_bill: 166.67, covers: 3, table_turn_minutes: 40, tips: 200, minutes: 420 },
    punctuality: { shifts: 3, late: 1, missed: 1, late_minutes: 60, on_time_percent: 33.3 },
    // A quarter of the 8th was worked at the branch.
    labour: 175,
  });
  expect(personOf(full, 'Test Owner')).toMatchObject({
    ...{ sales: 500, covers: 0, table_turn_minutes: null, tips: 0 },
    voids: { quantity: 1, amount: 100 },
    discounts: { count: 1, amount: 100 },
  });
  // Four days so far at 20, half of it the branch's.
  expect([full.total.labour, full.labour.percent_of_sales]).toEqual([215, 21.5]);
  expect((await report(there.caller, week)).total).toMatchObject({ sales: 0, labour: 25 + 40 });

  const limited = await report(captain, week);
  expect([limited.labour, limited.total.labour, personOf(limited, 'Salaried')]).toEqual([null, null, undefined]);
  expect([...limited.people, ...limited.by_day].filter(({ labour }) => labour !== null)).toEqual([]);
  const download = async (caller) => csvRows(await caller.get(`/api/performance/download${queryOf(week)}`))[0];
  expect(await download(owner)).toMatchObject({ Name: "'+Captain", Sales: '500.00', Hours: '7', Labour: '175.00' });
  expect(await download(captain)).not.toHaveProperty('Labour');
  expectRefusal(await owner.get('/api/performance?from=2025-01-01&to=2026-06-01'), 400, 'invalid_input', 'to');
  expect((await report(owner, { from: '2027-01-01', to: '2027-12-31' })).people).toEqual([]);
});

test('people’s sales add up to the sales report, whatever happened to the bills', async () => {
  const { owner, employ, on } = await newEmployer(server);
  await owner.ok.put('/api/restaurants/settings', { ...GST, cash_rounding: 1 });
  const [dish, waiter] = [await addItem(owner, 33.33), await employ('Waiter', null, null, { pin: '4821' })];
  const [till, clone] = [await enrolTill(owner, () => server.now), await enrolTill(owner, () => server.now)];
  till.staffId = waiter.id;
  // More than a page of bills, on two dates.
  for (let count = 0; count < 104; count++) {
    await on(june(9 + (count % 2)), async () => till.settle(till.open([dish])));
    if (till.outbox.length >= 100) await till.sync();
  }
  await till.sync();
  const issued = till.settle(till.open([dish]));
  await till.sync();
  // A number that is not its till's, and an invoice whose order never arrived.
  clone.settle(clone.open([dish, dish]));
  clone.outbox.at(-1).invoice = { ...clone.outbox.at(-1).invoice, number: issued.number };
  clone.settle(clone.open([dish]));
  clone.outbox.at(-1).orderId = crypto.randomUUID();
  await clone.sync();

  const refunded = await pay(owner, await placeOrder(owner, [[dish, 7]], { discount: { percent: 12.5 } }));
  await owner.ok.post(`/api/payments/${refunded.id}/refund`, { amount: 20, reason: 'Cold' });
  const reissued = await sell(owner, [[dish, 2]], { discount: { amount: 5 } });
  const buyer = { name: 'A company', gstin: '29AAGCB7383J1Z4', address: 'A road' };
  await owner.ok.put(`/api/orders/${reissued.id}/bills/${reissued.bills[0].id}/buyer`, buyer);
  await owner.ok.put(`/api/orders/${(await placeOrder(owner, [dish])).id}/status`, {
    status: 'cancelled',
    reason: 'Left',
  });
  await owner.ok.put('/api/restaurants/settings', { currency_code: 'USD', gstin: null });
  await sell(owner, [dish]);

  for (const asked of [{ ...period(1, 30), currency: 'INR' }, { ...period(9), currency: 'INR' }, period(10)]) {
    const { people, total } = await report(owner, asked);
    const sales = await owner.ok.get(`/api/analytics/sales${queryOf(asked)}`);
    expect(sales.total).toBeGreaterThan(0);
    expect([paise(people, (one) => one.sales), total.sales, total.bills]).toEqual([
      sales.total,
      sales.total,
      sales.orders,
    ]);
    expect(paise(people, (one) => one.discounts.amount)).toBe(sales.discount_total);
    expect(total.voids).toEqual(sales.voids);
  }
  const month = await report(owner, { ...period(1, 30), currency: 'INR' });
  expect(month.people.map(({ staff_name, bills }) => `${staff_name} ${bills}`)).toEqual([
    'Waiter 105',
    'Test Owner 3',
    'Not known 1',
  ]);
  expect(month.other_currencies).toEqual(['USD']);
  await sumUp(owner);
  expect(await report(owner, { ...period(1, 30), currency: 'INR' })).toEqual(month);
});
