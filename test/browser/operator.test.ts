import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { client, newEmail, PASSWORD, signUp } from '../support/client.ts';
import { mailTo } from '../support/mail.ts';
import { newOperator, signInOperator } from '../support/operator.ts';
import { serve } from '../support/process.ts';
import { expectUsable, OWN_SERVER, useApp } from './support.ts';

const app = useApp(OWN_SERVER);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name });
const goTo = (page, name) => link(page.getByRole('navigation', { name: 'Main' }), name).click();
const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

async function signIn(page, email, password = PASSWORD) {
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

async function openConsole(operator, path, options = {}) {
  const page = await app.page({ size: 'phone', ...options });
  await page.addInitScript((token) => localStorage.setItem('pangat.operatorToken', token), operator.token);
  await page.goto(`${operator.url}/operator${path}`);
  return page;
}

test('an operator signs in beside a restaurant, looks after its subscription, and signs out alone', async () => {
  const [email, owner, payer] = [
    await newOperator(app),
    await signUp(app.url, { name: 'Dosa House' }),
    await signUp(app.url, { name: 'Tea Stall' }),
  ];
  const card = {
    cardNumber: '4242424242424242',
    expiryMonth: 12,
    expiryYear: new Date().getFullYear() + 1,
    cvv: '123',
  };
  await payer.ok.post('/api/payment-methods', { ...card, holderName: 'Test Owner' });
  await payer.ok.post('/api/subscriptions', { planId: 'per-outlet', endTrial: true });
  const [invoice] = await payer.ok.get('/api/billing/history');

  const page = await app.page({ as: owner, size: 'phone' });
  await page.goto('/operator');
  await sees(page, 'operator add EMAIL');
  await signIn(page, email, 'mistyped');
  await sees(page, 'Invalid email or password');
  await expectUsable(page);
  await signIn(page, email);
  await sees(page, 'Open chats');
  await expectUsable(page);

  await link(page, 'Active 1').click();
  await sees(page, 'Tea Stall');
  expect(await link(page, 'Dosa House').count()).toBe(0);
  const tab = await link(page, 'Subscriptions').boundingBox();
  expect(tab.x + tab.width).toBeLessThan(page.viewportSize().width);
  await expectUsable(page);
  await link(page, 'Tea Stall').click();
  await sees(page, invoice.number);
  await sees(page, 'On file');
  expect(await page.getByRole('button', { name: /trial/ }).count()).toBe(0);
  await expectUsable(page);

  await goTo(page, 'Restaurants');
  await sees(page, 'On trial');
  await expectUsable(page);
  await page.getByRole('searchbox').fill(owner.email);
  await link(page, 'Tea Stall').waitFor({ state: 'detached' });
  await link(page, 'Dosa House').click();
  await button(page, 'Extend trial').click();
  await page.getByLabel('Days to add').fill('7');
  await page.keyboard.press('Enter');
  await sees(page, 'The trial has 37 days left');

  await goTo(page, 'Promo codes');
  await button(page, 'New code').click();
  await page.getByLabel('Code', { exact: true }).fill('diwali');
  await page.getByLabel('Last day to redeem').fill('2099-11-01');
  await button(page, 'Make code').click();
  await sees(page, 'Required');
  await expectUsable(page);
  await page.getByLabel('Per cent off').fill('12.5');
  await button(page, 'Make code').click();
  await button(page, 'Disable DIWALI').waitFor();
  expect((await owner.ok.post('/api/subscriptions/promo-code', { code: 'DIWALI' })).promo.description).toContain(
    '12.5%',
  );
  await button(page, 'Disable DIWALI').click();
  await button(page, 'Disable').click();
  await page.getByText('Disabled', { exact: true }).waitFor();
  await page.getByRole('alertdialog').waitFor({ state: 'detached' });
  await expectUsable(page);

  const token = await page.evaluate(() => localStorage.getItem('pangat.operatorToken'));
  await button(page, 'Sign out').click();
  await button(page, 'Sign in').waitFor();
  expect((await client(app.url, token).get('/api/operator/profile')).status).toBe(401);
  expect(await page.evaluate(() => localStorage.getItem('token'))).toBe(owner.token);
});

test('a contact message is answered, the answer waits in the outbox, and subscribers are exported', async () => {
  const [visitor, email] = [client(app.url), newEmail()];
  const message = { name: 'Test Visitor', email, phone: '9876543210', message: 'Does it print <b>bills</b>?' };
  await visitor.ok.post('/api/v1/contact/submit', { ...message, inquiry_type: 'Sales & Pricing' });
  await visitor.ok.post('/api/v1/newsletter/subscribe', { email });
  const [token] = /[\w-]{43}/.exec((await mailTo(app, email)).at(-1).action.url);
  await visitor.ok.post(`/api/v1/newsletter/confirm/${token}`);

  const page = await openConsole(await signInOperator(app), '/messages', { colorScheme: 'dark' });
  await sees(page, message.message);
  await expectUsable(page);
  await button(page, 'Test Visitor').click();
  await page.getByLabel('Reply').fill('It does, on any printer.');
  await expectUsable(page);
  await button(page, 'Send reply').click();
  await sees(page, 'No open messages');

  await goTo(page, 'Outbox');
  await sees(page, 'No SMTP server is set');
  await sees(page, `To ${email}`);
  await expectUsable(page);
  await page.getByRole('table').getByRole('button').first().click();
  await sees(page, 'It does, on any printer.');
  await expectUsable(page);
  await page.keyboard.press('Escape');

  await goTo(page, 'Subscribers');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export confirmed').click()]);
  expect([file.suggestedFilename(), readFileSync(await file.path(), 'utf8')]).toEqual([
    'subscribers.csv',
    expect.stringContaining(email),
  ]);
  await expectUsable(page);
  await button(page, `Remove ${email}`).click();
  await button(page, 'Remove').click();
  await sees(page, 'No confirmed addresses');
});

test('an owner and an operator chat without reloading, and a message that fails to go is kept', async () => {
  const [owner, operator] = [await signUp(app.url, { name: 'Idli Corner' }), await signInOperator(app)];
  const office = await app.page({ as: owner, size: 'phone' });
  await office.clock.install();
  await office.goto('/support');
  const box = office.getByLabel('Message', { exact: true });
  await box.fill('The kitchen printer is silent.');
  await office.context().setOffline(true);
  await box.press('Enter');
  await sees(office, 'Network error');
  expect(await box.inputValue()).toBe('The kitchen printer is silent.');
  await office.context().setOffline(false);
  await box.press('Enter');
  await sees(office.getByRole('log'), 'printer is silent');

  const desk = await openConsole(operator, '/chats');
  await link(desk, 'Chats 1 unread').waitFor();
  await expectUsable(desk);
  await link(desk, 'Idli Corner').click();
  await link(desk, 'Chats 1 unread').waitFor({ state: 'detached' });
  await desk.keyboard.type('Is its light on?');
  await desk.keyboard.press('Enter');
  await sees(desk.getByRole('log'), 'Is its light on?');
  await button(desk, 'Resolve').click();
  await button(desk, 'Reopen').waitFor();
  await expectUsable(desk);

  await office.clock.fastForward(3_000);
  await sees(office.getByRole('log'), 'Is its light on?');
  await sees(office, 'Writing here reopens it');
  await expect.poll(() => owner.ok.get('/api/support/unread')).toEqual({ unread: 0 });
  await box.fill('Yes, it is green.');
  await button(office, 'Send').click();
  await button(office, 'Resolve').waitFor();
  await expectUsable(office);

  await link(office, 'All chats').click();
  const [chat] = await owner.ok.get('/api/support/chats');
  await operator.ok.post(`/api/operator/chats/${chat.id}/messages`, { text: 'Then check its paper.' });
  await office.clock.fastForward(30_000);
  await button(office, 'Open navigation').click();
  await link(office, 'Support chat 1 unread').waitFor();
});

test("a restaurant's own server shows only restaurants and the outbox, and an ended session signs in again", async () => {
  const own = await serve([...app.storage.flags, '--self-hosted', 'on']);
  try {
    const operator = await signInOperator({ url: own.url, storage: app.storage });
    const page = await openConsole(operator, '');
    await page.getByRole('heading', { name: 'Restaurants' }).waitFor();
    expect(await page.getByRole('navigation').getByRole('link').allInnerTexts()).toEqual(['Restaurants', 'Outbox']);
    await operator.ok.post('/api/operator/logout');
    await goTo(page, 'Outbox');
    await signIn(page, operator.email);
    await page.getByRole('heading', { name: 'Outbox' }).waitFor();
  } finally {
    await own.stop();
  }
});
