import { expect, test } from 'vitest';
import { hire } from '../support/client.ts';
import { listItems, tableRows } from './books-steps.ts';
import { enrolTill, expectUsableAnywhere, HOUR_MS, openRestaurant, serveAnEvening } from './books-support.ts';
import { expectUsable, useApp } from './support.ts';

const app = useApp();

const widget = (page, name) => page.getByRole('region', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const titles = (page) => page.locator('[data-grid] h2').allInnerTexts();

function shows(page, name) {
  return expect.poll(async () => (await widget(page, name).innerText()).replace(/\s+/g, ' '));
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragByMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function dragByTouch(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (const part of [0.3, 0.6, 0.9, 1]) {
    await touch('touchMove', { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  }
  await touch('touchEnd');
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
  await page.clock.install();
  await page.goto('/dashboard');

  await shows(page, 'Sales today').toContain('₹1,260.00');
  await shows(page, 'Bills today').toContain('Bills today 2');
  await shows(page, 'Average bill').toContain('₹630.00');
  await shows(page, 'Open orders').toBe('Open orders 1 ₹95.00 to collect 1 of 2 tables occupied');
  expect(await listItems(page, 'By payment method')).toEqual([
    'Card 1 payment ₹593.00 47%',
    'Cash 1 payment ₹400.00 32%',
    'UPI 1 payment ₹267.00 21%',
  ]);
  expect(await listItems(page, 'By order type')).toEqual(['Dine-in 1 bill ₹667.00 53%', 'Takeaway 1 bill ₹593.00 47%']);
  expect(await listItems(page, 'Best sellers')).toContain('Paneer Tikka 3 sold');
  await expectUsableAnywhere(page);

  await pay(unpaid, 'cash', 95);
  await page.clock.fastForward(15_000);
  await shows(page, 'Sales today').toContain('₹1,355.00');
  expect(await listItems(page, 'Best sellers')).toContain('Butter Naan 5 sold');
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

  await shows(page, 'Sales today').toMatch(/₹1,575\.00 Up 50% vs last \w+ at \d+ [ap]m ₹2,625\.00 for all of last/);
  await page.getByRole('radio', { name: '7 days' }).click();
  const days = () => tableRows(page, 'Sales by day, as figures');
  await expect.poll(days).toHaveLength(7);
  await expect.poll(async () => (await days()).at(-1).slice(1)).toEqual(['₹1,575.00', '₹2,625.00']);
});

test('widgets fail on their own, and are moved, resized, added and removed for good', async () => {
  const { owner } = await serveAnEvening(app.url);
  const page = await app.page({ as: owner });
  const saved = async () => (await owner.ok.get('/api/dashboard/layout')).widgets;
  await page.route('**/api/analytics/dashboard*', (route) => route.abort());
  await page.goto('/dashboard');
  await shows(page, 'Open orders').toContain('₹95.00');
  await shows(page, 'Sales today').toContain('Network error');
  await page.unrouteAll();
  await button(widget(page, 'Sales today'), 'Try again').click();
  await shows(page, 'Sales today').toContain('₹1,260.00');

  await button(page, 'Arrange').click();
  await dragByMouse(
    page,
    await centreOf(button(page, 'Move Open orders')),
    await centreOf(widget(page, 'Sales today')),
  );
  await expect.poll(async () => (await titles(page))[0]).toBe('Open orders');
  const corner = await centreOf(button(page, 'Resize Open orders'));
  await dragByMouse(page, corner, { ...corner, x: corner.x + 280 });
  await button(page, 'Move Open orders').focus();
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await button(page, 'Resize Sales by day').press('ArrowDown');
  await button(page, 'Change Bills today').click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await expect
    .poll(async () => (await saved()).slice(0, 4))
    .toEqual([
      { id: 'sales_today', width: 1, height: 1 },
      { id: 'open_orders', width: 2, height: 1 },
      { id: 'average_bill', width: 1, height: 1 },
      { id: 'sales_by_day', width: 3, height: 3 },
    ]);

  await page.route('**/api/dashboard/layout', (route) => route.abort(), { times: 1 });
  await button(page, 'Add widgets').click();
  await page.getByRole('checkbox', { name: 'Tax' }).check();
  await button(page, 'Back to the dashboard').click();
  await button(page, 'Save again').click();
  await expect.poll(async () => (await saved()).at(-1).id).toBe('tax');
  await shows(page, 'Tax').toContain('₹74.26');

  await button(page, 'Reset').click();
  await button(page.getByRole('alertdialog'), 'Reset').click();
  await expect.poll(async () => (await titles(page)).slice(0, 2)).toEqual(['Sales today', 'Bills today']);
});

test('a waiter sees no money, and arranges by touch', async () => {
  const waiter = await hire((await serveAnEvening(app.url)).owner, 'waiter');
  const page = await app.page({ as: waiter, size: 'phone', hasTouch: true });
  await page.goto('/dashboard');
  await shows(page, 'Open tables').toContain('1 of 2 occupied');
  expect(await page.getByRole('main').innerText()).not.toContain('₹');

  await button(page, 'Arrange').tap();
  await dragByTouch(page, await centreOf(button(page, 'Move Open tables')), await centreOf(widget(page, 'Bookings')));
  await expect.poll(async () => (await titles(page)).slice(0, 2)).toEqual(['Bookings', 'Open tables']);
  await expectUsable(page);
});
