import { beforeAll, expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { addItem } from '../support/selling.ts';
import { button, descriptionOf, field } from './office-steps.ts';
import { expectUsable, useApp } from './support.ts';

const app = useApp();

let owner = null;
let tables = [];
beforeAll(async () => {
  owner = await signUp(app.url, { setup_complete: true, time_zone: 'Europe/London' });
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
  const table = (name) => page.getByRole('radio', { name });
  expect(await table('1 Taken 7:00 pm').isDisabled()).toBe(true);
  expect(await table('3 Only seats 2').isDisabled()).toBe(true);
  await table('2 Seats 4').check();
  await expectUsable(page);

  await book('Quicker Caller', '2099-10-24T20:00:00+01:00', { table_id: tables[1].id });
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
  await row(page, 'Walk Group').getByText('No-show').waitFor();
  expect([(await reread(soon)).status, (await reread(due)).status]).toEqual(['completed', 'no_show']);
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
