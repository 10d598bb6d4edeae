import { existsSync } from 'node:fs';
import { type Database, openDatabase, type Storage } from '../server/platform/database/database.ts';
import { sqliteFile } from '../server/platform/database/sqlite.ts';

type Work = (database: Database) => Promise<void>;

export async function withDatabase(storage: Storage, work: Work): Promise<void> {
  const database = await openDatabase(storage);
  await work(database)
    .catch((error: Error & { code?: string }) => {
      const isBehind = error.code === '42P01' || error.message.startsWith('no such table');
      throw isBehind ? new Error('The database is not up to date. Run "pangat migrate" first') : error;
    })
    .finally(database.close);
}

/** Opening would make an empty database, and a mistyped folder would pass. */
export async function withExistingDatabase(storage: Storage, work: Work): Promise<void> {
  if (!storage.databaseUrl && !existsSync(sqliteFile(storage.dataDir)))
    throw new Error(`There is no database in ${storage.dataDir}`);
  await withDatabase(storage, work);
}
