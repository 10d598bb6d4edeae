import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { figures, tableRows } from './books-steps.ts';
import { enrolTill, expectUsableAnywhere, HOUR_MS, openRestaurant, serveAnEvening } from './books-support.ts';
import { useApp } from './support.ts';

const app = useApp();

async function netSales(page) {
  return (await figures(page))['Net sales'];
}

test('a report adds up by method, tax rate and item, leads to its bills, and is downloaded and mailed', async () => {
  const { owner, cash, takeaway } = await serveAnEvening(app.url);
  // 100.00 of food, with 2.50 each of CGST and SGST.
  await owner.ok.post(`/api/payments/${cash.id}/refund`, { amount: 105 });
  const page = await app.page({ as: owner });
  await page.goto('/reports');

  await expect
    .poll(() => figures(page))
    .toEqual({
      'Items at menu prices': '₹1,185.00',
      Tax: '₹74.26',
      'Round-off': '₹0.74',
      'Total billed': '₹1,260.00',
      Refunds: '-₹105.00',
      'Net sales': '₹1,155.00',
      'Tips, outside sales': '₹20.00',
      'Voids, 1 item': '₹300.00',
    });
  expect((await tableRows(page, 'By payment method')).sort()).toEqual([
    ['Card 1 payment', '₹593.00', '₹593.00', '₹0.00', '₹0.00'],
    ['Cash 1 payment', '₹295.00', '₹400.00', '₹0.00', '₹105.00'],
    ['Total', '₹1,175.00', '₹1,260.00', '₹20.00', '₹105.00'],
    ['UPI 1 payment', '₹287.00', '₹267.00', '₹20.00', '₹0.00'],
  ]);
  expect(await tableRows(page, 'By tax rate')).toEqual([
    ['CGST 2.5%', '₹19.63', '₹22.13', '₹2.50', '₹785.00'],
    ['SGST 2.5%', '₹19.63', '₹22.13', '₹2.50', '₹785.00'],
    ['VAT 10%', '₹30.00', '₹30.00', '₹0.00', '₹300.00'],
    ['Total', '₹69.26', '₹74.26', '₹5.00', ''],
  ]);
  await expectUsableAnywhere(page);

  await page.getByRole('link', { name: 'By item' }).click();
  await page.getByRole('button', { name: 'Revenue', exact: true }).click();
  expect(await tableRows(page, 'By item')).toEqual([
    ['Paneer Tikka', '₹750.00', '3', '₹0.00', '63.3%'],
    ['Lager', '₹300.00', '1', '₹0.00', '25.3%'],
    ['Butter Naan', '₹135.00', '3', '₹0.00', '11.4%'],
    ['Total', '₹1,185.00', '7', '₹0.00', '100.0%'],
  ]);
  await expectUsableAnywhere(page);

  await page.getByRole('button', { name: 'Download' }).click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV' }).click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('Lager,300.00,1,');

  await page.getByRole('button', { name: 'Lager', exact: true }).click();
  const bills = page.getByRole('dialog', { name: 'Bills: Lager' });
  await bills.getByText('of ₹593.00').waitFor();
  await bills.getByRole('link', { name: /^Open Bill/ }).click();
  await page.waitForURL(`/orders/${takeaway.id}`);
  await page.goBack();
  await bills.getByRole('button', { name: /^Lines of/ }).click();
  await bills.getByText('1 × Paneer Tikka').waitFor();
  await page.keyboard.press('Escape');

  await page.getByLabel('Channel').selectOption('Swiggy');
  await page.getByText('No sales on these dates').waitFor();
  await page.getByRole('link', { name: 'Profit and loss' }).click();
  await page.getByRole('button', { name: 'Add an expense' }).click();
  await page.getByLabel('What for').fill('Repair');
  await page.getByLabel('Amount').fill('85.74');
  await page.getByRole('radio', { name: 'Once' }).check();
  await page.getByRole('button', { name: 'Save expense' }).click();
  // 1,155.00 less 69.26 of tax and the repair.
  await expect.poll(async () => (await tableRows(page, 'From sales to profit')).at(-1)?.[1]).toBe('₹1,000.00');

  await page.getByRole('button', { name: 'Mail regularly' }).click();
  await page.getByRole('button', { name: 'Save schedule' }).click();
  await page.getByRole('link', { name: 'Mailed reports' }).click();
  await page.getByText('On Mondays, for the week before, at 8 am. PDF to Test Owner.').waitFor();
});

test('presets and typed dates pick business dates', async () => {
  const restaurant = await serveAnEvening(app.url);
  const till = await enrolTill(restaurant);
  await till.settle(await restaurant.order({ paneer: 2 }), { counter: 1, atMs: Date.now() - 24 * HOUR_MS });
  const page = await app.page({ as: restaurant.owner });
  await page.goto('/reports');
  await expect.poll(() => netSales(page)).toBe('₹1,785.00');
  await page.getByRole('button', { name: 'Yesterday' }).click();
  await expect.poll(() => netSales(page)).toBe('₹525.00');

  await page.getByLabel('From').fill(restaurant.today);
  await page.getByText('Must not be before From').waitFor();
  await page.getByLabel('To', { exact: true }).fill(restaurant.today);
  await expect.poll(() => netSales(page)).toBe('₹1,260.00');

  await page.getByLabel('From').fill('2020-01-01');
  await page.getByRole('link', { name: 'By day' }).click();
  await expect
    .poll(async () => (await tableRows(page, 'By day')).map((row) => row.slice(1, 4)))
    .toEqual([
      ['₹525.00', '1', '₹525.00'],
      ['₹1,260.00', '2', '₹630.00'],
      ['₹1,785.00', '3', '₹595.00'],
    ]);
  await expectUsableAnywhere(page);
  await page.getByLabel('To', { exact: true }).fill('2020-01-31');
  await page.getByText('No sales on these dates').waitFor();
});

test('tax inside the prices is not added twice, and two currencies are shown apart', async () => {
  const { owner, order, pay } = await openRestaurant(app.url);
  await pay(await order({ paneer: 2 }), 'cash', 525);
  await owner.ok.put('/api/restaurants/settings', { currency_code: 'USD', prices_include_tax: true });
  await pay(await order({ lager: 1 }), 'card', 300);
  const page = await app.page({ as: owner });
  await page.goto('/reports');

  await expect.poll(() => netSales(page)).toBe('$300.00');
  // 300 × 10 ÷ 110
  expect(await figures(page)).toMatchObject({ 'Items at menu prices': '$300.00', 'Tax included in prices': '$27.27' });
  expect(await figures(page)).not.toHaveProperty('Tax');
  await page.getByRole('radio', { name: 'INR' }).click();
  await expect.poll(() => netSales(page)).toBe('₹525.00');
});
