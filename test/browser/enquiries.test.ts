import { beforeAll, expect, test } from 'vitest';
import { client, newEmail, PASSWORD, signUp } from '../support/client.ts';
import { mailTo } from '../support/mail.ts';
import { serve } from '../support/process.ts';
import { newStorage } from '../support/storage.ts';
import { expectUsable, OWN_SERVER, SIZES, useApp } from './support.ts';

const app = useApp(OWN_SERVER);

let owner = null;
beforeAll(async () => {
  owner = await signUp(app.url, { name: 'Corner Cafe', currency_code: 'GBP', setup_complete: true });
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const see = (page, text) => page.getByText(text, { exact: true }).waitFor();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const picker = (page) => page.getByLabel('Currency', { exact: true }).last();

/** The next such call gets this answer, or none. */
function answerOnce(page, path, answer) {
  return page.route(`**${path}`, (route) => (answer ? route.fulfill(answer) : route.abort()), { times: 1 });
}

async function writeMessage(form) {
  await form.getByLabel('Name *').fill('Cafe Owner');
  await form.getByLabel('Email *').fill('owner@example.com');
  await form.getByLabel('Phone *').fill('+91 (80) 000-0000');
  await form.getByLabel('Inquiry Type *').selectOption('Sales & Pricing');
  await form.getByLabel('Message *').fill('Do you print on 58 mm paper?');
}

test('the contact form names each fault, says why it could not send, and thanks the sender for five seconds', async () => {
  const page = await app.page({ as: owner, size: 'phone' });
  await page.clock.install();
  await page.goto('/contact');
  expect(await page.locator('h1').textContent()).toBe("We're Here to Help");
  const form = page.locator('#message');
  const send = button(form, 'Send Message');
  const alerts = () => form.getByRole('alert').allInnerTexts();
  expect(await page.getByRole('link', { name: /Sales Team/ }).getAttribute('href')).toMatch(/^tel:\+\d+$/);
  expect(await page.locator('main details').count()).toBe(4);

  await send.click();
  expect(await alerts()).toEqual([
    'Name is required',
    'Email is required',
    'Phone number is required',
    'Please select an inquiry type',
    'Message is required',
  ]);
  expect(await page.locator(':focus').getAttribute('name')).toBe('name');
  await expectUsable(page);
  await writeMessage(form);
  await form.getByLabel('Email *').fill('owner@example');
  await form.getByLabel('Phone *').fill('call me');
  await send.click();
  expect(await alerts()).toEqual(['Please enter a valid email address', 'Please enter a valid phone number']);
  await writeMessage(form);

  const tooMany = 'Too many requests. Please wait before submitting again.';
  const limited = { success: false, error: 'rate_limit_exceeded' };
  const failures = [
    [{ status: 429, body: 'Slow down' }, tooMany],
    [
      { status: 429, json: { ...limited, data: { retry_after_seconds: 312 } } },
      `${tooMany}Rate limit exceeded. Please try again in 312 seconds.`,
    ],
    [{ status: 400, json: limited }, 'Rate limit exceeded. Please try again in 900 seconds.'],
    [{ status: 503, json: { success: false, message: 'Back at noon' } }, 'Back at noon'],
    [{ status: 502, body: 'Bad Gateway' }, 'Failed to send message. Please try again.'],
    [null, 'Network error. Please check your connection and try again.'],
  ];
  for (const [answer, message] of failures) {
    await answerOnce(page, '/api/v1/contact/submit', answer);
    await send.press('Enter');
    await expect.poll(() => form.getByRole('alert').allTextContents()).toEqual([message]);
  }

  await page.clock.pauseAt(Date.now() + 60_000);
  const held = new Promise((hold) => page.route('**/api/v1/contact/submit', hold, { times: 1 }));
  await send.press('Enter');
  const route = await held;
  expect(await button(form, 'Sending...').isDisabled()).toBe(true);
  expect(route.request().headers().authorization).toBeUndefined();
  await route.continue();
  await see(form, 'Message Sent!');
  await see(form, "Thank you for contacting us. We'll get back to you within 24 hours.");
  expect(await form.getByRole('link', { name: 'Back to Home' }).getAttribute('href')).toBe('/');
  await page.clock.runFor(4_999);
  expect(await page.locator(':focus').textContent()).toBe('Message Sent!');
  await page.clock.runFor(1);
  expect(await page.locator(':focus').textContent()).toBe('Send us a Message');
  expect(await form.getByLabel('Message *').inputValue()).toBe('');

  await writeMessage(form);
  await send.press('Enter');
  await button(form, 'Send Another Message').press('Enter');
  expect(await form.getByLabel('Name *').inputValue()).toBe('');
  expect(await app.storage.sql('select inquiry_type from contact_messages')).toEqual(
    Array(2).fill({ inquiry_type: 'Sales & Pricing' }),
  );
});

test('the links in a newsletter mail do nothing until their button is pressed', async () => {
  const page = await app.page({ size: 'phone' });
  const email = newEmail();
  const status = async () => (await app.storage.sql('select status from subscribers'))[0].status;
  const local = (url) => url.replace(new URL(url).origin, '');
  const main = page.getByRole('main');

  await page.goto('/newsletter?confirm=stale');
  await button(main, 'Confirm subscription').click();
  await see(main, 'This link does not work');
  await button(main, 'Subscribe').click();
  await see(main, 'Email is required');
  await main.getByRole('textbox').fill(email);
  await button(main, 'Subscribe').click();
  await main.getByText(`sent to ${email}`).waitFor();
  await expectUsable(page);

  await page.goto(local((await mailTo(app, email))[0].action.url));
  await button(main, 'Confirm subscription').waitFor();
  expect(await status()).toBe('pending');
  await button(main, 'Confirm subscription').click();
  await see(main, 'You are subscribed');

  await page.goto(local((await mailTo(app, email))[1].unsubscribeUrl), { waitUntil: 'commit' });
  await button(main, 'Unsubscribe').waitFor();
  expect(await status()).toBe('confirmed');
  await button(main, 'Unsubscribe').click();
  await see(main, 'You have been unsubscribed');
  expect(await status()).toBe('unsubscribed');
});

test("a visitor gets Demo Restaurant, and their currency outlasts a reload and the server's failures", async () => {
  const page = await app.page();
  await page.goto('/favicon.svg');
  await page.evaluate(() => localStorage.setItem('user', '{"name":'));
  await page.goto('/');
  await expect
    .poll(() => stored(page))
    .toEqual({
      restaurantId: '1',
      restaurantName: 'Demo Restaurant',
      selectedCurrency: 'INR',
      currencySymbol: '₹',
      currencyName: 'Indian Rupee',
    });
  await see(page, '₹50.0Cr+');
  await picker(page).selectOption('EUR');
  await see(page, '€50.0Cr+');
  await Promise.all([page.waitForResponse('**/settings/public'), page.reload()]);
  await see(page, '€50.0Cr+');

  for (const [answer, message] of [
    [{ status: 502, body: 'Bad Gateway' }, 'HTTP error! status: 502'],
    [{ json: { success: false } }, 'Failed to fetch settings'],
  ]) {
    await answerOnce(page, '/settings/public', answer);
    await page.reload();
    await page.getByRole('status').getByText(`Failed to load currency settings${message}`).waitFor();
    expect(await picker(page).inputValue()).toBe('EUR');
  }

  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await Promise.all([page.waitForRequest('**/restaurants/1/settings/public'), page.reload()]);
  await see(page, 'Failed to initialize restaurant context');
  await see(page, '₹50.0Cr+');
});

test("signing in stores the owner's restaurant, whose currency changes only after a warning", async () => {
  const page = await app.page();
  const onServer = async () => (await owner.ok.get('/api/restaurants/settings')).currency_code;
  await page.goto('/login?next=/profile');
  await page.getByLabel('Email').fill(owner.email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect
    .poll(() => stored(page), { timeout: 20_000 })
    .toMatchObject({
      restaurantId: owner.user.restaurantId,
      restaurantName: 'Corner Cafe',
      selectedCurrency: 'GBP',
      currencySymbol: '£',
      currencyName: 'British Pound',
    });
  const { user, token } = await stored(page);
  expect(JSON.parse(user)).toMatchObject({ id: owner.user.id, tokens: { access_token: token } });

  await owner.ok.put('/api/restaurants/settings', { currency_code: 'CAD' });
  await page.goto('/');
  await see(page, 'C$50.0Cr+');
  await picker(page).selectOption('USD');
  await page.getByText('A dish at C$100 will sell at $100.').waitFor();
  await button(page, 'Cancel').click();
  expect([await picker(page).inputValue(), await onServer()]).toEqual(['CAD', 'CAD']);

  for (const [code, answer, message] of [
    ['EUR', null, 'Failed to update setting'],
    ['GBP', { status: 500, body: '' }, 'HTTP error! status: 500'],
  ]) {
    await answerOnce(page, '/settings/currency_code', answer);
    await picker(page).selectOption(code);
    await button(page, 'Change currency').click();
    await see(page, message);
    expect([(await stored(page)).selectedCurrency, await onServer()]).toEqual([code, 'CAD']);
  }
  await picker(page).selectOption('INR');
  await button(page, 'Change currency').click();
  await expect.poll(onServer).toBe('INR');
});

test('each demo opens signed in, in a tab of its own, and leaves a real owner signed in', async () => {
  const page = await app.page({ as: owner, size: 'phone' });
  const context = page.context();
  const tryDemo = async (name) => (await Promise.all([context.waitForEvent('page'), button(page, name).click()]))[0];
  await page.goto('/pos');
  await see(page, 'Corner Cafe');
  await page.goto('/demo');
  expect(await page.getByRole('radio', { name: 'POS System' }).isChecked()).toBe(true);
  await page.getByText('Mobile Ordering', { exact: true }).click();
  await page.getByRole('img', { name: 'The menu on a guest’s phone' }).waitFor();
  await expectUsable(page);

  const full = { success: false, error: 'demo_full', message: 'Every demo restaurant is in use.' };
  await answerOnce(page, '/api/demo', { status: 429, json: full });
  const refused = await tryDemo('Try POS System');
  await see(page, full.message);
  await expect.poll(() => refused.isClosed()).toBe(true);

  await page.setViewportSize(SIZES.desktop);
  const till = await tryDemo('Try POS System');
  await see(till, 'Opening your demo restaurant');
  await button(page, 'Loading demo...').waitFor();
  await till.waitForURL('**/pos', { timeout: 90_000 });
  await till.getByRole('heading', { name: 'Demo Restaurant' }).waitFor();
  const demo = client(app.url, await till.evaluate(() => sessionStorage.getItem('token')));

  const phone = await tryDemo('Try Mobile Ordering');
  await button(phone, 'Add Paneer Tikka').click();
  await button(phone, '1 item · ₹320 View order').click();
  await phone.getByLabel('Name').fill('Test Guest');
  await phone.getByLabel('Mobile number').fill('98450 12345');
  await button(phone, 'Order and pay · ₹336').click();
  await button(phone, 'Pay ₹336.00').click();
  await see(phone, 'Sent to the restaurant');
  await till
    .getByRole('region', { name: 'New order' })
    .filter({ hasText: /Own site.*₹336/ })
    .waitFor();
  await Promise.all([phone.close(), till.close()]);
  const tables = await tryDemo('Try Table Management');
  await tables.getByRole('button', { name: /^Table 7\b/ }).waitFor();
  expect(await app.storage.sql('select place from demo_places')).toHaveLength(1);

  await tables.getByRole('link', { name: 'Start your own' }).click();
  await expect.poll(() => tables.title()).toBe('Create your account · Pangat');

  await demo.ok.post('/api/auth/logout');
  await tables.goto('/tables');
  await tables.waitForURL('**/login*');
  expect(await stored(page)).toMatchObject({ token: owner.token, user: JSON.stringify(owner.user) });

  await page.evaluate(() => localStorage.removeItem('user'));
  await page.goto('/pos');
  await see(page, 'Corner Cafe');
});

test('with demos off, a Try button says so and opens nothing', async ({ onTestFinished }) => {
  const storage = await newStorage();
  const withoutDemos = await serve([...storage.flags, '--demo', 'off']);
  onTestFinished(() => withoutDemos.stop().then(storage.remove));
  const page = await app.page();
  const alerts = [];
  page.on('dialog', (dialog) => {
    alerts.push(dialog.message());
    return dialog.dismiss();
  });
  await page.goto(`${withoutDemos.url}/try-demo`);
  await button(page, 'Try Table Management').click();
  await expect.poll(() => alerts).toEqual(['Demo for table is not available yet. Please check back later.']);
  expect(page.context().pages()).toHaveLength(1);
});
