import { expect, test } from 'vitest';
import { hire } from '../support/client.ts';
import { placeOrder } from '../support/selling.ts';
import { expectUsable, SIZES, useApp } from './support.ts';
import {
  addDishes,
  button,
  goTo,
  openRestaurant,
  openTill,
  orderPanel,
  payInCash,
  sendRound,
  sheet,
  shows,
} from './till-steps.ts';

const app = useApp();
/** The editor opens at this many pixels to a centimetre. */
const SCALE = 0.8;

const table = (page, name) => button(page, new RegExp(`^Table ${name.replace('+', '\\+')}\\b`));

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, locator, acrossCm, downCm) {
  const { x, y } = await middleOf(locator);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + acrossCm * SCALE, y + downCm * SCALE, { steps: 3 });
  await page.mouse.up();
}

async function swipe(page, locator, downPx) {
  const { x, y } = await middleOf(locator);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (const part of [0.5, 1]) await touch('touchMove', [{ x, y: y + part * downPx }]);
  await touch('touchEnd', []);
}

test("a plan is drawn by mouse, keyboard and touch, and keeps another manager's change", async () => {
  const owner = await openRestaurant(app.url);
  const page = await app.page({ as: owner, hasTouch: true });
  const saved = () => owner.ok.get('/api/floor/plan');
  const [one, two, three] = (await saved()).tables;
  await page.goto('/floor/edit');

  // 207 cm snaps to 200. The second drag is undone as a whole.
  await drag(page, table(page, '1'), 0, 207);
  await drag(page, table(page, '1'), 300, 0);
  await page.keyboard.press('Control+z');
  await drag(page, page.locator('[data-grip=resize]'), 80, 0);
  await drag(page, page.locator('[data-grip=rotate]'), 0, 150);
  expect(Number(await page.getByLabel('Turn (degrees)').inputValue())).toBeGreaterThanOrEqual(45);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();

  await table(page, '2').focus();
  for (const key of ['ArrowRight', 'Shift+ArrowDown', 'r', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.press('Control+a');
  await page.keyboard.type('3');
  await page.getByText('There is already a table 3').waitFor();
  await page.getByLabel('Section', { exact: true }).fill('Window');
  await page.getByRole('radio', { name: 'Round' }).check();
  for (const key of ['Escape', 'r']) await page.keyboard.press(key);
  await expectUsable(page);

  await page.setViewportSize(SIZES.phone);
  await swipe(page, table(page, '1'), 100 * SCALE);
  await button(page, 'Add area').click();
  await page.getByLabel('Area name').fill('Terrace');
  await button(page, 'Add table').click();
  await expectUsable(page);

  await owner.ok.put(`/api/tables/${three.id}`, { capacity: 2 });
  await button(page, 'Save plan').click();
  await page.getByText('somebody else changed the plan').waitFor();
  await button(page, 'Save plan').click();
  await page.getByText('Plan saved').waitFor();
  expect((await saved()).tables).toMatchObject([
    { name: '1', place: { x: one.place.x + 40, y: one.place.y + 300, width: 200 } },
    { name: '2', section: 'Window', place: { x: two.place.x + 20, depth: 140, rotation: 30, shape: 'round' } },
    { name: '3', capacity: 2 },
    { name: '4', area: 'Terrace' },
  ]);
});

test('tables are joined in three taps, seen at once in the office, and part when paid, even offline', async () => {
  const owner = await openRestaurant(app.url);
  const waiter = await hire(owner, 'waiter');
  const { version, tables } = await owner.ok.get('/api/floor/plan');
  await owner.ok.put('/api/floor/plan', { version, tables: tables.with(2, { ...tables[2], section: 'Window' }) });
  const till = await openTill(await app.page({ as: owner, size: 'tablet', hasTouch: true }));
  const office = await app.page({ as: owner });
  await office.goto('/floor');
  await goTo(till, 'Tables');

  await button(office, 'Sections').click();
  await sheet(office).getByLabel('Window').selectOption(waiter.staff.id);
  await shows(table(till, '3'), 'Test waiter');
  await button(office, 'Done').click();
  const starts_at = new Date(Date.now() + 3_600_000).toISOString();
  const party = {
    customer_name: 'Office party',
    phone: '9000000000',
    party_size: 3,
    table_id: tables[2].id,
    starts_at,
  };
  await owner.ok.post('/api/reservations', party);
  await shows(table(till, '3'), /Booked .*m for 3/);

  await till.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerup', () => window.taps++, true);
  });
  await button(till, 'Join').tap();
  await table(till, '1').tap();
  await table(till, '2').tap();
  await shows(table(till, '1 + 2'), 'Free', '8 seats');
  expect(await till.evaluate(() => window.taps)).toBe(3);
  await table(office, '1 + 2').waitFor();

  await till.keyboard.press('2');
  await till.keyboard.press('Enter');
  await addDishes(till, 'Masala Dosa');
  await sendRound(till);
  // 120 and 5% is 126.
  await shows(table(office, '1 + 2'), '₹126', '0 min', 'Test Owner');
  await placeOrder(waiter, [owner.dishes.Lager], { order_type: 'dine_in', table_id: tables[2].id });
  await goTo(till, 'Tables');
  await shows(table(till, '3'), '₹330');
  await button(till, 'Join').tap();
  await table(till, '3').tap();
  await table(till, '1 + 2').getByText('₹126').tap({ force: true });
  await till.getByText('Tables 1 and 3 each have an unpaid order').waitFor();
  await expectUsable(till);

  await button(till, 'Mine').tap();
  await table(till, '3').waitFor({ state: 'detached' });
  await table(till, '1 + 2').waitFor();
  await button(till, 'Mine').tap();

  await till.context().setOffline(true);
  await shows(orderPanel(till), 'Table 1');
  await payInCash(till);
  await goTo(till, 'Tables');
  await shows(table(till, '2'), 'Free', '4 seats');
  await till.context().setOffline(false);
  await shows(table(office, '2'), 'Free', '4 seats');

  await button(office, 'Join').click();
  await table(office, '2').click();
  await table(office, '3').click();
  await shows(table(till, '2 + 3'), '₹330');
  await office.setViewportSize(SIZES.phone);
  await expectUsable(office);
  await till.setViewportSize(SIZES.phone);
  await till.getByRole('radio', { name: 'Grid', checked: true }).waitFor();
  await expectUsable(till);
  await button(till, 'More for Table 2 + 3').tap();
  await shows(sheet(till), 'Office party');
  await button(till, 'Part tables').tap();
  await shows(table(office, '2'), 'Free');
});
