import { expect, test } from 'vitest';
import { hire, signUp } from '../support/client.ts';
import { signIn } from './chromium.ts';
import { useApp } from './support.ts';

const app = useApp();

const opened = (page) => page.getByRole('heading', { name: 'Kitchen', exact: true }).waitFor();

async function placeOrder(owner, name) {
  const item = await owner.ok.post('/api/menu', { name, price: 100 });
  return owner.ok.post('/api/orders', { order_type: 'takeaway', items: [{ menu_item_id: item.id, quantity: 1 }] });
}

/** What a page served over plain HTTP on a restaurant's own network does not have. */
function withoutSecureContext() {
  for (const name of ['locks', 'storage', 'wakeLock']) delete Navigator.prototype[name];
  for (const name of ['subtle', 'randomUUID']) delete Crypto.prototype[name];
}

test('a visitor is sent to sign in, and a waiter is told to ask a manager', async () => {
  const page = await app.page();
  await page.goto('/kitchen');
  await page.waitForURL('**/login?next=/kitchen');

  const owner = await signUp(app.url);
  await signIn(page, await hire(owner, 'waiter'));
  await page.goto('/kitchen');
  await page.getByText('Ask a manager').waitFor();
  expect(await owner.all('/api/devices')).toEqual([]);
});

test.each([
  ['HTTPS', () => {}],
  ['plain HTTP', withoutSecureContext],
])('as over %s, two tabs opened at once enrol once, and either carries on when the other closes', async (_, script) => {
  const owner = await signUp(app.url);
  const first = await app.page({ as: owner });
  await first.context().addInitScript(script);
  const second = await first.context().newPage();
  await Promise.all([first, second].map((page) => page.goto('/kitchen').then(() => opened(page))));
  expect(await owner.all('/api/devices')).toHaveLength(1);

  const order = await placeOrder(owner, 'Dal');
  await first.getByRole('button', { name: 'Start' }).click();
  await second.getByText('Cooking').waitFor();
  await first.close();
  await second.getByRole('button', { name: 'Bump' }).click();
  await expect.poll(async () => (await owner.ok.get(`/api/orders/${order.id}`)).status).toBe('ready');
});

test('an enrolled screen opens with nobody signed in', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ as: owner });
  await page.goto('/kitchen');
  await opened(page);
  await owner.ok.post('/api/auth/logout');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await opened(page);
  await expect.poll(() => page.getByRole('status', { name: 'Connection' }).innerText()).toBe('Online');
});

test("another restaurant's owner gets a screen of their own, and the first one's unsent work is still sent", async () => {
  const [owner, neighbour] = [await signUp(app.url), await signUp(app.url)];
  const order = await placeOrder(owner, 'Dal');
  await placeOrder(neighbour, 'Dosa');
  const page = await app.page({ as: owner });
  await page.goto('/kitchen');
  await opened(page);
  await page.route('**/api/sync', (route) => route.abort());
  await page.getByRole('button', { name: 'Bump' }).click();
  await page.getByText('No tickets waiting').waitFor();

  await signIn(page, neighbour);
  await page.unrouteAll();
  await page.goto('/kitchen');
  await expect.poll(() => page.getByRole('listitem').allTextContents()).toEqual(['1 Dosa']);
  await expect.poll(async () => (await owner.ok.get(`/api/orders/${order.id}`)).status).toBe('ready');

  await signIn(page, owner);
  await page.goto('/kitchen');
  await page.getByText('No tickets waiting').waitFor();
  expect(await owner.all('/api/devices')).toHaveLength(1);
});

test('a revoked screen says so, and is enrolled again only when a manager asks', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ as: owner });
  await page.goto('/kitchen');
  await opened(page);
  const [device] = await owner.all('/api/devices');
  await owner.ok.delete(`/api/devices/${device.id}`);
  await page.getByText('has been revoked').waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'Enrol again' }).click();
  await opened(page);
  await page.reload();
  await opened(page);
  expect((await owner.all('/api/devices')).filter((one) => one.revoked_at === null)).toHaveLength(1);
});

test('a browser that cannot store anything says why, and enrols nothing', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ as: owner });
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto('/kitchen');
  await page.getByText('This browser cannot save anything').waitFor();
  expect(await owner.all('/api/devices')).toEqual([]);
});
