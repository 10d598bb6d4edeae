import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { appendToLedger } from '../../src/server/modules/books/ledger.ts';
import { gatherMonth } from '../../src/server/modules/month-end/month.ts';
import { withOutlet } from '../../src/server/modules/outlets/with-outlet.ts';
import { client, hire, PASSWORD, signUp } from '../support/client.ts';
import { added, openPack, paise } from '../support/month-end.ts';
import { addItem, expectRefusal, GST, GSTIN, pay, placeOrder, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';
import { drawerOf } from './pay-support.ts';
import { addHistory, DATES, importedOrder, tradeMessily } from './sales-figures-support.ts';

const server = useServer();

const [KARNATAKA, OPERATOR] = ['29AAGCB7383J1Z4', '29ABCDE1234F1ZW'];
const COMPANY = { name: '=Sample & <Sons>', gstin: KARNATAKA };

const at = (time) => server.setTime(`${time}:00+05:30`);
/** Weeks pass in these tests, and a session does not last that long. */
async function signInAgain({ email }) {
  return client(server.url, (await client(server.url).ok.post('/api/auth/login', { email, password: PASSWORD })).token);
}

const figures = (caller, query = 'month=2026-06') => caller.ok.get(`/api/month-end?${query}`);
const pack = async (caller, query = 'month=2026-06') =>
  openPack((await caller.get(`/api/month-end/download?${query}`)).bytes);
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const steps = ({ reconciliation }) => Object.fromEntries(reconciliation.steps.map(({ step, total }) => [step, total]));
const table = (files, name) => files.text(name).trim().split('\r\n').slice(1);
const nameBuyer = (owner, order) => owner.ok.put(`/api/orders/${order.id}/bills/${order.bills[0].id}/buyer`, COMPANY);
const numberOf = async (owner, order) => (await owner.ok.get(`/api/orders/${order.id}`)).bills[0].invoice_number;

test('a messy quarter comes to its day closes and their addenda, and leaves imported history out', async () => {
  const { owner } = await tradeMessily(server, 38, async () => {});
  await (
    await addHistory(server, owner, randomUUID(), [importedOrder(DATES[1], [{ name: 'Old', grossMinor: 900 }])])
  )();
  const days = await Promise.all(DATES.map((date) => owner.ok.get(`/api/days/${date}`)));
  const [closes, addenda] = [days.map((day) => day.report), days.map((day) => day.addendum)];
  const all = [...closes, ...addenda];
  const within = (list) => all.flatMap((report) => report[list]);
  const taxed = (name) => within('by_tax').filter((tax) => tax.name === name);
  const net = (rows, field, less) => added(rows, field) - added(rows, less);
  const [view, files] = [
    await figures(owner, 'month=2026-05&span=quarter'),
    await pack(owner, 'month=2026-05&span=quarter'),
  ];

  expect(steps(view)).toMatchObject({
    closed: added(closes, 'net') / 100,
    addenda: added(addenda, 'net') / 100,
    unexplained: 0,
  });
  expect(paise(view.total)).toBe(added(all, 'net'));
  expect(added(view.summary, 'value') + added(view.summary, 'tax') + paise(view.round_off)).toBe(added(all, 'net'));
  expect(paise((await figures(owner, 'month=2026-05')).total) + paise((await figures(owner)).total)).toBe(
    paise(view.total),
  );

  const gstr1 = (name, field = 'Taxable Value') => added(files.rows(`gstr1/${name}.csv`), field);
  const taxable = net(taxed('CGST'), 'taxable', 'credited_taxable');
  expect(gstr1('b2b')).toBeGreaterThan(0);
  expect(gstr1('b2b') - gstr1('cdnr') + gstr1('b2cs')).toBe(taxable);
  expect([gstr1('hsn-b2b'), gstr1('hsn-b2c')]).toEqual([gstr1('b2b') - gstr1('cdnr'), gstr1('b2cs')]);
  expect(gstr1('eco', 'Net value of supplies')).toBe(net(within('platform_taxed'), 'value', 'credited'));
  expect(gstr1('exemp', 'Non-GST Supplies')).toBe(net(taxed('VAT'), 'taxable', 'credited_taxable'));
  expect(gstr1('docs', 'Total Number')).toBe(
    added(
      days.flatMap((day) => day.documents),
      'count',
    ),
  );
  expect(added(files.rows('liquor-vat.csv'), 'VAT')).toBe(net(taxed('VAT'), 'amount', 'credited'));
  expect([paise(view.gstr3b[0].value), paise(view.gstr3b[0].state_tax)]).toEqual([
    taxable,
    net(taxed('SGST'), 'amount', 'credited'),
  ]);

  for (const name of ['CGST', 'SGST', 'VAT'])
    expect(-files.balance(`Output ${name}`)).toBe(net(taxed(name), 'amount', 'credited'));
  expect(files.balance(/^(Cash|Card receipts|UPI receipts)$/)).toBe(added(within('by_method'), 'net'));
  expect(-files.balance('Tips payable')).toBe(added(all, 'tips'));
  expect(files.balance('Round off')).toBe(net(all, 'credited_round_off', 'round_off'));
  expect([files.balance('Guest bills'), files.balance(/Sample Traders/), files.balance(/./)]).toEqual([0, 0, 0]);
});

describe('a month worked out on paper', () => {
  let owner = null;
  let accountant = null;
  let dish = null;
  const numbers: Record<string, string> = {};

  beforeAll(async () => {
    at('2026-05-31T20:00');
    owner = await signUp(server.url, GST);
    accountant = await hire(owner, 'accountant');
    const { ok } = owner;
    dish = await addItem(owner, 100);
    const beer = await addItem(owner, 200, { tax_class: 'alcohol', tax_rate: 10 });
    const curd = await addItem(owner, 30, { tax_class: 'exempt' });
    const water = await addItem(owner, 20, { tax_rate: 0 });
    const cola = await addItem(owner, 50, { tax_rate: 18 });
    const ofMay = await sell(owner, [[dish, 4]]);
    at('2026-06-01T01:30');
    numbers.opening = await numberOf(owner, await sell(owner, [dish]));
    await ok.post('/api/days/2026-05-31/close', {});

    at('2026-06-05T13:00');
    await nameBuyer(owner, ofMay);
    const lunch = await placeOrder(owner, [[dish, 10], [cola, 2], beer]);
    await nameBuyer(owner, lunch);
    const paid = await pay(owner, lunch, { method: 'card', tip: 40 });
    await ok.post(`/api/payments/${paid.id}/refund`, { amount: 694 });
    await sell(owner, [[dish, 6], curd, water, beer]);
    await ok.post('/api/platform-orders', {
      platform: 'swiggy',
      reference: 'S1',
      items: [{ menu_item_id: dish.id, quantity: 3 }],
    });
    const clinic = await ok.post('/api/credit-accounts', { name: 'Clinic', opening_balance: 50 });
    await sell(owner, [[dish, 2]], {}, { method: 'account', account_id: clinic.id });
    await ok.post(`/api/credit-accounts/${clinic.id}/settlements`, { amount: 60, method: 'upi' });
    const card = await ok.post('/api/gift-cards', { method: 'upi', amount: 500 });
    await ok.post(
      `/api/orders/${(await placeOrder(owner, [dish])).id}/prepaid-payments`,
      await ok.post(`/api/gift-cards/${card.id}/code`),
    );

    const rice = await ok.post('/api/inventory/items', { name: 'Rice', unit: 'kg' });
    const mill = await ok.post('/api/purchasing/suppliers', { name: 'Mill' });
    await ok.post('/api/purchasing/deliveries', {
      supplier_id: mill.id,
      lines: [{ item_id: rice.id, quantity: 10, price: 70 }],
    });
    await ok.post(`/api/purchasing/suppliers/${mill.id}/payments`, { amount: 300, method: 'cheque' });
    await ok.post(`/api/purchasing/suppliers/${mill.id}/payments`, { amount: 150, method: 'cash' });
    const till = await enrolTill(owner, () => server.now);
    const drawer = drawerOf(server, till);
    const shift = await drawer.open();
    await drawer.payTips(25);
    await drawer.close(shift);
    const hours = { starts_at: '2026-06-05T03:30:00Z', ends_at: '2026-06-05T06:30:00Z', reason: 'Missed' };
    await ok.post('/api/time/entries', { staff_id: accountant.staff.id, ...hours });
    await ok.post('/api/days/2026-06-05/close', {});

    at('2026-07-01T00:45');
    [owner, accountant] = await Promise.all([owner, accountant].map(signInAgain));
    numbers.closing = await numberOf(owner, await sell(owner, [[dish, 7]]));
  });
  beforeEach(() => at('2026-07-01T10:00'));

  test('fills each table of GSTR-1 and GSTR-3B', async () => {
    await accountant.ok.put('/api/month-end/settings', { operators: { swiggy: OPERATOR.toLowerCase() } });
    const files = await pack(accountant, '');
    const unnumbered = (name) =>
      table(files, `gstr1/${name}.csv`).map((row) => row.replace(/([TC])\w{3}\/2627\/0+/g, '$1'));
    const [buyer, place] = [`${KARNATAKA},'=Sample & <Sons>`, '27-Maharashtra'];
    expect(unnumbered('b2b')).toEqual([
      `${buyer},T3,05-Jun-2026,420.00,${place},N,,Regular B2B,,5,400.00,0.00`,
      `${buyer},T4,05-Jun-2026,1388.00,${place},N,,Regular B2B,,5,1000.00,0.00`,
      `${buyer},T4,05-Jun-2026,1388.00,${place},N,,Regular B2B,,18,100.00,0.00`,
    ]);
    expect(unnumbered('cdnr')).toEqual([
      `${buyer},C2,05-Jun-2026,C,${place},N,Regular B2B,694.00,,5,500.00,0.00`,
      `${buyer},C2,05-Jun-2026,C,${place},N,Regular B2B,694.00,,18,50.00,0.00`,
    ]);
    // 100 after midnight, 600, 200 on account and 100 by gift card, less May's 400 that went to a company.
    expect(unnumbered('b2cs')).toEqual([`OE,${place},,5,600.00,0.00,`]);
    expect(unnumbered('exemp')).toEqual([
      'Intra-State supplies to registered persons,0.00,0.00,100.00',
      'Intra-State supplies to unregistered persons,20.00,30.00,200.00',
    ]);
    expect(unnumbered('hsn-b2c')).toEqual([
      '996331,Restaurant services,NA,0,50.00,0,50.00,0.00,0.00,0.00,0.00',
      '996331,Restaurant services,NA,0,630.00,5,600.00,0.00,15.00,15.00,0.00',
    ]);
    expect(unnumbered('docs')).toEqual(['Invoices for outward supply,T2,T8,7,0', 'Credit Note,C1,C2,2,0']);
    expect(unnumbered('eco')).toEqual([`Liable to pay tax u/s 9(5),${OPERATOR},Swiggy,300.00,0.00,0.00,0.00,0.00`]);
    expect(files.text('gstr1/b2b.csv')).toMatch(/^GSTIN\/UIN of Recipient,/);
    expect(files.rows('gstr3b.csv').map((row) => [row.Table, row.Value, row['Central tax']])).toEqual([
      ['3.1(a)', '1550.00', '42.00'],
      ['3.1(c)', '50.00', '0.00'],
      ['3.1(e)', '300.00', '0.00'],
      ['3.1.1(ii)', '300.00', '0.00'],
    ]);
    expect(table(files, 'liquor-vat.csv')).toEqual(['"Liquor, with VAT",10,300.00,30.00,330.00']);
  });

  test('shows the bills at both cut-offs, and the day that is not closed', async () => {
    const view = await figures(accountant);
    expect(steps(view)).toEqual({
      ...{ closed: 2209, addenda: 0, not_closed: 735, opening_cut_off: 105, closing_cut_off: -735 },
      ...{ other_gstin: 0, unexplained: 0, documents: 2314 },
    });
    expect(view.reconciliation).toMatchObject({
      opening_cut_off: [{ number: numbers.opening, date: '2026-06-01', time: '01:30', business_date: '2026-05-31' }],
      closing_cut_off: [{ number: numbers.closing, date: '2026-07-01', business_date: '2026-06-30', total: 735 }],
    });
    expect(view.warnings.find(({ code }) => code === 'days_not_closed').message).toMatch(/^Not closed: 30 Jun 2026\./);
  });

  test('journals money, khata, gift cards, tips and purchases, under the names that the accountant gives', async () => {
    const rename = (name) =>
      accountant.ok.put('/api/month-end/settings', { ledgers: ['upi', 'bank'].map((key) => ({ key, name })) });
    await rename('Town Bank');
    const files = await pack(accountant);
    const expected = {
      // 900 and 735 taken and 25 of tips paid. The drawer's shift had the 900, and was counted as empty.
      ...{ Cash: 735, 'Cash short or over': 875, 'Tips payable': -15, 'Card receipts': 734, 'Town Bank': 260 },
      ...{ 'Clinic (credit account)': 200, 'Balances brought forward': -50, 'Gift cards and prepaid balances': -395 },
      ...{ 'Due from delivery apps': 300, 'Sales through Swiggy': -300, 'Sales at 5%': -2100, 'Guest bills': 0 },
      ...{ Purchases: 700, 'Mill (supplier)': -250, 'Cash for purchases': -150 },
    };
    expect(Object.fromEntries(Object.keys(expected).map((name) => [name, files.balance(name) / 100]))).toEqual(
      expected,
    );
    const named = (file, tag) =>
      [...files.text(`tally/${file}.xml`).matchAll(new RegExp(`<${tag}>(.*?)<`, 'g'))].map(([, name]) => name);
    expect(named('1-ledgers', 'NAME').sort()).toEqual([...new Set(named('2-vouchers', 'LEDGERNAME'))].sort());
    expect(named('1-ledgers', 'NAME')).toContain(`=Sample &amp; &lt;Sons&gt; (${KARNATAKA})`);
    expect(files.rows('khata-statements.csv').at(-1)).toMatchObject({ Account: 'Clinic', Balance: '200.00' });
    expect(files.rows('attendance.csv')).toMatchObject([{ Name: 'Test accountant', Hours: '3' }]);
    await rename('');
    expect((await figures(accountant)).ledgers.find(({ key }) => key === 'upi').name).toBe('UPI receipts');
  });

  test('refuses a bad month or GSTIN, and keeps from a role what it may not see', async () => {
    expectRefusal(await owner.get('/api/month-end?month=2026-13'), 400, 'invalid_input', 'month');
    const mistyped = { operators: { zomato: '29ABCDE1234F1ZX' } };
    expectRefusal(await owner.put('/api/month-end/settings', mistyped), 400, 'invalid_input', 'operators.zomato');
    const role = await owner.ok.post('/api/roles', {
      name: 'Reader',
      permissions: ['restaurant.read', 'reports.read'],
    });
    const files = await pack(await hire(owner, 'custom', { custom_role_id: role.id }));
    expect(files.names.filter((name) => /khata|attendance/.test(name))).toEqual([]);
    expect([files.balance('Credit accounts'), files.balance(/Clinic|Purchases/)]).toEqual([20_000, 0]);
    expect(files.text('read-me.txt')).toContain('Left out: credit accounts’ statements, attendance, purchases');
  });
});

test('a return is of the GSTIN on each bill, across outlets, and says when some are out of sight', async () => {
  at('2026-06-10T13:00');
  const owner = await signUp(server.url, GST);
  const dish = await addItem(owner, 100);
  const [{ id: main }] = await owner.ok.get('/api/outlets');
  const branch = client(server.url, owner.token, {
    'x-outlet-id': (await owner.ok.post('/api/outlets', { name: 'Branch' })).id,
  });
  await branch.ok.put('/api/restaurants/settings', GST);
  await sell(owner, [dish]);
  const early = await pay(branch, await placeOrder(branch, [[dish, 4]]));
  await branch.ok.put('/api/restaurants/settings', { gstin: KARNATAKA });
  await sell(branch, [[dish, 8]]);
  await branch.ok.post(`/api/payments/${early.id}/refund`, { amount: 210 });

  const [old, moved] = [await figures(owner), await figures(branch)];
  expect([old.total, steps(old).other_gstin, old.other_gstins, old.outlets.length]).toEqual([
    315,
    -840,
    [KARNATAKA],
    2,
  ]);
  expect([moved.total, moved.other_gstins, steps(moved).unexplained]).toEqual([840, [GSTIN], 0]);
  expect(moved.documents).toMatchObject([{ count: 1, missing: 0 }]);
  expect([(await pack(owner)).balance('Cash'), (await pack(branch)).balance('Cash')]).toEqual([10_500, 105_000]);

  const manager = await hire(owner, 'manager', { outlet_ids: [main] });
  const partial = await figures(manager);
  expect([partial.total, codes(partial)[0]]).toEqual([105, 'outlets_unseen']);
  expect((await figures(manager, `month=2026-06&gstin=${KARNATAKA}`)).total).toBe(0);
  expectRefusal(await manager.put(`/api/month-end/settings?gstin=${KARNATAKA}`, {}), 403, 'forbidden');
});

test('twin invoices, lost and repeated numbers are warned of, and a sale made during the reading is left out', async () => {
  at('2026-06-10T13:00');
  const owner = await signUp(server.url, GST);
  const dish = await addItem(owner, 100);
  const [one, other] = [await enrolTill(owner, () => server.now), await enrolTill(owner, () => server.now)];
  const shared = one.open([dish]);
  await one.sync();
  await other.sync();
  const first = one.settle(shared);
  other.settle(shared);
  const lost = one.settle(one.open([dish]));
  one.outbox.splice(-4);
  one.settle(one.open([dish]));
  one.settle(one.open([dish])).number = first.number;
  for (const [index, fact] of one.outbox.entries()) fact.sequence = one.outbox[0].sequence + index;
  await one.sync();
  await other.sync();

  const view = await figures(owner);
  expect(codes(view)).toEqual(['not_over', 'days_not_closed', 'open_reviews', 'missing_numbers', 'misnumbered']);
  expect([view.total, steps(view).unexplained]).toEqual([420, 0]);
  expect((await pack(owner)).rows('invoice-ranges.csv')[0]).toMatchObject({
    Numbers: '3',
    'Missing numbers': lost.number,
  });

  const { restaurantId } = owner.user;
  const caller = { role: 'owner', tenantId: restaurantId, outletId: view.outlets[0].id, outletIds: null };
  async function read(work) {
    await sell(owner, [dish]);
    return server.services.database.report(restaurantId, work);
  }
  const { steps: busy } = await gatherMonth({ read, caller, nowMs: server.now } as never, {
    month: '2026-06',
    span: 'month',
  });
  expect(busy.unexplained).toEqual({ totalMinor: 0, taxMinor: 0 });
});

test('a composition dealer gets CMP-08, and a restaurant abroad a tax summary and the journal', async () => {
  at('2026-06-10T13:00');
  const dealer = await signUp(server.url, { ...GST, gst_scheme: 'composition' });
  await sell(dealer, [await addItem(dealer, 1000)]);
  const files = await pack(dealer, 'month=2026-04&span=quarter');
  expect(files.rows('cmp08.csv')[0]).toMatchObject({
    Value: '1000.00',
    'Central tax': '25.00',
    'State/UT tax': '25.00',
  });
  expect(files.names.filter((name) => name.startsWith('gstr'))).toEqual([]);

  const abroad = await signUp(server.url, {
    country: 'GB',
    currency_code: 'GBP',
    tax_name: 'VAT',
    default_tax_rate: 20,
  });
  await sell(abroad, [await addItem(abroad, 10)]);
  expect(await figures(abroad)).toMatchObject({
    gstr3b: null,
    cmp08: null,
    currency: 'GBP',
    summary: [{ rate: 20, value: 10, tax: 2 }],
  });
  expect((await pack(abroad)).balance('Output VAT')).toBe(-200);
});

test('a ledger of several pages is read once, misnumbered invoices too', async () => {
  const owner = await signUp(server.url, GST);
  const [dish, [{ id }]] = [await addItem(owner, 100), await owner.ok.get('/api/outlets')];
  const till = await enrolTill(owner, () => server.now);
  const invoice = till.settle(till.open([dish]));
  const records = Array.from({ length: 520 }, (_, index) => {
    const date = `2026-06-0${1 + (index % 3)}`;
    const number = invoice.number.slice(0, 10) + String(index + 1).padStart(6, '0');
    const issued = { ...invoice.issued, calendarDate: date, businessDate: date };
    const entry = { id: number, orderId: null, businessDate: date, ...(index >= 260 && { misnumbered: true }) };
    return { ...entry, kind: 'invoice', invoice: { ...invoice, number, issued } };
  });
  await server.services.database.write(owner.user.restaurantId, (scope) =>
    withOutlet(scope, id, async (outlet) => appendToLedger(outlet, records as never)),
  );
  const view = await figures(owner);
  expect([view.total, steps(view).unexplained]).toEqual([520 * 105, 0]);
  expect(view.documents).toMatchObject([{ count: 260, missing: 0 }]);
});

test('names the state as the offline tool does, and warns of a rate and a credit note that the portal refuses', async () => {
  at('2026-03-31T13:00');
  const first = await signUp(server.url, { ...GST, gstin: '35ABCDE1234F1Z3' });
  let owner = first;
  const [dish, odd] = [await addItem(owner, 100), await addItem(owner, 100, { tax_rate: 10 })];
  const paid = await pay(owner, await placeOrder(owner, [[dish, 2]]));
  async function refundOn(date) {
    at(`${date}T13:00`);
    owner = await signInAgain(first);
    await owner.ok.post(`/api/payments/${paid.id}/refund`, { amount: 105 });
  }
  await refundOn('2026-11-30');
  expect(codes(await figures(owner, 'month=2026-11'))).not.toContain('late_credit_notes');
  await refundOn('2026-12-01');
  await sell(owner, [[dish, 3], odd]);
  const files = await pack(owner, 'month=2026-12');
  expect(files.text('read-me.txt')).toMatch(/too late to lower your GST: C\w{3}\/2627\/000002\./);
  expect(files.text('read-me.txt')).toContain('Not a rate of GST: 10%.');
  expect(table(files, 'gstr1/b2cs.csv')[0]).toBe('OE,35-Andaman & Nicobar Islands,,5,200.00,0.00,');
  expect(files.balance('Output UTGST')).toBe(-1000);
});
