import { signUp } from '../support/client.ts';

const DISHES = [
  { name: 'Masala Dosa', price: 120, category: 'Mains', short_code: 'md', diet: 'veg' },
  {
    name: 'Paneer Tikka',
    price: 260,
    category: 'Mains',
    short_code: 'pt',
    diet: 'veg',
    station: 'Tandoor',
    allergens: ['Milk'],
  },
  { name: 'Butter Naan', price: 45, category: 'Breads', short_code: '120', diet: 'veg', station: 'Tandoor' },
  { name: 'Filter Coffee', price: 40, category: 'Drinks', short_code: 'fc', diet: 'veg' },
  { name: 'Lager', price: 300, category: 'Drinks', tax_class: 'alcohol', tax_rate: 10 },
  {
    name: 'Dal Tadka',
    category: 'Mains',
    short_code: 'dt',
    portions: [
      { name: 'Half', price: 110 },
      { name: 'Full', price: 200 },
    ],
  },
];

/** A restaurant with 5% GST, rounding to the rupee, a few dishes and tables 1 to 3. Gives its owner's client. */
export async function openRestaurant(url, settings = {}) {
  const owner = await signUp(url, {
    gstin: '27AAPFU0939F1ZV',
    fssai: '11521998000123',
    default_tax_rate: 5,
    cash_rounding: 1,
    upi_id: 'counter@bank',
    ...settings,
  });
  const dishes = {};
  for (const dish of DISHES) dishes[dish.name] = await owner.ok.post('/api/menu', dish);
  for (const number of [1, 2, 3]) await owner.ok.post('/api/tables', { number, capacity: 4 });
  return { ...owner, dishes };
}

export function button(scope, name) {
  return scope.getByRole('button', { name, exact: typeof name === 'string' });
}

export const sheet = (page) => page.getByRole('dialog').last();
export const orderPanel = (page) => page.getByRole('region', { name: 'Order', exact: true });
export const lastSale = (page) => page.getByRole('region', { name: 'Last sale' });

export function dish(page, name) {
  return page
    .getByRole('region', { name: 'Dishes' })
    .getByRole('button')
    .filter({ has: page.getByText(name, { exact: true }) })
    .first();
}

/** Waits until the element's text includes each of these. */
export async function shows(locator, ...texts) {
  for (const text of texts) await locator.filter({ hasText: text }).waitFor();
}

/** Opens the till in a page that is signed in. It prints nothing, but counts in `window.prints`. */
export async function openTill(page) {
  await page.addInitScript(() => {
    window.prints = 0;
    window.print = () => {
      window.prints += 1;
    };
  });
  await page.goto('/pos');
  await page.getByRole('navigation', { name: 'Till' }).waitFor();
  return page;
}

export function goTo(page, view) {
  return page.getByRole('navigation', { name: 'Till' }).getByRole('button', { name: view }).click();
}

export async function openTable(page, number) {
  await goTo(page, 'Tables');
  await button(page, new RegExp(`^Table ${number}\\b`)).click();
}

export async function addDishes(page, ...names) {
  for (const name of names) await dish(page, name).click();
}

export async function sendRound(page) {
  await button(page, 'Send').click();
  await button(page, 'Print bill').waitFor();
}

export async function orderAction(page, name) {
  await button(page, 'Order actions').click();
  await button(sheet(page), name).click();
}

export async function openPayment(page) {
  await button(page, 'Pay').click();
}

/** In the payment sheet. With no amount it takes all that is due; a cash amount is what the guest hands over. */
export async function takePayment(page, { method = 'Cash', amount = '', tip = '' } = {}) {
  const form = sheet(page);
  await form.getByRole('radio', { name: method }).check();
  await form.getByLabel(method === 'Cash' ? 'Cash received' : 'Amount').fill(String(amount));
  await form.getByLabel('Tip').fill(String(tip));
  const submit = button(form, /^(Take|Received) /);
  const settles = !/ left$/.test(await submit.innerText());
  const taken = await form.getByRole('status').first().innerText();
  await submit.click();
  if (settles) await form.waitFor({ state: 'detached' });
  else await form.getByRole('status').first().filter({ hasNotText: taken }).waitFor();
}

export async function lastInvoiceNumber(page) {
  return lastSale(page)
    .innerText()
    .then((text) => /[TB]\w{3}\/\d{4}\/\d{6}/.exec(text)[0]);
}

/** Settles the order on the screen in exact cash, and gives its invoice number. */
export async function payInCash(page) {
  await openPayment(page);
  await takePayment(page);
  return lastInvoiceNumber(page);
}

export async function enterPin(page, pin, action) {
  const pad = page.getByRole('group', { name: 'Number pad' });
  for (const digit of pin) await button(pad, digit).click();
  await button(page, action).click();
}

/** Does something that prints, and gives the printed text on one line. */
export async function printed(page, act) {
  const before = await page.evaluate(() => window.prints);
  await act();
  await page.waitForFunction((count) => window.prints > count, before);
  await page.emulateMedia({ media: 'print' });
  const text = await page.locator('body').innerText();
  await page.emulateMedia({ media: null });
  return text.replace(/\s+/g, ' ');
}
