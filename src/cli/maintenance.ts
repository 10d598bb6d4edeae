import { existsSync } from 'node:fs';
import { verifyBooks } from '../server/modules/books/verify.ts';
import { type Database, openDatabase, type Storage } from '../server/platform/database/database.ts';
import { sqliteFile } from '../server/platform/database/sqlite.ts';

async function withDatabase(storage: Storage, work: (database: Database) => Promise<void>): Promise<void> {
  const database = await openDatabase(storage);
  await work(database).finally(database.close);
}

export function migrate(storage: Storage): Promise<void> {
  return withDatabase(storage, async (database) => {
    const applied = await database.migrate();
    console.log(applied.length === 0 ? 'The database is up to date.' : `Applied ${applied.join(', ')}.`);
  });
}

export async function verify(storage: Storage): Promise<void> {
  // Opening would make an empty database, and a mistyped folder would pass.
  if (!storage.databaseUrl && !existsSync(sqliteFile(storage.dataDir)))
    throw new Error(`There is no database in ${storage.dataDir}`);
  await withDatabase(storage, async (database) => {
    let outlets = 0;
    for await (const { name, outletId, records, head, fault } of verifyBooks(database)) {
      outlets += 1;
      if (fault) process.exitCode = 1;
      console.log(fault ? `FAULT ${name} (${outletId}): ${fault}` : `ok    ${name}: ${records} records, head ${head}`);
    }
    console.log(
      `Checked ${outlets} ${outlets === 1 ? 'outlet' : 'outlets'}: ${process.exitCode ? 'NOT intact' : 'intact'}.`,
    );
  });
}
