import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { client, signUp } from '../support/client.ts';
import { addItem, GST, sell } from '../support/selling.ts';
import { asFlags } from '../support/stand-in.ts';
import { startTwilio } from '../support/twilio.ts';
import { expectUsable, useApp } from './support.ts';
import { addDishes, button, lastSale, openTill, payInCash, sheet } from './till-steps.ts';

let twilio = null;
let owner = null;
const app = useApp(async () => {
  twilio = await startTwilio();
  return asFlags(twilio.keys);
});
afterAll(() => twilio.close());

beforeAll(async () => {
  const place = { name: 'Corner Table', address: '1 Market Road, Pune', phone: '020 0000 0000' };
  owner = await signUp(app.url, { ...place, ...GST, setup_complete: true });
  await owner.ok.post('/api/tables', { number: '1', capacity: 4 });
  const days = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
  await owner.ok.put('/api/reservations/rules', {
    hours: [{ days, first_seating: '19:00', last_seating: '22:00' }],
    online: { enabled: true },
  });
});

async function linkTextedTo(phone) {
  await expect.poll(() => twilio.textsTo(phone), { timeout: 20_000 }).toHaveLength(1);
  return /http\S+$/.exec(twilio.textsTo(phone)[0])[0];
}

test('a guest abroad books on a phone, loses one time, takes the next, and later cancels', async () => {
  const [restaurant, outlet] = [owner.user.restaurantId, owner.user.outlets[0].id];
  const page = await app.page({ size: 'phone', timezoneId: 'America/New_York' });
  const scripts = [];
  page.on('response', (response) => response.ok() && response.url().endsWith('.js') && scripts.push(response));
  await page.goto(`/book/${restaurant}/${outlet}`);
  await button(page, 'More guests').click();
  const day = page.getByRole('radio').nth(2);
  await day.check();
  const date = await day.inputValue();
  await button(page, '7:30 pm').waitFor();
  await expectUsable(page);
  const bytes = (await Promise.all(scripts.map((script) => script.body()))).reduce(
    (total, body) => total + gzipSync(body).length,
    0,
  );
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(100_000);

  await button(page, '7:30 pm').click();
  await page.getByLabel('Name').fill('Test Guest');
  // Back, like Change, returns to the times with the party, the date and the typing kept.
  await page.goBack();
  await button(page, '7:45 pm').click();
  await button(page, 'Change').click();
  await button(page, '7:30 pm').click();
  await button(page, 'Book the table').click();
  await page.getByRole('alert').getByText('Required').waitFor();
  await page.getByLabel('Mobile number').fill('98765 00001');
  const rival = { customer_name: 'Other Guest', phone: '000000', party_size: 2, starts_at: `${date}T19:00:00+05:30` };
  await client(app.url).ok.post(`/api/guest/restaurants/${restaurant}/outlets/${outlet}/bookings`, rival);
  await button(page, 'Book the table').click();
  await page.getByText('Sorry, 7:30 pm has just gone').waitFor();
  await expectUsable(page);
  await button(page, '8:30 pm').click();
  await button(page, 'Book the table').dblclick();
  await page.getByText('A confirmation is on its way by SMS.').waitFor();
  const own = async () => (await owner.ok.get(`/api/reservations?date=${date}`)).slice(1);
  expect(await own()).toMatchObject([
    { customer_name: 'Test Guest', party_size: 3, starts_at: `${date}T15:00:00.000Z` },
  ]);

  await page.goBack();
  await button(page, 'More guests').waitFor();
  await page.goto(await linkTextedTo('+919876500001'));
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Add to calendar').click()]);
  expect(file.suggestedFilename()).toBe('booking.ics');
  await button(page, 'Cancel booking').click();
  await expectUsable(page);
  expect(await own()).toMatchObject([{ status: 'booked' }]);
  await button(page, 'Yes, cancel it').click();
  await page.getByText('This booking is cancelled').waitFor();
  expect(await own()).toMatchObject([{ status: 'cancelled' }]);

  await page.goto(`/book/${restaurant}/elsewhere`);
  await page.getByText('This restaurant is not taking bookings online').waitFor();
});

test('a bill is texted from its order in two taps, and the guest reads and prints it', async () => {
  const order = await sell(owner, [[await addItem(owner, 200), 2]], { customer_phone: '98765 00002' });
  const office = await app.page({ as: owner, size: 'phone' });
  await office.goto(`/orders/${order.id}`);
  await button(office, 'Send bill').click();
  await office.getByLabel("Guest's mobile number").waitFor();
  await expectUsable(office);
  await button(office, 'Send').click();
  await office.getByText('The bill is on its way to 98765 00002').waitFor();
  await button(office, 'Send bill').click();
  await office.getByRole('radio', { name: 'Link' }).check();
  await button(office, 'Show the link').click();
  expect(await office.getByLabel('Link to the bill').inputValue()).toMatch(/\/bill\/view\?t=\w{25}$/);

  const page = await app.page({ size: 'phone', colorScheme: 'dark' });
  await page.addInitScript(() => {
    window.print = () => undefined;
  });
  await page.goto(await linkTextedTo('+919876500002'));
  expect(await page.getByRole('article', { name: 'Tax Invoice' }).innerText()).toContain('₹420.00');
  await expectUsable(page);
  await button(page, 'Print or save').click();
  expect(await page.locator('[data-printing=a4]').textContent()).toContain(order.invoice_number);
});

test('a till texts the bill of the sale that it has just made', async () => {
  await addItem(owner, 100);
  const till = await openTill(await app.page({ as: owner }));
  await addDishes(till, 'Dish at 100');
  const number = await payInCash(till);
  await button(lastSale(till), 'Send the bill').click();
  await till.getByLabel("Guest's mobile number").fill('98765 00003');
  await button(sheet(till), 'Send').click();
  const token = new URL(await linkTextedTo('+919876500003')).searchParams.get('t');
  expect((await client(app.url).ok.get(`/api/guest/bills/${token}`)).invoices).toMatchObject([{ invoice: { number } }]);
});
