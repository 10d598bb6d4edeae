import { afterAll, expect, test } from 'vitest';
import { applyMenuChanges } from '../../src/server/modules/chains/jobs.ts';
import { runPlatforms } from '../../src/server/modules/platforms/jobs.ts';
import { client, hire, signUp } from '../support/client.ts';
import { deliveryApps } from '../support/delivery-apps.ts';
import { mailTo } from '../support/mail.ts';
import { addItem, expectRefusal, GST, GSTIN, orderBody, pay, placeOrder, sell } from '../support/selling.ts';
import { openShop, scan } from '../support/storefront.ts';
import { enrolTill } from '../support/till.ts';
import { csvRows, drawerOf, employer } from './pay-support.ts';
import { useBilling } from './subscription-support.ts';

let apps = null;
const { server, paying } = useBilling(async () => {
  apps = await deliveryApps();
  return { privateAddresses: true, deliveryApis: { urbanpiper: apps.url, uberEats: apps.url, uberAuth: apps.url } };
});
afterAll(() => apps.close());

const LONDON = { name: 'London', currency_code: 'GBP', time_zone: 'Europe/London' };
const runJob = () => applyMenuChanges(server.services);
const pricesAt = async (caller, query = '') =>
  Object.fromEntries((await caller.all(`/api/menu${query}`)).map(({ name, price }) => [name, price]));
const priceOf = (item, price, more = {}) => ({ id: item.id, prices: [{ id: item.portions[0].id, price, ...more }] });

async function addOutlet(owner, fields) {
  const { id } = await owner.ok.post('/api/outlets', fields);
  const api = client(server.url, owner.token, { 'x-outlet-id': id });
  const override = (...overrides) => owner.ok.put(`/api/outlets/${id}/menu`, { overrides });
  return { ...api, id, override, user: { ...owner.user, outlets: [{ id }] } };
}

/** Dal at 200 and Naan at 40, with 5% GST at both outlets. */
async function chain() {
  const owner = await signUp(server.url, { ...GST, name: 'Fort' });
  const dal = await addItem(owner, 200, { name: 'Dal' });
  const naan = await addItem(owner, 40, { name: 'Naan', category: 'Breads' });
  const branch = await addOutlet(owner, { name: 'Airport' });
  const plan = async (body, caller = owner) =>
    (await caller.ok.post('/api/menu-changes', { name: 'A change', outlet_ids: null, at: null, ...body })).changes;
  return { owner, dal, naan, branch, plan, fortId: owner.user.outlets[0].id };
}

test("an outlet's overrides reach its tills, orders, lists, guests, delivery apps and export, and no other outlet's", async () => {
  const { owner, dal, naan, branch } = await chain();
  const extras = await owner.ok.post('/api/menu/option-groups', {
    name: 'Extras',
    options: [{ name: 'Ghee', price: 20 }],
  });
  const [ghee] = extras.options;
  await owner.ok.put(`/api/menu/${dal.id}`, { option_group_ids: [extras.id], prices: { takeaway: 190 } });
  const meal = await addItem(owner, 220, { name: 'Meal', combo: [dal, naan].map(({ id }) => ({ menu_item_id: id })) });
  const chai = await addItem(owner, 30, { name: 'Chai', on_menu: false });
  const till = await enrolTill(branch, () => server.now);
  const store = await apps.connect(branch, 'uber_eats');
  await runPlatforms(server.services);

  await branch.override(
    { ...priceOf(dal, 300, { prices: { delivery: 330 } }), tax_rate: 18, station: 'Counter' },
    { id: naan.id, on_menu: false },
    { id: chai.id, on_menu: true },
    { id: extras.id, prices: [{ id: ghee.id, price: 50 }] },
  );
  expect(await pricesAt(branch)).toEqual({ Dal: 300, Chai: 30 });
  expect(await pricesAt(owner)).toEqual({ Dal: 200, Naan: 40, Meal: 220 });
  expect(await pricesAt(branch, '?master=true')).toEqual({ Dal: 200, Naan: 40, Meal: 220, Chai: 30 });
  expect(await branch.ok.get(`/api/menu/${meal.id}`)).toMatchObject({ on_menu: false });
  expect(await branch.ok.get('/api/menu/option-groups')).toMatchObject([{ options: [{ price: 50 }] }]);

  expect((await till.sync()).feed.snapshot).toBe(false);
  for (const { known } of [till, await enrolTill(branch, () => server.now)]) {
    expect(known.menu).toMatchObject({
      categories: [{ name: 'Mains' }],
      items: [{ station: 'Counter', taxRatePpm: 180_000, portions: [{ priceMinor: 300_00 }] }, { name: 'Chai' }],
      optionGroups: [{ options: [{ priceMinor: 50_00 }] }],
    });
  }

  // (300 + 50) with 18%, and not the master's takeaway price; at the other outlet (190 + 20) with 5%.
  const withGhee = [[dal, 1, { option_ids: [ghee.id] }]];
  expect([(await placeOrder(branch, withGhee)).total, (await placeOrder(owner, withGhee)).total]).toEqual([413, 220.5]);
  for (const item of [naan, meal])
    expectRefusal(await branch.post('/api/orders', orderBody([item])), 409, 'not_sold_here');
  expectRefusal(await owner.post('/api/orders', orderBody([chai])), 409, 'not_sold_here');

  const shop = await openShop(branch);
  const phone = await scan(branch, await branch.ok.post('/api/tables', { number: 1, capacity: 2 }));
  for (const path of [`${shop.path}/menu?order_type=takeaway`, `${phone.path}/menu`]) {
    const { categories } = await shop.api.ok.get(path);
    expect(categories).toMatchObject([{ items: [{ portions: [{ price: 300 }] }, { name: 'Chai' }] }]);
  }
  expect((await shop.quote(withGhee)).total).toBe(413);
  expect((await shop.quote([naan])).lines).toMatchObject([{ problem: { code: 'gone' } }]);

  server.now += 60_000;
  await runPlatforms(server.services);
  expect(store.shop.dishes).toMatchObject([
    { name: 'Dal', priceMinor: 330_00, options: [{ priceMinor: 50_00 }] },
    { name: 'Chai' },
  ]);

  const exported = async (query) =>
    csvRows(await branch.get(`/api/menu/export${query}`)).map((row) => [row.Name, row.Price]);
  expect(await exported('')).toEqual([
    ['Dal', '300.00'],
    ['Chai', '30.00'],
  ]);
  expect(await exported('?master=true')).toContainEqual(['Dal', '200.00']);

  await owner.ok.put(`/api/menu/${dal.id}`, { price: 210 });
  expect((await pricesAt(branch)).Dal).toBe(300);
  await branch.override({ ...priceOf(dal, null), tax_rate: null, station: null }, { id: naan.id, on_menu: null });
  await owner.ok.delete(`/api/menu/${chai.id}`);
  expect(await pricesAt(branch)).toEqual({ Dal: 210, Naan: 40, Meal: 220 });
  expect((await branch.override()).overrides).toMatchObject([{ id: extras.id }]);

  const refused = (...overrides) =>
    owner.put(`/api/outlets/${branch.id}/menu`, { overrides: [priceOf(naan, 1), ...overrides] });
  expectRefusal(await refused({ ...priceOf(naan, 5), id: dal.id }), 404, 'not_found', 'overrides.1.prices.0.id');
  expectRefusal(await refused({ id: extras.id, tax_rate: 5 }), 400, 'invalid_input', 'overrides.1.tax_rate');
  expect((await pricesAt(branch)).Naan).toBe(40);
});

test("an outlet's own prices, read and sent back or exported and imported, stay out of the master", async () => {
  const { owner, dal, naan, branch, fortId } = await chain();
  const extras = await owner.ok.post('/api/menu/option-groups', {
    name: 'Extras',
    options: [{ name: 'Ghee', price: 20 }],
  });
  await owner.ok.put(`/api/menu/${dal.id}`, { prices: { takeaway: 190 } });
  await branch.override(
    { ...priceOf(dal, 300, { prices: { delivery: 330 } }), tax_rate: 18, station: 'Counter' },
    { id: naan.id, on_menu: false },
    { id: extras.id, prices: [{ id: extras.options[0].id, price: 50 }] },
  );
  const master = () => Promise.all([owner.all('/api/menu'), owner.all('/api/menu/option-groups')]);
  const before = await master();

  for (const { id } of [dal, naan]) await branch.ok.put(`/api/menu/${id}`, await branch.ok.get(`/api/menu/${id}`));
  await branch.ok.put(`/api/menu/option-groups/${extras.id}`, (await branch.all('/api/menu/option-groups'))[0]);
  const imported = await branch.ok.post('/api/menu/import', (await branch.get('/api/menu/export')).bytes);
  expect(await master()).toEqual(before);
  expect(imported).toMatchObject({ updated: 0, warnings: [expect.stringContaining("this outlet's own")] });

  await branch.ok.put(`/api/menu/${dal.id}?master=true`, { price: 300 });
  expect((await pricesAt(owner)).Dal).toBe(300);

  const both = (item) => ({
    outlets: [
      { id: branch.id, overrides: [priceOf(dal, 310)] },
      { id: fortId, overrides: [priceOf(dal, 210)] },
      { id: branch.id, overrides: [{ ...priceOf(dal, 320), id: item.id }] },
    ],
  });
  const dalPrices = async () => [(await pricesAt(owner)).Dal, (await pricesAt(branch)).Dal];
  expectRefusal(
    await owner.put('/api/outlet-menus', both(naan)),
    404,
    'not_found',
    'outlets.2.overrides.0.prices.0.id',
  );
  expect(await dalPrices()).toEqual([300, 300]);
  await owner.ok.put('/api/outlet-menus', both(dal));
  expect(await dalPrices()).toEqual([210, 320]);
});

test("a manager of one outlet changes its overrides only, and a lone outlet's manager changes the menu", async () => {
  const { owner, dal, branch, plan, fortId } = await chain();
  const manager = await hire(owner, 'manager', { outlet_ids: [fortId] });
  const rise = { name: 'Rise', percentage: { percent: 10 }, at: { date: '2026-07-01', time: '04:00' } };
  await manager.ok.put(`/api/outlets/${fortId}/menu`, { overrides: [priceOf(dal, 250)] });
  const [own] = await plan({ ...rise, outlet_ids: [fortId] }, manager);
  const [[master], [theirs]] = [await plan(rise), await plan({ ...rise, outlet_ids: [branch.id] })];

  const hour = { name: 'Hour', starts_at: '17:00', ends_at: '19:00', effect: 'percent_off', percent: 10 };
  const { id: hourId } = await manager.ok.post('/api/menu/schedules', { ...hour, menu_item_ids: [dal.id] });
  await manager.ok.put(`/api/menu/schedules/${hourId}`, { percent: 20 });
  expect(await branch.all('/api/menu/schedules')).toEqual([]);
  expectRefusal(await branch.delete(`/api/menu/schedules/${hourId}`), 404, 'not_found');
  await manager.ok.delete(`/api/menu/schedules/${hourId}`);

  expectRefusal(await manager.put(`/api/menu/${dal.id}`, { price: 1 }), 403, 'forbidden');
  expectRefusal(
    await manager.put('/api/outlet-menus', { outlets: [{ id: branch.id, overrides: [] }] }),
    404,
    'not_found',
  );
  expectRefusal(await manager.put(`/api/outlets/${branch.id}/menu`, { overrides: [] }), 404, 'not_found');
  expectRefusal(
    await manager.post('/api/menu-changes', { ...rise, outlet_ids: [fortId, branch.id] }),
    404,
    'not_found',
  );
  expectRefusal(await manager.post(`/api/menu-changes/${master.id}/cancel`), 403, 'forbidden');
  expectRefusal(await manager.post(`/api/menu-changes/${theirs.id}/cancel`), 404, 'not_found');
  expectRefusal(await manager.post(`/api/outlets/${fortId}/copy-settings`, { copy_from: branch.id }), 404, 'not_found');
  expect((await manager.all('/api/menu-changes?limit=1')).map(({ id }) => id)).toEqual([own.id, master.id]);
  const compared = await manager.ok.get('/api/outlet-comparison?from=2026-06-01&to=2026-06-10');
  expect(compared.currencies).toMatchObject([{ outlets: [{ name: 'Fort' }] }]);
  expect(await manager.ok.get('/api/outlet-menus')).toMatchObject({
    may_change_master: false,
    outlets: [{ overrides: 1 }],
  });

  await owner.ok.post(`/api/outlets/${branch.id}/close`);
  expect(await manager.ok.put(`/api/menu/${dal.id}`, { price: 205 })).toMatchObject({ price: 205 });
});

test('outlets under one GSTIN never share a number, settings are copied, and another currency is warned of its prices', async () => {
  const { owner, dal, naan, branch, plan, fortId } = await chain();
  const tills = [await enrolTill(owner, () => server.now), await enrolTill(branch, () => server.now)];
  const sold = [await sell(owner, [dal]), await sell(branch, [dal])];
  const numbers = [
    ...sold.map((order) => order.invoice_number),
    ...tills.map((till) => till.settle(till.open([dal])).number),
  ];
  expect(numbers).toEqual(Array(4).fill(expect.stringMatching(/^T\w{3}\/2627\/000001$/)));
  expect(new Set(numbers).size).toBe(4);

  await branch.ok.put('/api/restaurants/settings', {
    packing_charge: 15,
    default_tax_rate: 18,
    upi_id: 'airport@bank',
  });
  await branch.override(priceOf(dal, 300));
  await owner.ok.put(`/api/outlets/${fortId}/menu`, { overrides: [priceOf(naan, 45)] });
  await owner.ok.post(`/api/outlets/${fortId}/copy-settings`, { copy_from: branch.id, copy_menu: true });
  const copied = { name: 'Fort', gstin: GSTIN, upi_id: null, packing_charge: 15, default_tax_rate: 18 };
  expect(await owner.ok.get('/api/restaurants/settings')).toMatchObject(copied);
  expect(await pricesAt(owner)).toEqual({ Dal: 300, Naan: 40 });

  expectRefusal(await owner.post('/api/outlets', { ...LONDON, copy_menu: true }), 400, 'other_currency', 'copy_menu');
  const london = await addOutlet(owner, { ...LONDON, central_kitchen: true });
  expect((await owner.all('/api/outlets')).map((one) => one.central_kitchen)).toEqual([false, false, true]);
  const fresh = { country: 'GB', gstin: null, default_tax_rate: 0, packing_charge: 0, time_zone: 'Europe/London' };
  expect(await london.ok.get('/api/restaurants/settings')).toMatchObject(fresh);
  expectRefusal(
    await owner.post(`/api/outlets/${london.id}/copy-settings`, { copy_from: fortId }),
    400,
    'other_currency',
  );
  const unset = async () => (await owner.ok.get('/api/outlet-menus')).outlets.map((one) => one.prices_not_set);
  expect(await unset()).toEqual([0, 0, 2]);
  expect((await london.override(priceOf(dal, 9.5))).prices_not_set).toEqual([naan.portions[0].id]);
  const prices = [{ id: naan.portions[0].id, price: 40 }];
  const mixed = await owner.post('/api/menu-changes', {
    name: 'Both',
    at: null,
    outlet_ids: [fortId, london.id],
    prices,
  });
  expectRefusal(mixed, 400, 'other_currency');
  await plan({ outlet_ids: [london.id], prices });
  expect(await unset()).toEqual([0, 0, 0]);
});

test("a scheduled change is applied once, by each outlet's clock, and a till that was offline sells at the price it knew", async () => {
  const { owner, dal, naan, branch, plan } = await chain();
  const london = await addOutlet(owner, LONDON);
  await london.override(priceOf(dal, 9.5), priceOf(naan, 2));
  const till = await enrolTill(branch, () => server.now);
  const rise = {
    outlet_ids: [branch.id, london.id],
    at: { date: '2026-06-11', time: '06:00' },
    percentage: { percent: 8, round_to: 0.5, rounding: 'up', category_ids: [dal.category_id] },
    items: [{ id: naan.id, on_menu: false }],
  };
  // 200 × 1.08 is 216, and 9.50 × 1.08 is 10.26.
  expect((await owner.ok.post('/api/menu-changes/preview', rise)).changes).toMatchObject([
    { due_at: '2026-06-11T00:30:00.000Z', lines: [{ on_menu: false }, { from: { price: 200 }, to: { price: 216 } }] },
    { due_at: '2026-06-11T05:00:00.000Z', currency_code: 'GBP', lines: [{}, { to: { price: 10.5 } }] },
  ]);
  expect(await owner.all('/api/menu-changes')).toEqual([]);
  const [atBranch, inLondon] = await plan(rise);
  await plan({
    outlet_ids: [branch.id],
    at: { date: '2026-06-12', time: '06:00' },
    items: [{ id: naan.id, on_menu: true }],
  });

  server.setTime('2026-06-11T05:59:00+05:30');
  await runJob();
  expect(await pricesAt(branch)).toEqual({ Dal: 200, Naan: 40 });
  server.setTime('2026-06-11T06:00:00+05:30');
  const revision = async () =>
    Number(
      (
        await server.services.database.read(owner.user.restaurantId, (scope) =>
          scope.select('outlets').select('position').where('id', '=', branch.id).executeTakeFirst(),
        )
      ).position,
    );
  const before = await revision();
  await Promise.all([runJob(), runJob(), runJob()]);
  expect(await revision()).toBe(before + 1);
  expect([await pricesAt(branch), await pricesAt(london)]).toEqual([{ Dal: 216 }, { Dal: 9.5, Naan: 2 }]);

  till.settle(till.open([dal, naan]));
  expect(new Set((await till.sync()).outcomes)).toEqual(new Set(['applied']));
  expect(await branch.all('/api/orders')).toMatchObject([{ total: 252 }]);
  expect(till.known.menu.items).toMatchObject([{ portions: [{ priceMinor: 216_00 }] }]);

  expectRefusal(await owner.post(`/api/menu-changes/${atBranch.id}/cancel`), 409, 'change_ended');
  server.now += 1_000;
  await owner.ok.post(`/api/menu-changes/${inLondon.id}/cancel`);
  await branch.override(priceOf(dal, 215));
  server.setTime('2026-06-12T06:00:00+05:30');
  await runJob();
  expect([await pricesAt(branch), await pricesAt(london)]).toEqual([
    { Dal: 215, Naan: 40 },
    { Dal: 9.5, Naan: 2 },
  ]);
  expect((await branch.override()).overrides).toMatchObject([{ id: dal.id }]);
  expect(await owner.all('/api/menu-changes?show=past')).toMatchObject([
    { state: 'applied', outlet_name: 'Airport' },
    { state: 'cancelled', cancelled_by: 'Test Owner' },
    { id: atBranch.id, state: 'applied', ended_at: '2026-06-11T00:30:00.000Z' },
  ]);
});

test('changes to the master keep their order after an outage, skip what has gone, and leave own prices alone', async () => {
  const { owner, dal, naan, branch, plan } = await chain();
  await owner.ok.post('/api/integrations/webhooks', {
    name: 'Menu',
    url: `${apps.url}/hook`,
    events: ['menu.changed'],
  });
  await branch.override(priceOf(dal, 300));
  const on = (day) => ({ at: { date: `2026-06-${day}`, time: '04:00' }, percentage: { percent: 10 } });
  const [[first], [second]] = [await plan(on(11)), await plan(on(12))];
  const sooner = await owner.ok.post('/api/menu-changes/preview', { ...on(11), outlet_ids: null });
  expect(sooner.changes).toMatchObject([{ replaced_by: [second.name] }]);
  const tryPlan = (body) => owner.post('/api/menu-changes', { name: 'Bad', outlet_ids: null, ...on(11), ...body });
  expectRefusal(await tryPlan(on(10)), 400, 'invalid_input', 'at');
  expectRefusal(await tryPlan({ percentage: { percent: -100 } }), 400, 'invalid_input', 'percentage.percent');
  expectRefusal(await tryPlan({ percentage: { percent: 0 } }), 400, 'nothing_to_change');
  expectRefusal(await tryPlan({ prices: [{ id: dal.id, price: 1 }] }), 404, 'not_found', 'prices.0.id');
  await owner.ok.delete(`/api/menu/${naan.id}`);

  server.setTime('2026-06-13T12:00:00+05:30');
  await runJob();
  expect([await pricesAt(owner), await pricesAt(branch)]).toEqual([{ Dal: 242 }, { Dal: 300 }]);
  for (const { id } of [first, second]) {
    expect(await owner.ok.get(`/api/menu-changes/${id}`)).toMatchObject({
      state: 'applied',
      line_count: 2,
      skipped_count: 1,
    });
  }
  await plan({ items: [{ id: dal.id, on_menu: false }] });
  expect(await pricesAt(branch)).toEqual({});
  const told = await server.services.database.read(owner.user.restaurantId, (scope) =>
    scope.select('webhook_deliveries').select('payload').orderBy('id').execute(),
  );
  // The override, the removal, the job and the change made now.
  expect(told.map(({ payload }) => JSON.parse(payload).outlet_id)).toEqual([branch.id, null, null, null]);
});

test('an outlet closes only when idle, then sells nothing and keeps its books, and reopens', async () => {
  const { owner, dal, branch, fortId } = await chain();
  const close = (id = branch.id) => owner.post(`/api/outlets/${id}/close`);
  const [till, offline] = [await enrolTill(branch, () => server.now), await enrolTill(branch, () => server.now)];
  const shop = await openShop(branch);
  const store = await apps.connect(branch, 'urbanpiper');
  const order = await placeOrder(branch, [dal]);
  expectRefusal(await close(), 409, 'orders_open');
  await pay(branch, order, { method: 'card' });
  await branch.ok.put(`/api/orders/${order.id}/status`, { status: 'completed' });
  await shop.order([dal]);
  expectRefusal(await close(), 409, 'orders_open');
  const [waiting] = await branch.all('/api/incoming-orders');
  await branch.ok.post(`/api/incoming-orders/${waiting.id}/reject`, { reason: 'closing' });
  const drawer = drawerOf(server, till);
  const shiftId = await drawer.open();
  expectRefusal(await close(), 409, 'shift_open');
  await drawer.close(shiftId);

  const party = { customer_name: 'Test Guest', phone: '9876543210', email: 'closing@example.com', party_size: 2 };
  const book = () => branch.post('/api/reservations', { ...party, starts_at: '2026-06-14T14:00:00Z', override: true });
  const booking = `/api/reservations/${(await book()).data.id}`;
  expectRefusal(await close(), 409, 'bookings_to_come');

  const closed = await owner.ok.post(`/api/outlets/${branch.id}/close?cancel_bookings=true`);
  expect(closed.closed_at).toBe('2026-06-10T08:00:00.000Z');
  expect((await branch.ok.get(booking)).status).toBe('cancelled');
  expect((await mailTo(server, party.email)).at(-1).subject).toMatch(/cancelled/i);
  expectRefusal(await book(), 409, 'outlet_closed');
  expectRefusal(await branch.put(`${booking}/status`, { status: 'booked' }), 409, 'outlet_closed');
  expectRefusal(await close(fortId), 409, 'last_outlet');
  expectRefusal(await branch.post('/api/orders', orderBody([dal])), 409, 'outlet_closed');
  expect((await shop.api.get(shop.path)).status).toBe(404);
  await runPlatforms(server.services);
  expect(store.shop.open).toBe(false);
  offline.settle(offline.open([dal]));
  expect((await offline.sync()).outcomes).toEqual(['flagged', 'applied', 'applied', 'applied']);
  expect(offline.known.menu.items).toEqual([]);
  expect(await branch.ok.get('/api/analytics/sales')).toMatchObject({ orders: 2, total: 420 });

  await owner.ok.post(`/api/outlets/${branch.id}/reopen`);
  await offline.sync();
  expect(offline.known.menu.items).toHaveLength(2);
  expect((await sell(branch, [dal])).invoice_number).toMatch(/000002$/);
  server.now += 60_000;
  await runPlatforms(server.services);
  expect(store.shop.open).toBe(true);
});

test("the subscription's outlets and tables follow adding, closing and reopening", async () => {
  const byOutlet = await paying('per-outlet');
  const second = await addOutlet(byOutlet, { name: 'Second' });
  expect(await byOutlet.current()).toMatchObject({ quantity: 2, price: 2 * 2_799 });
  await byOutlet.ok.post(`/api/outlets/${second.id}/close`);
  expect(await byOutlet.current()).toMatchObject({ quantity: 1, price: 2_799 });
  await byOutlet.ok.post(`/api/outlets/${second.id}/reopen`);
  expect((await byOutlet.current()).quantity).toBe(2);

  const byTable = await paying('per-table', { tables: 4 });
  expectRefusal(await byTable.post('/api/outlets', { name: 'Second' }), 403, 'plan_limit');
  await byTable.change({ addOns: [{ id: 'additional-location', quantity: 1 }] });
  const terrace = await addOutlet(byTable, { name: 'Terrace' });
  await terrace.ok.post('/api/tables/batch', { areas: [{ area: '', count: 3, capacity: 4 }] });
  expect((await byTable.current()).quantity).toBe(7);
  await byTable.ok.post(`/api/outlets/${terrace.id}/close`);
  expect((await byTable.current()).quantity).toBe(4);
  const other = await addOutlet(byTable, { name: 'In its place' });
  expectRefusal(await byTable.post(`/api/outlets/${terrace.id}/reopen`), 403, 'plan_limit');
  await byTable.ok.post(`/api/outlets/${other.id}/close`);
  await byTable.ok.post(`/api/outlets/${terrace.id}/reopen`);
  expect((await byTable.current()).quantity).toBe(7);
});

test('outlets are compared within each currency, with what their food and labour cost', async () => {
  const { owner, dal, naan, branch } = await chain();
  const london = await addOutlet(owner, { ...LONDON, name: '=London' });
  await london.override(priceOf(dal, 9.5));
  const lentils = await owner.ok.post('/api/inventory/items', {
    name: 'Lentils',
    unit: 'kg',
    on_hand: 10,
    unit_cost: 100,
  });
  await owner.ok.put(`/api/menu/${dal.id}/recipe`, {
    ingredients: [{ item_id: lentils.id, quantity: 200, unit: 'g' }],
  });
  await owner.ok.post('/api/inventory/waste', { item_id: lentils.id, quantity: 0.5, unit: 'kg', reason: 'spoiled' });
  const { employ, work } = employer(server, branch, dal);
  await work(await employ('Test Cook', 'hourly', 100), 9, '10:00', '13:00');

  await sell(owner, [[dal, 2]], { discount: { percent: 10, reason: 'Regular' } });
  const voided = await placeOrder(branch, [[naan, 5], naan]);
  const left = await branch.ok.delete(`/api/orders/${voided.id}/items/${voided.items[1].id}?reason=Mistake`);
  const payment = await pay(branch, left);
  await branch.ok.post(`/api/payments/${payment.id}/refund`, { amount: 21, reason: 'Cold' });
  await sell(branch, [naan]);
  await sell(london, [dal]);

  const range = '?from=2026-06-01&to=2026-06-10';
  const fort = { orders: 1, sales: 378, net_sales: 360, discounts: 40, food_cost: 40, waste: 50, labour: 0 };
  const airport = { orders: 2, sales: 252, net_sales: 220, average_bill: 126, voids: 40, refunds: 21, labour: 300 };
  expect((await owner.ok.get(`/api/outlet-comparison${range}`)).currencies).toMatchObject([
    {
      currency: 'INR',
      outlets: [fort, airport],
      total: { orders: 3, sales: 630, average_bill: 210, labour: 300, by_channel: [{ channel: 'staff', total: 630 }] },
    },
    { currency: 'GBP', outlets: [{ sales: 9.5 }], total: { sales: 9.5 } },
  ]);
  expect(csvRows(await owner.get(`/api/outlet-comparison/export${range}`))).toMatchObject([
    { Outlet: 'Fort', Currency: 'INR', Sales: '378.00', Waste: '50.00' },
    { Outlet: 'Airport', Labour: '300.00', 'Taken by staff': '252.00' },
    { Outlet: "'=London", Currency: 'GBP', Sales: '9.50' },
  ]);
  expectRefusal(await owner.get('/api/outlet-comparison?from=2025-01-01&to=2026-06-10'), 400, 'invalid_input', 'from');

  const kitchen = await addOutlet(owner, { name: 'Old Kitchen' });
  await kitchen.ok.post(`/api/inventory/items/${lentils.id}/opening`, { quantity: 1, unit_cost: 100 });
  await kitchen.ok.post('/api/inventory/waste', { item_id: lentils.id, quantity: 1, reason: 'spoiled' });
  await owner.ok.post(`/api/outlets/${kitchen.id}/close`);
  expect((await owner.ok.get(`/api/outlet-comparison${range}`)).currencies[0].total.waste).toBe(150);

  const { credential: key } = await owner.ok.post('/api/api-keys', { name: 'Reports', permissions: ['reports.read'] });
  const { currencies } = await client(server.url, key).ok.get(`/api/outlet-comparison${range}`);
  expect(currencies[0].total).toMatchObject({ sales: 630, food_cost: null, waste: null, labour: null });
});
