import { expect, test } from 'vitest';
import { expectUsable, useApp } from './support.ts';
import { taps } from './taps.ts';
import {
  addDishes,
  button,
  dish,
  openRestaurant,
  openTable,
  openTill,
  orderAction,
  orderPanel,
  sheet,
  shows,
} from './till-steps.ts';

const app = useApp();

/** The time on an Indian wall, so many minutes from now. */
const wallIn = (minutes) => new Date(Date.now() + (330 + minutes) * 60_000).toISOString().slice(11, 16);

test('recipes written in the office are taken by a staff meal, by pegs either side of happy hour and by a void', async () => {
  const owner = await openRestaurant(app.url, { day_starts_at: wallIn(12 * 60) });
  const stock = (fields) => owner.ok.post('/api/inventory/items', fields);
  const paneer = await stock({ name: 'Paneer', unit: 'kg', on_hand: 5, unit_cost: 400 });
  const packs = [{ name: 'peg', quantity: 30, unit: 'ml' }];
  const bottle = await stock({ name: 'Whisky', unit: 'l', on_hand: 0.75, unit_cost: 2000, packs, shown_in: 'peg' });
  const portions = [30, 60].map((ml) => ({ name: `${ml} ml`, price: ml * 10 }));
  const malt = await owner.ok.post('/api/menu', { name: 'Malt', portions, tax_class: 'alcohol', tax_rate: 10 });
  const hours = { starts_at: wallIn(-60), ends_at: wallIn(30), menu_item_ids: [malt.id] };
  await owner.ok.post('/api/menu/schedules', { name: 'Happy hour', ...hours, effect: 'percent_off', percent: 20 });
  const left = async ({ id }) => (await owner.ok.get(`/api/inventory/items/${id}`)).on_hand;
  const latest = async ({ id }) => (await owner.ok.get(`/api/inventory/items/${id}/movements`))[0];

  const page = await app.page({ as: owner });
  await page.goto('/recipes/missing');
  async function write(name, ingredient, amount) {
    await button(page, name).click();
    await page.getByRole('combobox', { name: 'Add an ingredient' }).fill(ingredient);
    await page.keyboard.press('Enter');
    await page.keyboard.type(amount);
  }
  async function save() {
    await button(page, 'Save recipe').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await write('Paneer Tikka', 'pan', '200');
  await shows(sheet(page), 'Cost₹80.00', '30.8%', 'Margin₹180.00');
  await save();
  await write('Malt', 'whi', '1');
  await shows(page.getByRole('region', { name: '60 ml' }), 'Cost₹120.00');
  await expectUsable(page);
  await save();
  await page.getByRole('tab', { name: 'Dishes' }).click();
  await shows(page.getByRole('row').filter({ hasText: 'Malt (60 ml)' }), '₹120.00', '20.0%', '₹480.00');
  await expectUsable(page);

  await page.clock.install();
  await openTill(page);
  await addDishes(page, 'Paneer Tikka');
  expect(await taps(page, () => orderAction(page, 'Staff meal'))).toBe(2);
  await expect.poll(() => latest(paneer)).toMatchObject({ kind: 'staff_meal', quantity: -0.2, on_hand: 4.8 });
  const { business_date: today } = await owner.ok.get('/api/restaurants/settings');
  expect(await owner.ok.get(`/api/analytics/sales?from=${today}&to=${today}`)).toMatchObject({ orders: 0, total: 0 });

  async function pour(size) {
    await addDishes(page, 'Malt');
    await button(sheet(page), new RegExp(`^${size}`)).click();
    await button(page, 'Send').click();
    await button(page, 'Print bill').waitFor();
  }
  await openTable(page, 1);
  await addDishes(page, 'Paneer Tikka');
  await pour('60 ml');
  // A till that can reach the server goes by the server's clock.
  await page.context().setOffline(true);
  await page.clock.fastForward('31:00');
  await dish(page, 'Malt').filter({ hasNotText: 'Happy hour' }).waitFor();
  await pour('30 ml');
  await shows(orderPanel(page), '480.00', '300.00');
  await page.context().setOffline(false);
  await expect.poll(() => left(bottle)).toBe(0.66);

  const order = (await owner.ok.get('/api/orders')).find(({ table_id }) => table_id);
  await owner.ok.put(`/api/orders/${order.id}/status`, { status: 'preparing' });
  const voiding = await taps(page, async () => {
    await button(orderPanel(page), /^1 Paneer Tikka/).click();
    await button(sheet(page), 'Void').click();
    await button(sheet(page), 'Guest changed mind').click();
  });
  expect(voiding).toBe(3);
  const waste = { kind: 'waste', value: -80, on_hand: 4.6, reason: 'Guest changed mind (1 × Paneer Tikka)' };
  await expect.poll(() => latest(paneer)).toMatchObject(waste);
});
