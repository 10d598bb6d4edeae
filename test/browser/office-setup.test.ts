import { expect, test } from 'vitest';
import { client, signUp } from '../support/client.ts';
import { button, csvFile, descriptionOf, field, GSTIN, heading, runSetup, signUpInBrowser } from './office-steps.ts';
import { expectUsable, useApp } from './support.ts';

const app = useApp();
const MENU = csvFile(['Dish,Section,Price', 'Dal Fry,Mains,110/190', 'Roti,Breads,15']);

async function openStep(step) {
  const owner = await signUp(app.url);
  const page = await app.page({ as: owner });
  await page.goto(`/setup?step=${step}`);
  return { owner, page };
}

test.each([
  ['phone', 'light'],
  ['desktop', 'dark'],
])('an owner on a %s goes from sign-up to the till', async (size, colorScheme) => {
  const page = await app.page({ size, colorScheme });
  const { token } = await signUpInBrowser(page);
  await runSetup(page, { menuFile: MENU, tables: 3, onStep: expectUsable });

  const owner = client(app.url, token);
  expect(await owner.ok.get('/api/restaurants/settings')).toMatchObject({
    name: 'Test Kitchen',
    gstin: GSTIN,
    default_tax_rate: 5,
    cash_rounding: 1,
    upi_id: 'test@bank',
    setup_complete: true,
  });
  expect(await owner.all('/api/tables')).toHaveLength(3);
  expect((await owner.all('/api/menu')).map(({ name }) => name)).toEqual(['Dal Fry', 'Roti']);
});

test('another country brings its usual currency and tax, which the owner can change', async () => {
  const { owner, page } = await openStep('restaurant');
  await field(page, 'Restaurant name').fill('Test Kitchen');
  await field(page, 'Country').selectOption('United Kingdom');
  await button(page, 'Continue').click();
  expect(await field(page, 'Tax rate (%)').inputValue()).toBe('20');
  await field(page, 'Tax rate (%)').fill('12.5');
  // 20.00 × 12.5 ÷ 112.5
  await page.getByRole('region', { name: 'Example bill' }).getByText('£2.22').waitFor();
  await button(page, 'Continue').click();
  await heading(page, 'Add your tables').waitFor();
  expect(await owner.ok.get('/api/restaurants/settings')).toMatchObject({
    country: 'GB',
    currency_code: 'GBP',
    time_zone: 'Europe/London',
    tax_name: 'VAT',
    default_tax_rate: 12.5,
    prices_include_tax: true,
    cash_rounding: 0,
  });
});

test('GST needs a GSTIN that passes its check, and an owner who is not registered charges none', async () => {
  const { owner, page } = await openStep('tax');
  const gstin = field(page, 'GSTIN');
  await page.getByRole('radio', { name: 'Hotel restaurant' }).check();
  await button(page, 'Continue').click();
  await expect.poll(() => descriptionOf(gstin)).toContain('Required');
  await gstin.fill('27aapfu0939f1za');
  expect(await descriptionOf(gstin)).toContain('fails its check');
  await gstin.fill(GSTIN.toLowerCase());
  expect(await descriptionOf(gstin)).toBe('Passes its check');
  await button(page, 'Continue').click();
  await heading(page, 'Add your tables').waitFor();
  expect(await owner.ok.get('/api/restaurants/settings')).toMatchObject({ gstin: GSTIN, default_tax_rate: 18 });

  await button(page, 'Back').click();
  await page.getByRole('radio', { name: 'Not registered' }).check();
  await button(page, 'Continue').click();
  await heading(page, 'Add your tables').waitFor();
  expect(await owner.ok.get('/api/restaurants/settings')).toMatchObject({ gstin: null, default_tax_rate: 0 });
});

test('going back, reloading and typing it all again make no table or dish twice', async () => {
  const { owner, page } = await openStep('tables');
  async function typeDish() {
    await page.getByRole('radio', { name: 'Type a few dishes' }).check();
    await field(page, 'Dish').first().fill('Masala Tea');
    await field(page, 'Price').first().fill('19.50');
    await expectUsable(page);
    await button(page, 'Continue').click();
    await heading(page, 'You are ready for your first bill').waitFor();
  }

  await button(page, 'Continue').click();
  await typeDish();
  await page.goBack();
  await page.goBack();
  await page.getByText('You have 10 tables').waitFor();
  await page.reload();
  await button(page, 'Continue').click();
  await typeDish();

  expect(await owner.all('/api/tables')).toHaveLength(10);
  expect(await owner.all('/api/menu')).toMatchObject([{ name: 'Masala Tea', price: 19.5 }]);
});

test('tables whose answer was lost are not made again by a second try', async () => {
  const { owner, page } = await openStep('tables');
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route('**/api/tables/batch', loseAnswer, { times: 1 });
  await button(page, 'Continue').click();
  await page.getByText('Network error').waitFor();
  await button(page, 'Continue').click();
  await heading(page, 'Add your menu').waitFor();
  expect(await owner.all('/api/tables')).toHaveLength(10);
});

test('an owner who charges no tax is warned of items that carry a rate of their own', async () => {
  const { page } = await openStep('menu');
  await field(page, 'Menu file').setInputFiles(csvFile(['Name,Price,GST %', 'Roti,15,5']));
  await button(page, 'Import 1 item').click();
  await page.getByText('1 item will be taxed differently').waitFor();
  expect(await page.getByText('No tax is charged').count()).toBe(1);
});

test('a server with no SMTP asks nobody to confirm an email, and says where a reset link waits', async () => {
  const owner = await signUp(app.url);
  const page = await app.page({ as: owner });
  await Promise.all([page.waitForResponse('**/api/auth/verification'), page.goto('/profile')]);
  await page.getByText('This browser').waitFor();
  expect(await page.getByText(owner.email).count()).toBe(0);

  await page.goto('/forgot-password');
  await field(page, 'Email').fill(owner.email);
  await button(page, 'Send the link').click();
  await page.getByText('This server does not send email').waitFor();
});

test('every step can be skipped, and skipping saves nothing', async () => {
  const { owner, page } = await openStep('restaurant');
  const before = await owner.ok.get('/api/restaurants/settings');
  for (const next of ['Set up tax', 'Add your tables', 'Add your menu', 'Only the menu is missing']) {
    await button(page, 'Skip').click();
    await heading(page, next).waitFor();
  }
  expect(await owner.ok.get('/api/restaurants/settings')).toEqual({ ...before, business_date: expect.any(String) });
  expect(await owner.all('/api/tables')).toEqual([]);
});
