// Times the dashboard's periods over a long history, once as sold here and once imported.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { findPostgres } from '../scripts/programs.js';
import { addDays } from '../src/domain/outlet/business-date.ts';
import { signUp } from '../test/support/client.ts';
import { startPostgres } from '../test/support/postgres.ts';
import { serve } from '../test/support/process.ts';
import { addItem, sell } from '../test/support/selling.ts';
import { newStorage } from '../test/support/storage.ts';
import { historyFile, ITEMS } from './history-file.ts';
import { medianAndWorst } from './stopwatch.ts';

const PERIODS = ['7d', '30d', '90d', '365d', '999d'];
const REPEATS = 9;
const LINES = 1_000_000;

const { values } = parseArgs({ options: { days: { type: 'string', default: '2000' }, database: { type: 'string' } } });
const days = Number(values.days);
if (!Number.isInteger(days) || days < 1) throw new Error('--days must be a whole number above zero');
if (![undefined, 'sqlite', 'postgres'].includes(values.database)) throw new Error('--database is sqlite or postgres');

const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index));

/** A busy day's rows in the books, with every dish sold. Their number does not grow with the lines sold. */
const KEYS = {
  item: numbered(ITEMS, (index) => `D${index}`),
  hour: numbered(16, (index) => String(index + 8).padStart(2, '0')),
  tax: ['CGST 25000', 'SGST 25000', 'CGST 90000', 'SGST 90000', 'VAT 100000'],
  credited_tax: ['CGST 25000', 'SGST 25000'],
  adjustment: ['discount', 'service_charge', 'round_off'],
  order_type: ['dine_in', 'takeaway', 'delivery'],
  channel: ['swiggy', 'zomato'],
  payment: ['cash', 'card', 'upi', 'platform', 'account'],
  refund: ['cash', 'upi'],
  charge: ['packing', 'delivery'],
  drawer: ['paid_in', 'paid_out', 'expense', 'no_sale', 'variance'],
  ...Object.fromEntries(['sales', 'credit', 'void', 'reprint', 'staff_meal'].map((name) => [name, ['']])),
};

/** Ringing up a million lines would take the bench many minutes, so it writes the totals that they would leave. */
async function asSoldHere(storage, owner, lastDate) {
  const [{ id: outletId }] = await owner.ok.get('/api/outlets');
  const place = `'${owner.user.restaurantId}', '${outletId}'`;
  const figures = 'currency, dimension, key, count, amount_minor, extra_minor';
  const dates = numbered(days, (back) => `('${addDays(lastDate, -back)}')`).reverse();
  const keys = Object.entries(KEYS).flatMap(([dimension, all]) => all.map((key) => `('${dimension}', '${key}')`));
  await storage.sql(`with dates (date) as (values ${dates}), keys (dimension, key) as (values ${keys})
    insert into day_totals (tenant_id, outlet_id, business_date, ${figures})
    select ${place}, date, 'INR', dimension, key, 5, 50000, 0 from dates cross join keys order by date`);
  await storage.sql(`insert into month_totals (tenant_id, outlet_id, month, ${figures})
    select ${place}, substr(business_date, 1, 8) || '01', currency, dimension, key, sum(count), sum(amount_minor), 0
    from day_totals group by 3, 4, 5, 6`);
  await storage.sql(
    `insert into sales_sources (tenant_id, outlet_id, source, is_shown, sequence) values (${place}, '', 1, 0)`,
  );
}

async function asImported(_storage, { url, token }, lastDate) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'text/csv' };
  const body = historyFile({ lines: LINES, days, lastDate }).bytes;
  const answer = await fetch(`${url}/api/orders/import`, { method: 'POST', headers, body });
  if (!answer.ok) throw new Error(`The import was refused: ${await answer.text()}`);
}

async function report(database, postgresSocket?) {
  const storage = await newStorage(postgresSocket);
  const server = await serve([...storage.flags, '--log-level', 'warn']);
  try {
    for (const [history, fill] of Object.entries({ 'Sold here': asSoldHere, Imported: asImported })) {
      const owner = await signUp(server.url);
      const ask = (period) => owner.ok.get(`/api/analytics/dashboard?period=${period}`);
      await fill(storage, owner, addDays((await ask('1d')).to, -1));
      if (postgresSocket) await storage.sql('analyze');
      // So that this month is behind, as it nearly always is.
      await sell(owner, [await addItem(owner, 100)]);
      const cells = [];
      for (const period of PERIODS) {
        const times = [];
        for (let run = 0; run < REPEATS; run++) {
          const began = performance.now();
          if ((await ask(period)).orders < 2) throw new Error('The history is not in the dashboard');
          times.push(performance.now() - began);
        }
        const { median, worst } = medianAndWorst(times);
        cells.push(`${median.toFixed(0)} (${worst.toFixed(0)})`);
      }
      console.log(`| ${database} | ${history} | ${cells.join(' | ')} |`);
    }
  } finally {
    await server.stop();
    await storage.remove();
  }
}

console.log(
  `${days} days; median ms (worst of ${REPEATS}); Node ${process.version}; ${cpus().length} × ${cpus()[0].model}\n`,
);
console.log(`| Database | History | ${PERIODS.join(' | ')} |\n|---|---|${'--:|'.repeat(PERIODS.length)}`);
if (values.database !== 'postgres') await report('SQLite');
if (values.database !== 'sqlite' && findPostgres()) {
  const postgres = await startPostgres();
  await report('PostgreSQL', postgres.socketFolder).finally(postgres.stop);
}
