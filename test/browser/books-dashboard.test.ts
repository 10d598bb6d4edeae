import { expect, test } from 'vitest';
import { listItems, tableRows } from './books-steps.ts';
import { enrolTill, expectUsableAnywhere, HOUR_MS, openRestaurant, serveAnEvening } from './books-support.ts';
import { useApp } from './support.ts';

const app = useApp();

async function todayText(page) {
  return (await page.getByRole('region', { name: 'Today so far' }).innerText()).replace(/\s+/g, ' ');
}

test('a new restaurant is told what to do next', async () => {
  const page = await app.page({ as: (await openRestaurant(app.url)).owner });
  await page.goto('/dashboard');
  await page.getByText('Add your menu').waitFor();
  expect(await page.getByRole('img', { name: 'Done' }).count()).toBe(2);
  await expectUsableAnywhere(page);
  await page.getByRole('link', { name: 'Open staff' }).click();
  await page.getByText('It is only you so far').waitFor();
});

test("today's figures add up, and follow a new sale with no reload", async () => {
  const { owner, pay, unpaid } = await serveAnEvening(app.url);
  const page = await app.page({ as: owner });
  await page.goto('/dashboard');

  const before = await todayText(page);
  for (const text of ['Sales today ₹1,260.00', 'Bills today 2', 'Average bill ₹630.00']) expect(before).toContain(text);
  expect(before).toContain('Open orders 1 ₹95.00 to collect 1 of 2 tables occupied');
  expect(await listItems(page, 'By payment method')).toEqual([
    'Card 1 payment ₹593.00 47%',
    'Cash 1 payment ₹400.00 32%',
    'UPI 1 payment ₹267.00 21%',
  ]);
  expect(await listItems(page, 'By order type')).toEqual(['Dine-in 1 bill ₹667.00 53%', 'Takeaway 1 bill ₹593.00 47%']);
  expect(await listItems(page, 'Best sellers')).toContain('Paneer Tikka 3 sold · ₹750.00');
  await expectUsableAnywhere(page);

  await pay(unpaid, 'cash', 95);
  await expect.poll(() => todayText(page)).toContain('Sales today ₹1,355.00');
  expect(await listItems(page, 'Best sellers')).toContain('Butter Naan 5 sold · ₹225.00');
});

test('an unfinished day is compared with the same hours of last week, not with all of it', async () => {
  const restaurant = await openRestaurant(app.url);
  const till = await enrolTill(restaurant);
  const weekAgoMs = Date.now() - 7 * 24 * HOUR_MS;
  // Four paneer come to 1,050.00 and six to 1,575.00.
  await till.settle(await restaurant.order({ paneer: 4 }), { counter: 1, atMs: weekAgoMs - 3 * HOUR_MS });
  await till.settle(await restaurant.order({ paneer: 6 }), { counter: 2, atMs: weekAgoMs + 3 * HOUR_MS });
  await till.settle(await restaurant.order({ paneer: 6 }), { counter: 3, atMs: Date.now() - 3 * HOUR_MS });
  const page = await app.page({ as: restaurant.owner });
  await page.goto('/dashboard');

  expect(await todayText(page)).toMatch(/₹1,575\.00 Up 50% vs last \w+ at \d+ [ap]m ₹2,625\.00 for all of last/);
  await page.getByRole('radio', { name: '7 days' }).click();
  const days = () => tableRows(page, 'Sales by day, as figures');
  await expect.poll(days).toHaveLength(7);
  await expect.poll(async () => (await days()).at(-1).slice(1)).toEqual(['₹1,575.00', '₹2,625.00']);
});

test('a dashboard that cannot load says so and tries again', async () => {
  const page = await app.page({ as: (await serveAnEvening(app.url)).owner });
  await page.route('**/api/analytics/dashboard*', (route) => route.abort());
  await page.goto('/dashboard');
  await page.getByText(/Network error/).waitFor();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  expect(await todayText(page)).toContain('₹1,260.00');
});
