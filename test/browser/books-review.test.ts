import { expect, test } from 'vitest';
import { listItems } from './books-steps.ts';
import { enrolTill, expectUsableAnywhere, openRestaurant, serveAnEvening } from './books-support.ts';
import { useApp } from './support.ts';

const app = useApp();

async function decide(page, item, verb, note = '') {
  await item.getByRole('button', { name: verb }).click();
  const dialog = page.getByRole('alertdialog');
  await dialog.getByLabel('Note').fill(note);
  await dialog.getByRole('button', { name: verb }).click();
  await dialog.waitFor({ state: 'hidden' });
}

test('a bill paid twice leads from the dashboard to its order, and is marked as reviewed', async () => {
  const restaurant = await serveAnEvening(app.url);
  await (await enrolTill(restaurant, 'Terrace')).takeCash(restaurant.dinner, 66_700);
  const page = await app.page({ as: restaurant.owner });
  await page.goto('/dashboard');
  await page.getByRole('link', { name: 'Review now' }).click();
  await expect.poll(() => listItems(page, 'Review items')).toEqual([expect.stringMatching(/Terrace.*₹667\.00/)]);
  await expectUsableAnywhere(page);

  await page.getByRole('link', { name: 'See the order' }).click();
  await page.getByText('Overpaid').waitFor();
  await page.goBack();
  await decide(page, page.getByRole('main'), 'Mark as reviewed', 'Cash handed back');
  await page.getByText('Nothing to review').waitFor();
  await page.getByRole('tab', { name: 'Resolved' }).click();
  await expect.poll(() => listItems(page, 'Review items')).toEqual([expect.stringContaining('Cash handed back')]);
});

test('a bill invoiced twice offers to credit the spare invoice, and then counts once', async () => {
  const restaurant = await openRestaurant(app.url);
  const { owner, order } = restaurant;
  const sale = await order({ paneer: 1 });
  for (const name of ['Counter', 'Terrace']) await (await enrolTill(restaurant, name)).settle(sale, { counter: 1 });
  const page = await app.page({ as: owner });
  await page.goto('/review');

  await decide(page, page.getByRole('main'), 'Credit the spare invoice');
  expect((await owner.ok.get(`/api/orders/${sale.id}`)).credit_notes).toMatchObject([{ total: sale.total }]);
});

test("a revoked till's payment counts only when it is accepted", async () => {
  const restaurant = await openRestaurant(app.url);
  const { owner, order } = restaurant;
  const [kept, dropped] = [await order({ paneer: 1 }), await order({ paneer: 1 })];
  for (const sale of [kept, dropped]) {
    const till = await enrolTill(restaurant);
    await owner.ok.delete(`/api/devices/${till.device.id}`);
    await till.takeCash(sale, 10_000);
  }
  const page = await app.page({ as: owner });
  await page.goto('/review');
  const itemFor = ({ id }) => page.getByRole('listitem').filter({ has: page.locator(`[href="/orders/${id}"]`) });

  await decide(page, itemFor(kept), 'Accept');
  await decide(page, itemFor(dropped), 'Dismiss');
  await page.getByText('Nothing to review').waitFor();
  expect((await owner.ok.get(`/api/orders/${kept.id}`)).paid).toBe(100);
  expect((await owner.ok.get(`/api/orders/${dropped.id}`)).paid).toBe(0);
});
