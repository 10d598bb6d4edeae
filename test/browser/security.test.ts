import { expect, test } from 'vitest';
import { codeAt, turnOnTwoFactor } from '../support/authenticator.ts';
import { client, hire, PASSWORD, signUp } from '../support/client.ts';
import { field, heading, signInInBrowser } from './office-steps.ts';
import { expectUsable, OWN_SERVER, useApp } from './support.ts';
import { taps } from './taps.ts';
import { addDishes, button, enterPin, openRestaurant, openTill, orderPanel, sheet, shows } from './till-steps.ts';

const app = useApp(OWN_SERVER);

test('two-factor is set up, an idle office warns and signs out, and a code leads back to the same page', async () => {
  const owner = await signUp(app.url);
  const waiter = await hire(owner, 'waiter');
  await turnOnTwoFactor(waiter, Date.now());
  const page = await app.page({ as: owner });
  await page.clock.install();
  await page.goto('/security');
  await shows(page.getByRole('main'), 'This browser');
  await button(page, 'Set up').click();
  await field(page, 'Your password').fill(PASSWORD);
  await button(page, 'Continue').click();
  const secret = (await sheet(page).locator('code').textContent()).replaceAll(' ', '');
  await field(page, 'Code from the app').fill(codeAt(secret, 0));
  await button(page, 'Turn on').click();
  await shows(sheet(page), 'That code is not right');
  await field(page, 'Code from the app').fill(codeAt(secret, Date.now()));
  await button(page, 'Turn on').click();
  const recoveryCode = await page
    .getByRole('list', { name: 'Recovery codes' })
    .getByRole('listitem')
    .first()
    .textContent();
  await button(page, 'I have saved them').click();
  await field(page, 'Sign out of the office when idle for').selectOption('15 minutes');
  await button(page, 'Save timeouts').click();
  await page.getByText('Timeouts saved').waitFor();
  await expectUsable(page);

  await page.getByRole('tab', { name: 'Staff' }).click();
  await button(page, '1 session').waitFor();
  await button(page, '1 session').click();
  await button(page, 'End session').waitFor();
  await button(page, 'End session').click();
  await button(page.getByRole('alertdialog'), 'End session').click();
  await shows(sheet(page), 'not signed in anywhere');
  await button(sheet(page), 'Close').click();
  await button(page, 'Reset two-factor').click();
  await field(page, 'Your password').fill(PASSWORD);
  await button(page, 'Reset').click();
  await page.getByText('Two-factor off').waitFor();

  await page.getByRole('tab', { name: 'Login history' }).click();
  const ofOwner = `where staff_id = '${owner.user.staffId}'`;
  async function idleUntil(secondsLeft) {
    await app.storage.sql(`update sessions set idle_at_ms = ${Date.now() + secondsLeft * 1000} ${ofOwner}`);
    await page.clock.fastForward('02:00');
  }
  await idleUntil(50);
  await button(page, 'Stay signed in').waitFor();
  await button(page, 'Stay signed in').click();
  await page.getByRole('alertdialog').waitFor({ state: 'detached' });
  expect((await owner.ok.get('/api/auth/activity')).secondsLeft).toBeGreaterThan(14 * 60);
  await idleUntil(0);
  await page.getByText('You were signed out while you were away').waitFor();

  await signInInBrowser(page, owner.email);
  await field(page, 'Code from your authenticator app').fill(codeAt(secret, 0));
  await button(page, 'Sign in').click();
  await page.getByText('That code is not right').waitFor();
  await button(page, 'Use a recovery code').click();
  await field(page, 'Recovery code').fill(recoveryCode);
  await button(page, 'Sign in').click();
  await shows(page.getByRole('list', { name: 'Login history' }), 'Recovery code', 'Wrong code', '127.0.0.1');

  await page.goto('/subscription');
  await page.getByRole('tab', { name: 'Account' }).click();
  const card = page.getByRole('list', { name: 'Security' });
  await shows(card, 'Two-Factor Authentication Enabled', 'Session Timeout 15 minutes', 'No keys', '1 failed in 7 days');
  await page.getByRole('link', { name: 'Manage: API Access' }).click();
  await button(page, 'New key').click();
  await field(page, 'Name').fill('Accounts');
  await button(page, 'Make key').click();
  await shows(sheet(page), 'Choose at least one');
  await button(page, 'Read reports').click();
  await button(page, 'Make key').click();
  const key = client(app.url, await sheet(page).locator('code').textContent());
  expect((await key.get('/api/analytics/sales')).status).toBe(200);
  await button(page, 'I have saved it').click();
  await button(page, 'Revoke Accounts').click();
  await button(page, 'Revoke').click();
  await shows(page.getByRole('list', { name: 'API keys' }), 'Revoked');
  expect((await key.get('/api/analytics/sales')).status).toBe(401);
});

test('an idle till locks offline with its order kept, once there are PINs, and a waiter’s own buys no more guesses', async () => {
  const owner = await openRestaurant(app.url);
  const page = await app.page({ as: owner, size: 'tablet' });
  await page.clock.install();
  await openTill(page);
  await addDishes(page, 'Masala Dosa');
  await page.clock.fastForward('31:00');
  await addDishes(page, 'Filter Coffee');

  for (const [name, pin] of Object.entries({ 'First waiter': '2580', 'Second waiter': '1397' })) {
    await owner.ok.post('/api/staff', { name, role: 'waiter', pin });
  }
  const { recoveryCodes } = await turnOnTwoFactor(owner, Date.now());
  const locked = heading(page, 'The till is locked');
  await expect.poll(() => page.clock.fastForward('31:00').then(() => locked.isVisible())).toBe(true);
  await button(page, 'Use a password').click();
  await page.getByLabel('Email').fill(owner.email);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Unlock').click();
  await field(page, 'Code').fill(recoveryCodes[0]);
  await button(page, 'Unlock').click();
  await button(page, 'Lock').click();
  await button(page.getByRole('alertdialog'), 'Lock').click();

  await page.route('**/api/**', (route) => route.abort());
  async function wrong(pin, message = 'not right') {
    await enterPin(page, pin, 'Unlock');
    await shows(page.getByRole('alert'), message);
  }
  for (const pin of ['0001', '0002', '0003', '2581']) await wrong(pin);
  await enterPin(page, '2580', 'Unlock');
  await button(page, /^First waiter/).waitFor();
  const switching = await taps(page, async () => {
    await button(page, 'Lock').click();
    await enterPin(page, '1397', 'Unlock');
    await button(page, /^Second waiter/).waitFor();
  });
  expect(switching).toBe(2);
  await button(page, 'Lock').click();
  await wrong('0004');
  await wrong('0005', 'Too many wrong PINs');
  await page.clock.fastForward(30_000);
  await enterPin(page, '2580', 'Unlock');
  await button(page, /^First waiter/).waitFor();

  await page.clock.fastForward('31:00');
  await locked.waitFor();
  await enterPin(page, '2580', 'Unlock');
  await shows(orderPanel(page), 'Masala Dosa', 'Filter Coffee');
});

test('a locked kitchen screen still shows and sounds its tickets, and bumps none until a PIN is given', async () => {
  const owner = await signUp(app.url);
  const naan = await owner.ok.post('/api/menu', { name: 'Naan', price: 40 });
  await owner.ok.post('/api/staff', { name: 'Cook', role: 'kitchen', pin: '2580' });
  await owner.ok.put('/api/auth/profile', { pin: '1397' });
  const page = await app.page({ as: owner, size: 'tablet' });
  await page.clock.install();
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => void window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await page.goto('/kitchen');
  await page.getByText('No tickets waiting').click();
  await page.clock.fastForward('31:00');
  const bar = page.getByText('Locked. Tickets still arrive.');
  await bar.waitFor();

  await page.evaluate(() => Object.assign(window, { notes: 0 }));
  const order = await owner.ok.post('/api/orders', {
    order_type: 'takeaway',
    items: [{ menu_item_id: naan.id, quantity: 2 }],
  });
  const ticket = page.getByRole('article');
  await shows(ticket, 'Naan');
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await page.reload();
  await ticket.getByRole('button').last().click();
  await heading(page, 'This screen is locked').waitFor();
  await enterPin(page, '1397', 'Unlock');
  await bar.waitFor({ state: 'detached' });
  expect([await ticket.count(), (await owner.ok.get(`/api/orders/${order.id}`)).status]).toEqual([1, 'pending']);

  await page.route('**/api/**', (route) => route.abort());
  await page.clock.fastForward('31:00');
  await button(page, 'Enter your PIN').click();
  await enterPin(page, '1397', 'Unlock');
  await shows(sheet(page), 'only a cook’s PIN');
  await enterPin(page, '2580', 'Unlock');
  await bar.waitFor({ state: 'detached' });
  await ticket.getByRole('button').last().click();
  await ticket.waitFor({ state: 'detached' });
});
