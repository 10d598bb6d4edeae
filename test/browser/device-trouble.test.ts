import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectUsable, OWN_SERVER, useApp } from './support.ts';
import * as till from './till-steps.ts';

const { button, sheet, shows, lastSale, orderPanel } = till;
const app = useApp(OWN_SERVER);
const MINUTE_MS = 60_000;

const badge = (page) => page.getByRole('status', { name: 'Connection', includeHidden: true });
const takings = async (owner) => (await owner.ok.get('/api/analytics/sales')).total;
const newTill = async (owner) => till.openTill(await app.page({ as: owner, size: 'tablet' }));

async function openAccount(page) {
  await badge(page).getByRole('button').click();
  return sheet(page);
}

async function closeSheet(page) {
  await button(sheet(page), 'Close').click();
  await sheet(page).waitFor({ state: 'detached' });
}

/** A dosa, which comes to ₹126, on the invoice with this number. */
async function sell(page, number) {
  await till.addDishes(page, 'Masala Dosa');
  await page.keyboard.press('F8');
  await shows(lastSale(page), `/00000${number}`);
}

async function fillStorage() {
  const opening = Object.assign(indexedDB.open('filler'), {
    onupgradeneeded: () => opening.result.createObjectStore('junk', { autoIncrement: true }),
  });
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const add = (bytes) =>
    new Promise((resolve) => {
      const transaction = opening.result.transaction('junk', 'readwrite');
      transaction
        .objectStore('junk')
        .add(Array.from({ length: bytes / 512 }, () => crypto.getRandomValues(new Uint8Array(512))));
      Object.assign(transaction, { oncomplete: () => resolve(true), onabort: () => resolve(false) });
    });
  for (let bytes = 2 ** 22; bytes >= 512; bytes /= 2) while (await add(bytes));
}

function choose(page, text) {
  const file = { name: 'work.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.getByLabel('Saved work').setInputFiles(file);
}

test('a till that is cut off says what waits, and its sales go in by a file, once', async () => {
  const owner = await till.openRestaurant(app.url);
  const page = await newTill(owner);
  // As on a link that carries only the smallest calls.
  await page.route('**/api/sync', (route) => route.abort());
  await sell(page, 1);
  await sell(page, 2);
  await shows(badge(page), /Offline · \d+ unsent/);
  expect(await button(page, 'Send the bill').isDisabled()).toBe(true);
  await till.goTo(page, 'Tables');
  await shows(page.getByRole('main'), 'Sending a bill needs a connection');
  expect(await button(page, 'Join').isDisabled()).toBe(true);

  const account = await openAccount(page);
  await shows(account, /Offline since \d/, '2 · ₹252.00', 'The oldest', 'delivery apps', /[\d.]+ MB used/);
  expect(await button(account, 'Hand in a file').isDisabled()).toBe(true);
  await expectUsable(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(account, 'Save to a file').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  expect(text).not.toMatch(/credential|pinHash|pinSalt/);

  await owner.ok.post('/api/staff', { name: 'Asha', role: 'cashier', pin: '1357' });
  await owner.ok.post('/api/staff', { name: 'Ravi', role: 'manager', pin: '987654' });
  const other = await app.page({ as: owner, size: 'tablet' });
  await other.goto(`/day-close/${JSON.parse(text).work.commands[0].stamp.businessDate}`);
  await shows(other.getByRole('main'), '1 till may hold sales', /Till A: \d+ steps waiting/);
  await other.goto('/devices');
  await shows(other.getByRole('list', { name: 'In use' }), /\d+ steps waiting/);
  await button(other, 'Hand in a file').click();
  await choose(other, text.slice(0, text.length / 2));
  await shows(sheet(other), 'cut off');
  expect(await button(other, 'Hand in').isDisabled()).toBe(true);

  await till.openTill(other);
  await button(other, 'Lock').click();
  await button(other.getByRole('alertdialog'), 'Lock').click();
  await till.enterPin(other, '1357', 'Unlock');
  await other.getByRole('navigation', { name: 'Till' }).waitFor();
  await button(await openAccount(other), 'Hand in a file').click();
  await choose(other, text);
  await shows(sheet(other), 'Till A', '2 · ₹252.00');
  await button(other, 'Hand in').click();
  await shows(sheet(other), 'Manager’s approval');
  expect(await takings(owner)).toBe(0);
  await till.enterPin(other, '987654', 'Approve');
  await shows(sheet(other), 'Steps added');
  expect(await takings(owner)).toBe(252);

  await other.goto('/devices');
  await button(other, 'Hand in a file').click();
  await choose(other, text);
  await button(other, 'Hand in').click();
  await shows(sheet(other), 'had all of this already');
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await shows(badge(page), 'All is in');
  await shows(account, 'The server has everything');
  expect([await takings(owner), await owner.all('/api/review'), await owner.all('/api/devices/behind')]).toEqual([
    252,
    [],
    [],
  ]);
});

test('full storage is foretold, and a sale that cannot be saved is not shown as made', async () => {
  const owner = await till.openRestaurant(app.url);
  const page = await app.page({ as: owner, size: 'tablet' });
  const browser = await page.context().newCDPSession(page);
  const allow = (quotaSize) => browser.send('Storage.overrideQuotaForOrigin', { origin: app.url, quotaSize });
  await allow(10 * 2 ** 20);
  await till.openTill(page);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.storage.estimate()).usage))
    .toBeGreaterThan(2 ** 22);

  await page.evaluate(fillStorage);
  await sell(page, 1);
  await shows(page.getByRole('main'), 'Storage is nearly full');
  await expect.poll(() => takings(owner)).toBe(126);
  await page.evaluate(fillStorage);
  await till.addDishes(page, 'Masala Dosa');
  await page.keyboard.press('F8');
  await page.getByText('That was not saved').waitFor();
  await shows(page.getByRole('main'), 'Storage is full: nothing new can be saved');
  await shows(badge(page), 'Storage full');
  await shows(orderPanel(page), 'Masala Dosa');
  expect([
    await page.getByText('/000002').count(),
    await page.evaluate(() => window.prints),
    await takings(owner),
  ]).toEqual([0, 1, 126]);

  await allow(2 ** 30);
  await page.keyboard.press('F8');
  await shows(lastSale(page), '/000002');
  await page
    .getByText(/Storage is (nearly )?full/)
    .first()
    .waitFor({ state: 'detached' });
  await expect.poll(() => takings(owner)).toBe(252);
});

test('two tabs number their bills as one till, and go on when the sign-in has timed out', async () => {
  const owner = await till.openRestaurant(app.url);
  const first = await app.page({ as: owner, size: 'tablet' });
  // Before the till opens, since a page reads 1970 for a moment while its clock is being taken over.
  await first.clock.install();
  await sell(await till.openTill(first), 1);
  const second = await till.openTill(await first.context().newPage());
  await app.storage.sql(`update sessions set idle_at_ms = 1 where staff_id = '${owner.user.staffId}'`);
  // The till finds out when it next reports that its user is still there.
  await second.clock.setSystemTime(Date.now() + 1.5 * MINUTE_MS);
  await sell(second, 2);
  await shows(await openAccount(second), 'Open in 2 tabs', 'The sign-in has timed out', 'works and sends without');
  await second.close();
  await sell(first, 3);
  await app.storage.sql(`update sessions set idle_at_ms = null where staff_id = '${owner.user.staffId}'`);
  await expect.poll(() => takings(owner)).toBe(378);
});

test('a wrong clock is corrected and told, and a private window warns before it takes sales with it', async () => {
  const owner = await till.openRestaurant(app.url);
  const page = await app.page({ as: owner, size: 'tablet' });
  const setAhead = (minutes) => page.clock.setSystemTime(Date.now() + minutes * MINUTE_MS);
  await setAhead(190);
  await till.openTill(page);
  await shows(await openAccount(page), '3 h 10 min fast', 'a private window loses it');
  await closeSheet(page);
  await page.context().setOffline(true);
  await sell(page, 1);
  await setAhead(194);
  await shows(page.getByRole('main'), 'This browser may not keep unsent work');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await setAhead(0);
  await shows(page.getByRole('main'), 'clock has gone back');

  await page.context().setOffline(false);
  await page.getByText('clock has gone back').waitFor({ state: 'detached' });
  await expect.poll(() => takings(owner)).toBe(126);
  const [order] = await owner.all('/api/orders');
  expect(Math.abs(Date.parse(order.created_at) - Date.now())).toBeLessThan(10 * MINUTE_MS);
});

test('a till that a restored server never heard of is taken back with its sales and its series', async () => {
  const owner = await till.openRestaurant(app.url);
  const page = await newTill(owner);
  await page.context().setOffline(true);
  await sell(page, 1);
  const [{ id, series }] = await owner.all('/api/devices');
  for (const statement of [`till_printing where device_id = '${id}'`, `devices where id = '${id}'`]) {
    await app.storage.sql(`delete from ${statement}`);
  }
  await page.context().setOffline(false);
  await button(page, 'Enrol again').click();
  await sell(page, 2);
  await expect.poll(() => takings(owner)).toBe(252);
  expect(await owner.all('/api/devices')).toMatchObject([{ id, series, revoked_at: null }]);
  expect(await owner.all('/api/review')).toEqual([]);
});
