import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine } from './engine.ts';
import { connectSqlite } from './sqlite-connection.ts';
import { threadedReporter } from './sqlite-reporter.ts';
import { groupCommitter } from './sqlite-writer.ts';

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

  return {
    dialect: 'sqlite',
    read: (_, work) => work(async (sql, parameters) => reading.run(sql, parameters)),
    report: (_, work) => reporter.report(work),
    write: (_, work) => writer.write(work),
    alter: writer.write,
    async close() {
      await Promise.all([writer.idle(), reporter.close()]);
      reading.close();
      writing.close();
    },
  };
}
