import { beforeAll, expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { addItem } from '../support/selling.ts';
import { button, descriptionOf, field } from './office-steps.ts';
import { expectUsable, OWN_SERVER, useApp } from './support.ts';

const app = useApp(OWN_SERVER);

let owner = null;
let tables = [];
beforeAll(async () => {
  owner = await signUp(app.url, { setup_complete: true, country: 'GB', time_zone: 'Europe/London' });
  tables = await owner.ok.post('/api/tables/batch', {
    areas: [
      { area: 'Hall', count: 2, capacity: 4 },
      { area: 'Bar', count: 1, capacity: 2 },
    ],
  });
});

const book = (customer_name, starts_at, fields = {}) =>
  owner.ok.post('/api/reservations', { customer_name, phone: '00000 00001', party_size: 2, starts_at, ...fields });
const reread = ({ id }) => owner.ok.get(`/api/reservations/${id}`);
const row = (page, text) => page.getByRole('main').getByRole('listitem').filter({ hasText: text });

async function choose(page, name, action) {
  await button(page, `More for ${name}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test("a host on a phone in another zone books a free table, by the outlet's clock", async () => {
  // London's clocks go back in the night of this Saturday.
  await book('Book Club', '2099-10-24T19:00:00+01:00', { table_id: tables[0].id });
  const page = await app.page({ as: owner, size: 'phone', timezoneId: 'Asia/Tokyo' });
  await page.goto('/reservations?date=2099-10-23');
  await page.getByText('Nobody has booked yet').waitFor();
  await button(page, 'Day after').click();
  await row(page, 'Book Club').getByText('7:00 pm').waitFor();

  await button(page, 'New reservation').click();
  await button(page, 'Book').click();
  await expect.poll(() => descriptionOf(field(page, 'Phone'))).toBe('Required');
  await field(page, 'Name').fill('Birthday <b>Party</b>');
  await field(page, 'Phone').fill('00000 00002');
  await field(page, 'Guests').fill('3');
  await page.getByRole('radio', { name: 'Choose' }).check();
  const table = (name) => page.getByRole('checkbox', { name });
  expect(await table('1 Taken 7:00 pm').isDisabled()).toBe(true);
  await table('2 Seats 4').check();
  await page.getByText('4 seats for 3 guests').waitFor();
  await expectUsable(page);

  await book('Quicker Caller', '2099-10-24T20:00:00+01:00', { table_id: tables[1].id });
  await table('2 Taken 8:00 pm').waitFor();
  await button(page, 'Book').click();
  await page.getByText('Table 2 is taken from 8:00 pm to 9:30 pm, by Quicker Caller').waitFor();
  await field(page, 'Time').fill('01:30');
  await page.getByText('After midnight, so on Sun 25 Oct.').waitFor();
  await page.getByRole('radio', { name: 'The second' }).check();
  await button(page, 'Book').click();
  await page.getByText('3 reservations · 7 guests').waitFor();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expectUsable(page);

  await choose(page, 'Birthday <b>Party</b>', 'Edit');
  await field(page, 'Note').fill('A cake');
  await button(page, 'Save').click();
  await row(page, 'A cake').waitFor();
  expect(await owner.ok.get('/api/reservations?search=birthday')).toMatchObject([
    { starts_at: '2099-10-25T01:30:00.000Z', party_size: 3, table_name: '2', note: 'A cake' },
  ]);
});

test('a host finds a party, seats it, marks a no-show, and undoes a cancellation', async () => {
  const inTenMinutes = new Date(Date.now() + 600_000).toISOString();
  const soon = await book('Lunch Group', inTenMinutes, { table_id: tables[2].id });
  const due = await book('Walk Group', inTenMinutes);
  // The built server's clock cannot be moved on, so the reservation is moved back.
  await app.storage.sql(`update reservations set starts_at_ms = starts_at_ms - 600000 where id = '${due.id}'`);
  const page = await app.page({ as: owner });
  await page.goto('/reservations');
  await page.getByRole('searchbox').fill('group');
  await page.getByText('Matches from today on').waitFor();

  await choose(page, 'Lunch Group', 'Cancel reservation');
  await row(page, 'Lunch Group').getByText('Cancelled').waitFor();
  await button(page, 'Undo').click();
  await button(page, 'Seat Lunch Group').click();
  await row(page, 'Lunch Group').getByText('Seated').waitFor();
  expect((await owner.ok.get(`/api/tables/${tables[2].id}`)).status).toBe('occupied');

  await button(page, 'Finish Lunch Group').click();
  await row(page, 'Lunch Group').getByText('Finished').waitFor();
  await choose(page, 'Walk Group', 'Mark as no-show');
  await row(page, 'Walk Group').getByText('No-show', { exact: true }).waitFor();
  expect([(await reread(soon)).status, (await reread(due)).status]).toEqual(['completed', 'no_show']);
});

test('a host books eight for 8:30 pm by phone number in five taps, and another screen shows it at once', async () => {
  await book('Regular', '2099-05-01T12:00:00Z', { phone: '+44 7700 900123' });
  await owner.ok.put('/api/reservations/guest', { phone: '+447700900123', notes: 'No peanuts' });
  const [page, desk] = await Promise.all([
    app.page({ as: owner, size: 'phone', hasTouch: true }),
    app.page({ as: owner }),
  ]);
  await Promise.all([page, desk].map((one) => one.goto('/reservations?date=2099-06-05')));
  await desk.getByText('Nobody has booked yet').waitFor();
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerup', () => window.taps++, true);
  });
  await button(page, 'New reservation').tap();
  await field(page, 'Phone').tap();
  await page.keyboard.type('07700 900123');
  await page.getByRole('status').getByText('No peanuts').waitFor();
  expect(await field(page, 'Name').inputValue()).toBe('Regular');
  await button(page, '8 guests').tap();
  await button(page, '8:30 pm').tap();
  await page.getByText('Tables 1 + 2, seating 8').waitFor();
  await button(page, 'Book').tap();
  await page.getByText('Reservation taken for Regular: Tables 1 + 2').waitFor();
  expect(await page.evaluate(() => window.taps)).toBe(5);
  const bars = button(desk, '8 Regular, 8:30 pm to 10:00 pm, booked');
  await expect.poll(() => bars.count()).toBe(2);
  await expectUsable(desk);

  await button(desk, 'New reservation').click();
  await button(desk, '8 guests').click();
  await button(desk, '9:00 pm Full').click();
  await desk.getByText('No table for 8 is free then').waitFor();
  await button(desk, 'Book with no table').waitFor();
  await button(desk, 'Cancel').click();

  await owner.ok.put(`/api/tables/${tables[1].id}`, { capacity: 3 });
  await row(desk, 'Regular').getByText('Needs a table').waitFor();
  await owner.ok.put(`/api/tables/${tables[1].id}`, { capacity: 4 });
});

test('a walk-in is quoted a wait, told and seated, and one who leaves can be put back', async () => {
  await owner.ok.post('/api/waitlist', { customer_name: 'First Family', party_size: 8 });
  const page = await app.page({ as: owner, size: 'phone' });
  await page.goto('/reservations/waitlist');
  await button(page, 'New walk-in').click();
  await button(page, '4 guests').click();
  await page.getByText('Quote about 1 h 30 min').waitFor();
  await field(page, 'Name').fill('Second Family');
  await button(page, 'Add to waitlist').click();
  await row(page, 'Second Family').getByText('About 1 h 30 min').waitFor();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expectUsable(page);

  await choose(page, 'First Family', 'They left');
  await row(page, 'Second Family').getByText('Table 1 ready').waitFor();
  await button(page, 'Undo').click();
  await button(page, 'Tell First Family').click();
  await page.getByText('No text was sent. Please call First Family').waitFor();
  await button(page, 'Seat First Family').click();
  await page.getByText('First Family: seated').waitFor();
  await button(page, 'Seat Second Family').click();
  await page.getByRole('checkbox', { name: '3 Seats 2' }).check();
  await button(page, 'Seat').click();
  await page.getByText('Table 3 seats 2').waitFor();
  expect(await owner.ok.get('/api/reservations?status=seated')).toMatchObject([{ party_size: 8, tables: [{}, {}] }]);
});

test('a quiet waitlist asks for one number, nothing while it is hidden, and says when it cannot', async () => {
  const page = await app.page({ as: owner, size: 'phone' });
  const asked = [];
  page.on(
    'request',
    (request) => /api\/(reservations|waitlist|tables)/.test(request.url()) && asked.push(request.url()),
  );
  const poll = () => page.waitForResponse('**/api/reservations/revision');
  const show = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, value);
  await page.clock.install();
  await Promise.all([poll(), page.goto('/reservations/waitlist')]);
  await poll();
  asked.length = 0;
  await poll();
  expect(asked.map((url) => new URL(url).pathname)).toEqual(['/api/reservations/revision']);

  await show('hidden');
  asked.length = 0;
  await page.clock.runFor(60_000);
  await owner.ok.post('/api/waitlist', { customer_name: 'Third Family', party_size: 2 });
  expect(asked).toEqual([]);

  // The news gets through but the list does not, so the page must go on trying.
  await page.route('**/api/waitlist*', (route) => route.abort());
  await show('visible');
  const warning = page.getByText('The server is out of reach');
  const inTime = (check) => expect.poll(() => page.clock.runFor(1_000).then(check), { interval: 20 }).toBe(true);
  await inTime(() => warning.isVisible());
  await page.unroute('**/api/waitlist*');
  await inTime(() => row(page, 'Third Family').isVisible());
  await warning.waitFor({ state: 'detached' });
});

test('a manager sets hours and opens online booking, and a host knowingly books outside them', async () => {
  const page = await app.page({ as: owner, size: 'phone' });
  await page.goto('/reservations/settings');
  await page.getByRole('switch', { name: 'Let guests book online' }).check();
  await button(page, 'Save').click();
  await page.getByText('Online booking needs opening hours').waitFor();
  for (const noun of ['sitting', 'closure', 'turn time']) await button(page, `Add ${noun}`).click();
  await field(page, 'First day').fill('2099-12-25');
  await button(page, 'Save').click();
  await page.getByRole('link', { name: `/book/${owner.user.restaurantId}/` }).waitFor();
  await expectUsable(page);

  await page.getByRole('link', { name: 'Day', exact: true }).click();
  await field(page, 'Day').fill('2099-12-24');
  await page.getByRole('radio', { name: 'Timeline' }).check();
  await button(page, 'Reserve table 3').click({ position: { x: 10, y: 10 } });
  await field(page, 'Phone').fill('00000 00003');
  await field(page, 'Name').fill('Late Couple');
  await field(page, 'Time').fill('23:00');
  await page.getByText('11:00 pm is outside the hours for Thu 24 Dec').waitFor();
  await button(page, 'Book anyway').click();
  await button(page, '2 Late Couple, 11:00 pm to 12:30 am, booked').waitFor();
  expect(await owner.ok.get('/api/reservations?search=late')).toMatchObject([{ table_name: '3' }]);
  await owner.ok.put('/api/reservations/rules', { hours: [], online: { enabled: false } });
});

test('notifications are counted in the sidebar, and read one at a time, by kind or by following them', async () => {
  await owner.ok.put('/api/notifications/read-all');
  await book('Supper Club', '2099-01-02T20:00:00Z', { party_size: 9 });
  for (const name of ['Idli', 'Vada', 'Dosa']) {
    await owner.ok.put(`/api/menu/${(await addItem(owner, 50, { name })).id}`, { available: false });
  }
  const page = await app.page({ as: owner });
  const sidebarSays = (name) => page.getByRole('link', { name, exact: true }).waitFor();
  await page.goto('/notifications?view=unread');
  await sidebarSays('Notifications 4 unread');
  await button(page, 'Mark as read: Dosa is sold out').click();
  await sidebarSays('Notifications 3 unread');

  await field(page, 'Kind').selectOption('Sold out');
  await button(page, 'Mark these as read').click();
  await page.getByText('You are up to date').waitFor();
  await sidebarSays('Notifications 1 unread');

  await field(page, 'Kind').selectOption('Every kind');
  await page.getByRole('radio', { name: 'All' }).click();
  await row(page, 'Idli is sold out').waitFor();
  await page.setViewportSize({ width: 360, height: 740 });
  await expectUsable(page);
  await page.getByRole('link', { name: 'New reservation for 9' }).click();
  await page.getByText('1 reservation · 9 guests · 1 without a table').waitFor();
  await expect.poll(() => owner.ok.get('/api/notifications/unread-count')).toEqual({ count: 0 });
});
