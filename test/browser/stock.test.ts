import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { expectUsable, useApp } from './support.ts';
import { button, openRestaurant, sheet, shows } from './till-steps.ts';

const app = useApp();

test('a storekeeper on a phone adds rum by the bottle, sees it in pegs, moves some to the bar and values it', async () => {
  const owner = await openRestaurant(app.url);
  const paneer = { name: 'Paneer', unit: 'kg', on_hand: 2, unit_cost: 320, par: 10, shelf_life_days: 1 };
  await owner.ok.post('/api/inventory/items', paneer);
  const page = await app.page({ as: owner, size: 'phone' });
  const link = (name) => page.getByRole('link', { name, exact: true });
  const field = (label) => sheet(page).getByLabel(label, { exact: true });
  await page.goto('/stock');

  await button(page, 'Add ingredient').click();
  await field('Name').fill('Rum');
  await field('Kept in').selectOption('ml');
  for (const [name, size] of [
    ['bottle', '750'],
    ['peg', '30'],
  ]) {
    await button(page, 'Add pack').click();
    await field('Pack name').last().fill(name);
    await field('Holds').last().fill(size);
  }
  await field('Show stock in').selectOption('peg');
  await field('On hand now').fill('four');
  await field('Unit of Rum').nth(2).selectOption('bottle');
  await field('Cost of one bottle').fill('900');
  await button(page, 'Save ingredient').click();
  await shows(sheet(page).getByRole('alert'), 'must be a number');
  await expectUsable(page);
  await field('On hand now').fill('4');
  await button(page, 'Save ingredient').click();
  await shows(page.getByRole('row', { name: /Rum/ }), '100 pegs');
  await shows(page.getByRole('link', { name: /Stock value/ }), '₹4,240.00');
  await shows(page.getByRole('link', { name: /Running low/ }), 'Paneer');
  await link('Expiring').click();
  await shows(page.getByRole('row', { name: /Paneer/ }), 'Expires tomorrow');

  await link('Places').click();
  await button(page, 'Add a place').click();
  await field('Name').fill('Bar');
  await button(page, 'Save place').click();
  await button(page, 'Move stock').click();
  await field('Ingredient').fill('ru');
  await page.getByRole('option', { name: /Rum/ }).waitFor();
  await expectUsable(page);
  await page.keyboard.press('Enter');
  await field('Quantity').fill('1');
  await field('Unit of Rum').selectOption('bottle');
  await sheet(page).getByRole('button', { name: 'Move', exact: true }).click();
  const bar = page.getByRole('region', { name: 'Bar' });
  await shows(bar, '25 pegs');

  await bar.getByRole('link', { name: 'Rum' }).click();
  await shows(page.getByRole('row', { name: /Opening stock/ }), '+100 pegs');
  await page.getByRole('main').getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Set its cost' }).click();
  await field('New cost').fill('40');
  await field('Reason').fill('Duty went up');
  await button(page, 'Set cost').click();
  await shows(page.getByRole('row', { name: /Duty went up/ }), '₹400.00');
  await expectUsable(page);

  await page.goto('/stock/valuation');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Rum,,3000,ml,1.33,4000.00,INR');
});
