import { beforeAll, expect, test } from 'vitest';
import { at, diningRoom, tableNames } from '../support/bookings.ts';
import { hire, signUp } from '../support/client.ts';
import { addItem, expectRefusal, pay, placeOrder } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ selfHosted: true });

let owner = null;
let dish = null;
beforeAll(async () => {
  owner = await signUp(server.url);
  dish = await addItem(owner, 100);
});

const join = (room, party_size, fields = {}) =>
  room.ok.post('/api/waitlist', { customer_name: 'Walk-in', party_size, ...fields });
const waits = async (room) => (await room.ok.get('/api/waitlist')).map(({ quote }) => quote.wait_minutes);
const quote = (room, size) => room.ok.get(`/api/waitlist/quote?party_size=${size}`);
const seat = (room, { id }, body = {}) => room.post(`/api/waitlist/${id}/seat`, body);
const orderAt = (room, table) => placeOrder(room, [dish], { order_type: 'dine_in', table_id: table.id });

test('a quote allows for who is eating, who is ahead and what is booked', async () => {
  const room = await diningRoom(owner, [4], { rules: { turn_times: [{ up_to_guests: 4, minutes: 60 }] } });
  await orderAt(room, room.tables[0]);
  await room.book(at('16:00'), { assign: true });
  server.setTime(at('13:50'));
  // The table frees at 14:30 for the first. The second would not finish between 15:30 and 16:00, so it gets 17:00.
  const [first, second, crowd] = [await join(room, 4), await join(room, 2), await join(room, 5)];
  expect([first, second, crowd].map((one) => one.quoted_minutes)).toEqual([40, 190, null]);

  await room.ok.put(`/api/waitlist/${first.id}`, { status: 'left' });
  expect(await waits(room)).toEqual([40, null]);
  await room.ok.put(`/api/waitlist/${first.id}`, { status: 'waiting' });
  server.setTime(at('14:45'));
  // Guests who are over their time are given ten minutes more.
  expect(await waits(room)).toEqual([10, 135, null]);
  server.setTime(at('01:50', '2026-06-11'));
  expect(await waits(room)).toEqual([]);
});

test('a quote goes by how long parties of that size really sat, once five have', async () => {
  const room = await diningRoom(owner, [4, 4, 4, 4, 4]);
  const couple = await room.book(at('13:30'), { table_id: room.tables[4].id });
  await room.mark(couple, 'seated');
  const orders = await Promise.all(room.tables.map((table) => orderAt(room, table)));
  for (const [index, time] of ['14:00', '14:05', '14:10', '14:20', '14:25'].entries()) {
    server.setTime(at(time));
    await pay(room, orders[index]);
  }
  // The fifth order was the couple's, so only four parties of three or four have sat.
  expect(await quote(room, 4)).toMatchObject({ turn_minutes: 90, turn_basis: 'turn_times' });
  const { data } = await seat(room, await join(room, 3));
  server.setTime(at('16:25'));
  await room.mark({ id: data.reservation_id }, 'completed');
  // The middle of 30, 35, 40, 50 and 120 minutes.
  expect(await quote(room, 4)).toMatchObject({ turn_minutes: 40, turn_basis: 'actual' });
  expect(await quote(room, 2)).toMatchObject({ turn_minutes: 90, turn_basis: 'turn_times' });
});

test('a party is told, then seated at a table that it holds until it has paid', async () => {
  const room = await diningRoom(owner, [4]);
  const [table] = room.tables;
  const [first, second] = [await join(room, 4, { phone: '98000 00001' }), await join(room, 2)];
  expect(await room.ok.post(`/api/waitlist/${first.id}/tell`)).toMatchObject({ status: 'told', texted: false });
  const { data: seated } = await seat(room, first);
  const held = await room.ok.get(`/api/reservations/${seated.reservation_id}`);
  expect(held).toMatchObject({ status: 'seated', source: 'walk_in', table_id: table.id, guest: { visits: 1 } });
  expect((await room.ok.get(`/api/tables/${table.id}`)).status).toBe('occupied');
  expectRefusal(await seat(room, first), 409, 'not_waiting');
  expectRefusal(await room.put(`/api/waitlist/${first.id}`, { status: 'waiting' }), 409, 'not_waiting');
  expectRefusal(await seat(room, second), 409, 'table_taken');
  expectRefusal(await seat(room, second, { table_ids: [table.id] }), 409, 'table_taken');

  const order = await orderAt(room, table);
  server.setTime(at('14:00'));
  expect(await waits(room)).toEqual([60]);
  await pay(room, order);
  expect(await waits(room)).toEqual([0]);
  expect((await seat(room, second)).status).toBe(200);
  expect((await room.ok.get(`/api/reservations/${held.id}`)).status).toBe('completed');
});

test("a walk-in never takes a booked party's table, though a short meal may end as theirs begins", async () => {
  const room = await diningRoom(owner, [4, 4]);
  await room.book(at('14:30'), { party_size: 8, assign: true });
  const party = await join(room, 7);
  expectRefusal(await seat(room, party, { table_ids: room.tables.map(({ id }) => id) }), 409, 'table_taken');
  expectRefusal(
    await seat(room, party, { table_ids: [room.tables[0].id], duration_minutes: 60 }),
    400,
    'table_too_small',
  );
  const { data } = await seat(room, party, { duration_minutes: 60 });
  expect(tableNames(await room.ok.get(`/api/reservations/${data.reservation_id}`))).toBe('1+2');
});

test('a party that has paid gives up all its tables to the next booking, though its time is not up', async () => {
  const room = await diningRoom(owner, [4, 4]);
  const { data } = await seat(room, await join(room, 8));
  const order = await orderAt(room, room.tables[0]);
  expectRefusal(await room.ask(at('14:30'), { assign: true }), 409, 'table_taken');
  await pay(room, order);
  expect(tableNames(await room.book(at('14:30'), { assign: true }))).toBe('1');
  expect((await room.ok.get(`/api/reservations/${data.reservation_id}`)).status).toBe('completed');
  expect((await room.ok.get('/api/tables')).map(({ status }) => status)).toEqual(['available', 'available']);
});

test('of several hosts who seat parties at the last table at once, one does', async () => {
  const room = await diningRoom(owner, [4]);
  const parties = await Promise.all(Array.from({ length: 6 }, () => join(room, 2)));
  const answers = await Promise.all(parties.map((party) => seat(room, party)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
});

test('the waitlist stops at 200, and is known only to the floor staff of its own outlet', async () => {
  const room = await diningRoom(owner);
  const party = await join(room, 2);
  expectRefusal(await owner.put(`/api/waitlist/${party.id}`, { status: 'left' }), 404, 'not_found');
  expect(await owner.ok.get('/api/waitlist')).toEqual([]);
  expect((await (await hire(owner, 'kitchen')).get('/api/waitlist')).status).toBe(403);
  await server.storage.sql(`
    insert into waiting_parties
    with recursive copies (n) as (select 2 union all select n + 1 from copies where n < 199)
    select tenant_id, outlet_id, 'copy-' || n, customer_name, phone, party_size, note, status, joined_at_ms,
      quoted_minutes, told_at_ms, reservation_id from waiting_parties, copies where id = '${party.id}'`);
  await join(room, 2);
  expectRefusal(await room.post('/api/waitlist', { customer_name: 'Walk-in', party_size: 2 }), 409, 'limit_reached');
});

test('a table that is joined to a taken one is taken too, and is free again once the bill is paid', async () => {
  const room = await diningRoom(owner, [4, 4]);
  const [one, two] = room.tables;
  const statuses = async () => (await room.ok.get('/api/tables')).map(({ status }) => status);
  const offers = `/api/reservations/tables?starts_at=${encodeURIComponent(at('13:30'))}`;
  await room.ok.post('/api/floor/joins', { table_ids: [one.id, two.id] });
  const booking = await room.book(at('13:30'), { table_id: one.id });
  await room.mark(booking, 'seated');
  expect((await quote(room, 2)).wait_minutes).toBe(90);
  expect((await room.ok.get(offers)).map(({ in_use }) => in_use)).toEqual([true, true]);
  expectRefusal(await room.ask(at('14:00'), { assign: true }), 409, 'table_taken');

  const order = await orderAt(room, one);
  await room.ok.put(`/api/reservations/${booking.id}`, { party_size: 7, table_ids: [one.id, two.id] });
  expect((await quote(room, 2)).wait_minutes).toBe(90);
  await pay(room, order);
  expect(await statuses()).toEqual(['available', 'available']);
});

test('marking a party as seated after it has ordered at a joined table leaves nothing occupied past its bill', async () => {
  const room = await diningRoom(owner, [4, 4]);
  const table_ids = room.tables.map(({ id }) => id);
  const booking = await room.book(at('13:30'), { party_size: 8, table_ids });
  await room.ok.post('/api/floor/joins', { table_ids });
  const order = await orderAt(room, room.tables[0]);
  await room.mark(booking, 'seated');
  await pay(room, order);
  expect((await room.ok.get('/api/tables')).map(({ status }) => status)).toEqual(['available', 'available']);
});

test('a seated party outlasts the removal of one of its joined tables', async () => {
  const room = await diningRoom(owner, [4, 4]);
  const table_ids = room.tables.map(({ id }) => id);
  const booking = await room.book(at('13:30'), { party_size: 8, table_ids });
  await room.ok.post('/api/floor/joins', { table_ids });
  await room.mark(booking, 'seated');
  await room.ok.delete(`/api/tables/${table_ids[1]}`);
  expect(await room.ok.get(`/api/reservations/${booking.id}`)).toMatchObject({ needs_table: true, tables: [{}] });
  await room.mark(booking, 'completed');
  expect(await quote(room, 4)).toMatchObject({ wait_minutes: 0, tables: [{ name: '1' }] });
});

test('a party that is seated at several tables has them joined, so that one bill frees them all', async () => {
  const room = await diningRoom(owner, [4, 4, [2, 'Terrace']]);
  const [one, two, outside] = room.tables;
  const floor = async () => (await room.ok.get('/api/floor')).units.map((unit) => `${tableNames(unit)} ${unit.status}`);
  const allFree = ['1 available', '2 available', '3 available'];
  const booking = await room.book(at('13:30'), { party_size: 6, table_ids: [one.id, two.id] });
  const moveTo = (...tables) =>
    room.ok.put(`/api/reservations/${booking.id}`, { table_ids: tables.map(({ id }) => id) });
  await room.mark(booking, 'seated');
  expect(await floor()).toEqual(['1+2 occupied', '3 available']);
  await room.mark(booking, 'booked');
  expect(await floor()).toEqual(allFree);

  await room.mark(booking, 'seated');
  await moveTo(two, outside);
  expect(await floor()).toEqual(['1 available', '2 occupied', '3 occupied']);
  await moveTo(one, two);
  await pay(room, await orderAt(room, two));
  expect(await floor()).toEqual(allFree);
});
