import { expect, test } from 'vitest';
import { addDays } from '../../src/domain/outlet/business-date.ts';
import { addItem } from '../support/selling.ts';
import { expectUsable, useApp } from './support.ts';
import { button, openRestaurant } from './till-steps.ts';

const app = useApp();

test('on a phone, an owner marks a holiday, prints its prep list and drafts its order', async () => {
  const owner = await openRestaurant(app.url);
  const page = await app.page({ as: owner, size: 'phone' });
  const open = (name) => page.getByRole('navigation', { name: 'Forecast' }).getByRole('link', { name }).click();
  await page.goto('/forecast');
  await page.getByText('No forecast yet').waitFor();

  const [{ date: today }] = (await owner.ok.get('/api/analytics/forecast')).by_day;
  const dish = await addItem(owner, 200, { name: 'Forecast Tikka' });
  const rows = Array.from({ length: 35 }, (_, day) => `${addDays(today, day - 35)},20:00,Forecast Tikka,20,200`);
  await owner.ok.post('/api/orders/import', ['Date,Time,Item,Quantity,Unit price', ...rows].join('\n'));
  const { id: item_id } = await owner.ok.post('/api/inventory/items', { name: 'Paneer', unit: 'kg', on_hand: 1 });
  await owner.ok.put(`/api/menu/${dish.id}/recipe`, { ingredients: [{ item_id, quantity: 200, unit: 'g' }] });
  const dairy = await owner.ok.post('/api/purchasing/suppliers', { name: 'Test Dairy' });
  await owner.ok.post(`/api/purchasing/suppliers/${dairy.id}/offers`, { item_id, unit: 'kg', price: 300 });

  await open('Holidays');
  await button(page, 'Mark a day').click();
  await page.getByLabel('Name').fill('Fair');
  await page.getByLabel('First day').fill(addDays(today, 1));
  await page.getByLabel('What happens').selectOption('busier');
  await page.getByLabel('By what percent').fill('50');
  await button(page, 'Save').click();
  await page.getByText('50% busier').waitFor();
  await open('Sales');
  await page.getByRole('listitem').filter({ hasText: 'Fair: +50%' }).getByText('₹6,000').waitFor();
  await expectUsable(page);

  await open('Prep list');
  await page.getByText('5 kg short').waitFor();
  await expectUsable(page);
  await button(page, 'Print').click();
  expect(await page.locator('[data-printing]').textContent()).toMatch(/Forecast Tikka.*30.*Paneer.*6\skg/);

  await open('To buy');
  await button(page, 'Draft the order').click();
  await page.waitForURL(/\/purchasing\/orders\/./);
  expect(await owner.ok.get('/api/purchasing/orders')).toMatchObject([{ lines: [{ quantity: 13 }] }]);
});
