import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { stampAt } from '../../src/domain/outlet/business-date.ts';
import { verifyBooks } from '../../src/server/modules/books/verify.ts';
import { catchUp } from '../../src/server/modules/sales-facts/catch-up.ts';
import { hire, signUp } from '../support/client.ts';
import { sqlAs } from '../support/own-sql.ts';
import { addItem, expectRefusal, pay, placeOrder, reread, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';
import { csvRows, queryOf } from './pay-support.ts';

const server = useServer({ selfHosted: true });
const PATH = '/api/analytics/leakage';
const [MAY, JUNE] = ['2026-05-31', '2026-06-01'];
const BOTH = { from: MAY, to: JUNE };

const report = (caller, asked = BOTH) => caller.ok.get(`${PATH}${queryOf(asked)}`);
const sumUp = (owner) => catchUp(server.services.database, owner.user.restaurantId);
const personIn = ({ people }, name) => people.find((one) => one.staff_name === name);
const total = (rows) => rows.reduce((sum, { amount }) => sum + Math.round(Math.abs(amount) * 100), 0) / 100;

const evidence = (caller, asked) => caller.all(`${PATH}/evidence${queryOf({ ...BOTH, ...asked, limit: 1 })}`);

/** A till that numbers its own commands, since the drawer's are about no order. */
async function counterOf(owner) {
  const till = await enrolTill(owner, () => server.now);
  let sequence = 0;
  function act(type, body) {
    const envelope = { id: randomUUID(), version: 1, staffId: till.staffId, approvedBy: null };
    till.outbox.push({ ...envelope, stamp: stampAt(server.now, till.known.settings), type, drawer: 1, ...body });
    return envelope.id;
  }
  const send = () => till.send(till.outbox.splice(0).map((fact) => ({ ...fact, sequence: ++sequence })));
  const print = (id) => till.run(id, { type: 'bill.print', billId: till.bill(id).id, invoiceNumber: null });
  const discount = (id, given, lineId = null) =>
    till.run(id, { type: 'order.set_discount', billId: till.bill(id).id, lineId, discount: given });
  function cook(id) {
    const itemIds = till.orders.get(id).tickets.flatMap(({ items }) => items.map((item) => item.id));
    till.run(id, { type: 'kitchen.move', itemIds, to: 'ready' });
  }
  function takeOff(id) {
    const lineId = till.orders.get(id).lines[0].id;
    till.run(id, { type: 'order.void_line', lineId, quantity: 1, reason: '=Sent back' });
  }
  return { till, act, send, print, discount, cook, takeOff };
}

test('a day’s leakage is its exceptions by person, summed or not, and each figure is its evidence', async () => {
  server.setTime(`${MAY}T11:00:00+05:30`);
  const owner = await signUp(server.url);
  const manager = await hire(owner, 'manager', { pin: '4821' });
  const waiter = await hire(owner, 'waiter');
  const [dal, roti] = [await addItem(owner, 200, { name: 'Dal' }), await addItem(owner, 33.33, { name: 'Roti' })];
  await owner.ok.post('/api/coupons', { code: 'TEN', percent: 10 });
  const { till, act, send, print, discount, cook, takeOff } = await counterOf(owner);
  const shiftIds = [];

  for (const [date, difference] of [
    [MAY, -50_00],
    [JUNE, 20_00],
  ]) {
    server.setTime(`${date}T11:00:00+05:30`);
    till.staffId = manager.staff.id;
    const shiftId = act('drawer.open', { currency: 'INR', floatMinor: 0 });
    shiftIds.unshift(shiftId);
    const [cooked, raw, free] = [till.open([dal, roti]), till.open([dal, roti]), till.open([dal, roti])];
    cook(cooked);
    print(cooked);
    print(cooked);
    takeOff(cooked);
    takeOff(raw);
    discount(free, { kind: 'complimentary', reason: 'Birthday' }, till.orders.get(free).lines[1].id);
    discount(free, { kind: 'percent', ratePpm: 125_000, reason: 'Regular' });
    for (const id of [cooked, raw, free]) till.settle(id);
    act('drawer.move', { movement: { kind: 'no_sale', currency: 'INR', amountMinor: 0, reason: 'Change' } });
    await send();

    const asked = await placeOrder(waiter, [dal]);
    await owner.ok.post(`/api/orders/${asked.id}/bills/${asked.bills[0].id}/prints`, {});
    await waiter.ok.put(
      `/api/orders/${asked.id}`,
      { discount: { amount: 30, reason: 'Late' } },
      { 'x-manager-pin': '4821' },
    );
    await pay(owner, await reread(owner, asked));
    const earned = await placeOrder(owner, [dal]);
    await owner.ok.post(`/api/orders/${earned.id}/coupon`, { coupon_code: 'TEN' });
    await pay(owner, await reread(owner, earned));
    const meal = await placeOrder(owner, [dal], { discount: { staff_meal: true } });
    await owner.ok.put(`/api/orders/${meal.id}/status`, { status: 'completed' });

    server.now += 60_000;
    await send();
    const { sequence, byNumber } = till.known.cash.drawers;
    const known = { floatMinor: 0, tally: byNumber[1].current.tally, sequence, offline: false };
    const countId = act('drawer.count', { shiftId, count: { pieces: [], looseMinor: 591_66 + difference, known } });
    act('drawer.close', { shiftId, countId, explanation: 'Wrong change' });
    await send();
    if (date === MAY) await sumUp(owner);
  }

  const kinds = Object.keys((await report(owner)).totals);
  const everything = () => Promise.all([report(owner), ...kinds.map((kind) => evidence(owner, { kind }))]);
  const halfSummed = await everything();
  await sumUp(owner);
  expect(await everything()).toEqual(halfSummed);

  for (const date of [MAY, JUNE]) {
    const { exceptions } = await owner.ok.get(`/api/days/${date}/exceptions`);
    const { people } = await report(owner, { from: date, to: date });
    const matches = {
      cooked_void: (one) => one.kind === 'void' && one.subject.endsWith('after cooking'),
      discount: (one) => ['discount', 'complimentary'].includes(one.kind) && !one.reason.includes('TEN'),
      reprint: (one) => one.kind === 'reprint',
      no_sale: (one) => one.kind === 'no_sale',
    };
    expect(people.map((one) => one.staff_name)).toEqual(['Test manager', 'Test Owner', 'Test waiter']);
    for (const [kind, isOfKind] of Object.entries(matches)) {
      expect(exceptions.filter(isOfKind)).not.toEqual([]);
      for (const { staff_id, figures } of people) {
        const own = exceptions.filter((one) => one.staff_id === staff_id && isOfKind(one));
        expect(figures[kind], kind).toMatchObject({ count: own.length, amount: total(own) });
      }
    }
  }

  const [both] = halfSummed;
  expect(await report(owner, { from: '2026-01-01', to: '2026-12-31' })).toMatchObject({ people: both.people });
  for (const { staff_id, figures } of both.people) {
    for (const kind of kinds.filter((one) => figures[one].count > 0)) {
      const rows = await evidence(owner, { kind, staff_id });
      expect(figures[kind], kind).toMatchObject({ count: rows.length, amount: total(rows) });
    }
  }
  expect(personIn(both, 'Test manager')).toMatchObject({
    handled: { bills: 6, amount: 599.98 },
    cash: { shifts: 2, taken: 1183.32, short: 50, over: 20 },
    figures: { changed_bill: { count: 2, amount: 400, rate: 66.67, peers: null, stands_out: false } },
  });
  // The owner took the waiter's payments, so both handled those bills.
  expect(personIn(both, 'Test Owner')).toMatchObject({ handled: { bills: 4 }, figures: { discount: { count: 0 } } });
  expect(both.totals.reprint.rate).toBe(20);
  expect((await evidence(owner, { kind: 'changed_bill', staff_id: waiter.staff.id }))[0]).toMatchObject({
    ...{ business_date: JUNE, amount: 30, reason: 'Late', approved_by_name: 'Test manager' },
    ...{ subject: expect.stringMatching(/^Discount given.*200\.00.*170\.00$/), order_id: expect.any(String) },
  });
  expect((await evidence(owner, { kind: 'cash_variance' })).map(({ amount, shift_id }) => [amount, shift_id])).toEqual([
    [20, shiftIds[0]],
    [-50, shiftIds[1]],
  ]);
  expect((await evidence(owner, { kind: 'no_sale' })).map(({ shift_id }) => shift_id)).toEqual(shiftIds);

  const file = (path, asked) => owner.get(`${PATH}${path}/file${queryOf({ ...BOTH, ...asked })}`);
  expect(csvRows(await file(''))[0]).toMatchObject({ Person: 'Test manager', 'Voids after cooking': '400.00' });
  expect(csvRows(await file('/evidence', { kind: 'cooked_void' }))[0]).toMatchObject({
    ...{ When: `${JUNE} 11:00`, Person: 'Test manager', Reason: "'=Sent back", Amount: '200.00' },
  });

  async function faults() {
    const found = [];
    for await (const { fault } of verifyBooks(server.services.database)) found.push(fault);
    return found.filter(Boolean);
  }
  expect(await faults()).toEqual([]);
  await sqlAs(server, owner, "delete from staff_incidents where kind = 'no_sale'");
  expect(await faults()).toEqual([expect.stringContaining('evidence no_sale.count')]);
  // As after an upgrade, when nothing has been summed.
  await sqlAs(server, owner, ...['incidents', 'sums', 'sum_marks'].map((table) => `delete from staff_${table}`));
  expect(await everything()).toEqual(halfSummed);
});

test('only what comes off a printed bill lowers it', async () => {
  server.setTime(`${JUNE}T11:00:00+05:30`);
  const owner = await signUp(server.url);
  const dish = await addItem(owner, 100);
  const [order, other] = [await placeOrder(owner, [[dish, 5]]), await placeOrder(owner, [dish])];
  const path = `/api/orders/${order.id}`;
  const { id: lineId } = order.items[0];
  await owner.ok.put(`${path}/items/${lineId}`, { quantity: 4, reason: 'Before printing' });
  await owner.ok.post(`${path}/bills/${order.bills[0].id}/prints`, {});
  await owner.ok.put(`${path}/items/${lineId}`, { quantity: 6 });
  server.now += 1_000;
  await owner.ok.post(`${path}/move-items`, { to_order_id: other.id, items: [{ item_id: lineId, quantity: 1 }] });
  await owner.ok.post(`${path}/split`, { equal_parts: 2, separate_invoices: true });
  server.now += 1_000;
  await owner.ok.put(`${path}/status`, { status: 'cancelled', reason: 'Left' });
  expect(
    (await evidence(owner, { kind: 'changed_bill' })).map(({ subject, amount }) => [subject.split(':')[0], amount]),
  ).toEqual([
    ['Order cancelled', 500],
    ['Dishes moved to another order', 100],
  ]);
});

test('a discount whose order comes after its invoice was summed goes to whoever gave it', async () => {
  server.setTime(`${JUNE}T11:00:00+05:30`);
  const owner = await signUp(server.url);
  const dish = await addItem(owner, 100);
  const [phone, counter] = [await counterOf(owner), await counterOf(owner)];
  const id = phone.till.open([dish]);
  phone.discount(id, { kind: 'amount', amountMinor: 10_00, reason: 'Regular' });
  counter.till.orders.set(id, phone.till.orders.get(id));
  counter.till.settle(id);
  for (const fact of counter.till.outbox) fact.after = { [phone.till.device.id]: 3 };
  await counter.send();
  await sumUp(owner);
  const givers = async () => (await report(owner)).people.map((one) => [one.staff_name, one.figures.discount.amount]);
  expect(await givers()).toEqual([['Not known', 10]]);
  expect(await evidence(owner, { kind: 'discount', staff_id: '~' })).toHaveLength(1);
  await phone.send();
  await counter.send();
  expect(await givers()).toEqual([['Test Owner', 10]]);
});

test('outlets and currencies are kept apart, and a bad query is refused by name', async () => {
  server.setTime(`${JUNE}T11:00:00+05:30`);
  const owner = await signUp(server.url);
  const dish = await addItem(owner, 100);
  const [{ id: home }] = await owner.ok.get('/api/outlets');
  const branch = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const local = await hire(owner, 'manager', { outlet_ids: [branch.id] });
  for (const amount of [1, 2]) await sell(owner, [dish], { discount: { amount } });
  await sell(local, [dish], { discount: { amount: 4 } });
  await owner.ok.put('/api/restaurants/settings', { currency_code: 'USD' });
  await sell(owner, [dish], { discount: { amount: 8 } });
  await sumUp(owner);

  const everywhere = { ...BOTH, outlet_ids: 'all', currency: 'INR' };
  expect(await report(owner, everywhere)).toMatchObject({
    totals: { discount: { amount: 7 } },
    other_currencies: ['USD'],
  });
  expect(total(await evidence(owner, { ...everywhere, kind: 'discount' }))).toBe(7);
  expect((await report(local, everywhere)).totals.discount.amount).toBe(4);
  expect((await local.get(`${PATH}${queryOf({ ...BOTH, outlet_ids: home })}`)).status).toBe(404);
  expect((await report(owner, { from: '0001-01-01', to: '9999-12-31' })).totals.discount.amount).toBe(8);
  expectRefusal(await owner.get(`${PATH}${queryOf({ from: JUNE, to: MAY })}`), 400, 'invalid_input', 'from');
  for (const cursor of ['x', '2026-00-99~1~x']) {
    const paged = queryOf({ ...BOTH, kind: 'discount', cursor });
    expectRefusal(await owner.get(`${PATH}/evidence${paged}`), 400, 'invalid_input', 'cursor');
  }
});
