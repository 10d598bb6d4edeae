import { rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { sqliteFile } from '../../src/server/platform/database/sqlite.ts';
import { newPostgresDatabase } from './postgres.ts';
import { temporaryFolder } from './process.ts';

/** Empty storage: PostgreSQL when given its socket (a copy of `template`, if any), SQLite otherwise. `sql` goes behind the server's back. */
export async function newStorage(postgresSocket?, template?) {
  const dataDir = temporaryFolder();
  const remove = () => rmSync(dataDir, { recursive: true, force: true });
  if (postgresSocket) {
    const { url, adminUrl, drop } = await newPostgresDatabase(postgresSocket, template);
    // Some tests read every table at once, and there are more of those than PostgreSQL takes connections.
    const pool = new pg.Pool({ connectionString: adminUrl, max: 4, allowExitOnIdle: true }).on('error', () => {});
    const sql = async (statement) => (await pool.query(statement)).rows;
    return { dataDir, databaseUrl: url, adminUrl, flags: ['--database-url', url], sql, remove, drop };
  }
  // Statements given together share a connection, since each new one reads the whole schema.
  let database = null;
  async function sql(statement) {
    if (!database) {
      database = new Sqlite(sqliteFile(dataDir));
      queueMicrotask(() => {
        database.close();
        database = null;
      });
    }
    const prepared = database.prepare(statement);
    return prepared.reader ? prepared.all() : void prepared.run();
  }
  return { dataDir, flags: ['--data-dir', dataDir], sql, remove };
}
