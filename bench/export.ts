// The server's peak memory while it exports two restaurants, one ten times the size of the other.
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { signUp } from '../test/support/client.ts';
import { serve } from '../test/support/process.ts';
import { newStorage } from '../test/support/storage.ts';
import { enrolTill } from '../test/support/till.ts';
import { onDatabases } from './databases.ts';
import { historyFile } from './history-file.ts';
import { post } from './load.ts';

/** One sale at a till for each this many imported lines, so that the records grow as the sheets do. */
const LINES_PER_SALE = 100;
const SALES_PER_SYNC = 10;
/** The client stops reading for this long, which would fill the memory of a server that did not wait. */
const PAUSE_MS = 3_000;

const { values } = parseArgs({
  options: { lines: { type: 'string', default: '1000000' }, database: { type: 'string' } },
});
const most = Number(values.lines);
if (!Number.isInteger(most / 10) || most <= 0) throw new Error('--lines must be a multiple of ten above zero');
if (process.platform !== 'linux') throw new Error("Peak memory is read from Linux's /proc");

function megabytes(pid, field) {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

async function withServer(storage, work) {
  const server = await serve([...storage.flags, '--log-level', 'warn']);
  return work(server).finally(() => server.stop());
}

async function fill(url, lines) {
  const file = historyFile({ lines, days: Math.ceil((365 * lines) / 1e6), lastDate: '2025-12-31' });
  const owner = await signUp(url);
  await owner.ok.post('/api/orders/import', file.bytes);
  const items = await Promise.all(
    [320, 65, 49].map((price) => owner.ok.post('/api/menu', { name: `At ${price}`, price })),
  );
  const till = await enrolTill(owner, Date.now);
  let { cursor } = till.known;
  for (let sold = 0; sold < lines / LINES_PER_SALE; sold += SALES_PER_SYNC) {
    for (let sale = 0; sale < SALES_PER_SYNC; sale++) till.settle(till.open(items));
    till.orders.clear();
    const sync = { cursor, oldestSequence: 1, commands: till.outbox.splice(0) };
    cursor = (await post(`${url}/api/sync`, till.device.credential, sync)).feed.cursor;
  }
  return owner.token;
}

async function download(url, token) {
  const response = await new Promise((resolve, reject) => {
    request(`${url}/api/export`, { headers: { authorization: `Bearer ${token}` } }, resolve)
      .on('error', reject)
      .end();
  });
  if (response.statusCode !== 200) throw new Error(`The export was refused: ${response.statusCode}`);
  await sleep(PAUSE_MS);
  let bytes = 0;
  for await (const chunk of response) bytes += chunk.length;
  return bytes;
}

async function report(database, postgresSocket?) {
  for (const lines of [most / 10, most]) {
    const storage = await newStorage(postgresSocket);
    try {
      const token = await withServer(storage, ({ url }) => fill(url, lines));
      // A new process, whose peak owes nothing to the import.
      await withServer(storage, async ({ url, pid }) => {
        const [before, began] = [megabytes(pid, 'VmRSS'), performance.now()];
        const bytes = await download(url, token);
        const figures = [bytes / 2 ** 20, (performance.now() - began) / 1000, before, megabytes(pid, 'VmHWM')];
        console.log(`| ${database} | ${lines} | ${figures.map((figure) => figure.toFixed(1)).join(' | ')} |`);
      });
    } finally {
      await storage.remove();
    }
  }
}

console.log(`Node ${process.version}; ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Database | Lines | Zip, MB | Seconds | Memory before, MB | Peak, MB |\n|---|--:|--:|--:|--:|--:|');
await onDatabases(values.database, report);
