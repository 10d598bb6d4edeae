// Imports a long history over HTTP, then times reports on it, and a till while each of those runs.
import { request } from 'node:http';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { SALES_DIMENSIONS } from '../src/domain/insight/dimensions.ts';
import { addDays } from '../src/domain/outlet/business-date.ts';
import { REPORT_FORMATS, REPORT_IDS } from '../src/domain/reports/catalogue.ts';
import { signUp } from '../test/support/client.ts';
import { serve } from '../test/support/process.ts';
import { newStorage } from '../test/support/storage.ts';
import { enrolTill } from '../test/support/till.ts';
import { onDatabases } from './databases.ts';
import { historyFile, ITEMS } from './history-file.ts';
import { post } from './load.ts';
import { medianAndWorst } from './stopwatch.ts';

const TILLS = 4;
const WARM_UP_MS = 3_000;
const REPEATS = 5;

const { values } = parseArgs({
  options: {
    lines: { type: 'string', default: '1000000' },
    days: { type: 'string', default: '365' },
    seconds: { type: 'string', default: '15' },
    rate: { type: 'string', default: '40' },
    database: { type: 'string' },
  },
});
const [lines, days, seconds, rate] = [values.lines, values.days, values.seconds, values.rate].map(Number);
if (![lines, days, seconds, rate].every((number) => Number.isInteger(number) && number > 0)) {
  throw new Error('--lines, --days, --seconds and --rate must be whole numbers above zero');
}
/** Each till's, so that together they make `rate` sales a second. */
const SALE_EVERY_MS = (1000 * TILLS) / rate;

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function tillOf(owner, items) {
  const till = await enrolTill(owner, Date.now);
  let { cursor } = till.known;
  return async () => {
    till.settle(till.open(items));
    till.orders.clear();
    const sync = { cursor, oldestSequence: 1, commands: till.outbox.splice(0) };
    cursor = (await post(`${owner.url}/api/sync`, till.device.credential, sync)).feed.cursor;
  };
}

/** Sales keep to a timetable and are timed from when they were due, so a stall counts against every sale that it delays. */
async function p99During(tills, work) {
  const times = [];
  let isOver = false;
  const selling = tills.map(async (sell, index) => {
    for (let due = performance.now() + (index * SALE_EVERY_MS) / TILLS; !isOver; due += SALE_EVERY_MS) {
      await sleep(Math.max(0, due - performance.now()));
      const began = Math.min(due, performance.now());
      await sell();
      times.push(performance.now() - began);
    }
  });
  const ending = work().finally(() => {
    isOver = true;
  });
  await Promise.all([ending, ...selling]);
  return times.sort((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1];
}

/** Not by fetch, which copies the file and would hold up the tills in this process. */
function upload({ url, token }, bytes) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'text/csv', 'content-length': bytes.length };
  return new Promise((resolve, reject) => {
    request(`${url}/api/orders/import`, { method: 'POST', headers }, async (response) => {
      const answer = Buffer.concat(await response.toArray()).toString();
      if (response.statusCode < 300) resolve(JSON.parse(answer).data);
      else reject(new Error(`The import was refused: ${response.statusCode} ${answer}`));
    })
      .on('error', reject)
      .end(bytes);
  });
}

function reportsOf(year) {
  const behind = (by, key) => [`Bills behind one ${by}`, `bills?by=${by}&key=${key}&limit=50&${year}`];
  return [
    ['Sales', `sales?${year}`],
    ['Menu', `menu?${year}`],
    ...SALES_DIMENSIONS.map((by) => [`By ${by}`, `sales-by?by=${by}&${year}`]),
    ['By item, one channel', `sales-by?by=item&channel=swiggy&${year}`],
    ...REPORT_IDS.map((report) => [`Report ${report}`, `report?report=${report}&${year}`]),
    ...REPORT_FORMATS.map((format) => [`Report day, as ${format}`, `report/file?report=day&format=${format}&${year}`]),
    ['Leakage', `leakage?${year}`],
    ['Staff performance', `../performance?${year}`],
    ['Leakage evidence', `leakage/evidence?kind=discount&limit=50&${year}`],
    behind('item', `D${ITEMS - 1}`),
    behind('hour', 22),
  ];
}

async function measure(url, show) {
  const owner = await signUp(url);
  const items = await Promise.all(
    [320, 290, 65, 49].map((price) => owner.ok.post('/api/menu', { name: `At ${price}`, price })),
  );
  const tills = await Promise.all(Array.from({ length: TILLS }, () => tillOf(owner, items)));
  const lastDate = addDays((await owner.ok.get('/api/analytics/dashboard')).to, -1);
  const file = historyFile({ lines, days, lastDate });
  const idle = () => sleep(seconds * 1000);

  await p99During(tills, () => sleep(WARM_UP_MS));
  const alone = await p99During(tills, idle);
  let importMs = 0;
  const importing = await p99During(tills, async () => {
    importMs = await timed(() => upload(owner, file.bytes));
  });
  const { imported } = await owner.ok.get('/api/analytics/sales');
  if (imported.orders !== file.orders || imported.total !== file.total) {
    throw new Error(
      `The file has ${file.orders} orders for ${file.total}, but reports say ${JSON.stringify(imported)}`,
    );
  }
  show(`Import of ${(file.bytes.length / 1e6).toFixed(1)} MB, s`, importMs / 1000, 60);

  const ask = (path) => owner.ok.get(`/api/analytics/${path}`);
  async function showReport(name, path, targetMs) {
    const times = [];
    for (let run = 0; run < REPEATS; run++) times.push(await timed(() => ask(path)));
    const { median, worst } = medianAndWorst(times);
    show(`${name}, ms`, median, targetMs, worst);
  }
  for (const period of ['7d', '30d', '365d'])
    await showReport(`Dashboard, ${period}`, `dashboard?period=${period}`, 100);
  const reports = reportsOf(`from=${addDays(lastDate, -363)}&to=${addDays(lastDate, 1)}`);
  for (const [name, path] of reports) await showReport(`Year: ${name}`, path, 500);

  const reporting = await p99During(tills, async () => {
    const end = performance.now() + seconds * 1000;
    for (let run = 0; performance.now() < end; run++) await ask(reports[run % reports.length][1]);
  });
  show("Till's p99 alone, ms", alone);
  show("Till's p99 during the import, × alone", importing / alone, 2);
  show("Till's p99 during reports, × alone", reporting / alone, 2);
}

async function report(database, postgresSocket?) {
  const show = (name, figure, target?, worst?) => {
    const verdict = target === undefined ? '' : `${target}${figure > target ? ', missed' : ''}`;
    console.log(`| ${database} | ${name} | ${figure.toFixed(1)} | ${worst?.toFixed(1) ?? ''} | ${verdict} |`);
  };
  const storage = await newStorage(postgresSocket);
  const server = await serve([...storage.flags, '--log-level', 'warn']);
  try {
    await measure(server.url, show);
  } finally {
    await server.stop();
    await storage.remove();
  }
}

console.log(`${lines} lines over ${days} days; Node ${process.version}; ${cpus().length} × ${cpus()[0].model}\n`);
console.log(`| Database | Measure | Figure | Worst of ${REPEATS} | Target |\n|---|---|--:|--:|--:|`);
await onDatabases(values.database, report);
