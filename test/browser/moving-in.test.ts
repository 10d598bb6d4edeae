import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { expectUsable, useApp } from './support.ts';
import { button, openRestaurant } from './till-steps.ts';

const app = useApp();

const SALES =
  'Date,Bill,Item,Qty,Item price,Given\n03/04/2024,1,Tea,2,40,5\n03/04/2024,1,Bun,1,30,\n05/04/2024,1,,1,30,\n';

function choose(page, label, name, text) {
  return page.getByLabel(label).setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
}

test("an old till's sales are questioned, mapped, imported and undone, its customers follow, and all is exported", async () => {
  const owner = await openRestaurant(app.url);
  const sales = () => owner.ok.get('/api/analytics/sales?from=2024-04-03&to=2024-04-03');
  const page = await app.page({ as: owner, size: 'phone' });
  await page.goto('/data');
  await page.getByRole('link', { name: /Sales history/ }).click();

  await choose(page, 'Sales file', 'april.csv', SALES);
  await page.getByLabel('In this file, what is 03/04?').selectOption('day_first');
  await page.getByLabel('What does the price column hold?').selectOption('line_total');
  await page.getByText('₹70.00 in 1 order').waitFor();
  await page.getByText(/^Columns:/).click();
  await page.getByLabel('Given').selectOption('discount');
  await page.getByText('₹65.00 in 1 order').waitFor();
  await expectUsable(page);
  await button(page, 'Import 1 order').click();
  await page.getByText('1 order imported').waitFor();
  await page.getByText('Row 4: There is no item.').waitFor();
  expect(await sales()).toMatchObject({ orders: 1, total: 65 });

  await page.getByRole('main').getByRole('link', { name: 'Import and export' }).click();
  await button(page, 'Undo april.csv').click();
  await button(page, 'Undo the import').click();
  await page.getByText('Undone', { exact: true }).waitFor();
  await expectUsable(page);
  expect(await sales()).toMatchObject({ orders: 0 });

  await page.getByRole('link', { name: /Phone numbers, names/ }).click();
  await choose(page, 'Customer file', 'guests.csv', 'Name,Mobile,DOB\nDemo Guest 1,9820012301,25/12/1990\n');
  await button(page, 'Import 1 customer').click();
  await page.getByText('1 customer imported').waitFor();
  expect(await owner.ok.get('/api/customers')).toMatchObject([{ name: 'Demo Guest 1', birthday: '12-25' }]);

  await page.getByRole('main').getByRole('link', { name: 'Import and export' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the zip').click()]);
  expect(download.url()).toContain('/api/export/download?');
  const files = unzipSync(readFileSync(await download.path()));
  expect(strFromU8(files['customers.csv'])).toContain('Demo Guest 1');
});
