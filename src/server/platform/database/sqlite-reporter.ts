import pLimit from 'p-limit';
import type { Work } from './engine.ts';
import { sqliteThread } from './sqlite-thread.ts';

export interface SqliteReporter {
  report<Result>(work: Work<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** Runs reports one after another in a thread of their own, started when the first is asked for. */
export function threadedReporter(file: string): SqliteReporter {
  const { execute, isRunning, close } = sqliteThread(file, 'read');
  const oneAtATime = pLimit(1);

  async function inSnapshot<Result>(work: Work<Result>): Promise<Result> {
    await execute('begin');
    try {
      return await work(execute);
    } finally {
      if (isRunning()) await execute('rollback');
    }
  }

  return { report: (work) => oneAtATime(() => inSnapshot(work)), close: () => oneAtATime(close) };
}
