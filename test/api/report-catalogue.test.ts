import { beforeAll, describe, expect, inject, test } from 'vitest';
import { stampAt } from '../../src/domain/outlet/business-date.ts';
import { REPORT_IDS } from '../../src/domain/reports/catalogue.ts';
import { formatValue } from '../../src/domain/reports/table.ts';
import { findSubscription } from '../../src/server/modules/billing/subscriptions.ts';
import { mailReports } from '../../src/server/modules/insight/mail-reports.ts';
import { keepKitchenDays } from '../../src/server/modules/kitchen/keep-days.ts';
import { catchUp } from '../../src/server/modules/sales-facts/catch-up.ts';
import { readSheets } from '../../src/server/platform/files/read-sheets.ts';
import { deliverMail } from '../../src/server/platform/mail/deliver.ts';
import { client, hire, signUp } from '../support/client.ts';
import { stockedRestaurant } from '../support/larder.ts';
import { mailTo, startSmtp } from '../support/mail.ts';
import { sqlAs } from '../support/own-sql.ts';
import { usePdfReader } from '../support/pdf.ts';
import { addItem, expectRefusal, placeOrder, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';
import { addHistory, DATES, importedOrder, tradeMessily } from './sales-figures-support.ts';

const server = useServer();
const readPdf = usePdfReader();

const REPORT = '/api/analytics/report';
const SCHEDULES = '/api/report-schedules';
const ask = (caller, id, query = '') => caller.ok.get(`${REPORT}?report=${id}&${query}`);
const minor = (major) => Math.round(100 * (major ?? 0));
const added = (items, pick) => items.reduce((total, item) => total + minor(pick(item)), 0);
const column = ({ rows }, key) => Object.fromEntries(rows.map(({ cells }) => [cells.name, cells[key]]));
const at = (time) => server.setTime(`2026-${time}:00+05:30`);

describe('three messy days, each closed and then added to', () => {
  const range = `from=${DATES[0]}&to=${DATES[2]}`;
  let [owner, closes] = [];

  beforeAll(async () => {
    ({ owner } = await tradeMessily(server, 11, ({ user }) => catchUp(server.services.database, user.restaurantId)));
    const days = await Promise.all(DATES.map((date) => owner.ok.get(`/api/days/${date}`)));
    closes = days.flatMap((day) => [day.report, day.addendum].map((part) => ({ ...part, date: day.business_date })));
  });

  test("every report's rows and total equal the closes plus their addenda, and its bills add up to it", async () => {
    const inCloses = (field) => added(closes, (close) => close[field]);
    expect([closes[1].orders, inCloses('refunds') > 0]).toEqual([3, true]);
    const ofBills = {
      ...{ total: inCloses('total'), orders: inCloses('orders'), discounts: inCloses('discount_total') },
      ...{ tax: inCloses('tax_total'), refunds: inCloses('refunds'), net: inCloses('net') },
    };
    const methods = closes.flatMap((close) => [...close.by_method, close.on_platforms]);
    const { items } = await owner.ok.get(`/api/analytics/menu?${range}`);
    const ofDishes = { total: added(items, (item) => item.revenue), quantity: added(items, (item) => item.quantity) };
    const expected = {
      ...Object.fromEntries(['day', 'month', 'hour', 'heat-map', 'channel', 'waiter'].map((id) => [id, ofBills])),
      ...{ item: ofDishes, category: ofDishes, 'table-turns': { total: ofBills.total, orders: ofBills.orders } },
      'payment-method': {
        total: added(methods, (one) => one.amount),
        tips: inCloses('tips'),
        refunds: ofBills.refunds,
      },
      'menu-engineering': { revenue: ofDishes.total, quantity: ofDishes.quantity },
    };
    for (const [id, figures] of Object.entries(expected)) {
      const { tables } = await ask(owner, id, range);
      const rows = tables.flatMap((table) => table.rows);
      for (const [key, figure] of Object.entries(figures)) {
        expect(
          [added(rows, (row) => row.cells[key]), added(tables, (table) => table.total[key])],
          `${id} ${key}`,
        ).toEqual([figure, figure]);
      }
      const { behind, cells } = rows.at(-1);
      const bills = await owner.all(`/api/analytics/bills?${range}&${new URLSearchParams(behind)}`);
      expect(
        added(bills, (bill) => bill.part.total),
        id,
      ).toBe(minor(cells.total ?? cells.revenue));
    }

    const [days] = (await ask(owner, 'day', range)).tables;
    expect(days.rows.map(({ cells }) => minor(cells.net))).toEqual(
      DATES.map((date) => added(closes, (close) => (close.date === date ? close.net : 0))),
    );
    const lines = column((await ask(owner, 'profit-and-loss', range)).tables[0], 'amount');
    const taxKept = added(
      closes.flatMap((close) => close.by_tax),
      (tax) => tax.amount - tax.credited,
    );
    expect([lines.Sales, lines.Refunds, lines['Net sales without tax']].map(minor)).toEqual([
      ofBills.total,
      -ofBills.refunds,
      ofBills.net - taxKept,
    ]);
  });

  test('the CSV, XLSX and PDF of every report hold its tables', async () => {
    for (const id of REPORT_IDS) {
      const { tables, title } = await ask(owner, id, range);
      const file = async (format) => (await owner.get(`${REPORT}/file?report=${id}&${range}&format=${format}`)).bytes;
      const lines = tables
        .filter(({ rows }) => rows.length > 0)
        .flatMap(({ columns, rows, total }) =>
          [...rows.map(({ cells }) => cells), ...(total ? [total] : [])].map((cells) =>
            columns.map(({ key, type }) => ({ type, value: cells[key] })),
          ),
        );
      const plain = (values) =>
        values
          .filter((value) => value !== null && value !== '')
          .map((value) => (Number.isNaN(Number(value)) ? value : Number(value)));
      for (const format of ['csv', 'xlsx']) {
        const [{ rows }] = await readSheets(await file(format));
        const written = rows.map(({ cells }) => plain(cells));
        expect(written, `${id} ${format}`).toEqual(
          expect.arrayContaining([[title], ...lines.map((line) => plain(line.map(({ value }) => value)))]),
        );
      }
      // Drawing is slow, and the same on either database.
      if (inject('postgresSocket')) continue;
      const drawn = (await readPdf(await file('pdf'))).map(({ text }) => text).join(' ');
      const amounts = lines.flat().filter(({ type }) => type === 'money');
      for (const text of [title, ...amounts.map(({ value }) => formatValue('money', value, 'INR'))])
        expect(drawn, id).toContain(text);
    }
  });

  test('a report is compared with the period before, keeps to a channel, and says what is imported', async () => {
    const sold = (date) => added(closes, (close) => (close.date === date ? close.total : 0)) / 100;
    const last = await ask(owner, 'day', `from=${DATES[2]}&to=${DATES[2]}`);
    expect(last.before).toEqual({ from: DATES[1], to: DATES[1] });
    expect(last.headlines[0]).toMatchObject({ value: sold(DATES[2]), before: sold(DATES[1]) });
    expect(last.tables[0].rows).toMatchObject([{ cells: { total: sold(DATES[2]), before: sold(DATES[1]) } }]);
    expect((await ask(owner, 'day', `${range}&compare=false`)).before).toBeNull();

    const byChannel = column((await ask(owner, 'channel', range)).tables[0], 'total');
    expect((await ask(owner, 'hour', `${range}&channel=staff`)).headlines[0].value).toBe(byChannel['Taken by staff']);

    const order = importedOrder('2026-04-02', [{ name: '=1+1', grossMinor: 50_00 }]);
    await (await addHistory(server, owner, 'old-till', [order]))();
    const april = 'from=2026-04-01&to=2026-04-30';
    expect(await ask(owner, 'item', april)).toMatchObject({
      before: { from: '2026-03-01', to: '2026-03-31' },
      imported: { orders: 1, total: 50 },
      tables: [{ total: { total: 50, imported: 50 } }],
    });
    expect((await owner.get(`${REPORT}/file?report=item&${april}`)).bytes.toString()).toContain("\r\n'=1+1,50.00,");

    for (const [query, field] of [
      ['report=secrets', 'report'],
      ['from=2010-01-01', 'from'],
      ['to=0001-01-01', 'to'],
      ['from=2026-06-02&to=2026-06-01', 'from'],
      ['report=profit-and-loss&channel=swiggy', 'channel'],
    ]) {
      expectRefusal(await owner.get(`${REPORT}?${query}`), 400, expect.any(String), field);
    }
  });
});

test('the profit and loss takes each cost from its source, and menu engineering sorts dishes by their recipes', async () => {
  const { owner, paneer, tikka, large } = await stockedRestaurant(server.url);
  const tea = await addItem(owner, 20, { name: 'Tea' });
  const byWeight = await addItem(owner, 1000, { name: 'Loose paneer', priced_by: 'weight' });
  await owner.ok.put(`/api/menu/${byWeight.id}/recipe`, {
    ingredients: [{ item_id: paneer.id, quantity: 1, unit: 'kg' }],
  });
  await sell(owner, [[tikka, 7], large, [tea, 5]], { customer_phone: '9876543210' });
  await sell(owner, [[byWeight, 1, { grams: 250 }]], { customer_phone: '9876543210' });
  await owner.ok.post('/api/inventory/waste', { item_id: paneer.id, quantity: 0.5, unit: 'kg', reason: 'spoiled' });
  const cook = await owner.ok.post('/api/staff', { name: 'Cook', role: 'kitchen' });
  await owner.ok.post(`/api/staff/${cook.id}/pay/rates`, { basis: 'monthly', amount: 3000, starts_on: '2026-06-01' });
  await owner.ok.put('/api/payouts/rates', { platform: 'swiggy', commission_percent: 20 });
  for (const [platform, reference] of [
    ['swiggy', '1001'],
    ['swiggy', '1002'],
    ['zomato', '1003'],
  ]) {
    await owner.ok.post('/api/platform-orders', {
      platform,
      reference,
      items: [{ menu_item_id: tikka.id, quantity: 1 }],
    });
  }
  await owner.ok.post('/api/payouts/import?platform=swiggy', 'Order ID,Commission,Net payout\n1001,75,225\n');
  const till = await enrolTill(owner, () => server.now);
  const atDrawer = {
    version: 1,
    stamp: stampAt(server.now, till.known.settings),
    staffId: till.staffId,
    approvedBy: null,
    drawer: 1,
  };
  const movement = { kind: 'expense', currency: 'INR', amountMinor: 30_00, reason: 'Ice' };
  await till.send([
    { ...atDrawer, id: 'float', sequence: 1, type: 'drawer.open', currency: 'INR', floatMinor: 500_00 },
    { ...atDrawer, id: 'ice', sequence: 2, type: 'drawer.move', movement },
  ]);
  const rent = await owner.ok.post('/api/expenses', {
    name: 'Rent',
    amount: 900,
    repeats: 'monthly',
    from: '2026-01-01',
  });
  const repair = { name: 'Repair', amount: 50, repeats: 'once', from: '2026-06-03' };
  await owner.ok.post('/api/expenses', repair);
  expectRefusal(await owner.post('/api/expenses', { ...repair, to: '2026-06-04' }), 400, 'invalid_input', 'to');

  const june = 'from=2026-06-01&to=2026-06-30';
  const profit = await ask(owner, 'profit-and-loss', june);
  // Ten days of June have come. Food is 10 × 80, 120 and 100.
  expect(column(profit.tables[0], 'amount')).toMatchObject({
    ...{ 'Net sales without tax': 3850, 'Cost of food sold': -1020, Waste: -200, 'Gross profit': 2630, Wages: -1000 },
    ...{ "Platforms' commission and fees": -75, 'Commission expected, at agreed rates': -60 },
    ...{ 'Petty cash': -30, Rent: -300, Repair: -50 },
  });
  expect(profit.tables[0].total).toMatchObject({ amount: 1115, before: -900 });
  const [{ rows: ofJuly }] = (await ask(owner, 'profit-and-loss', 'from=2026-07-01&to=2026-07-31')).tables;
  expect(ofJuly.at(-1).cells).toMatchObject({ name: 'Repair', amount: 0, before: -50 });
  expect(profit.notes.join(' ')).toMatch(/Left out: depreciation.*no commission here: 1\./);

  const [costed, uncosted] = (await ask(owner, 'menu-engineering', june)).tables;
  expect(costed.rows.map(({ cells }) => [cells.name.split(',')[0], cells.kind, cells.each])).toEqual([
    ['Tikka', 'Workhorse', 220],
    ['Large', 'Puzzle', 380],
    ['Loose paneer', 'Dog', 150],
  ]);
  expect(uncosted.rows).toMatchObject([{ cells: { lacks: 'No recipe', quantity: 5, revenue: 100 } }]);
  expect((await ask(owner, 'repeat-guests', june)).headlines.map(({ value }) => value)).toEqual([1, 1, 0, 1]);

  const role = await owner.ok.post('/api/roles', {
    name: 'Sales only',
    permissions: ['restaurant.read', 'reports.read'],
  });
  const clerk = await hire(owner, 'custom', { custom_role_id: role.id });
  const narrow = await ask(clerk, 'profit-and-loss', june);
  expect(narrow.tables[0].rows.map(({ key }) => key).slice(4)).toEqual(['petty', 'expense rent', 'expense repair']);
  expect(narrow.notes).toContain('You may not see pay, so the profit here is before it.');
  expectRefusal(await clerk.get(`${REPORT}/file?report=menu-engineering`), 403, 'forbidden');

  const branch = await owner.ok.post('/api/outlets', { name: 'Branch' });
  await client(server.url, owner.token, { 'x-outlet-id': branch.id }).ok.post('/api/expenses', repair);
  await owner.ok.delete(`/api/expenses/${rent.id}`);
  expect((await ask(owner, 'profit-and-loss', `${june}&outlet_ids=all`)).tables[0].total.amount).toBe(1115 + 300 - 50);
});

test("the profit on platforms' orders is what Payouts says that they earned", async () => {
  const owner = await signUp(server.url);
  const items = [{ menu_item_id: (await addItem(owner, 500)).id, quantity: 1 }];
  const order = (reference) => owner.ok.post('/api/platform-orders', { platform: 'swiggy', reference, items });
  const [, , cancelled] = [await order('1001'), await order('1002'), await order('1003')];
  await owner.ok.post(`/api/platform-orders/${cancelled.id}/cancel`, {});
  // One with no charge named, one explained, a cancelled one half paid for, and advertising.
  const rows = ['1001,,,380', '1002,100,,400', '1003,,250,250', ',,,-70'].map((row) => `2026-06-10,${row}`);
  const sheet = ['Order Date,Order ID,Commission,Customer Complaints,Net payout', ...rows].join('\n');
  await owner.ok.post('/api/payouts/import?platform=swiggy', sheet);
  const [lines] = (await ask(owner, 'profit-and-loss')).tables;
  expect(lines.total.amount).toBe(380 + 400 + 250 - 70);
  expect(column(lines, 'amount')).toMatchObject({
    ...{ "Platforms' commission and fees": -100, 'Kept by platforms, with no reason given': -120 },
    "Platforms' other charges and compensation": 180,
  });
});

test("the profit is after a composition dealer's own tax, and says what a change of currency does to it", async () => {
  const owner = await signUp(server.url, { gstin: '27AAPFU0939F1ZV', gst_scheme: 'composition' });
  const thali = await addItem(owner, 1000);
  await sell(owner, [thali]);
  await owner.ok.post('/api/platform-orders', {
    platform: 'swiggy',
    reference: '1001',
    items: [{ menu_item_id: thali.id, quantity: 1 }],
  });
  const cook = await owner.ok.post('/api/staff', { name: 'Cook', role: 'kitchen' });
  await owner.ok.post(`/api/staff/${cook.id}/pay/rates`, { basis: 'monthly', amount: 3000, starts_on: '2026-06-10' });
  const { tables, notes } = await ask(owner, 'profit-and-loss');
  expect([column(tables[0], 'amount')['Composition tax'], tables[0].total.amount]).toEqual([-50, 1850]);
  expect(notes.join(' ')).not.toContain('INR');

  await owner.ok.put('/api/restaurants/settings', { currency_code: 'USD' });
  expect((await ask(owner, 'profit-and-loss')).notes.join(' ')).toMatch(/also sold in INR.*Wages in INR are left out/);
  expect((await ask(owner, 'profit-and-loss', 'currency=INR')).notes.join(' ')).toContain('keeps its stock in USD');
});

test('kitchen times are kept by day, and follow a late change or a new target', async () => {
  const owner = await signUp(server.url);
  const [naan, screen] = [await addItem(owner, 40), await enrolTill(owner, () => server.now)];
  const orders = [await placeOrder(owner, [naan]), await placeOrder(owner, [naan])];
  async function ready({ id }) {
    await screen.sync();
    const [{ items }] = (await owner.ok.get(`/api/orders/${id}/document`)).tickets;
    screen.run(id, { type: 'kitchen.move', itemIds: [items[0].id], to: 'ready' });
    await screen.sync();
  }
  const times = async (query = '') =>
    (await ask(owner, 'kitchen-times', `from=2025-06-12&${query}`)).headlines.map(({ value }) => value);
  const keep = async () => {
    at('06-11T09:00');
    await keepKitchenDays(server.services);
  };
  at('06-10T13:40');
  await ready(orders[0]);
  await keep();
  expect(await times()).toEqual([600, 600, 0, 1]);
  expect(await times('channel=swiggy')).toEqual([null, null, null, 0]);

  at('06-10T13:50');
  await ready(orders[1]);
  expect(await times()).toEqual([900, 1200, 50, 2]);
  await keep();
  await owner.ok.put('/api/restaurants/settings', { kitchen_late_minutes: 5 });
  expect(await times()).toEqual([900, 1200, 100, 2]);

  await keep();
  expect(await times()).toEqual([900, 1200, 100, 2]);
  // So it was the kept day that was read, and not the orders.
  await sqlAs(server, owner, `update kitchen_days set times = '[]' where outlet_id = '${owner.user.outlets[0].id}'`);
  expect(await times()).toEqual([null, null, null, 0]);
});

test("a scheduled report goes once, on the outlet's clock, to those who may still read it, while the plan has it", async () => {
  const owner = await signUp(server.url, { time_zone: 'America/New_York' });
  const [manager, waiter] = [await hire(owner, 'manager'), await hire(owner, 'waiter')];
  await sell(owner, [await addItem(owner, 120)]);
  const daily = { report: 'day', frequency: 'daily', format: 'csv', staff_ids: [owner.user.staffId, manager.staff.id] };
  expectRefusal(
    await owner.post(SCHEDULES, { ...daily, staff_ids: [waiter.staff.id] }),
    400,
    'invalid_input',
    'staff_ids',
  );
  const runAt = async (time) => {
    server.setTime(`2026-${time}:00-04:00`);
    await Promise.all([mailReports(server.services), mailReports(server.services)]);
  };
  const sent = async ({ email }) => (await mailTo(server, email)).flatMap(({ file }) => file?.name ?? []);

  await runAt('06-10T12:00');
  const { id, next_on } = await owner.ok.post(SCHEDULES, daily);
  const weekly = { report: 'profit-and-loss', frequency: 'weekly', hour: 0, staff_ids: [owner.user.staffId] };
  expect([next_on, (await owner.ok.post(SCHEDULES, weekly)).next_on]).toEqual(['2026-06-11', '2026-06-15']);
  await runAt('06-11T07:59');
  expect(await sent(owner)).toEqual([]);
  await runAt('06-11T08:00');
  await owner.ok.put(`${SCHEDULES}/${id}`, { ...daily, hour: 9 });
  await runAt('06-11T09:00');

  const relay = await startSmtp();
  await server.storage.sql(`delete from mail where kind <> 'scheduled_report'`);
  await deliverMail({ ...server.services, mail: { ...server.services.mail, smtpUrl: relay.url } }).finally(relay.stop);
  expect(relay.inbox.flatMap(({ recipients }) => recipients).sort()).toEqual([owner.email, manager.email].sort());
  const [{ subject, text, attachments }] = relay.inbox;
  expect(subject).toMatch(/^Sales by day, .*10 Jun/);
  expect(text).toContain('https://pangat.example/reports/day?from=2026-06-10&to=2026-06-10&outlet=');
  expect(attachments[0].content.toString()).toContain('\r\n2026-06-10,120.00,1,');

  await owner.ok.put(`/api/staff/${manager.staff.id}`, { role: 'cashier' });
  await runAt('06-15T03:59');
  expect((await sent(owner)).slice(1)).toEqual(
    ['11', '12', '13'].map((day) => `day-2026-06-${day}-2026-06-${day}.csv`),
  );
  await runAt('06-15T04:00');
  expect((await sent(owner)).slice(4)).toEqual(['profit-and-loss-2026-06-08-2026-06-14.pdf']);
  expect(await sent(manager)).toHaveLength(1);

  const trial = await server.services.database.read(owner.user.restaurantId, findSubscription);
  await owner.ok.post(`/api/subscriptions/${trial.id}/cancel`, { cancel_at_cycle_end: false });
  await runAt('06-16T10:00');
  expect(await sent(owner)).toHaveLength(5);
  expect((await owner.ok.get(SCHEDULES)).in_plan).toBe(false);
  expectRefusal(await owner.post(SCHEDULES, weekly), 403, 'add_on_required');
  await owner.ok.delete(`${SCHEDULES}/${id}`);
});
