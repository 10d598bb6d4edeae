import { beforeAll, describe, expect, test } from 'vitest';
import { SALES_DIMENSIONS } from '../../src/domain/insight/dimensions.ts';
import { verifyBooks } from '../../src/server/modules/books/verify.ts';
import { eachEntryBehind } from '../../src/server/modules/sales-facts/behind.ts';
import { catchUp, sumSales } from '../../src/server/modules/sales-facts/catch-up.ts';
import { dailyUnits } from '../../src/server/modules/sales-facts/daily-units.ts';
import { removeHistory } from '../../src/server/modules/sales-facts/history.ts';
import { hire, signUp } from '../support/client.ts';
import { sqlAs } from '../support/own-sql.ts';
import { addItem, expectRefusal, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { addHistory, DATES, importedOrder, tradeMessily } from './sales-figures-support.ts';

const server = useServer();

const by = (caller, dimension, query = '') => caller.ok.get(`/api/analytics/sales-by?by=${dimension}&${query}`);
const sumUp = (owner) => catchUp(server.services.database, owner.user.restaurantId);

/** Adds rows up for each key, leaving out any that come to nothing. */
function added(rows, keyOf, fields) {
  const sums = {};
  for (const row of rows) {
    sums[keyOf(row)] = fields.map((field, at) => (sums[keyOf(row)]?.[at] ?? 0) + Math.round((row[field] ?? 0) * 100));
  }
  return Object.fromEntries(Object.entries(sums).filter(([, values]) => values.some(Boolean)));
}

async function faults() {
  const found = [];
  for await (const { fault } of verifyBooks(server.services.database)) if (fault) found.push(fault);
  return found;
}

describe('three messy days, the last of them not yet summed', () => {
  let [owner, closes] = [];

  beforeAll(async () => {
    ({ owner } = await tradeMessily(server, 7, sumUp));
    const days = await Promise.all(DATES.map((date) => owner.ok.get(`/api/days/${date}`)));
    closes = days.flatMap((day) => [day.report, day.addendum].map((part) => ({ ...part, date: day.business_date })));
  });

  test('every dimension equals the closes plus their addenda', async () => {
    for (const happened of ['refunds', 'discount_total', 'tips', 'service_charge', 'packing_charges']) {
      expect(closes[2][happened], happened).toBeGreaterThan(0);
    }
    expect(closes[2]).toMatchObject({ staff_meals: { count: 1 }, reissues: { count: 1 }, corrections: { count: 1 } });
    expect(closes[3].orders).toBe(3);

    const figures = ['orders', 'subtotal', 'discount_total', 'tax_total', 'total', 'refunds', 'net'];
    const key = (row) => row.key;
    const rows = async (dimension, query?) => (await by(owner, dimension, query)).rows;
    const all = () => 'all';
    const ofDishes = ['item', 'portion', 'category'];
    for (const dimension of SALES_DIMENSIONS.filter((one) => ![...ofDishes, 'payment_method'].includes(one))) {
      expect(added(await rows(dimension), all, figures), dimension).toEqual(added(closes, all, figures));
    }
    expect(added(await rows('day'), key, figures)).toEqual(added(closes, ({ date }) => date, figures));
    expect(added(await rows('month'), key, figures)).toEqual(added(closes, ({ date }) => date.slice(0, 7), figures));
    expect(added(await rows('waiter', 'from=2026-05-31&to=2026-06-01'), all, figures)).toEqual(
      added(closes.slice(0, 4), all, figures),
    );

    const listed = (name, keyOf, fields) =>
      added(
        closes.flatMap((close) => close[name]),
        keyOf,
        fields,
      );
    const sold = ['orders', 'total'];
    expect(added(await rows('hour'), (row) => Number(row.key), sold)).toEqual(
      listed('by_hour', (row) => row.hour, sold),
    );
    expect(added(await rows('order_type'), key, sold)).toEqual(listed('by_order_type', (row) => row.order_type, sold));
    const channels = listed('by_channel', (row) => row.channel, [...sold, 'refunds']);
    expect(added(await rows('channel'), key, [...sold, 'refunds'])).toEqual(channels);
    for (const channel of Object.keys(channels)) {
      const through = await rows('weekday_hour', `channel=${channel}`);
      expect(added(through, all, [...sold, 'refunds']).all).toEqual(channels[channel]);
    }
    const methods = closes.flatMap((close) => [...close.by_method, { ...close.on_platforms, method: 'platform' }]);
    expect(added(await rows('payment_method'), key, [...sold, 'tips', 'refunds'])).toEqual(
      added(methods, (row) => row.method, ['count', 'amount', 'tips', 'refunded']),
    );

    const { items } = await owner.ok.get('/api/analytics/menu');
    expect(added(await rows('item'), (row) => row.label, ['quantity', 'total'])).toEqual(
      added(items, (item) => item.name, ['quantity', 'revenue']),
    );
    const [subtotal, discount, packing] = added(closes, all, ['subtotal', 'discount_total', 'packing_charges']).all;
    for (const dimension of ofDishes) {
      expect(added(await rows(dimension), all, ['subtotal', 'discount_total']).all).toEqual([
        subtotal - packing,
        discount,
      ]);
    }
  });

  test('a table that paid in two bills has turned once, and sat until the second', async () => {
    const { rows } = await by(owner, 'table');
    expect(rows.find(({ label }) => label === '1')).toMatchObject({
      orders: 6,
      turns: 3,
      covers: 9,
      minutes_seated: 150,
    });
    const waiters = (await by(owner, 'waiter')).rows.map(({ label }) => label);
    expect(waiters).toEqual(expect.arrayContaining(['Test Owner', 'Test manager']));
  });

  test('the bills behind a figure add up to it', async () => {
    const fields = ['orders', 'quantity', 'total', 'refunds', 'tips', 'turns'];
    for (const dimension of SALES_DIMENSIONS) {
      const { rows } = await by(owner, dimension);
      for (const row of [rows[0], rows.at(-1)]) {
        const bills = await owner.all(
          `/api/analytics/bills?by=${dimension}&key=${encodeURIComponent(row.key)}&limit=9`,
        );
        const parts = bills.map(({ part }) => part);
        expect(
          added(parts, () => row.key, fields),
          dimension,
        ).toEqual(added([row], () => row.key, fields));
      }
    }
    for (const date of DATES) {
      const bills = await owner.all(`/api/analytics/bills?from=${date}&to=${date}`);
      expect([...new Set(bills.map((bill) => bill.business_date))]).toEqual([date]);
    }
  });

  test('summing changes no answer, even when two servers do it at once', async () => {
    const answers = () =>
      Promise.all([
        ...SALES_DIMENSIONS.map((dimension) => by(owner, dimension)),
        owner.all('/api/analytics/bills'),
        owner.all('/api/analytics/bills?by=payment_method'),
      ]);
    const before = await answers();
    await Promise.all([sumUp(owner), sumUp(owner)]);
    expect(await answers()).toEqual(before);

    // As after an upgrade: nothing is summed, and the job has been asked to.
    await sqlAs(server, owner, ...['sums', 'entries', 'sources'].map((table) => `delete from sales_${table}`));
    expect(await answers()).toEqual(before);
    await sumSales(server.services);
    const [[mark], [head], notes] = await sqlAs(
      server,
      owner,
      'select sequence from sales_sources',
      'select ledger_sequence as sequence from outlets',
      'select id from sales_backlog',
    );
    expect([mark, notes]).toEqual([head, []]);
    expect(await answers()).toEqual(before);
  });

  test.each([
    ["sales_sums set total_minor = total_minor + $ where facet = 'waiter' and span = 'month'", /sums of 2026-05/],
    ["sales_sums set quantity = quantity + $ where facet = 'dish' and period = '2026-06-02'", /sums of 2026-06-02/],
    ["sales_entries set sequence = sequence + 1000 * $ where business_date = '2026-06-01'", /entry for record/],
    ['sales_sources set sequence = sequence - $', /entries number/],
  ])('verify notices: %s', async (change, fault) => {
    await sqlAs(server, owner, `update ${change.replace('$', '1')}`);
    const found = await faults();
    await sqlAs(server, owner, `update ${change.replace('$', '(-1)')}`);
    expect(found).toEqual([expect.stringMatching(fault)]);
  });
});

test('sums that are emptied while the job is in the middle of a step lose no earlier sale', async () => {
  const owner = await signUp(server.url);
  const tea = await addItem(owner, 20);
  await sell(owner, [tea]);
  await sumUp(owner);
  await sell(owner, [tea]);
  const { database } = server.services;
  const emptied = [
    ['sales_sums', 'sales_entries', 'sales_sources'],
    ['staff_sums', 'staff_sum_marks'],
  ];
  const here = `outlet_id = '${owner.user.outlets[0].id}'`;
  const interrupted = Object.create(database);
  interrupted.write = async (tenantId, work) => {
    await sqlAs(server, owner, ...emptied.shift().map((table) => `delete from ${table} where ${here}`));
    return database.write(tenantId, work);
  };
  await catchUp(interrupted, owner.user.restaurantId);
  await sumUp(owner);
  const { total } = await owner.ok.get('/api/performance?from=2026-06-01&to=2026-06-30');
  expect([(await by(owner, 'day')).totals.total, total.sales]).toEqual([40, 40]);
});

test('history is in reports once revealed, never in the books, and can be removed', async () => {
  const owner = await signUp(server.url);
  const dal = await addItem(owner, 100, { name: 'Dal' });
  await sell(owner, [dal]);
  const half = { name: 'Dal', portion: 'Half', itemId: dal.id, grossMinor: 6_000, discountMinor: 1_000, taxMinor: 250 };
  const known = {
    reference: 'A7',
    localTime: '20:15',
    channel: 'swiggy',
    paymentMethod: 'Sodexo',
    staffName: 'Waiter 1',
  };
  const reveal = await addHistory(server, owner, 'first', [
    importedOrder('2026-06-10', [half, { name: 'Barfi', quantity: 0.25, grossMinor: 20_000 }], known),
    ...Array.from({ length: 520 }, () => importedOrder('2025-12-31', [{ name: 'Tea', grossMinor: 1_000 }])),
    importedOrder('2026-06-10', [{ name: 'Tea', grossMinor: 1_000 }], { refund: true }),
  ]);
  await (await addHistory(server, owner, 'second', [importedOrder('2026-06-10', [half])], 'USD'))();
  const alone = { orders: 1, total: 100, imported: { orders: 0 }, other_currencies: ['USD'] };
  expect(await owner.ok.get('/api/analytics/sales')).toMatchObject(alone);

  await reveal();
  const imported = { orders: 521, total: 5452.5, tax_total: 2.5, refunds: 10 };
  expect(await owner.ok.get('/api/analytics/sales')).toMatchObject({
    ...{ orders: 522, total: 5552.5, tax_total: 2.5, refunds: 10, discount_total: 10, by_tax: [], imported },
    by_day: [
      { date: '2025-12-31', orders: 520, total: 5200 },
      { date: '2026-06-10', orders: 2, total: 352.5 },
    ],
    by_channel: [
      { total: 5300, refunds: 10 },
      { channel: 'swiggy', total: 252.5, net_of_tax: 250 },
    ],
  });
  expect(await owner.ok.get('/api/analytics/menu?from=2026-01-01')).toMatchObject({
    items: [
      { name: 'Dal', quantity: 2, revenue: 150 },
      { name: 'Barfi', quantity: 0.25, revenue: 200 },
    ],
    imported: { quantity: 1.25, revenue: 250 },
  });
  expect((await owner.ok.get('/api/analytics/dashboard')).today).toMatchObject({
    total: 352.5,
    imported: { orders: 1 },
  });
  expect((await owner.ok.get('/api/days/2026-06-10')).report).toMatchObject({ orders: 1, total: 100 });
  expect(await by(owner, 'hour')).toMatchObject({
    rows: [{ key: '~', label: 'Not recorded', orders: 520 }, { key: '13', imported: { orders: 0 } }, { key: '20' }],
    imported,
    other_currencies: ['USD'],
  });
  expect((await by(owner, 'item', 'source=here')).rows).toMatchObject([
    { quantity: 1, item: { menu_item_id: dal.id } },
  ]);
  expect(await owner.all('/api/analytics/bills?by=payment_method&key=Sodexo')).toMatchObject([
    {
      ...{ import_id: 'first', order_id: null, number: 'A7', waiter: 'Waiter 1', total: 252.5 },
      lines: [{ name: 'Dal', portion: 'Half', total: 50 }, { quantity: 0.25 }],
    },
  ]);

  const { database } = server.services;
  const { restaurantId } = owner.user;
  const [{ id }] = await owner.ok.get('/api/outlets');
  const filter = { outletIds: [id], from: '2025-01-01', to: '2026-12-31', currency: 'INR' };
  const units = await database.report(restaurantId, (scope) => dailyUnits(scope, filter));
  expect(units.map(({ name, portion, quantities }) => [name, portion, ...quantities]).sort()).toEqual([
    ['Barfi', '', ['2026-06-10', 250]],
    ['Dal', '', ['2026-06-10', 1_000]],
    ['Dal', 'Half', ['2026-06-10', 1_000]],
    ['Tea', '', ['2025-12-31', 520_000]],
  ]);
  const sequences = [];
  const teas = eachEntryBehind(database, restaurantId, { dimension: 'item', key: 'Tea' }, filter);
  for await (const { sequence } of teas) sequences.push(sequence);
  expect(sequences).toEqual(Array.from({ length: 520 }, (_, index) => 521 - index));
  expect(await faults()).toEqual([]);

  const remove = () => database.write(restaurantId, (scope) => removeHistory(scope, 'first'));
  expect(await remove()).toBe(false);
  expect(await owner.ok.get('/api/analytics/sales')).toMatchObject(alone);
  expect(await remove()).toBe(true);
  const left = ['sums', 'entries', 'sources'].map(
    (table) => `select source from sales_${table} where source = 'first'`,
  );
  expect(await sqlAs(server, owner, ...left)).toEqual([[], [], []]);
});

test("outlets are added only where the caller works, and a dish's price is parted from its tax", async () => {
  const owner = await signUp(server.url, { default_tax_rate: 5, prices_include_tax: true, gstin: '27AAPFU0939F1ZV' });
  const dish = await addItem(owner, 105);
  const [{ id: home }] = await owner.ok.get('/api/outlets');
  const { id: branch } = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const manager = await hire(owner, 'manager', { outlet_ids: [branch] });
  await sell(owner, [dish]);
  await sell(manager, [[dish, 2]]);
  expect((await by(owner, 'item')).totals).toMatchObject({ total: 105, tax_total: 5 });
  expect((await by(owner, 'outlet', 'outlet_ids=all')).rows).toMatchObject([
    { label: 'Branch', total: 210 },
    { key: home },
  ]);
  expect((await by(manager, 'outlet', 'outlet_ids=all')).rows).toMatchObject([{ key: branch }]);
  expect(await manager.all(`/api/analytics/bills?by=outlet&key=${home}&outlet_ids=all`)).toEqual([]);
  const get = (query) => manager.get(`/api/analytics/bills?${query}`);
  expectRefusal(await get(`outlet_ids=${branch},${home}`), 404, 'not_found', 'outlet_ids');
  expectRefusal(await get('cursor=nonsense'), 400, 'invalid_input', 'cursor');
  expectRefusal(await get('from=2026-06-02&to=2026-06-01'), 400, 'invalid_input', 'from');
});

test('a guest is new until the day after their first visit', async () => {
  const owner = await signUp(server.url);
  const dish = await addItem(owner, 100);
  const visit = (digit) => sell(owner, [dish], { customer_phone: `987654321${digit}` });
  await visit(1);
  await sell(owner, [dish]);
  server.setTime('2026-06-11T13:00:00+05:30');
  for (const digit of [1, 2, 2]) await visit(digit);
  const guests = (query) => owner.ok.get(`/api/analytics/repeat-guests?${query}`);
  const second = { new: { guests: 1, visits: 2, spend: 200 }, returning: { guests: 1, visits: 1, spend: 100 } };
  expect(await guests('from=2026-06-11&channel=staff')).toMatchObject({ ...second, came_again: 1, by_day: [second] });
  expect(await guests('')).toMatchObject({
    ...{ new: { guests: 2, visits: 4 }, returning: { guests: 0 }, came_again: 2 },
    by_day: [{ date: '2026-06-10', new: { guests: 1 } }, second],
  });
  expect(await guests('channel=swiggy')).toMatchObject({ new: { guests: 0 }, by_day: [] });
});
