import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { client, signUp } from '../support/client.ts';
import { pangat, serve } from '../support/process.ts';
import { addItem, sell } from '../support/selling.ts';
import { storageUnderTest } from '../support/server.ts';

let storage = null;
let running = null;

beforeEach(async () => {
  storage = await storageUnderTest();
});
afterEach(async () => {
  await running?.stop();
  storage.remove();
});

test('migrate is safe to repeat, and refuses a database from a newer release', async () => {
  expect(await pangat(['migrate', ...storage.flags])).toEqual({
    code: 0,
    output: expect.stringContaining('0001-foundation'),
  });
  expect(await pangat(['migrate', ...storage.flags])).toEqual({ code: 0, output: 'The database is up to date.\n' });
  await storage.sql("insert into migrations values ('9999-future')");
  expect(await pangat(['serve', '--port', '0', ...storage.flags])).toEqual({
    code: 1,
    output: expect.stringContaining('newer Pangat'),
  });
});

test('variables stand in for flags, and each app is served at its own addresses', async () => {
  const env = { PANGAT_DATA_DIR: storage.dataDir, PANGAT_DATABASE_URL: storage.databaseUrl ?? '', PANGAT_DEMO: 'off' };
  running = await serve([], env);
  await signUp(running.url);
  expect(await storage.sql('select id from users')).toHaveLength(1);
  const visitor = client(running.url);
  expect((await visitor.post('/api/demo')).status).toBe(403);
  const title = async (path) => /<title>(.*)<\/title>/.exec((await visitor.get(path)).bytes.toString())?.[1];
  expect(await Promise.all(['/pricing', '/orders/7', '/pos', '/kitchen?x=1'].map(title))).toEqual([
    'Pricing · Pangat',
    'Pangat',
    'Till · Pangat',
    'Kitchen · Pangat',
  ]);
  expect((await visitor.get('/assets/gone.js')).status).toBe(404);

  const second = await pangat(['serve', '--port', new URL(running.url).port], env);
  expect(second).toEqual({ code: 1, output: expect.stringContaining('is in use') });
});

test('a mistake on the command line is named, without repeating a password', async () => {
  const nowhere = await pangat(['verify', '--data-dir', join(storage.dataDir, 'mistyped')]);
  expect(nowhere).toEqual({ code: 1, output: expect.stringContaining('no database') });
  expect(await pangat(['serve', '--port', 'eighty'])).toEqual({ code: 1, output: expect.stringContaining('--port') });
  const { code, output } = await pangat(['migrate', '--database-url', 'mysql://user:sesame@localhost/books']);
  expect([code, output.includes('postgres://'), output.includes('sesame')]).toEqual([1, true, false]);
});

test('on SIGTERM a request under way is finished, event streams end, and the exit is clean', async () => {
  running = await serve(storage.flags);
  const owner = await signUp(running.url);
  const { credential } = await owner.ok.post('/api/devices', { kind: 'kitchen' });
  const events = await fetch(`${running.url}/api/sync/events`, { headers: { authorization: `Bearer ${credential}` } });
  const headers = { authorization: `Bearer ${owner.token}`, expect: '100-continue' };
  const slow = request(`${running.url}/api/tables`, { method: 'POST', headers });
  await once(slow, 'continue');

  const stopped = running.stop();
  await events.text();
  slow.end(JSON.stringify({ number: 1, capacity: 2 }));
  const [response] = await once(slow, 'response');
  expect([response.resume().statusCode, await stopped]).toEqual([201, 0]);
  expect(await storage.sql('select name from dining_tables')).toEqual([{ name: '1' }]);
});

test('verify passes untouched books, and names the first record that was altered or removed', async () => {
  running = await serve(storage.flags);
  const owner = await signUp(running.url);
  const item = await addItem(owner, 123.45);
  const [, second, third] = [await sell(owner, [item]), await sell(owner, [[item, 2]]), await sell(owner, [item])];
  const verify = () => pangat(['verify', ...storage.flags]);
  expect(await verify()).toEqual({ code: 0, output: expect.stringContaining('6 records') });

  if (storage.adminUrl) expect((await pangat(['verify', '--database-url', storage.adminUrl])).code).toBe(0);

  // Each fault comes earlier in the check than the last, so none needs undoing.
  const tamperings = [
    ["update day_totals set amount_minor = 1 where dimension = 'sales'", 'the total "sales" of'],
    ['delete from ledger where sequence = 6', 'record 6 is missing'],
    [`update orders set document = '{' where id = '${third.id}'`, `order ${third.id} was altered`],
    ["update orders set document = replace(document, '24690', '24600')", `removed in order ${second.id}`],
    [
      "update ledger set body = replace(body, '24690', '24600') where sequence = 4",
      `record 4 (invoice ${second.invoice_number}`,
    ],
    ['delete from ledger where sequence = 2', 'record 2 is missing'],
    ["update ledger set business_date = '2020-01-01' where sequence = 1", 'record 1 (payment'],
  ];
  for (const [sql, named] of tamperings) {
    await storage.sql(sql);
    expect(await verify()).toEqual({ code: 1, output: expect.stringContaining(named) });
  }
});
