import { findPostgres } from '../scripts/programs.js';
import { startPostgres } from '../test/support/postgres.ts';

/** Calls `report(name, postgresSocket?)` for the database that `--database` chose, or for each. */
export async function onDatabases(chosen, report) {
  if (![undefined, 'sqlite', 'postgres'].includes(chosen)) throw new Error('--database is sqlite or postgres');
  if (chosen !== 'postgres') await report('SQLite');
  if (chosen === 'sqlite') return;
  if (!findPostgres()) return console.log('\nPostgreSQL was left out: install it, or set PANGAT_TEST_POSTGRES_BIN.');
  const postgres = await startPostgres();
  await report('PostgreSQL', postgres.socketFolder).finally(postgres.stop);
}
