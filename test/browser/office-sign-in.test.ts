import { afterAll, expect, test } from 'vitest';
import { client, hire, newEmail, PASSWORD, signUp } from '../support/client.ts';
import { linkIn, startSmtp } from '../support/mail.ts';
import { makeDemo } from '../support/operator.ts';
import { signIn } from './chromium.ts';
import { button, descriptionOf, field, heading, signInInBrowser } from './office-steps.ts';
import { expectUsable, useApp } from './support.ts';

let relay = null;
const app = useApp(async () => {
  relay = await startSmtp();
  return ['--smtp-url', relay.url, '--trial-days', '14', '--staff-app-url', '/kitchen'];
});
afterAll(() => relay.stop());

const pathOf = (page) => () => page.url().slice(app.url.length);
const link = (page, name) => page.getByRole('link', { name, exact: true });
const storedToken = (page) => page.evaluate(() => localStorage.getItem('token'));

async function expectToast(page, ...lines) {
  await expect.poll(() => page.locator('[data-sonner-toast] [data-content] > *').allTextContents()).toEqual(lines);
}

/** The next call to this path gets no answer, or this one. */
function answerOnce(page, path, answer?) {
  return page.route(`**/api/auth/${path}`, (route) => (answer ? route.fulfill(answer) : route.abort()), { times: 1 });
}

async function mailedLink(email, subject, count = 1) {
  const received = () => relay.receivedBy(email).filter((message) => message.subject === subject);
  await expect.poll(received).toHaveLength(count);
  return linkIn(received().at(-1));
}

test('a new owner picks a plan, is told what is wrong under each field, signs up and confirms their email', async () => {
  const taken = await signUp(app.url);
  const page = await app.page({ size: 'phone' });
  await page.goto('/login?plan=per-table&cycle=yearly');
  await page.getByText('Per Table Plan: 14-day free trial').waitFor();
  await page.getByText('Then ₹295.00 a month for each table, billed yearly.').waitFor();
  await link(page, 'Sign in').click();
  await heading(page, 'Sign in').waitFor();
  await link(page, 'Create an account').click();

  await field(page, 'Your name').waitFor();
  await field(page, 'Email').fill('not an address');
  await field(page, 'Password').fill('short');
  await button(page, 'Create account').click();
  await expectToast(page, 'Signup failed', 'Could not create account. Please try again.');
  expect(await descriptionOf(field(page, 'Your name'))).toBe('Required');
  expect(await descriptionOf(field(page, 'Email'))).toBe('Please enter a valid email address');
  expect(await descriptionOf(field(page, 'Password'))).toContain('A password has at least 8 characters');
  await expectUsable(page);

  await field(page, 'Your name').fill('Test Owner');
  await field(page, 'Email').fill(taken.email);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Create account').click();
  await expectToast(page, 'Signup error', 'An unexpected error occurred. The email may already be in use.');
  expect(await descriptionOf(field(page, 'Email'))).toBe('An account with this email already exists');

  const email = newEmail();
  await field(page, 'Email').fill(email);
  await button(page, 'Create account').click();
  await expectToast(page, 'Signup successful', 'Welcome to Pangat, Test Owner!');
  await expect.poll(pathOf(page)).toBe('/setup');
  const owner = client(app.url, await storedToken(page));
  expect(await owner.ok.get('/api/subscriptions/current')).toMatchObject({ planId: 'per-table', cycle: 'yearly' });

  await page.goto('/profile');
  await page.getByText(`Confirm your email with the link sent to ${email}`).waitFor();
  await expectUsable(page);
  await button(page, 'Send it again').click();
  await expectToast(page, `A link is on its way to ${email}`);
  await page.goto(await mailedLink(email, 'Confirm your email for Pangat', 2));
  await heading(page, 'Your email is confirmed').waitFor();
  expect(pathOf(page)()).toBe('/verify-email');
  await expectUsable(page);
  await page.goto('/profile');
  await expect.poll(() => descriptionOf(field(page, 'Email'))).toBe('Confirmed.');
  expect(await button(page, 'Send it again').count()).toBe(0);
});

test('a visitor is told why signing in failed, comes back to the page that they asked for, and signs out', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ size: 'phone', colorScheme: 'dark' });
  await page.goto('/menu?tab=categories');
  await signInInBrowser(page, owner.email, 'the wrong password');
  await expectToast(page, 'Login failed', 'Invalid email or password');
  expect(await descriptionOf(field(page, 'Password'))).toBe('That email and password do not match an account');
  await expectUsable(page);

  const tooFast = { success: false, error: 'rate_limit_exceeded', message: 'Try again in 60 seconds.' };
  for (const [answer, cause, ...toast] of [
    [undefined, 'Network error.', 'Login error', 'An unexpected error occurred. Please try again.'],
    [{ json: { success: true, data: {} } }, 'did not sign you in', 'Login failed', 'Invalid email or password'],
    [{ status: 429, json: tooFast }, tooFast.message, 'Login error', 'An unexpected error occurred. Please try again.'],
  ]) {
    await answerOnce(page, 'login', answer);
    await signInInBrowser(page, owner.email);
    await page.locator('form').getByText(cause).waitFor();
    await expectToast(page, ...toast);
  }

  await signInInBrowser(page, owner.email);
  await expectToast(page, 'Login successful', 'Welcome back, Test Owner!');
  await expect.poll(pathOf(page)).toBe('/menu?tab=categories');
  await expect.poll(() => page.title()).toBe('Menu · Pangat');
  await button(page, 'Not now').press('Enter');
  await button(page, 'Send it again').waitFor({ state: 'detached' });

  const token = await storedToken(page);
  await button(page, 'Open navigation').press('Enter');
  await expectUsable(page);
  await page.getByRole('button', { name: 'Test Owner' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expectToast(page, 'Logged out', 'You have been successfully logged out.');
  await expect.poll(pathOf(page)).toBe('/login');
  expect([await storedToken(page), (await client(app.url, token).get('/api/auth/profile')).status]).toEqual([
    null,
    401,
  ]);
});

test('a forgotten password is reset by a mailed link that works once, and other browsers are signed out', async () => {
  const owner = await signUp(app.url);
  const elsewhere = await app.page({ as: owner });
  const page = await app.page({ size: 'phone' });
  const asked = [];
  page.on('request', (request) => asked.push(request.url().split('#')[0], request.headers().referer));
  await page.goto('/signin');
  await field(page, 'Email').fill(owner.email);
  await link(page, 'Forgot your password?').click();
  await button(page, 'Send the link').click();
  await page.getByText(`If ${owner.email} has an account, a link is on its way.`).waitFor();
  await expectUsable(page);

  const address = await mailedLink(owner.email, 'Reset your Pangat password');
  await page.goto(address);
  await expect.poll(pathOf(page)).toBe('/reset-password');
  await page.reload();
  await field(page, 'New password').fill('short');
  await page.keyboard.press('Enter');
  await expect.poll(() => descriptionOf(field(page, 'New password'))).toContain('A password has at least 8');
  await expectUsable(page);
  await field(page, 'New password').fill('a newer password');
  await page.keyboard.press('Enter');
  await expectToast(page, 'Password changed', 'Sign in with your new password.');
  await field(page, 'Password').fill('a newer password');
  await page.keyboard.press('Enter');
  await expect.poll(pathOf(page)).toBe('/setup');
  expect(asked.join()).not.toContain(address.split('token=')[1]);

  await elsewhere.goto('/tables');
  await expect.poll(pathOf(elsewhere)).toBe('/login?next=%2Ftables');
  await elsewhere.goto(address);
  await field(elsewhere, 'New password').fill('a third password');
  await button(elsewhere, 'Change password').click();
  await link(elsewhere, 'Ask for a new link').waitFor();
  await elsewhere.goto(await mailedLink(owner.email, 'Confirm your email for Pangat').then((url) => url.slice(0, -5)));
  await heading(elsewhere, 'This link does not work').waitFor();
});

test('each role starts on its own screen', async () => {
  const owner = await signUp(app.url);
  await owner.ok.post('/api/menu', { name: 'Tea', price: 20, category: 'Drinks' });
  const roles = { accountant: '/dashboard', waiter: '/pos', kitchen: '/kitchen', rider: '/my-deliveries' };
  const starts = await Promise.all(Object.entries(roles).map(async ([role, path]) => [await hire(owner, role), path]));
  const page = await app.page();
  for (const [person, path] of [[owner, '/dashboard'], ...starts]) {
    await signIn(page, person);
    await page.goto('/start', { waitUntil: 'commit' });
    await expect.poll(pathOf(page)).toBe(path);
  }
});

test('signing in can lead on to the till, a plan to the subscription, and /staff-app to where it is set', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ size: 'phone' });
  await page.goto('/signin?next=/pos');
  await signInInBrowser(page, owner.email);
  await page.waitForURL(`${app.url}/pos`);
  expect(await page.locator('html').getAttribute('data-density')).toBe('touch');

  await page.goto('/login?plan=per-outlet&cycle=yearly');
  await button(page.getByRole('dialog', { name: 'Per Outlet plan, billed yearly' }), 'Confirm').click();
  await expectToast(page, 'Plan Changed', 'Successfully changed to Per Outlet plan');
  await expect.poll(pathOf(page)).toBe('/subscription');

  // The page would be gone before it could be checked, so the address is held back until it has been.
  let release = null;
  const checked = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/api/health', (route) => checked.then(() => route.continue()), { times: 1 });
  await page.goto('/staff-app');
  await heading(page, 'Redirecting to staff application...').waitFor();
  await expectUsable(page);
  release();
  await expect.poll(pathOf(page)).toBe('/kitchen');
});

test('a change of role shows at the next start: the sidebar shrinks and closed pages say why', async () => {
  const owner = await signUp(app.url);
  const manager = await hire(owner, 'manager');
  const page = await app.page({ as: manager });
  await owner.ok.put(`/api/staff/${manager.staff.id}`, { role: 'waiter' });
  await page.goto('/restaurant');
  await page.getByText('You may not change settings.').waitFor();
  const links = await page.getByRole('navigation', { name: 'Main' }).getByRole('link').allTextContents();
  expect(links.join(', ')).toBe(
    'Till, Kitchen, Dashboard, Floor, Orders, Reservations, Menu, Tables, Hours and rota, Notifications, Security, Support chat',
  );
  await expectUsable(page);
});

test('the first key press offers to skip the sidebar', async () => {
  const page = await app.page({ as: await signUp(app.url) });
  await page.goto('/tables');
  await page.getByText('No tables yet').waitFor();
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator('main :focus').textContent()).toBe('Add several');
});

test('an unknown address inside the office is not on the menu, and leads back to the site', async () => {
  const page = await app.page({ size: 'phone' });
  const logged = page.waitForEvent('console', (message) => message.text().includes('/menu/no-such-page'));
  await page.goto('/menu/no-such-page');
  await page.getByText("Oops! The page you're looking for isn't on the menu.").waitFor();
  await logged;
  await expectUsable(page);
  await page.getByRole('link').click();
  await link(page, 'Watch Demo').waitFor();
});

test("a trial's button opens sign-up and Sign In does not, and a demo's own staff can sign in", async () => {
  const owner = await signUp(app.url, { setup_complete: true });
  await makeDemo(app, owner);
  const page = await app.page();
  await page.goto('/login');
  await link(page, 'Try the demo restaurant').click();
  await button(page, 'Try POS System').and(page.locator(':enabled')).waitFor();
  await link(page, 'Start Free Trial').click();
  await heading(page, 'Create your account').waitFor();
  expect(pathOf(page)()).toBe('/login');

  await page.goBack();
  await link(page, 'Sign In').click();
  await signInInBrowser(page, owner.email);
  await expect.poll(pathOf(page)).toBe('/dashboard');
});
