import { beforeAll, describe, expect, test } from 'vitest';
import { hire, signUp } from '../support/client.ts';
import { addItem, expectRefusal, pay, placeOrder } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

let owner = null;
let lastTable = 0;
beforeAll(async () => {
  owner = await signUp(server.url);
});

/** A time in India on 10 June 2026, which is today. */
const at = (time, date = '2026-06-10') => `${date}T${time}:00+05:30`;
const addTable = (capacity = 4) => owner.ok.post('/api/tables', { number: ++lastTable, capacity });
const tableStatus = async ({ id }) => (await owner.ok.get(`/api/tables/${id}`)).status;
const party = (fields) => ({ customer_name: 'Test Guest', phone: '+91 00000 00001', party_size: 2, ...fields });
const ask = (table, starts_at, fields = {}) =>
  owner.post('/api/reservations', party({ table_id: table?.id, starts_at, ...fields }));
const book = (table, starts_at, fields = {}) =>
  owner.ok.post('/api/reservations', party({ table_id: table?.id, starts_at, ...fields }));
const change = ({ id }, fields) => owner.put(`/api/reservations/${id}`, fields);
const mark = ({ id }, status) => owner.put(`/api/reservations/${id}/status`, { status });
const reread = ({ id }) => owner.ok.get(`/api/reservations/${id}`);

/** Another outlet of the owner's, with reservations of its own. */
async function branch(settings = {}) {
  const headers = { 'x-outlet-id': (await owner.ok.post('/api/outlets', { name: 'Branch' })).id };
  await owner.ok.put('/api/restaurants/settings', settings, headers);
  return {
    headers,
    book: (starts_at, fields = {}) => owner.ok.post('/api/reservations', party({ starts_at, ...fields }), headers),
    names: async (query) => (await owner.ok.get(`/api/reservations?${query}`, headers)).map((one) => one.customer_name),
  };
}

describe('taking a reservation', () => {
  test('gives back what was asked for, as booked', async () => {
    const table = await addTable();
    const answer = await ask(table, at('19:30'), { duration_minutes: 120, note: 'A high chair' });
    expect(answer.status).toBe(201);
    expect(answer.data).toMatchObject({
      ...party({ table_id: table.id, duration_minutes: 120, note: 'A high chair' }),
      status: 'booked',
      starts_at: '2026-06-10T14:00:00.000Z',
      ends_at: '2026-06-10T16:00:00.000Z',
      table_name: String(table.number),
    });
    expect(await reread(answer.data)).toEqual(answer.data);
  });

  test('needs no table or length, and any time to come will do', async () => {
    expect(await book(null, '2099-12-31T03:10:00Z', { table_id: null, duration_minutes: null })).toMatchObject({
      table_id: null,
      duration_minutes: 90,
      ends_at: '2099-12-31T04:40:00.000Z',
    });
  });

  test('is refused by the field at fault, and saves nothing', async () => {
    const [table, other] = [await addTable(4), await branch()];
    const elsewhere = await owner.ok.post('/api/tables', { number: 1, capacity: 4 }, other.headers);
    const before = await owner.all('/api/reservations');
    for (const [fields, status, error, field = Object.keys(fields)[0]] of [
      [{ starts_at: at('13:29') }, 400, 'in_the_past'],
      [{ starts_at: '2026-06-11T19:00:00' }, 400, 'invalid_input'],
      [{ starts_at: '2027-02-29T19:00:00Z' }, 400, 'invalid_input'],
      [{ starts_at: '9999-12-31T23:59:00Z' }, 400, 'invalid_input'],
      [{ party_size: 0 }, 400, 'invalid_input'],
      [{ party_size: 2.5 }, 400, 'invalid_input'],
      [{ party_size: 501, table_id: null }, 400, 'invalid_input'],
      [{ party_size: 5 }, 400, 'table_too_small'],
      [{ duration_minutes: 0 }, 400, 'invalid_input'],
      [{ duration_minutes: 1441 }, 400, 'invalid_input'],
      [{ customer_name: ' ' }, 400, 'invalid_input'],
      [{ phone: '+ ()' }, 400, 'invalid_input'],
      [{ phone: null }, 400, 'invalid_input'],
      [{ table_id: 'unknown' }, 404, 'not_found'],
      [{ table_id: elsewhere.id }, 404, 'not_found'],
    ]) {
      expectRefusal(await ask(table, at('19:00'), fields), status, error, field);
    }
    expect(await owner.all('/api/reservations')).toEqual(before);
  });

  test('stops at 20,000 to come', async () => {
    const { headers, book: bookThere } = await branch();
    const first = await bookThere(at('19:00'));
    await server.storage.sql(`
      insert into reservations
      with recursive copies (n) as (select 2 union all select n + 1 from copies where n < 19999)
      select tenant_id, outlet_id, 'copy-' || n, customer_name, phone, party_size, starts_at_ms, ends_at_ms, note,
        status, seated_at_ms, search_text, created_at, email, source, left_at_ms, phone_key
      from reservations, copies where id = '${first.id}'`);
    await bookThere(at('19:00'));
    const answer = await owner.post('/api/reservations', party({ starts_at: at('19:00') }), headers);
    expectRefusal(answer, 409, 'limit_reached');
  });
});

describe('a table that is held from 19:00 to 20:30', () => {
  test.each([
    ['18:00', 60, 201],
    ['18:00', 61, 409],
    ['19:00', 90, 409],
    ['19:30', 10, 409],
    ['18:00', 240, 409],
    ['20:29', 60, 409],
    ['20:30', 60, 201],
  ])('answers a request at %s for %i minutes with %i', async (time, duration_minutes, status) => {
    const table = await addTable();
    await book(table, at('19:00'));
    expect((await ask(table, at(time), { duration_minutes })).status).toBe(status);
  });

  test('says who has it, in whatever offset it is asked for, and is shown as taken', async () => {
    const [table, free] = [await addTable(), await addTable()];
    const held = await book(table, at('19:00'));
    const answer = await ask(table, '2026-06-10T09:45:00-04:00');
    expectRefusal(answer, 409, 'table_taken', 'table_id');
    expect(answer.body.message).toBe(`Table ${table.number} is taken from 7:00 pm to 8:30 pm, by Test Guest`);

    const takenBy = async (query) => {
      const offers = await owner.ok.get(`/api/reservations/tables?${query}`);
      return [table, free].map(({ id }) => offers.find((one) => one.id === id).taken.map((one) => one.reservation_id));
    };
    expect(await takenBy('starts_at=2026-06-10T12:30:00Z')).toEqual([[held.id], []]);
    expect(await takenBy('starts_at=2026-06-10T12:30:00Z&duration_minutes=60')).toEqual([[], []]);
  });

  test('goes to exactly one of 20 who ask at once', async () => {
    const table = await addTable();
    const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => ask(table, at(`19:${10 + n}`))));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(19).fill(409)]);
    expect((await owner.all('/api/reservations')).filter((one) => one.table_id === table.id)).toHaveLength(1);
  });

  test('is free once cancelled, and the cancelled party cannot then have it back', async () => {
    const table = await addTable();
    const first = await book(table, at('19:00'));
    await mark(first, 'cancelled');
    const second = await book(table, at('19:30'));
    expectRefusal(await mark(first, 'booked'), 409, 'table_taken');
    await mark(second, 'cancelled');
    expect((await mark(first, 'booked')).data.status).toBe('booked');
  });

  test('can be removed, and its party stays booked without one', async () => {
    const table = await addTable();
    const held = await book(table, at('19:00'));
    await owner.ok.delete(`/api/tables/${table.id}`);
    expect(await reread(held)).toEqual({ ...held, table_id: null, table_name: null, tables: [], needs_table: true });
  });
});

describe('changing a reservation', () => {
  test('alters only what is sent, and does not clash with itself', async () => {
    const held = await book(await addTable(), at('19:00'), { note: 'Window' });
    expect((await change(held, { starts_at: at('19:30') })).data).toEqual({
      ...held,
      starts_at: '2026-06-10T14:00:00.000Z',
      ends_at: '2026-06-10T15:30:00.000Z',
    });
    expect((await change(held, { table_id: null, note: null })).data).toMatchObject({ table_id: null, note: '' });
  });

  test('meets the same rules as a new one', async () => {
    const [table, other, small] = [await addTable(), await addTable(), await addTable(1)];
    const held = await book(table, at('19:00'));
    await Promise.all([book(table, at('20:30')), book(other, at('18:00'))]);
    expectRefusal(await change(held, { duration_minutes: 91 }), 409, 'table_taken');
    expectRefusal(await change(held, { starts_at: at('19:01') }), 409, 'table_taken');
    expectRefusal(await change(held, { table_id: other.id }), 409, 'table_taken');
    expectRefusal(await change(held, { table_id: small.id }), 400, 'table_too_small');
    expectRefusal(await change(held, { party_size: 5 }), 400, 'table_too_small');
    expectRefusal(await change(held, { starts_at: at('12:00') }), 400, 'in_the_past');
    expect(await reread(held)).toEqual(held);
  });

  test('still works for a party that is late, at a table that has lost a seat', async () => {
    const table = await addTable();
    const held = await book(table, at('19:00'), { party_size: 4 });
    await owner.ok.put(`/api/tables/${table.id}`, { capacity: 3 });
    server.setTime(at('19:20'));
    const { data } = await change(held, { ...held, note: 'In traffic' });
    expect(data).toEqual({
      ...held,
      note: 'In traffic',
      tables: [{ ...held.tables[0], capacity: 3 }],
      needs_table: true,
    });
  });
});

describe('statuses', () => {
  test.each([
    ['booked', ['booked', 'seated', 'completed', 'cancelled', 'no_show']],
    ['seated', ['booked', 'seated', 'completed']],
    ['completed', ['seated', 'completed']],
    ['cancelled', ['booked', 'cancelled']],
    ['no_show', ['booked', 'seated', 'no_show']],
  ])('from %s a party that is due can be %j', async (from, allowed) => {
    const statuses = ['booked', 'seated', 'completed', 'cancelled', 'no_show'];
    const answers = await Promise.all(
      statuses.map(async (to) => {
        const held = await book(null, at('13:30'));
        await mark(held, from);
        const { body } = await mark(held, to);
        return body.data?.status ?? body.error;
      }),
    );
    expect(answers).toEqual(statuses.map((to) => (allowed.includes(to) ? to : 'invalid_transition')));
  });

  test('nobody is a no-show before they are due, or seated more than three hours early', async () => {
    const held = await book(null, at('16:31'));
    for (const status of ['no_show', 'completed', 'seated']) expectRefusal(await mark(held, status), 409, 'too_early');
    server.setTime(at('13:31'));
    expect((await mark(held, 'seated')).data.seated_at).toBe('2026-06-10T08:01:00.000Z');
    expectRefusal(await change(held, { starts_at: at('17:00') }), 409, 'already_seated', 'starts_at');
  });

  test('a party that is seated early needs its table at once, and frees it when it leaves', async () => {
    const table = await addTable();
    const [lunch, early] = [await book(table, at('13:30')), await book(table, at('16:00'))];
    expectRefusal(await mark(early, 'seated'), 409, 'table_taken');
    await mark(lunch, 'no_show');
    expect((await mark(early, 'seated')).status).toBe(200);
    expectRefusal(await ask(table, at('14:00')), 409, 'table_taken');
    await mark(early, 'completed');
    expect((await ask(table, at('16:00'))).status).toBe(201);
  });

  test('the floor shows where a party sits, as it moves and leaves', async () => {
    const tables = [await addTable(), await addTable()];
    const floor = () => Promise.all(tables.map(tableStatus));
    const held = await book(tables[0], at('13:30'));
    await mark(held, 'seated');
    expect(await floor()).toEqual(['occupied', 'available']);
    await change(held, { table_id: tables[1].id });
    expect(await floor()).toEqual(['available', 'occupied']);
    await mark(held, 'completed');
    expect(await floor()).toEqual(['available', 'available']);
  });

  test('a paid bill frees the table, whether the order or the seating came first', async () => {
    const item = await addItem(owner, 100);
    for (const seatsFirst of [true, false]) {
      const table = await addTable();
      const held = await book(table, at('13:30'));
      if (seatsFirst) await mark(held, 'seated');
      const order = await placeOrder(owner, [item], { order_type: 'dine_in', table_id: table.id });
      await mark(held, 'seated');
      await pay(owner, order);
      expect(await tableStatus(table)).toBe('available');
    }
  });

  test('seating the next party finishes one that nobody marked, but a late one unseats nobody', async () => {
    const table = await addTable();
    const [missed, first, second] = [
      await book(table, at('14:00')),
      await book(table, at('16:00')),
      await book(table, at('18:00')),
    ];
    server.setTime(at('16:00'));
    await mark(first, 'seated');
    expectRefusal(await mark(missed, 'seated'), 409, 'table_taken');
    server.setTime(at('18:00'));
    await mark(second, 'seated');
    expect([(await reread(first)).status, await tableStatus(table)]).toEqual(['completed', 'occupied']);
  });
});

describe("a day's list", () => {
  test('runs past midnight to the start of the next business date', async () => {
    const outlet = await branch();
    const { id } = await owner.ok.post('/api/tables', { number: 1, capacity: 4 }, outlet.headers);
    await outlet.book(at('04:00', '2026-06-13'), { customer_name: 'Breakfast' });
    const last = await outlet.book(at('03:59', '2026-06-13'), { customer_name: 'Last' });
    await outlet.book(at('23:30', '2026-06-12'), { customer_name: 'Supper', table_id: id });
    expect(last.business_date).toBe('2026-06-12');
    expect(await outlet.names('date=2026-06-12')).toEqual(['Supper', 'Last']);
    expect(await outlet.names('from=2026-06-13')).toEqual(['Breakfast']);
    const clashing = party({ starts_at: at('00:59', '2026-06-13'), table_id: id });
    expectRefusal(await owner.post('/api/reservations', clashing, outlet.headers), 409, 'table_taken');
  });

  test("follows the outlet's zone when it changes, and is 25 or 23 hours long when the clocks do", async () => {
    const outlet = await branch();
    const times = {
      'Autumn first': '2026-10-31T04:00:00-04:00',
      'Autumn last': '2026-11-01T03:59:00-05:00',
      'Spring last': '2027-03-14T03:59:00-04:00',
      'Spring next': '2027-03-14T04:00:00-04:00',
    };
    for (const [customer_name, time] of Object.entries(times)) await outlet.book(time, { customer_name });
    expect(await outlet.names('date=2026-10-31')).toEqual(['Autumn first']);
    await owner.ok.put('/api/restaurants/settings', { time_zone: 'America/New_York' }, outlet.headers);
    expect(await outlet.names('date=2026-10-31')).toEqual(['Autumn first', 'Autumn last']);
    expect(await outlet.names('date=2027-03-13')).toEqual(['Spring last']);
  });

  test('holds the same wall time twice when the clocks go back', async () => {
    const outlet = await branch({ time_zone: 'America/New_York' });
    const { id } = await owner.ok.post('/api/tables', { number: 1, capacity: 4 }, outlet.headers);
    const first = await outlet.book('2026-11-01T01:30:00-04:00', { table_id: id, duration_minutes: 60 });
    const second = await outlet.book('2026-11-01T01:30:00-05:00', { table_id: id });
    expect([first.ends_at, second.starts_at]).toEqual(Array(2).fill('2026-11-01T06:30:00.000Z'));
  });

  test('is paged, filtered and searched', async () => {
    const outlet = await branch();
    const made = [];
    for (const customer_name of ['Party A', 'Party B', '100% Club']) {
      made.push(await outlet.book(at('19:00'), { customer_name, phone: `00000-0000${made.length}` }));
    }
    await owner.ok.put(`/api/reservations/${made[1].id}/status`, { status: 'cancelled' }, outlet.headers);
    const { body } = await owner.get('/api/reservations?limit=2', outlet.headers);
    expect(await outlet.names(`cursor=${body.next_cursor}`)).toEqual(['100% Club']);
    expect(await outlet.names('status=cancelled')).toEqual(['Party B']);
    expect(await outlet.names('search=PARTY')).toEqual(['Party A', 'Party B']);
    expect(await outlet.names('search=%25')).toEqual(['100% Club']);
    expect(await outlet.names('search=0000000001')).toEqual(['Party B']);
    expect(await outlet.names('from=0000-01-01&to=9999-12-31')).toHaveLength(3);
    expectRefusal(await owner.get('/api/reservations?cursor=nonsense'), 400, 'invalid_input', 'cursor');
    expectRefusal(await owner.get('/api/reservations?from=2026-06-11&to=2026-06-10'), 400, 'invalid_input', 'from');
  });
});

test('a reservation is known only to the floor staff of its own outlet', async () => {
  const held = await book(null, at('19:00'));
  const [cook, stranger, other] = await Promise.all([hire(owner, 'kitchen'), signUp(server.url), branch()]);
  const path = `/api/reservations/${held.id}`;
  for (const [caller, headers, status] of [
    [cook, {}, 403],
    [stranger, {}, 404],
    [owner, other.headers, 404],
  ]) {
    const answers = [
      await caller.get(path, headers),
      await caller.put(path, { note: 'Changed' }, headers),
      await caller.put(`${path}/status`, { status: 'cancelled' }, headers),
    ];
    expect(answers.map((answer) => answer.status)).toEqual([status, status, status]);
  }
  expect(await reread(held)).toEqual(held);
});
