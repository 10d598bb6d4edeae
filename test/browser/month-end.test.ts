import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { hire, signUp } from '../support/client.ts';
import { added, openPack, paise } from '../support/month-end.ts';
import { addItem, GST, sell } from '../support/selling.ts';
import { expectUsable, useApp } from './support.ts';
import { taps } from './taps.ts';
import { button, sheet, shows } from './till-steps.ts';

const app = useApp();
const COMPANY = { name: 'Sample & Sons', gstin: '29AAGCB7383J1Z4' };
const OPERATOR = '29ABCDE1234F1ZW';

test('the accountant downloads the month in 3 taps, and it agrees with the day close', async () => {
  const owner = await signUp(app.url, { ...GST, day_starts_at: '00:00' });
  const { ok } = owner;
  const [dish, beer] = [await addItem(owner, 100), await addItem(owner, 200, { tax_class: 'alcohol', tax_rate: 10 })];
  const clinic = await ok.post('/api/credit-accounts', { name: 'Clinic' });
  await sell(owner, [dish, beer], {}, { method: 'account', account_id: clinic.id });
  const lunch = await sell(owner, [[dish, 4]]);
  await ok.put(`/api/orders/${lunch.id}/bills/${lunch.bills[0].id}/buyer`, COMPANY);
  await ok.post('/api/platform-orders', {
    platform: 'swiggy',
    reference: 'S1',
    items: [{ menu_item_id: dish.id, quantity: 3 }],
  });
  const accountant = await hire(owner, 'accountant');
  const { business_date: today } = await ok.get('/api/restaurants/settings');
  await ok.post('/api/time/leave', {
    staff_id: accountant.staff.id,
    from: today,
    to: today,
    paid: true,
    reason: 'Rest',
  });
  const { report } = await ok.post(`/api/days/${today}/close`, { carry_open_orders: true });

  const page = await app.page({ as: accountant });
  await page.goto('/reports');
  const link = page.getByRole('link', { name: 'Month end' });
  await link.waitFor();
  const download = async () => {
    const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Download everything').click()]);
    return openPack(await readFile(await saved.path()));
  };
  let files = null;
  const count = await taps(page, async () => {
    await link.click();
    await page.getByText('Nothing was billed in this period').waitFor();
    await button(page, 'This month').click();
    await shows(page.getByRole('table', { name: 'Sales and tax' }), 'Sales to companies at 5%');
    files = await download();
  });
  expect(count).toBe(3);
  expect(files.rows('tax-summary.csv').map((row) => [row.Sales, row.Total])).toEqual([
    ['Sales to companies', '420.00'],
    ['Sales to consumers', '105.00'],
    ['Through Swiggy, which pays the tax', '300.00'],
    ['Liquor, with VAT', '220.00'],
    ['Round-off', '0.00'],
    ['Billed, less credit notes', report.net.toFixed(2)],
  ]);
  expect(-files.balance(/^Output/)).toBe(paise(report.tax_total));
  expect(added(files.rows('invoice-ranges.csv'), 'Numbers')).toBe(paise(5));
  expect(files.rows('khata-statements.csv').at(-1).Balance).toBe(report.on_account.amount.toFixed(2));
  expect(files.rows('attendance.csv')).toMatchObject([{ Name: 'Test accountant', Status: 'Paid leave' }]);
  await expectUsable(page);

  await button(page, 'Enter GSTINs').click();
  await sheet(page)
    .getByLabel('Swiggy')
    .fill(`${OPERATOR.slice(0, -1)}X`);
  await button(sheet(page), 'Save').click();
  await shows(sheet(page), 'fails its check');
  await sheet(page).getByLabel('Swiggy').fill(OPERATOR);
  await button(sheet(page), 'Save').click();
  await button(page, 'Rename').click();
  await sheet(page).getByLabel('Sales at 5%').fill('Food <5%>');
  await button(sheet(page), 'Save').click();
  await shows(page.getByRole('table', { name: 'Ledgers' }), 'Food <5%>');
  files = await download();
  expect(files.text('gstr1/eco.csv')).toContain(OPERATOR);
  const tally = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    return [...parsed.querySelectorAll('parsererror, LEDGERNAME')].map((node) =>
      node.tagName === 'LEDGERNAME' ? node.textContent : 'broken',
    );
  }, files.text('tally/2-vouchers.xml'));
  expect(tally).toEqual(expect.arrayContaining(['Food <5%>', `Sample & Sons (${COMPANY.gstin})`]));
  expect(tally).not.toContain('broken');
});
