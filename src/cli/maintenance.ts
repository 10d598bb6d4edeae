import { verifyBooks } from '../server/modules/books/verify.ts';
import type { Storage } from '../server/platform/database/database.ts';
import { printable } from './printable.ts';
import { withDatabase, withExistingDatabase } from './with-database.ts';

export function migrate(storage: Storage): Promise<void> {
  return withDatabase(storage, async (database) => {
    const applied = await database.migrate();
    console.log(applied.length === 0 ? 'The database is up to date.' : `Applied ${applied.join(', ')}.`);
  });
}

export function verify(storage: Storage): Promise<void> {
  return withExistingDatabase(storage, async (database) => {
    let outlets = 0;
    for await (const { name, outletId, records, head, fault } of verifyBooks(database)) {
      outlets += 1;
      if (fault) process.exitCode = 1;
      const line = fault ? `FAULT ${name} (${outletId}): ${fault}` : `ok    ${name}: ${records} records, head ${head}`;
      console.log(printable(line));
    }
    console.log(
      `Checked ${outlets} ${outlets === 1 ? 'outlet' : 'outlets'}: ${process.exitCode ? 'NOT intact' : 'intact'}.`,
    );
  });
}
