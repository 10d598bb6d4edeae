import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine } from './engine.ts';
import { connectSqlite } from './sqlite-connection.ts';
import { threadedReporter } from './sqlite-reporter.ts';
import { sqliteThread } from './sqlite-thread.ts';
import { groupCommitter } from './sqlite-writer.ts';

/** Well short of the 4 MB of log at which a commit would stop to copy it into the database, on the tills' thread. */
const DRAFTS_PER_CHECKPOINT = 12;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'pangat.sqlite');
}

export function openSqlite(dataDir: string): Engine {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = sqliteFile(dataDir);
  const writing = connectSqlite(file, 'write');
  // Readers have their own connection, so that they never see a sale that is not yet on disk.
  const reading = connectSqlite(file, 'read');
  const writer = groupCommitter(writing);
  const reporter = threadedReporter(file);
  const checkpointer = sqliteThread(file, 'write');
  let checkpointing: Promise<unknown> = Promise.resolve();
  let drafts = 0;

  return {
    dialect: 'sqlite',
    read: (_, work) => work(async (sql, parameters) => reading.run(sql, parameters)),
    report: (_, work) => reporter.report(work),
    write: (_, work) => writer.write(work),
    async draft(_, work) {
      if (++drafts % DRAFTS_PER_CHECKPOINT === 0) {
        checkpointing = checkpointer.execute('pragma wal_checkpoint(passive)');
        await checkpointing;
      }
      return writer.write(work, true);
    },
    alter: writer.write,
    async close() {
      await Promise.all([writer.idle(), reporter.close(), checkpointing.catch(() => undefined)]);
      await checkpointer.close();
      reading.close();
      writing.close();
    },
  };
}
