import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { expect, inject, test } from 'vitest';
import { sumSales } from '../../src/server/modules/sales-facts/catch-up.ts';
import { tellOfUnread } from '../../src/server/modules/support/tell.ts';
import { CONTENTS } from '../../src/server/modules/takeout/contents.ts';
import { salesFiles } from '../../src/server/modules/takeout/sales-files.ts';
import { exportedTables } from '../../src/server/modules/takeout/tables.ts';
import { TENANT_TABLES } from '../../src/server/platform/database/schema.ts';
import { client, hire, signUp } from '../support/client.ts';
import { addItem, expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { tradeMessily } from './sales-figures-support.ts';

const server = useServer();
const EVER = 'from=2020-01-01&to=2030-12-31';
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const HISTORY = `Date,Bill,Item,Qty,Rate,Tax\n2025-03-14 13:00,1,Tea,1.5,20,1.5\n2025-03-15 01:00,1,=Dal,2,110,11
2025-03-16,2,Tea,-1,20,1\n${'2025-03-17,,Tea,1,20,1\n'.repeat(30)}`;

const readerFor = (owner) => (work) => server.services.database.report(owner.user.restaurantId, work);
const filesIn = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, Buffer.from(content)]));
const rowsIn = (bytes) => parse(bytes, { bom: true, columns: true });

async function figuresOf(owner) {
  const { rows } = await owner.ok.get(`/api/analytics/sales-by?by=day&${EVER}`);
  const { rows: items } = await owner.ok.get(`/api/analytics/sales-by?by=item&${EVER}`);
  return {
    days: rows.map((day) =>
      ['key', 'orders', 'total', 'tax_total', 'refunds', 'refunded_tax'].map((name) => day[name]),
    ),
    items: Object.fromEntries(items.map(({ key, quantity }) => [key, quantity])),
  };
}

/** Runs `around` in place of each long read. */
async function withReports(around, work) {
  const { database } = server.services;
  const { report } = database;
  database.report = (...given) => around(() => report(...given));
  try {
    return await work();
  } finally {
    database.report = report;
  }
}

// Before accepting a change with `vitest -u`, see that no new column holds a secret. If one does, add it to left-out.ts.
test('every table and column is either exported and described, or named as left out', async () => {
  const tables = await exportedTables(readerFor(await signUp(server.url)), '');
  const names = tables.map(({ name }) => name);
  const all = await server.storage.sql(
    inject('postgresSocket')
      ? 'select tablename as name from pg_tables where schemaname = current_schema()'
      : "select name from sqlite_master where type = 'table'",
  );
  const others = all.map(({ name }) => name).filter((name) => !names.includes(name) && !/migration/.test(name));
  const lines = [
    ...tables.map(({ path, columns, leftOut }) =>
      [`${path}:`, ...columns, ...leftOut.map((one) => `-${one}`)].join(' '),
    ),
    ...others.sort().map((name) => `-${name}${TENANT_TABLES.includes(name) ? '' : ' (shared)'}`),
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('takeout-columns.txt');
  expect(Object.keys(CONTENTS).sort()).toEqual(names);
  for (const { columns, documents } of tables) expect(columns).toEqual(expect.arrayContaining(documents));
});

test('the zip has every row and no secret, and its sheets bring a new restaurant to the same totals', async () => {
  const stranger = await signUp(server.url);
  await addItem(stranger, 10, { name: 'Not ours' });
  const { owner } = await tradeMessily(server, 3, () => sumSales(server.services));
  const item = await addItem(owner, 10, { name: '@Lassi' });
  await owner.ok.put(`/api/menu/${item.id}/picture`, PNG);
  await owner.ok.post('/api/customers', { phone: '98200 12301', name: '=1+1', birthday: '04-03' });
  await owner.ok.post('/api/staff', { name: 'Demo Cashier', role: 'cashier', pin: '4827' });
  await owner.ok.post('/api/orders/import', HISTORY);
  const { id: undone } = await owner.ok.post('/api/orders/import', 'Date,Item,Price\n2024-01-01,Undone dish,5\n');
  await owner.ok.post(`/api/sales-imports/${undone}/undo`);
  await server.storage.sql(
    `update subscriptions set status = 'expired' where restaurant_id = '${owner.user.restaurantId}'`,
  );

  const { bytes, headers } = await owner.get('/api/export');
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="pangat-export-2026-06-0\d\.zip"$/);
  const files = filesIn(bytes);
  const everything = Buffer.concat(Object.values(files)).toString();
  for (const table of await exportedTables(readerFor(owner), owner.user.staffId)) {
    const stored = await readerFor(owner)((scope) => table.rowsIn(scope).selectAll().execute());
    const rows = table.path.endsWith('.json') ? JSON.parse(files[table.path]) : rowsIn(files[table.path]);
    expect([table.name, rows.length]).toEqual([table.name, stored.length]);
    const secret = table.leftOut.filter((column) => /hash|salt|sealed|_url/.test(column));
    for (const row of stored)
      for (const column of secret) if (row[column]) expect(everything).not.toContain(row[column]);
    expect(files['README.txt'].toString()).toContain(table.path);
  }
  expect(everything).not.toMatch(/\$argon2|pg[sdpk]\.[\w-]+\.|Not ours|Undone dish/);
  expect([everything.includes(owner.email), everything.includes(stranger.email)]).toEqual([true, false]);
  expect(JSON.parse(files['records/ledger.json'])[0].body).toHaveProperty('kind');
  expect(files[`pictures/${rowsIn(files['records/pictures.csv'])[0].id}.png`]).toEqual(PNG);
  expect(rowsIn(files['customers.csv'])).toContainEqual(expect.objectContaining({ name: "'=1+1" }));

  const parts = [];
  for await (const { content } of salesFiles(readerFor(owner), 1)) {
    let text = '';
    for await (const piece of content) text += piece;
    parts.push(text);
  }
  const [whole] = Object.keys(files).filter((name) => name.startsWith('sales/'));
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.flatMap(rowsIn)).toEqual(rowsIn(files[whole]));
  expect(rowsIn(files[whole]).map((row) => row.Item)).toEqual(expect.arrayContaining(["'=Dal", 'Refund']));

  const moved = await signUp(server.url);
  expect(await moved.ok.post('/api/menu/import', files['menu.csv'])).toMatchObject({ created: 4 });
  await moved.ok.post('/api/customers/import', files['customers.csv']);
  expect(await moved.ok.get('/api/customers?search=12301')).toMatchObject([{ name: '=1+1', birthday: '04-03' }]);
  for (const part of parts) expect((await moved.ok.post('/api/orders/import', part)).skipped).toEqual([]);
  const figures = await figuresOf(owner);
  expect(figures.days.flat()).not.toContain(undefined);
  expect(await figuresOf(moved)).toEqual(figures);
});

test('a link downloads once, within a minute, while its maker is signed in, and is logged', async () => {
  const owner = await signUp(server.url);
  const visitor = client(server.url);
  const link = async () => (await owner.ok.post('/api/export/link')).url;
  const [used, late] = [await link(), await link()];
  expect(filesIn((await visitor.get(used)).bytes)).toHaveProperty(['README.txt']);
  for (const url of [used, `${used}=`, `${late.slice(0, -9)}`])
    expectRefusal(await visitor.get(url), 404, 'link_expired');
  server.now += 60_000;
  expectRefusal(await visitor.get(late), 404, 'link_expired');
  const logged = (await owner.ok.get('/api/audit')).filter(({ action }) => action === 'Exported everything');
  expect(logged).toHaveLength(1);
  expect(JSON.stringify(logged)).toContain('Test Owner');

  const orphaned = await link();
  await owner.ok.post('/api/auth/logout');
  expect((await visitor.get(orphaned)).status).toBe(401);
});

test('it is refused to somebody kept to one outlet, and after ten in an hour', async () => {
  const owner = await signUp(server.url);
  const branch = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const role = await owner.ok.post('/api/roles', { name: 'Mover', permissions: ['data.export', 'data.import'] });
  const mover = await hire(owner, 'custom', { custom_role_id: role.id, outlet_ids: [branch.id] });
  expect((await mover.get('/api/export')).body.message).toBe('The export holds outlets where you do not work');
  server.services.rateLimits = true;
  try {
    for (let count = 0; count < 10; count++) await owner.ok.post('/api/export/link');
    expect((await owner.get('/api/export')).status).toBe(429);
  } finally {
    server.services.rateLimits = false;
  }
});

test('a failure midway cuts the connection, and what had arrived is no zip', async () => {
  const owner = await signUp(server.url);
  const arrived = [];
  const failing = (goOn) => (arrived.length > 3 ? Promise.reject(new Error('The disk is gone')) : goOn());
  const downloading = withReports(failing, async () => {
    const { body } = await fetch(`${server.url}/api/export`, { headers: { authorization: `Bearer ${owner.token}` } });
    for await (const chunk of body) arrived.push(chunk);
  });
  await expect(downloading).rejects.toThrow('terminated');
  expect(() => unzipSync(Buffer.concat(arrived))).toThrow('invalid zip data');
  expect(server.log.splice(0).join()).toContain('The disk is gone');
});

test('a download under way is cut when its maker loses access', async () => {
  const owner = await signUp(server.url);
  const { url } = await owner.ok.post('/api/export/link');
  let reads = 0;
  async function signingOut(goOn) {
    if (++reads === 10) {
      await owner.ok.post('/api/auth/logout');
      server.now += 5_000;
    }
    return goOn();
  }
  const downloading = withReports(
    signingOut,
    async () => (await (await fetch(server.url + url)).arrayBuffer()).byteLength,
  );
  await expect(downloading).rejects.toThrow('terminated');
  expect(reads).toBe(10);
});

test("mail does not give away what somebody else's chat with support is about", async () => {
  const owner = await signUp(server.url);
  await (await hire(owner, 'manager')).ok.post('/api/support/chats', { text: 'About my own pay' });
  server.now += 3_600_000;
  await tellOfUnread(server.services);
  const files = filesIn((await owner.get('/api/export')).bytes);
  expect(rowsIn(files['records/mail.csv']).map(({ kind }) => kind)).toContain('support_message');
  expect(Object.keys(files).filter((name) => files[name].includes('About my own pay'))).toEqual([]);
});

test('a client that hangs up ends the reading', async () => {
  const owner = await signUp(server.url);
  let [reads, readsAtHangUp] = [0, 0];
  const counting = (goOn) => {
    reads += 1;
    return goOn();
  };
  await withReports(counting, async () => {
    const headers = { authorization: `Bearer ${owner.token}` };
    const response = await new Promise((resolve) => request(`${server.url}/api/export`, { headers }, resolve).end());
    response.destroy();
    readsAtHangUp = reads;
    let seen = -1;
    while (seen !== reads) {
      seen = reads;
      await sleep(50);
    }
  });
  expect(reads - readsAtHangUp).toBeLessThan(TENANT_TABLES.length / 2);
});
