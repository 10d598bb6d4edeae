import pLimit, { type LimitFunction } from 'p-limit';
import pg from 'pg';
import type { Engine, Execute, Work } from './engine.ts';
import { statementSender } from './postgres-statements.ts';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;
const WRITERS_PER_TENANT = 4;
/** A frozen server must not hold an outlet for long, nor others wait on it for ever. */
const PATIENCE = "set local lock_timeout = '10s'; set local idle_in_transaction_session_timeout = '30s'";
/** Its pages go to the disk a few at a time, or the system would write them all at once while a sale waits to commit. */
const DRAFTING = "set local synchronous_commit = off; set local backend_flush_after = '256kB'";
const MIGRATION_LOCK = 7_264_281;
const TENANT_ROLE = 'pangat_tenant';

/** Counts and sums arrive as text by default. Every one of ours is a safe integer. */
function types(): pg.TypeOverrides {
  const overrides = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) overrides.setTypeParser(type, Number);
  return overrides;
}

/** Row-level security does not bind a superuser, so one of those works under a plain role. */
async function grantTenantRole(execute: Execute): Promise<void> {
  await execute(`do $$ begin
    begin create role ${TENANT_ROLE} nologin; exception when duplicate_object or unique_violation then null; end;
    if not pg_has_role('${TENANT_ROLE}', 'member') then grant ${TENANT_ROLE} to current_user; end if;
    execute format('grant usage on schema %I to ${TENANT_ROLE}', current_schema());
    execute format('grant select, insert, update, delete on all tables in schema %I to ${TENANT_ROLE}', current_schema());
  end $$`);
}

/** A tenant's writers mostly wait for one row, and must not take every connection to do it. */
function takingTurns(write: Engine['write']): Engine['write'] {
  const queues = new Map<string, { limit: LimitFunction; users: number }>();
  return (tenantId, work) => {
    const queue = queues.get(tenantId) ?? { limit: pLimit(WRITERS_PER_TENANT), users: 0 };
    queues.set(tenantId, queue);
    queue.users += 1;
    return queue.limit(() => write(tenantId, work)).finally(() => --queue.users === 0 && queues.delete(tenantId));
  };
}

export async function openPostgres(url: string): Promise<Engine> {
  const options = { max: POOL_SIZE, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, types: types(), pipeline: true };
  const pool = new pg.Pool({ connectionString: url, ...options });
  // A dropped connection fails the query that is on it; without listeners it would also end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));

  const send = statementSender();

  async function transaction<Result>(opening: string, work: Work<Result>): Promise<Result> {
    const client = await pool.connect();
    let finished = false;
    let broken = false;
    try {
      // Not awaited first: the opening and the first statement travel together.
      const [, result] = await Promise.all([
        send(client, opening),
        work(async (sql, parameters) => {
          if (finished) throw new Error('The transaction has ended');
          return (await send(client, sql, parameters)).rows;
        }),
      ]);
      finished = true;
      const { command } = await client.query('commit');
      if (command !== 'COMMIT') throw new Error('The transaction was rolled back');
      return result;
    } catch (error) {
      finished = true;
      await client.query('rollback').catch(() => {
        broken = true;
      });
      throw error;
    } finally {
      client.release(broken);
    }
  }

  const { rows } = await pool
    .query('select rolsuper or rolbypassrls as unbound from pg_roles where rolname = current_user')
    .catch(async (error) => {
      await pool.end();
      throw error;
    });
  const unbound: boolean = rows[0].unbound;

  const alter: Engine['alter'] = (work) =>
    transaction(`begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`, async (execute) => {
      const result = await work(execute);
      if (unbound) await grantTenantRole(execute);
      return result;
    });
  // The tables may have been made by somebody else, with no need of the role.
  if (unbound) await alter(async () => undefined);

  // These settings last only for the transaction, so that none can outlive it on a pooled connection.
  const asTenant =
    (begin: string): Engine['read'] =>
    (tenantId, work) => {
      const role = unbound ? `set local role ${TENANT_ROLE};` : '';
      return transaction(`${begin}; ${role} set local pangat.tenant = ${pg.escapeLiteral(tenantId)}`, work);
    };

  return {
    dialect: 'postgres',
    read: asTenant('begin read only'),
    report: asTenant('begin isolation level repeatable read read only'),
    write: takingTurns(asTenant(`begin; ${PATIENCE}`)),
    draft: asTenant(`begin; ${PATIENCE}; ${DRAFTING}`),
    alter,
    close: () => pool.end(),
  };
}
