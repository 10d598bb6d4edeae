import { beforeAll, expect, test } from 'vitest';
import { hire, signUp } from '../support/client.ts';
import { addItem, expectRefusal, pay, placeOrder } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';

const server = useServer();
const PLACE = { x: 600, y: 400, width: 200, depth: 80, rotation: 30, shape: 'round' };
let owner = null;
let waiter = null;
let dish = null;

async function choosePlan(caller, planId) {
  const { id } = await caller.ok.get('/api/subscriptions/current');
  await caller.ok.put(`/api/subscriptions/${id}`, { planId });
}

beforeAll(async () => {
  owner = await signUp(server.url);
  await choosePlan(owner, 'enterprise');
  waiter = await hire(owner, 'waiter');
  dish = await addItem(owner, 250);
});

const plan = () => owner.ok.get('/api/floor/plan');
const seat = (table, count = 1) => placeOrder(owner, [[dish, count]], { order_type: 'dine_in', table_id: table.id });
const join = (...tables) => waiter.post('/api/floor/joins', { table_ids: tables.map(({ id }) => id) });
const addTables = (area, count) => owner.ok.post('/api/tables/batch', { areas: [{ area, count, capacity: 4 }] });
const unitsIn = async (area) => (await waiter.ok.get('/api/floor')).units.filter((unit) => unit.area === area);
const sizesIn = async (area) => (await unitsIn(area)).map(({ tables }) => tables.length);

function changed({ version, tables }, id, fields) {
  return { version, tables: tables.map((table) => (table.id === id ? { ...table, ...fields } : table)) };
}

test('a plan moves, swaps the names of, adds and removes tables in one save', async () => {
  const [one, two, three] = await addTables('Hall', 3);
  const { version, tables } = await plan();
  const saved = await owner.ok.put('/api/floor/plan', {
    version,
    tables: [
      { ...tables[0], name: '2', place: PLACE },
      { ...tables[1], name: '1' },
      { name: 'Nook', area: 'Hall', capacity: 2, section: '', place: PLACE },
    ],
  });
  expect(saved).toEqual(await plan());
  expect(saved.tables.find(({ id }) => id === one.id).place).toEqual(PLACE);
  expect(await owner.all('/api/tables')).toMatchObject([
    { id: two.id, number: 1 },
    { id: one.id, number: 2 },
    { number: 'Nook' },
  ]);
  expect((await owner.get(`/api/tables/${three.id}`)).status).toBe(404);
});

test('a plan with one fault saves nothing', async () => {
  const [busy, free] = await addTables('Faults', 2);
  await seat(busy);
  const before = await plan();
  const moved = changed(before, free.id, { place: PLACE });
  const save = (tables) => owner.put('/api/floor/plan', { ...moved, tables });
  const [first] = moved.tables;

  expectRefusal(await save(moved.tables.filter(({ id }) => id !== busy.id)), 409, 'table_in_use');
  expectRefusal(await save([...moved.tables, { ...first, id: undefined }]), 409, 'table_exists');
  expectRefusal(await save([...moved.tables, { ...first, name: 'Twice' }]), 400, 'invalid_input');
  expectRefusal(await save([...moved.tables, { ...first, id: 'unknown' }]), 404, 'not_found');
  expectRefusal(
    await save([{ ...first, place: { ...PLACE, width: 5 } }]),
    400,
    'invalid_input',
    'tables.0.place.width',
  );
  expectRefusal(await waiter.put('/api/floor/plan', moved), 403, 'forbidden');
  expect(await plan()).toEqual(before);
});

test('of two saves from one reading only one lands; an edit elsewhere refuses a save, and guests sitting down do not', async () => {
  const [one, two] = await addTables('Race', 2);
  const read = await plan();
  await seat(one);
  await join(one, two);
  const answers = await Promise.all(
    [one, two].map(({ id }) => owner.put('/api/floor/plan', changed(read, id, { place: PLACE }))),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await sizesIn('Race')).toEqual([2]);

  const { version, tables } = await plan();
  const renamed = tables.map((table) => (table.area === 'Race' ? { ...table, area: 'Renamed' } : table));
  await owner.ok.put('/api/floor/plan', { version, tables: renamed });
  expect(await sizesIn('Renamed')).toEqual([2]);

  const again = await plan();
  await owner.ok.put(`/api/tables/${two.id}`, { capacity: 6 });
  expectRefusal(await owner.put('/api/floor/plan', again), 409, 'plan_changed');
});

test("tables added on the plan count against the subscription's limit", async () => {
  const small = await signUp(server.url);
  await choosePlan(small, 'starter');
  const { version } = await small.ok.get('/api/floor/plan');
  const tables = [1, 2, 3, 4, 5, 6].map((name) => ({
    name: `${name}`,
    area: '',
    capacity: 4,
    section: '',
    place: PLACE,
  }));
  expectRefusal(await small.put('/api/floor/plan', { version, tables }), 403, 'plan_limit');
  expect(await small.all('/api/tables')).toEqual([]);
  expect((await small.ok.put('/api/floor/plan', { version, tables: tables.slice(1) })).tables).toHaveLength(5);
});

test('joined tables are one until the last bill is settled, and the next party does not inherit them', async () => {
  const [one, two, three] = await addTables('Party', 3);
  await owner.ok.put(`/api/tables/${three.id}/status`, { status: 'reserved' });
  await join(one, two);
  await join(two, three);
  expect(await unitsIn('Party')).toMatchObject([{ table_id: one.id, status: 'reserved', due: null }]);

  const [first, second] = [await seat(two, 2), await seat(one)];
  expect(await unitsIn('Party')).toMatchObject([
    { status: 'occupied', due: { amount: 750 }, waiter: { name: 'Test Owner' } },
  ]);
  expect((await waiter.ok.get(`/api/tables/${three.id}`)).status).toBe('occupied');
  await pay(owner, first);
  expect(await sizesIn('Party')).toEqual([3]);
  await pay(owner, second);
  expect((await unitsIn('Party')).map(({ status }) => status)).toEqual(['available', 'available', 'available']);

  await seat(one);
  expect((await unitsIn('Party')).map(({ status }) => status)).toEqual(['occupied', 'available', 'available']);
});

test('a join is refused with the reason, and can be parted by hand', async () => {
  const [one, two, three] = await addTables('Refusals', 3);
  const [elsewhere] = await addTables('Elsewhere', 1);
  await seat(two);
  await seat(three);
  const joined = await join(one, two);
  expect((await unitsIn('Refusals'))[0].table_id).toBe(two.id);

  const refused = await join(one, three);
  expectRefusal(refused, 409, 'several_orders');
  expect(refused.body.message).toContain(`Tables ${two.number} and ${three.number} each have an unpaid order`);
  expectRefusal(await join(one, elsewhere), 409, 'different_areas');
  expectRefusal(await join(one, one), 400, 'invalid_input', 'table_ids');
  expectRefusal(await join(one, { id: 'unknown' }), 404, 'not_found');

  await waiter.ok.delete(`/api/floor/joins/${joined.data.id}`);
  expect((await unitsIn('Refusals')).map(({ status }) => status)).toEqual(['available', 'occupied', 'occupied']);
  expectRefusal(await waiter.delete(`/api/floor/joins/${joined.data.id}`), 404, 'not_found');
});

test("a till is told of sections and bookings, a kitchen screen is not, and a leaver's section falls vacant", async () => {
  const [table] = await addTables('Window', 1);
  const [till, kitchen] = [
    await enrolTill(owner, () => server.now),
    await enrolTill(owner, () => server.now, 'kitchen'),
  ];
  const leaver = await owner.ok.post('/api/staff', { name: 'Evening waiter', role: 'waiter' });
  const cook = await owner.ok.post('/api/staff', { name: 'Cook', role: 'kitchen' });
  const give = (name, waiter_id) => owner.put('/api/floor/sections', { name, waiter_id });
  async function knownTo(device) {
    await device.sync();
    return device.known.tables.find(({ id }) => id === table.id);
  }
  await owner.ok.put('/api/floor/plan', changed(await plan(), table.id, { section: 'A' }));
  expectRefusal(await give('A', cook.id), 400, 'invalid_input', 'waiter_id');
  expectRefusal(await give('B', leaver.id), 404, 'not_found', 'name');
  await give('A', leaver.id);
  expect((await knownTo(till)).section).toEqual({ name: 'A', waiterId: leaver.id });

  const party = { customer_name: 'Office party', phone: '9000000000', party_size: 3, table_id: table.id };
  await owner.ok.post('/api/reservations', { ...party, starts_at: '2026-06-11T20:00:00+05:30' });
  const tonight = await owner.ok.post('/api/reservations', { ...party, starts_at: '2026-06-10T20:00:00+05:30' });
  expect((await knownTo(till)).bookings).toHaveLength(2);
  expect(JSON.stringify(await knownTo(kitchen))).not.toContain('Office party');
  expect(await unitsIn('Window')).toMatchObject([
    { waiter: { name: 'Evening waiter' }, next_booking: { party_size: 3, starts_at: '2026-06-10T14:30:00.000Z' } },
  ]);

  await owner.ok.put(`/api/reservations/${tonight.id}/status`, { status: 'cancelled' });
  expect((await knownTo(till)).bookings).toHaveLength(1);
  await owner.ok.delete(`/api/staff/${leaver.id}`);
  expect((await knownTo(till)).section.waiterId).toBeNull();
  expect(await unitsIn('Window')).toMatchObject([{ waiter: null, next_booking: null }]);
});

test('a plan of a thousand tables is saved and shown', async () => {
  const { version, tables } = await plan();
  const more = Array.from({ length: 1_000 - tables.length }, (_, index) => ({
    name: `Banquet ${index}`,
    area: 'Banquet hall',
    capacity: 8,
    section: '',
    place: PLACE,
  }));
  await owner.ok.put('/api/floor/plan', { version, tables: [...tables, ...more] });
  expect(await unitsIn('Banquet hall')).toHaveLength(more.length);
});
