import { expect, test } from 'vitest';
import { addDays } from '../../src/domain/outlet/business-date.ts';
import { hire, signUp } from '../support/client.ts';
import { addItem, expectRefusal, sell } from '../support/selling.ts';
import { addHistory, importedOrder } from './sales-figures-support.ts';
import { useBilling } from './subscription-support.ts';

const { server, onTrial, paying } = useBilling();
const [AT, MARKS] = ['/api/analytics/forecast', '/api/analytics/marked-days'];
const TODAY = '2026-06-10';
const on = (ahead) => addDays(TODAY, ahead);

/** Five weeks of one lunch and three dinners a day, each of five tikkas for 1,000. Mondays are closed. */
async function trading() {
  const owner = await signUp(server.url);
  const tikka = await addItem(owner, 200, { name: 'Tikka' });
  const orders = Array.from({ length: 35 }, (_, day) => on(day - 35))
    .filter((date) => new Date(date).getUTCDay() !== 1)
    .flatMap((date) =>
      ['13:10', '20:00', '20:20', '20:40'].map((localTime) =>
        importedOrder(date, [{ name: 'TIKKA', quantity: 5, grossMinor: 1_000_00 }], { localTime }),
      ),
    );
  await (await addHistory(server, owner, `history-${owner.user.restaurantId}`, orders))();
  return { owner, tikka };
}

test('every day asked is forecast from finished days before it, and marks change it', async () => {
  const { owner, tikka } = await trading();
  const before = await owner.ok.get(AT);
  expect(before.by_day.map(({ date, orders, total }) => [date, orders, total])).toEqual(
    Array.from({ length: 14 }, (_, day) => (day % 7 === 5 ? [on(day), 0, 0] : [on(day), 4, 4_000])),
  );
  expect(before).toMatchObject({ history: { state: 'enough', days: 30, note: null }, accuracy: { error_percent: 0 } });
  await sell(owner, [tikka]);
  expect(await owner.ok.get(`${AT}?from=${on(1)}&days=2`)).toMatchObject({ history: { last_date: on(-1) } });
  expect(await owner.ok.get(`${AT}?from=${on(-28)}&days=1`)).toMatchObject({
    by_day: [{ date: on(-28), total: 4_000 }],
    history: { state: 'short', days: 6, note: expect.stringContaining('too short') },
    accuracy: null,
  });
  const none = { by_day: [{ orders: 0, total: 0 }], history: { state: 'none' } };
  expect(await owner.ok.get(`${AT}?from=2020-01-01&days=1`)).toMatchObject(none);
  for (const [field, value] of Object.entries({ days: 367, from: '9999-12-31' })) {
    expectRefusal(await owner.get(`${AT}?${field}=${value}`), 400, 'invalid_input', field);
  }

  const fair = await owner.ok.post(MARKS, {
    from: on(1),
    to: on(2),
    name: 'Fair',
    kind: 'holiday',
    change_percent: 50,
  });
  const tomorrow = async () => (await owner.ok.get(AT)).by_day[1];
  expect(await tomorrow()).toMatchObject({ orders: 6, total: 6_000, mark: { name: 'Fair', basis: 'given' } });
  const closure = { from: on(2), name: 'Painting', kind: 'closed' };
  expectRefusal(await owner.post(MARKS, closure), 409, 'already_marked', 'from');
  expectRefusal(await owner.post(MARKS, { ...closure, to: on(1) }), 400, 'invalid_input', 'to');
  expectRefusal(await owner.post(MARKS, { ...closure, change_percent: 5 }), 400, 'invalid_input', 'change_percent');
  await owner.ok.put(`${MARKS}/${fair.id}`, { kind: 'closed' });
  expect(await owner.ok.get(MARKS)).toEqual([{ ...fair, kind: 'closed', change_percent: null }]);
  expect(await tomorrow()).toMatchObject({ total: 0, total_high: 0, closed: true });
  await owner.ok.delete(`${MARKS}/${fair.id}`);
  expect(await tomorrow()).toEqual(before.by_day[1]);
});

test('it becomes a prep list, draft orders that are not made twice, and a staffing hint', async () => {
  const { owner, tikka } = await trading();
  const stock = (name, on_hand, more = {}) =>
    owner.ok.post('/api/inventory/items', { name, unit: 'kg', on_hand, ...more });
  const [paneer, paste, onion] = [
    await stock('Paneer', 1, { par: 2 }),
    await stock('Paste', 0.5),
    await stock('Onion', 50),
  ];
  const of = ({ id }, quantity) => ({ item_id: id, quantity, unit: 'kg' });
  expect((await owner.ok.get(`${AT}/prep`)).without_recipe).toEqual(['Tikka']);
  await owner.ok.put(`/api/menu/${tikka.id}/recipe`, { ingredients: [of(paneer, 0.2), of(paste, 0.1)] });
  const batch = { ingredients: [of(onion, 2)], yield: { quantity: 1, unit: 'kg' } };
  await owner.ok.put(`/api/recipes/sub-recipes/${paste.id}`, batch);

  expect((await owner.ok.get(`${AT}/items?days=2`)).items).toEqual([
    { menu_item_id: tikka.id, name: 'Tikka', portion: '', quantity: 40, by_day: [20, 20] },
  ]);
  expect(await owner.ok.get(`${AT}/prep`)).toMatchObject({
    date: on(1),
    dishes: [{ name: 'Tikka', quantity: 20 }],
    batches: [{ name: 'Paste', needed: 2, on_hand: 0.5, short: 1.5, batches: 1.5 }],
    ingredients: [
      { name: 'Paneer', needed: 4, short: 3 },
      { name: 'Onion', needed: 3, short: 0 },
    ],
    without_recipe: [],
  });
  expect(await owner.ok.get(`${AT}/prep?date=${on(5)}`)).toMatchObject({ closed: true, dishes: [], batches: [] });

  const dairy = await owner.ok.post('/api/purchasing/suppliers', { name: 'Test Dairy' });
  await owner.ok.post(`/api/purchasing/suppliers/${dairy.id}/offers`, { item_id: paneer.id, unit: 'kg', price: 300 });
  // 8 to cook and 2 to keep, less 1 in stock.
  const { suppliers } = await owner.ok.get(`${AT}/purchase?days=2`);
  expect(suppliers).toMatchObject([{ total: 2_700, lines: [{ name: 'Paneer', quantity: 9, forecast_use: 8 }] }]);
  const { orders } = await owner.ok.post(`${AT}/purchase/orders`, { days: 2 });
  expect(orders).toMatchObject([{ status: 'draft', total: 2_700 }]);
  expectRefusal(await owner.post(`${AT}/purchase/orders`, { days: 2 }), 409, 'nothing_to_order');

  const { staff } = await hire(owner, 'waiter');
  await owner.ok.post('/api/time/shifts', { staff_id: staff.id, dates: [on(1)], start: '13:00', end: '14:30' });
  expect((await owner.ok.get(`${AT}/staffing`)).by_hour).toMatchObject([
    { hour: 13, orders: 1, people: 1, hint: null },
    { hour: 14, orders: 0, people: 0.5, hint: null },
    { hour: 20, orders: 3, people: 0, hint: 'short' },
  ]);
});

test('it needs Advanced Analytics, which can be bought, and which a trial and a self-hosted server have', async () => {
  for (const planId of ['starter', null]) await (await onTrial(planId)).ok.get(AT);
  const [starter, owner] = [await paying('starter'), await paying('per-outlet')];
  expect((await starter.get(AT)).body.message).toContain('Move to Professional');
  for (const view of ['', '/items', '/prep', '/purchase', '/staffing']) {
    expectRefusal(await owner.get(AT + view), 403, 'add_on_required');
  }
  expectRefusal(await owner.post(`${AT}/purchase/orders`, {}), 403, 'add_on_required');
  await owner.ok.put(`${owner.path}/add-ons/advanced-analytics`);
  await owner.ok.get(AT);

  server.services.selfHosted = true;
  await starter.ok.get(AT).finally(() => {
    server.services.selfHosted = false;
  });
  await server.storage.sql(`update tenants set demo_expires_at = '2040-01-01' where id = '${starter.tenantId}'`);
  await starter.ok.get(AT);
});
