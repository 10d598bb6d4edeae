// Paid orders a second and their 99th percentile, on both databases, beside a floor measured in the same run.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { findPostgres } from '../scripts/programs.js';
import { signUp } from '../test/support/client.ts';
import { startPostgres } from '../test/support/postgres.ts';
import { listening, serve } from '../test/support/process.ts';
import { newStorage } from '../test/support/storage.ts';
import { enrolTill } from '../test/support/till.ts';
import { measure, post } from './load.ts';

const CLIENTS = 16;
const PRICES = [320, 290, 65, 49];
const { values } = parseArgs({ options: { seconds: { type: 'string', default: '8' } } });
const TIMING = { warmUpSeconds: 3, seconds: Number(values.seconds) };

const each = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

async function restaurant(url) {
  const owner = await signUp(url, { gstin: '27AAPFU0939F1ZV', default_tax_rate: 5, cash_rounding: 1 });
  const items = await each(PRICES.length, (index) =>
    owner.ok.post('/api/menu', { name: `Dish ${index}`, price: PRICES[index] }),
  );
  return { owner, items };
}

/** Two calls, each durable before the next: the order, which goes to the kitchen, and the payment, which invoices it. */
function overRest({ owner: { url, token }, items }) {
  const body = { order_type: 'takeaway', items: items.map(({ id }) => ({ menu_item_id: id, quantity: 1 })) };
  return async () => {
    const order = await post(`${url}/api/orders`, token, body);
    await post(`${url}/api/payments`, token, { order_id: order.id, method: 'cash', amount: order.total });
  };
}

/** One exchange, which also brings back what the outlet's other tills have sold. */
async function fromTill({ owner, items }) {
  const till = await enrolTill(owner, Date.now);
  let { cursor } = till.known;
  return async () => {
    till.settle(till.open(items));
    till.orders.clear();
    const request = { cursor, oldestSequence: 1, commands: till.outbox.splice(0) };
    cursor = (await post(`${owner.url}/api/sync`, till.device.credential, request)).feed.cursor;
  };
}

async function pangat(flags, outlets, clientFor) {
  const server = await serve([...flags, '--log-level', 'warn']);
  try {
    const restaurants = await each(outlets, () => restaurant(server.url));
    const result = await measure(await each(CLIENTS, (index) => clientFor(restaurants[index % outlets])), TIMING);
    const reports = await each(outlets, (index) => restaurants[index].owner.ok.get('/api/analytics/sales'));
    const booked = reports.reduce((sum, { orders }) => sum + orders, 0);
    if (booked !== result.made) throw new Error(`${result.made} sales were made, but ${booked} are in the books`);
    return result;
  } finally {
    await server.stop();
  }
}

async function floor(flags, outlets) {
  const server = await listening(['--import', 'tsx', 'bench/floor.ts', ...flags]);
  const items = PRICES.map((price, index) => ({ id: `dish-${index}`, quantity: 1, price: price * 100 }));
  const clients = await each(
    CLIENTS,
    (index) => () => post(`${server.url}/sales`, '', { outlet: `outlet-${index % outlets}`, items }),
  );
  return measure(clients, TIMING).finally(server.stop);
}

const SERVERS = {
  floor,
  'Pangat, REST': (flags, outlets) => pangat(flags, outlets, overRest),
  'Pangat, till': (flags, outlets) => pangat(flags, outlets, fromTill),
};

async function report(database, postgresSocket?) {
  for (const outlets of [1, CLIENTS]) {
    let base = null;
    for (const [name, run] of Object.entries(SERVERS)) {
      const storage = await newStorage(postgresSocket);
      const result = await run(storage.flags, outlets).finally(storage.remove);
      base ??= result;
      const figures = (key) => `${result[key].toFixed(0)} | ${(result[key] / base[key]).toFixed(2)}`;
      console.log(`| ${database} | ${outlets} | ${name} | ${figures('perSecond')} | ${figures('p99')} |`);
    }
  }
}

console.log(
  `${CLIENTS} clients, ${TIMING.seconds} s each; Node ${process.version}; ${cpus().length} × ${cpus()[0].model}\n`,
);
console.log(
  '| Database | Outlets | Server | Paid orders/s | × floor | p99 ms | × floor |\n|---|--:|---|--:|--:|--:|--:|',
);
await report('SQLite');
if (findPostgres()) {
  const postgres = await startPostgres();
  await report('PostgreSQL', postgres.socketFolder).finally(postgres.stop);
} else {
  console.log('\nPostgreSQL was left out: install it, or set PANGAT_TEST_POSTGRES_BIN.');
}
