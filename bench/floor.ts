// The least that any server could do for a sale: a bare Fastify route making its inserts, durably, with no checks.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import Fastify from 'fastify';
import pg from 'pg';

const [flag, location] = process.argv.slice(2);

const SCHEMA = `
  create table counters (outlet text primary key, last integer not null);
  create table orders (id text primary key, outlet text not null, total integer not null);
  create table lines (order_id text, item text, quantity integer, price integer, primary key (order_id, item));
  create table tickets (order_id text primary key, items text not null);
  create table payments (id text primary key, order_id text not null, amount integer not null);
  create table invoices (outlet text, number integer, order_id text not null, primary key (outlet, number));`;

/** The statements of one sale, each given the first row of the one before. */
function* sale({ outlet, items }) {
  const id = randomUUID();
  const total = items.reduce((sum, item) => sum + item.quantity * item.price, 0);
  yield ['insert into orders values (?, ?, ?)', [id, outlet, total]];
  const lines = items.map((item) => [id, item.id, item.quantity, item.price]);
  yield [`insert into lines values ${lines.map(() => '(?, ?, ?, ?)')}`, lines.flat()];
  yield ['insert into tickets values (?, ?)', [id, JSON.stringify(items)]];
  yield ['insert into payments values (?, ?, ?)', [randomUUID(), id, total]];
  const { last } = yield [
    'insert into counters values (?, 1) on conflict (outlet) do update set last = counters.last + 1 returning last',
    [outlet],
  ];
  yield ['insert into invoices values (?, ?, ?)', [outlet, last, id]];
  return { id, number: last };
}

function onSqlite() {
  const database = new Sqlite(join(location, 'floor.sqlite'));
  database.exec(`pragma journal_mode = WAL; pragma synchronous = FULL; ${SCHEMA}`);
  const prepared = new Map();
  return database.transaction((statements) => {
    let step = statements.next();
    while (!step.done) {
      const [sql, values] = step.value;
      const statement = prepared.get(sql) ?? prepared.set(sql, database.prepare(sql)).get(sql);
      step = statements.next(statement.reader ? statement.get(values) : statement.run(values));
    }
    return step.value;
  });
}

async function onPostgres() {
  const pool = new pg.Pool({ connectionString: location, max: 10 });
  await pool.query(SCHEMA);
  return async (statements) => {
    const client = await pool.connect();
    await client.query('begin');
    let step = statements.next();
    while (!step.done) {
      const [sql, values] = step.value;
      let count = 0;
      step = statements.next(
        (
          await client.query(
            sql.replaceAll('?', () => `$${++count}`),
            values,
          )
        ).rows[0],
      );
    }
    await client.query('commit');
    client.release();
    return step.value;
  };
}

const commit = flag === '--database-url' ? await onPostgres() : onSqlite();
const app = Fastify();
app.post('/sales', async ({ body }) => ({ success: true, data: await commit(sale(body)) }));
console.log(`The floor is ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
