import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { waitForJobs } from '../../src/server/modules/printing/dispatch.ts';
import { PRINTING_JOBS, tidyPrintJobs } from '../../src/server/modules/printing/jobs.ts';
import { startJobs } from '../../src/server/platform/jobs.ts';
import { client, signUp } from '../support/client.ts';
import { expectRefusal, orderBody, placeOrder } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';
import { addDishes, addPrinter, inNewOutlet, steppedAgent } from './printing-support.ts';

const server = useServer({ selfHosted: true });
const [SECOND, MINUTE, HOUR] = [1_000, 60_000, 3_600_000];
const SLIP = { title: 'Bill for Table 7', lines: [{ kind: 'text', text: 'Total', value: '₹130.00' }] };
const SOON = { timeout: 10_000, interval: 10 };

let owner = null;
let naan = null;
let lassi = null;
beforeAll(async () => {
  owner = await signUp(server.url);
  ({ naan, lassi } = await addDishes(owner));
});

async function restaurant() {
  const boss = await inNewOutlet(owner);
  const [tandoor, bar] = [await addPrinter(boss, 'Tandoor'), await addPrinter(boss, 'Bar')];
  const agent = await steppedAgent(boss);
  /** Lets time pass, in which the agent prints what it can. */
  const after = (ms) => {
    server.now += ms;
    return agent.drain();
  };
  const jobs = (query = '') => boss.ok.get(`/api/print-jobs${query}`);
  return { boss, tandoor, bar, agent, after, jobs, problems: () => jobs('?problems=true') };
}

function runJobs(services) {
  const stop = startJobs(services, PRINTING_JOBS);
  onTestFinished(stop);
  return stop;
}

test('each station gets its own lines, then only additions, voids and moves, in that order', async () => {
  const { boss, tandoor, bar, after } = await restaurant();
  const tables = [];
  for (const number of [7, 12]) tables.push(await boss.ok.post('/api/tables', { number, capacity: 4 }));
  const body = orderBody([[naan, 2], lassi], { order_type: 'dine_in', table_id: tables[0].id });
  const order = await boss.ok.post('/api/orders', body, { 'idempotency-key': 'once' });
  await boss.ok.post('/api/orders', body, { 'idempotency-key': 'once' });
  expect((await boss.post('/api/orders', { ...orderBody([naan]), total: 1 })).status).toBe(409);
  const line = `/api/orders/${order.id}/items/${order.items[0].id}`;
  await boss.ok.put(line, { quantity: 6 });
  await boss.ok.put(line, { quantity: 5, reason: 'Too many' });
  await boss.ok.put(`/api/orders/${order.id}`, { table_id: tables[1].id });
  await after(0);

  expect(tandoor.texts()).toEqual([
    expect.stringMatching(/^TANDOOR Table 7 .*Round 1 Test Owner .* 2 Butter Naan$/),
    expect.stringMatching(/Round 2 .* 4 Butter Naan$/),
    expect.stringMatching(/^VOID .* 1 Butter Naan$/),
    expect.stringMatching(/^TABLE MOVED .*From Table 7 To Table 12$/),
  ]);
  expect(bar.texts()).toEqual([
    expect.stringMatching(/^BAR .*- 1 Sweet Lassi$/),
    expect.stringMatching(/^TABLE MOVED/),
  ]);
  expect(bar.texts()[0]).not.toContain('Naan');
});

test('a station that no printer names goes to the printer for other stations, or else nowhere', async () => {
  const { boss, tandoor, bar, after } = await restaurant();
  await boss.ok.put(`/api/printers/${bar.id}`, { stations: [] });
  await placeOrder(boss, [lassi]);
  await boss.ok.put(`/api/printers/${bar.id}`, { other_stations: true });
  await placeOrder(boss, [naan, [lassi, 3]]);
  await after(0);
  expect([tandoor.jobs.length, bar.texts()]).toEqual([1, [expect.stringMatching(/3 Sweet Lassi$/)]]);
});

test("a till's ticket prints once however often it is sent, and not when it is cooked or hours late", async () => {
  const { boss, tandoor, after, jobs, problems } = await restaurant();
  const till = await enrolTill(boss, () => server.now);
  till.open([naan]);
  const commands = till.outbox.splice(0);
  await Promise.all([till.send(commands), till.send(commands)]);
  await after(0);
  expect(tandoor.jobs).toHaveLength(1);

  till.open([naan]);
  server.now += 3 * HOUR;
  const cooked = till.open([naan]);
  till.run(cooked, { type: 'kitchen.move', to: 'ready', itemIds: [till.orders.get(cooked).tickets[0].items[0].id] });
  const eaten = till.open([naan]);
  till.open([naan]);
  server.now += 20 * MINUTE;
  till.settle(eaten);
  till.run(eaten, { type: 'order.complete' });
  await till.sync();
  await after(10 * SECOND);
  expect((await jobs()).map(({ status }) => status)).toEqual(['printed', 'skipped', 'printed']);
  expect(tandoor.texts().map((text) => text.startsWith('SENT LATE'))).toEqual([false, true]);
  expect(await problems()).toEqual([]);
});

test('an order that is paid and closed as it is taken still reaches the kitchen', async () => {
  const { boss, tandoor, after } = await restaurant();
  const till = await enrolTill(boss, () => server.now);
  const orderId = till.open([naan]);
  till.settle(orderId);
  till.run(orderId, { type: 'order.complete' });
  await till.sync();
  await after(0);
  expect(tandoor.texts()).toEqual([expect.stringMatching(/1 Butter Naan$/)]);
});

test('a printer out of paper holds up no other, warns the till, and one call reroutes all that waits', async () => {
  const { boss, tandoor, bar, after, problems } = await restaurant();
  const till = client(server.url, (await enrolTill(boss, () => server.now)).api.token, {
    'x-staff-id': owner.user.staffId,
  });
  tandoor.state = 'paper_out';
  await placeOrder(boss, [naan, lassi]);
  await placeOrder(boss, [[naan, 2]]);
  await after(0);
  expect([tandoor.jobs.length, bar.jobs.length]).toEqual([0, 1]);
  await after(SECOND);
  const warnings = await till.ok.get('/api/print-jobs?problems=true');
  expect(warnings.map(({ problem }) => problem)).toEqual(Array(2).fill('Tandoor is out of paper'));
  expectRefusal(await boss.delete(`/api/printers/${tandoor.id}`), 409, 'jobs_waiting');

  await till.ok.post(`/api/print-jobs/${warnings[0].id}/reroute`, {});
  await after(0);
  expect(bar.texts().slice(1)).toEqual([
    expect.stringMatching(/^REROUTED from Tandoor .* 1 Butter Naan$/),
    expect.stringMatching(/^REROUTED from Tandoor .* 2 Butter Naan$/),
  ]);
  tandoor.state = 'ready';
  await after(5 * SECOND);
  expect([tandoor.jobs, await problems()]).toEqual([[], []]);
  expectRefusal(await till.post(`/api/print-jobs/${warnings[0].id}/retry`), 409, 'already_printed');
});

test('the fallback takes over at the third failure, and if it is down too, the first to recover prints', async () => {
  const { boss, tandoor, bar, after, jobs } = await restaurant();
  await boss.ok.put(`/api/printers/${tandoor.id}`, { fallback_printer_id: bar.id });
  await tandoor.switchOff();
  await placeOrder(boss, [naan]);
  for (const ms of [0, SECOND]) await after(ms);
  expect(bar.jobs).toEqual([]);
  await after(SECOND);
  expect(await jobs()).toMatchObject([{ status: 'printed', printer_name: 'Bar', rerouted_from: 'Tandoor' }]);

  bar.state = 'cover_open';
  await placeOrder(boss, [[naan, 2]]);
  await after(3 * SECOND);
  await tandoor.switchOn();
  for (const ms of [3 * SECOND, 3 * SECOND]) await after(ms);
  expect([bar.jobs.length, tandoor.texts()]).toEqual([1, [expect.stringMatching(/^TANDOOR .* 2 Butter Naan$/)]]);
  expect((await boss.ok.get('/api/printers')).map(({ fault }) => fault)).toEqual([null, 'cover_open']);
});

test('a job that may have printed says so on its next copy, and there is never a third unasked', async () => {
  const { boss, tandoor, after, jobs } = await restaurant();
  tandoor.state = 'drops';
  await placeOrder(boss, [naan]);
  for (const ms of [0, SECOND, 5 * SECOND]) await after(ms);
  expect(tandoor.texts().map((text) => text.startsWith('POSSIBLE REPEAT'))).toEqual([false, true]);
  const [job] = await jobs();
  expect(job).toMatchObject({ status: 'failed', problem: expect.stringContaining('stopped answering') });
  await boss.ok.post(`/api/print-jobs/${job.id}/cancel`);
  expect(await jobs()).toMatchObject([{ status: 'cancelled', problem: null }]);
  tandoor.state = 'ready';
  await boss.ok.post(`/api/print-jobs/${job.id}/retry`);
  await after(0);
  expect(await jobs()).toMatchObject([{ status: 'printed', possible_repeat: true }]);
});

test('of many who ask at once one gets a job, and another gets it only when that one has gone silent', async () => {
  const { boss, tandoor, agent, after, jobs } = await restaurant();
  await placeOrder(boss, [naan]);
  await placeOrder(boss, [[naan, 2]]);
  const taken = (await Promise.all(Array.from({ length: 8 }, () => agent.exchange()))).flat();
  expect(taken).toHaveLength(1);
  await after(19 * SECOND);
  expect(tandoor.jobs).toEqual([]);

  server.now += SECOND;
  const [again] = await agent.exchange();
  const stale = {
    job_id: taken[0].job_id,
    attempt: taken[0].attempt,
    fault: 'unreachable',
    sent: false,
    paper_low: false,
  };
  expect(await agent.exchange([stale])).toEqual([]);
  const [next] = await agent.exchange([await agent.send(again)]);

  // The server is out of reach for a minute after this one prints, and the report is then sent twice.
  const report = await agent.send(next);
  server.now += MINUTE;
  expect([await agent.exchange([report]), await agent.exchange([report])]).toEqual([[], []]);
  expect(tandoor.texts().map((text) => text.startsWith('POSSIBLE REPEAT'))).toEqual([true, false]);
  expect((await jobs()).map(({ status }) => status)).toEqual(['printed', 'printed']);
});

test('a receipt prints and the drawer opens on request, but a drawer never opens late', async () => {
  const { boss, bar, after, jobs } = await restaurant();
  expectRefusal(await boss.post('/api/print-jobs/receipt', { slip: SLIP }), 409, 'no_printer');
  await boss.ok.put(`/api/printers/${bar.id}`, { receipts: true, drawer: true, paper: '58mm' });
  for (const _ of [1, 2]) await boss.ok.post('/api/print-jobs/receipt', { slip: SLIP }, { 'idempotency-key': 'bill' });
  await boss.ok.post('/api/print-jobs/drawer', {});
  await after(0);
  expect(bar.jobs).toMatchObject([
    { cuts: 1, kicks: 0, images: [{ width: 384 }] },
    { cuts: 0, kicks: 1, lines: [] },
  ]);

  const kick = await boss.ok.post('/api/print-jobs/drawer', {});
  expectRefusal(await boss.post(`/api/print-jobs/${kick.id}/reroute`, {}), 400, 'cannot_reroute');
  await after(10 * SECOND);
  expect([bar.jobs.length, (await jobs())[0].status]).toEqual([2, 'failed']);
  expectRefusal(await boss.post('/api/print-jobs/receipt', { slip: { ...SLIP, lines: [] } }), 400, 'invalid_input');
});

test('a drawer that opens at a second try is put down to whoever tried', async () => {
  const { boss, bar, after, jobs } = await restaurant();
  const waiter = await boss.ok.post('/api/staff', { name: 'Waiter', role: 'waiter', pin: '7391' });
  const till = client(server.url, (await enrolTill(boss, () => server.now)).api.token, { 'x-staff-id': waiter.id });
  const kick = await boss.ok.post('/api/print-jobs/drawer', { printer_id: bar.id });
  await after(10 * SECOND);
  await till.ok.post(`/api/print-jobs/${kick.id}/retry`);
  await after(0);
  expect(await jobs()).toMatchObject([
    { status: 'printed', staff_id: waiter.id, title: 'Opening the drawer for Waiter' },
  ]);
});

test('only one till can take a ticket over, and a copy that is asked for after that says so', async () => {
  const { boss, tandoor, after, jobs } = await restaurant();
  await placeOrder(boss, [naan]);
  const [{ id }] = await jobs();
  await boss.ok.post(`/api/print-jobs/${id}/cancel`);
  expectRefusal(await boss.post(`/api/print-jobs/${id}/cancel`), 409, 'already_cancelled');
  await boss.ok.post(`/api/print-jobs/${id}/retry`);
  await after(0);
  expect(tandoor.texts()).toEqual([expect.stringMatching(/^POSSIBLE REPEAT/)]);
});

test('a garbled id, cursor or slip is refused or given up, and never breaks the server', async () => {
  const { boss, bar, agent, after, jobs } = await restaurant();
  const answers = await Promise.all([
    boss.post('/api/print-jobs/a%00/retry'),
    boss.put('/api/printers/a%00', {}),
    boss.get('/api/print-jobs?order_id=a%00'),
    boss.get(`/api/print-jobs?cursor=${'9'.repeat(30)}`),
    boss.post('/api/print-jobs/receipt', { printer_id: bar.id, slip: { ...SLIP, title: 'a\u0000' } }),
    agent.api.post('/api/print-agent/exchange', { reports: [{ job_id: 'a' }], take: true }),
  ]);
  for (const { status } of answers) expect([400, 404]).toContain(status);
  const lines = [{ kind: 'text', text: 'a\u0000\u001bp\u0000b', lead: 'x'.repeat(100) }];
  await boss.ok.post('/api/print-jobs/receipt', { printer_id: bar.id, slip: { ...SLIP, lines } });
  await after(0);
  expect([(await jobs())[0].status, bar.jobs[0].kicks]).toEqual(['printed', 0]);
});

test("an idle outlet's queue is left alone, and a job from another server is still found at once", async () => {
  const { boss, after } = await restaurant();
  await placeOrder(boss, [naan]);
  await after(0);
  const { database } = server.services;
  const { tenant_id: tenantId } = (await server.storage.sql('select tenant_id from printers'))[0];
  let reads = 0;
  const deaf = {
    ...database,
    watch: () => () => {},
    read(id, work) {
      if (id === tenantId) reads += 1;
      return database.read(id, work);
    },
  };
  const waiting = waitForJobs({ ...server.services, database: deaf }, { tenantId, outletId: boss.outletId });
  await new Promise((resolve) => setTimeout(resolve, 600));
  expect(reads).toBe(1);
  await placeOrder(boss, [naan]);
  expect(await waiting).toBe(true);
});

test('a slip that is too long to draw fails by itself, and what is behind it prints', async () => {
  const { boss, bar, after, jobs } = await restaurant();
  const lines = [{ kind: 'text', text: '₹\n'.repeat(501) }];
  await boss.ok.post('/api/print-jobs/receipt', { printer_id: bar.id, slip: { ...SLIP, lines } });
  await placeOrder(boss, [lassi]);
  for (const _ of [1, 2]) await after(0);
  expect((await jobs()).map(({ status }) => status)).toEqual(['printed', 'failed']);
  expect(bar.jobs).toHaveLength(1);
});

test('a printer needs a sound address, a name of its own and a fallback in its own outlet', async () => {
  const { boss, tandoor, bar } = await restaurant();
  const elsewhere = await addPrinter(await inNewOutlet(owner), 'Counter');
  const change = (fields) => boss.put(`/api/printers/${bar.id}`, fields);
  expectRefusal(await change({ address: `http://${bar.address}` }), 400, 'invalid_input', 'address');
  expectRefusal(await change({ address: tandoor.address }), 409, 'address_taken', 'address');
  expectRefusal(await change({ name: 'tandoor' }), 409, 'name_taken', 'name');
  expectRefusal(await change({ fallback_printer_id: bar.id }), 400, 'invalid_input', 'fallback_printer_id');
  expectRefusal(await change({ fallback_printer_id: elsewhere.id }), 404, 'not_found', 'fallback_printer_id');
  await change({ fallback_printer_id: tandoor.id });
  await boss.ok.delete(`/api/printers/${tandoor.id}`);
  expect(await boss.ok.get('/api/printers')).toMatchObject([{ name: 'Bar', fallback_printer_id: null }]);
});

test("an agent's credential is stored hashed, opens only its own outlet's jobs, and can be revoked", async () => {
  const { boss, agent } = await restaurant();
  const other = await restaurant();
  await placeOrder(other.boss, [naan]);
  expect(await boss.ok.get('/api/print-agent')).toMatchObject({ last_seen_at: null, online: false });
  expect(await agent.exchange()).toEqual([]);
  expect(await boss.ok.get('/api/print-agent')).toMatchObject({
    last_seen_at: '2026-06-10T08:00:00.000Z',
    online: true,
  });
  expect(JSON.stringify(await server.storage.sql('select * from print_agents'))).not.toContain(
    agent.credential.slice(-43),
  );

  const { paths } = (await agent.api.get('/api/openapi.json')).body;
  const kinds = new Map(Object.entries(paths).flatMap(([path, { get }]) => (get ? [[get['x-access'], path]] : [])));
  for (const access of ['public', 'operator', 'print_agent']) kinds.delete(access);
  expect([...kinds.keys()]).toEqual(expect.arrayContaining(['user', 'device', 'restaurant.read', 'orders.read']));
  for (const path of kinds.values())
    expect([path, (await agent.api.get(path.replace(/\{\w+\}/g, 'a'))).status]).toEqual([path, 403]);
  expect((await boss.get('/api/print-agent/wait')).status).toBe(403);

  const waiting = agent.api.ok.get('/api/print-agent/wait');
  await placeOrder(boss, [naan]);
  expect(await waiting).toEqual({ ready: true });
  await boss.ok.delete('/api/print-agent');
  expect((await agent.api.get('/api/print-agent/wait')).status).toBe(401);
});

test('two self-hosted servers print every ticket once and in order', async () => {
  const boss = await inNewOutlet(owner);
  await server.storage.sql('delete from printing_outlets');
  const stops = [runJobs(server.services), runJobs({ ...server.services })];
  const tandoor = await addPrinter(boss, 'Tandoor');
  const quantities = [1, 2, 3, 4, 5, 6];
  for (const quantity of quantities) await placeOrder(boss, [[naan, quantity]]);
  await expect.poll(() => tandoor.jobs.length, SOON).toBe(6);
  await Promise.all(stops.map((stop) => stop()));
  expect(tandoor.texts().map((text) => Number(/(\d+) Butter Naan$/.exec(text)[1]))).toEqual(quantities);
  expect((await boss.ok.get('/api/print-jobs')).map(({ status }) => status)).toEqual(Array(6).fill('printed'));
});

test('a hosted server never connects to a printer, and nor does any server for a demo', async () => {
  const boss = await inNewOutlet(owner);
  await server.storage.sql('delete from printing_outlets');
  const tandoor = await addPrinter(boss, 'Tandoor');
  await placeOrder(boss, [naan]);
  const expireAt = (value) => server.storage.sql(`update tenants set demo_expires_at = ${value}`);
  async function connectionsUnder(services) {
    const stop = runJobs(services);
    await new Promise((resolve) => setTimeout(resolve, 300));
    await stop();
    return tandoor.connections;
  }

  expect(await connectionsUnder({ ...server.services, selfHosted: false })).toBe(0);
  await expireAt("'2026-06-11T00:00:00.000Z'");
  expect(await connectionsUnder(server.services)).toBe(0);
  server.now += SECOND;
  expect((await boss.ok.get('/api/print-jobs'))[0].problem).toContain('no print agent is running');
  await expireAt('null');
  runJobs(server.services);
  await expect.poll(() => tandoor.jobs.length, SOON).toBe(1);
});

test('a ticket is given up after half an hour, and a job is deleted after seven days', async () => {
  const { boss, tandoor, after, jobs } = await restaurant();
  await placeOrder(boss, [naan]);
  await after(30 * MINUTE);
  expect([tandoor.jobs, (await jobs())[0].status]).toEqual([[], 'failed']);
  server.now += 7 * 24 * HOUR - 31 * MINUTE;
  await tidyPrintJobs(server.services);
  expect(await jobs()).toHaveLength(1);
  server.now += 2 * MINUTE;
  await tidyPrintJobs(server.services);
  expect(await jobs()).toEqual([]);
});

test('a sale in an outlet with no printers asks nothing about printing', async () => {
  const { database } = server.services;
  const { write } = database;
  const tables = [];
  database.write = (tenantId, work) =>
    write(tenantId, (scope) =>
      work({
        ...scope,
        select(table) {
          tables.push(table);
          return scope.select(table);
        },
      }),
    );
  onTestFinished(() => Object.assign(database, { write }));
  await placeOrder(owner, [naan]);
  expect(tables).toContain('menu_items');
  expect(tables.filter((table) => /print|staff/.test(table))).toEqual([]);
});
