import { afterAll, expect, test } from 'vitest';
import { hire, signUp } from '../support/client.ts';
import { razorpayStandIn } from '../support/razorpay.ts';
import { asFlags } from '../support/stand-in.ts';
import { stripeStandIn } from '../support/stripe.ts';
import { standInForScripts } from './gateway-scripts.ts';
import { expectUsable, useApp } from './support.ts';

const gateways = {};
const app = useApp(async () => {
  Object.assign(gateways, { stripe: await stripeStandIn(), razorpay: await razorpayStandIn() });
  return asFlags({ ...gateways.stripe.keys, ...gateways.razorpay.keys });
});
afterAll(() => Promise.all([gateways.stripe.close(), gateways.razorpay.close()]));

async function openCard(as, size) {
  const page = await app.page({ as, size });
  const asked = await standInForScripts(page, gateways);
  await page.goto('/subscription');
  const card = page.locator('#payment-methods');
  const rows = card.getByRole('listitem');
  return {
    page,
    asked,
    card,
    rows,
    dialog: page.getByRole('dialog', { name: 'Add Payment Method' }),
    toast: (text) => page.locator('[data-sonner-toast]').filter({ hasText: text }).first(),
    press: (name, within = page) => within.getByRole('button', { name, exact: true }).click(),
    atBank: (choice) => page.frameLocator('iframe[title=Bank]').getByRole('button', { name: choice }).click(),
  };
}

test('in test mode an owner adds cards, chooses the default and removes it, on a phone', async () => {
  const owner = await signUp(app.url);
  // A demo restaurant is in test mode whatever the keys, which saves starting a second server.
  await app.storage.sql(`update tenants set demo_expires_at = '9999-01-01' where id = '${owner.user.restaurantId}'`);
  const { page, asked, card, rows, dialog, toast, press } = await openCard(owner, 'phone');
  await card.getByText('No payment methods yet').waitFor();
  await card.getByText('Test mode', { exact: true }).waitFor();

  await press('Add Payment Method', card);
  await press('Add Card');
  await expect.poll(() => dialog.getByText('Required').count()).toBe(5);
  const thisYear = new Date().getFullYear();
  const choices = async (label) => (await dialog.getByLabel(label).locator('option').allTextContents()).slice(1);
  expect((await choices('Month')).join(' ')).toBe('01 02 03 04 05 06 07 08 09 10 11 12');
  expect((await choices('Year')).map((year) => year - thisYear)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  await expectUsable(page);

  async function enter(number) {
    await dialog.getByLabel('Card Number').fill(number);
    await dialog.getByLabel('Month').selectOption('03');
    await dialog.getByLabel('Year').selectOption(String(thisYear + 9));
    await dialog.getByLabel('CVV').fill('12345');
    expect(await dialog.getByLabel('CVV').inputValue()).toBe('1234');
    await dialog.getByLabel('Cardholder Name').fill('<b>Accounts</b>');
    await page.keyboard.press('Enter');
  }
  await enter('4000 0000 0000 0002');
  await dialog.getByText('Your card was declined.').waitFor();
  expect(await toast('Error').innerText()).toBe('Error\nFailed to add payment method. Please try again.');
  await enter('4242 4242 4242 4242');
  await toast('Payment Method Added').waitFor();
  expect(await rows.textContent()).toBe(`Visa ending in 4242DefaultExpires 03/${thisYear + 9} · <b>Accounts</b>Remove`);

  await press('Add Payment Method', card);
  expect(await dialog.getByLabel('Card Number').inputValue()).toBe('');
  await enter('5555555555554444');
  await press('Set as Default');
  await rows.nth(1).getByText('Default', { exact: true }).waitFor();
  await press('Remove', rows.nth(1));
  const confirmation = page.getByRole('alertdialog', { name: 'Remove Mastercard ending in 4444?' });
  await confirmation.getByText('Another of your cards will become the default').waitFor();
  await press('Remove', confirmation);
  await toast('Mastercard ending in 4444 removed').waitFor();
  expect(await owner.ok.get('/api/payment-methods')).toMatchObject([{ last4: '4242', isDefault: true }]);
  expect(asked).toEqual([]);

  const reader = await openCard(await hire(owner, 'accountant'), 'phone');
  await reader.rows.getByText('Visa ending in 4242').waitFor();
  expect(await reader.card.getByRole('button').count()).toBe(0);
});

test("with keys, cards go through each gateway's own fields, and the bank's page can be used", async () => {
  const owner = await signUp(app.url);
  const { page, asked, card, rows, dialog, toast, press, atBank } = await openCard(owner, 'phone');
  await card.getByText('No payment methods yet').waitFor();
  expect(asked).toEqual([]);

  await page.route('https://js.stripe.com/v3/', (route) => route.abort(), { times: 1 });
  await press('Add Payment Method', card);
  await dialog.getByText('Stripe could not be loaded').waitFor();
  await dialog.getByRole('button', { name: /try again/i }).click();

  async function enterAtStripe() {
    await dialog.frameLocator('iframe').getByLabel('Card number').fill('4242424242424242');
    await dialog.getByLabel('Cardholder Name').fill('Accounts');
    await press('Add Card');
  }
  await dialog.locator('iframe').waitFor();
  await expectUsable(page);
  await enterAtStripe();
  await atBank('Refuse');
  await card.getByText('We are unable to authenticate your payment method.').waitFor();
  await toast('Failed to add payment method. Please try again.').waitFor();
  await press('Add Payment Method', card);
  await enterAtStripe();
  gateways.stripe.next(/^GET .*setup_intents/, [500, { error: { type: 'api_error' } }]);
  await atBank('Approve');
  await card.getByText('Stripe is not answering').waitFor();
  await press('Try again', card);
  await toast('Payment Method Added').waitFor();
  await rows.getByText('Expires 12/2040 · Accounts · Dollar plans').waitFor();

  for (const choice of ['Refuse', 'Approve']) {
    await press('Add Payment Method', card);
    await dialog.getByRole('radio', { name: 'Dollar plans' }).press('ArrowLeft');
    await press('Continue to Razorpay');
    await atBank(choice);
    await card.getByText('Confirming the card').waitFor({ state: 'hidden' });
    expect(await card.getByRole('alert').count()).toBe(0);
  }
  await rows.getByText('RuPay ending in 1005').waitFor();
  expect(await owner.ok.get('/api/payment-methods')).toMatchObject([
    { gateway: 'stripe', isDefault: true },
    { gateway: 'razorpay', isDefault: true },
  ]);
});
