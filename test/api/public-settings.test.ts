import { beforeAll, expect, test } from 'vitest';
import { client, hire, signUp } from '../support/client.ts';
import { addItem, expectRefusal, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ selfHosted: true });

let visitor = null;
let owner = null;
beforeAll(async () => {
  visitor = client(server.url);
  owner = await signUp(server.url);
});

async function publicSettings(id, query = '') {
  const settings = await visitor.all(`/api/v1/restaurants/${id}/settings/public${query}`);
  return Object.fromEntries(settings.map(({ setting_key, setting_value }) => [setting_key, setting_value]));
}

const put = (caller, key, setting_value, id = owner.user.restaurantId, headers = {}) =>
  caller.put(`/api/v1/restaurants/${id}/settings/${key}`, { setting_value }, headers);

test('restaurant 1 shows anybody its currency and its menu, and nobody can change it', async () => {
  expect((await visitor.get('/api/restaurants/1/settings/public')).body).toMatchObject({
    success: true,
    message: expect.any(String),
  });
  expect(await publicSettings(1, '?limit=2')).toEqual({
    currency_code: 'INR',
    currency_symbol: '₹',
    currency_name: 'Indian Rupee',
  });
  const menu = await visitor.all('/api/v1/restaurants/1/menu/public?limit=10');
  expect(new Set(menu.map(({ id }) => id)).size).toBe(menu.length);
  expect(menu.find(({ id }) => id === 'BC')).toMatchObject({ name: 'Butter Chicken', category: 'Curries', price: 290 });
  expectRefusal(await put(visitor, 'currency_code', 'USD', 1), 401, 'not_signed_in');
  expectRefusal(await put(owner, 'currency_code', 'USD', 1), 404, 'not_found');
});

test("a user's id is not a restaurant's, and a real restaurant's menu is not public", async () => {
  expectRefusal(await visitor.get(`/api/v1/restaurants/${owner.user.id}/settings/public`), 404, 'not_found');
  expectRefusal(await visitor.get(`/api/v1/restaurants/${owner.user.restaurantId}/menu/public`), 404, 'not_found');
});

test('code, symbol and name change together, no price is converted, and an old bill keeps its currency', async () => {
  const item = await addItem(owner, 100);
  const before = await sell(owner, [item]);
  const changes = [
    ['currency_symbol', 'C$', ['CAD', 'C$', 'Canadian Dollar']],
    ['currency_name', 'Euro', ['EUR', '€', 'Euro']],
    ['currency_code', 'GBP', ['GBP', '£', 'British Pound']],
  ];
  for (const [key, value, expected] of changes) {
    expect((await put(owner, key, value)).body).toMatchObject({ success: true, message: expect.any(String) });
    expect(Object.values(await publicSettings(owner.user.restaurantId))).toEqual(expected);
  }
  expect((await owner.ok.get('/api/restaurants/settings')).currency_code).toBe('GBP');
  expect(await sell(owner, [item])).toMatchObject({ currency: 'GBP', total: 100 });
  expect(await owner.ok.get(`/api/orders/${before.id}`)).toMatchObject({ currency: 'INR', total: 100 });
});

test('only a supported currency is taken, and only from somebody who may change that restaurant', async () => {
  const before = await publicSettings(owner.user.restaurantId);
  expect((await put(owner, 'currency_code', 'JPY')).body.fields).toEqual({
    setting_value: 'Must be one of INR, USD, EUR, GBP, CAD',
  });
  expectRefusal(await put(owner, 'currency_code', 5), 400, 'invalid_input', 'setting_value');
  expectRefusal(await put(owner, 'gstin', 'USD'), 404, 'not_found', 'key');
  expectRefusal(await put(await hire(owner, 'waiter'), 'currency_code', 'USD'), 403, 'forbidden');
  const stranger = await signUp(server.url);
  expectRefusal(await put(stranger, 'currency_code', 'USD'), 404, 'not_found');
  expect(await publicSettings(owner.user.restaurantId)).toEqual(before);
  expect((await publicSettings(stranger.user.restaurantId)).currency_code).toBe('INR');
});

test('each outlet has a currency of its own', async () => {
  const { restaurantId } = owner.user;
  await put(owner, 'currency_code', 'INR');
  const branch = await owner.ok.post('/api/outlets', { name: 'Branch' });
  await put(owner, 'currency_code', 'USD', restaurantId, { 'x-outlet-id': branch.id });
  expect((await publicSettings(restaurantId)).currency_code).toBe('INR');
  expect((await publicSettings(restaurantId, `?outlet_id=${branch.id}`)).currency_code).toBe('USD');
});

test("a restaurant's own server has no contact form and no newsletter", async () => {
  for (const path of ['contact/submit', 'newsletter/subscribe']) {
    expectRefusal(await visitor.post(`/api/v1/${path}`, {}), 404, 'not_found');
  }
});
