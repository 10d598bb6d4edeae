import { expect, test } from 'vitest';
import { client, hire, PASSWORD, signUp } from '../support/client.ts';
import { button, descriptionOf, field, heading, signInInBrowser, signUpInBrowser } from './office-steps.ts';
import { expectUsable, useApp } from './support.ts';

const app = useApp();
const pathOf = (page) => () => page.url().slice(app.url.length);

test('a new owner is told what is wrong under each field, then lands in set-up', async () => {
  const taken = await signUp(app.url);
  const page = await app.page({ size: 'phone' });
  await page.goto('/signup');
  await field(page, 'Email').fill('not an address');
  await field(page, 'Password').fill('short');
  await button(page, 'Create account').click();
  await page.getByText('Signup failed').waitFor();
  expect(await descriptionOf(field(page, 'Your name'))).toBe('Required');
  expect(await descriptionOf(field(page, 'Email'))).toBe('Please enter a valid email address');
  expect(await descriptionOf(field(page, 'Password'))).toContain('A password has at least 8 characters');
  await expectUsable(page);

  await field(page, 'Your name').fill('Test Owner');
  await field(page, 'Email').fill(taken.email);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Create account').click();
  await expect.poll(() => descriptionOf(field(page, 'Email'))).toContain('already');

  await signUpInBrowser(page);
  await page.getByText('Signup successful').waitFor();
  expect(pathOf(page)()).toBe('/setup');
});

test('a visitor signs in and comes back to the page that they asked for', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ colorScheme: 'dark' });
  await page.goto('/menu?tab=categories');
  await heading(page, 'Sign in').waitFor();
  await expectUsable(page);

  await signInInBrowser(page, owner.email, 'the wrong password');
  await page.getByText('Invalid email or password').waitFor();
  await signInInBrowser(page, owner.email);
  await page.getByText('Welcome back, Test Owner!').waitFor();
  await expect.poll(pathOf(page)).toBe('/menu?tab=categories');
  await expect.poll(() => page.title()).toBe('Menu · Pangat');
});

test('signing in can lead on to the till, which is another bundle', async () => {
  const owner = await signUp(app.url);
  const page = await app.page();
  await page.goto('/signin?next=/pos');
  await signInInBrowser(page, owner.email);
  await page.waitForURL(`${app.url}/pos`);
  expect(await page.locator('html').getAttribute('data-density')).toBe('touch');
});

test('someone who tries too often is given the reason, and is not told that the password is wrong', async () => {
  const page = await app.page();
  const json = { success: false, error: 'rate_limit_exceeded', message: 'Try again in 60 seconds.' };
  await page.route('**/api/auth/login', (route) => route.fulfill({ status: 429, json }));
  await page.goto('/login');
  await signInInBrowser(page, 'someone@example.com');
  await page.getByText(json.message).waitFor();
  expect(await page.getByText('Invalid email or password').count()).toBe(0);
});

test('signing out ends the session on the server too', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ as: owner, size: 'phone' });
  await page.goto('/tables');
  await button(page, 'Open navigation').click();
  await expectUsable(page);
  await page.getByRole('button', { name: 'Test Owner' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByText('You have been successfully logged out.').waitFor();
  await expect.poll(pathOf(page)).toBe('/login');
  expect((await owner.get('/api/auth/profile')).status).toBe(401);
});

test('a session that was ended elsewhere leads to sign-in', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ as: owner });
  await client(app.url, owner.token).ok.post('/api/auth/logout');
  await page.goto('/tables');
  await expect.poll(pathOf(page)).toBe('/login?next=%2Ftables');
});

test.each([
  ['manager', '/dashboard'],
  ['accountant', '/dashboard'],
  ['waiter', '/pos'],
  ['kitchen', '/kitchen'],
])('the %s starts at %s', async (role, path) => {
  const page = await app.page({ as: await hire(await signUp(app.url), role) });
  await page.goto('/');
  await page.waitForURL((url) => url.pathname !== '/');
  expect(pathOf(page)()).toBe(path);
});

test('an owner who has a menu is not sent back to set-up', async () => {
  const owner = await signUp(app.url);
  await owner.ok.post('/api/menu', { name: 'Tea', price: 20, category: 'Drinks' });
  const page = await app.page({ as: owner });
  await page.goto('/');
  await expect.poll(pathOf(page)).toBe('/dashboard');
});

test('a change of role shows at the next start: the sidebar shrinks and closed pages say why', async () => {
  const owner = await signUp(app.url);
  const manager = await hire(owner, 'manager');
  const page = await app.page({ as: manager });
  await owner.ok.put(`/api/staff/${manager.staff.id}`, { role: 'waiter' });
  await page.goto('/restaurant');
  await page.getByText('You may not change settings.').waitFor();
  const links = await page.getByRole('navigation', { name: 'Main' }).getByRole('link').allTextContents();
  expect(links).toEqual(['Till', 'Kitchen', 'Orders', 'Menu', 'Tables']);
  await expectUsable(page);
});

test('the first key press offers to skip the sidebar', async () => {
  const page = await app.page({ as: await signUp(app.url) });
  await page.goto('/tables');
  await page.getByText('No tables yet').waitFor();
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator('main :focus').textContent()).toBe('Add several');
});

test('an unknown address is not on the menu', async () => {
  const page = await app.page();
  await page.goto('/no-such-page');
  await page.getByText("Oops! The page you're looking for isn't on the menu.").waitFor();
  expect(await page.getByRole('link').getAttribute('href')).toBe('/');
  await expectUsable(page);
});

test('the demo opens with no account, says that it is one, and leads on to sign-up', async () => {
  const page = await app.page();
  await page.goto('/demo');
  await button(page, 'Try the demo restaurant').waitFor();
  await expectUsable(page);
  await button(page, 'Try the demo restaurant').click();
  await page.waitForURL('**/dashboard', { timeout: 90_000 });
  await page.getByRole('link', { name: 'Start your own' }).click();
  await expect.poll(() => page.title()).toBe('Create your account · Pangat');
});
