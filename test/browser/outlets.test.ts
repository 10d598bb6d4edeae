import { expect, test } from 'vitest';
import { client } from '../support/client.ts';
import { button, descriptionOf, field, heading } from './office-steps.ts';
import { expectUsable, SIZES, useApp } from './support.ts';
import { addDishes, openRestaurant, payInCash } from './till-steps.ts';

const app = useApp();

test('an owner adds an outlet, switches to it and sells there, and neither outlet gets the work of the other', async () => {
  const owner = await openRestaurant(app.url, { name: 'Fort Road', setup_complete: true });
  const card = { cardNumber: '4242424242424242', expiryMonth: 12, cvv: '123', holderName: 'Test Owner' };
  await owner.ok.post('/api/payment-methods', { ...card, expiryYear: new Date().getFullYear() + 2 });
  const { id } = await owner.ok.post('/api/subscriptions', { planId: 'per-table' });
  const page = await app.page({ as: owner, reducedMotion: 'reduce' });
  const dialog = page.getByRole('dialog');
  const switcher = (tab) => tab.getByRole('button', { name: 'switch outlet' });
  const totals = async (at) => (await at.all('/api/orders')).map(({ total }) => total);

  // In the page, since a request that Playwright intercepts can still get through as its tab unloads.
  await page.context().addInitScript(() => {
    const send = window.fetch;
    window.fetch = (url, options) =>
      String(url).endsWith('/api/sync') && localStorage.getItem('cutOff')
        ? Promise.reject(new TypeError('Cut off'))
        : send(url, options);
  });

  // The first outlet's till is left holding a sale.
  await page.goto('/pos');
  await heading(page, 'Fort Road').waitFor();
  await page.evaluate(() => localStorage.setItem('cutOff', 'yes'));
  await addDishes(page, 'Masala Dosa');
  await payInCash(page);

  await page.goto('/outlets');
  await button(page, 'Add an outlet').waitFor();
  expect(await switcher(page).count()).toBe(0);
  await page.setViewportSize(SIZES.phone);
  await page.getByRole('banner').getByRole('link', { name: 'Notifications' }).waitFor();
  await button(page, 'Add an outlet').click();
  await field(dialog, 'Outlet name').fill('fort road');
  await button(dialog, 'Add outlet').click();
  await expect.poll(() => descriptionOf(field(dialog, 'Outlet name'))).toContain('already have an outlet');
  await field(dialog, 'Outlet name').fill('Station Road');
  await button(dialog, 'Add outlet').click();
  await dialog.getByText('add an Additional Location').waitFor();
  expect(await dialog.getByRole('link', { name: 'Upgrade your plan' }).getAttribute('href')).toBe('/subscription');

  const { price } = await owner.ok.put(`/api/subscriptions/${id}`, { planId: 'per-outlet', endTrial: true });
  await page.reload();
  await button(page, 'Add an outlet').click();
  const rupees = (amount) => `₹${amount.toLocaleString('en-IN')}.00`;
  await dialog.getByText(`${rupees(price)} for the rest of this period`).waitFor();
  await dialog.getByText(`${rupees(2 * price)} a month for 2 outlets`).waitFor();
  await expectUsable(page);
  await field(dialog, 'Outlet name').fill('Station Road');
  await button(dialog, 'Add outlet').click();
  await page.getByRole('link', { name: 'Switch to Station Road' }).waitFor();
  const [, { id: branchId }] = await owner.all('/api/outlets');
  const branch = client(app.url, owner.token, { 'x-outlet-id': branchId });

  // Its own price for coffee, no dosa, and then everything there a quarter dearer.
  await page.setViewportSize(SIZES.desktop);
  await page.getByRole('link', { name: 'Menu by outlet' }).click();
  await field(page, 'Filter Coffee at Station Road').fill('48');
  await expectUsable(page);
  await button(page, 'Save prices').click();
  await page.getByText('Prices saved').waitFor();
  await button(page, 'More for Masala Dosa at Station Road').click();
  await dialog.getByRole('switch', { name: 'Sold at this outlet' }).click();
  await button(dialog, 'Save').click();
  await page.getByRole('cell').getByText('Not sold here').waitFor();

  await page.getByRole('link', { name: 'Scheduled changes' }).click();
  await button(page, 'Plan a change').click();
  await field(dialog, 'By (%)').fill('10');
  await button(dialog, 'Preview').click();
  await dialog.getByRole('row', { name: 'Masala Dosa ₹120.00 ₹130.00' }).waitFor();
  await button(dialog, 'Schedule').click();
  await button(page, 'Cancel Prices up 10% for Master menu').click();
  await button(page, 'Cancel the change').click();
  await page.getByText('Cancelled', { exact: true }).waitFor();
  await button(page, 'Plan a change').click();
  await dialog.getByRole('radio', { name: 'Chosen outlets' }).check();
  for (const name of ['Fort Road', 'Station Road']) await button(dialog, name).click();
  await field(dialog, 'By (%)').fill('25');
  await dialog.getByRole('radio', { name: 'Now' }).check();
  await button(dialog, 'Preview').click();
  await button(dialog, 'Apply now').click();
  await page.getByText('Applied', { exact: true }).waitFor();

  await page.getByRole('link', { name: 'Tables' }).click();
  await page.getByText('3 available').waitFor();
  await switcher(page).click();
  await page.getByRole('menuitemradio', { name: 'Station Road' }).click();
  await button(page, 'Add your tables').waitFor();
  expect(await page.getByText('Fort Road').count()).toBe(0);

  // Another tab's office is at the outlet chosen, but its till is still the counter's.
  const other = await page.context().newPage();
  await other.goto('/pos');
  await heading(other, 'Fort Road').waitFor();
  await other.close();
  const later = await page.context().newPage();
  await later.goto('/tables');
  expect(await switcher(later).innerText()).toBe('Station Road');
  await later.close();

  expect(await totals(owner)).toEqual([]);
  await page.evaluate(() => localStorage.removeItem('cutOff'));
  await page.getByRole('link', { name: 'Till' }).click();
  await heading(page, 'Station Road').waitFor();
  await addDishes(page, 'Filter Coffee');
  expect(await page.getByText('Masala Dosa').count()).toBe(0);
  await payInCash(page);
  // 120 and 60, each with 5% tax.
  await expect.poll(() => Promise.all([owner, branch].map(totals))).toEqual([[126], [63]]);

  // With no kitchen screen here yet, a new tab cannot know whose it is to be.
  const kitchen = await page.context().newPage();
  await kitchen.goto('/kitchen');
  await button(kitchen, 'Station Road').click();
  await expect.poll(() => kitchen.getByRole('listitem').allTextContents()).toEqual(['1 Filter Coffee']);
  await kitchen.getByRole('banner').getByText('Station Road').waitFor();
  const kinds = async (at) => (await at.all('/api/devices')).map(({ kind }) => kind);
  expect(await Promise.all([owner, branch].map(kinds))).toEqual([['till'], ['till', 'kitchen']]);
  await kitchen.close();

  // With many outlets the switcher searches, on a phone too, and keeps the page.
  await Promise.all([1, 2, 3, 4, 5, 6].map((number) => owner.ok.post('/api/outlets', { name: `Kiosk ${number}` })));
  await page.setViewportSize(SIZES.phone);
  await page.goto('/outlets/compare');
  const sales = page.getByRole('row', { name: /^Sales ₹126.00 ₹63.00 .* ₹189.00$/ });
  await sales.waitFor();
  await expectUsable(page);
  await switcher(page).click();
  await dialog.getByRole('searchbox').fill('fort');
  await page.keyboard.press('Enter');
  await button(page, 'Fort Road: switch outlet').waitFor();
  await sales.waitFor();

  await page.getByRole('navigation', { name: 'Outlets' }).getByRole('link', { name: 'Outlets', exact: true }).click();
  await button(page, 'More for Kiosk 1').click();
  await page.getByRole('menuitem', { name: 'Close outlet' }).click();
  await button(page, 'Close outlet').click();
  await page.getByRole('heading', { name: '7 open outlets' }).waitFor();
});
