import type { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { startWorker } from '../worker.ts';
import type { Execute, Work } from './engine.ts';

export interface SqliteReporter {
  report<Result>(work: Work<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** Runs reports one after another in a thread of their own, started when the first is asked for. */
export function threadedReporter(file: string): SqliteReporter {
  const waiting: { resolve(rows: unknown[]): void; reject(error: Error): void }[] = [];
  let worker: Worker | null = null;
  const oneAtATime = pLimit(1);

  function start(): Worker {
    const started = startWorker('sqlite-report-worker', import.meta.url, { workerData: file });
    started.on('message', ({ rows, failure }: { rows?: unknown[]; failure?: string }) => {
      const next = waiting.shift();
      if (rows) next?.resolve(rows);
      else next?.reject(new Error(failure));
    });
    started.on('error', (error) => {
      worker = null;
      for (const { reject } of waiting.splice(0)) reject(error);
    });
    return started;
  }

  const execute: Execute = (sql, parameters) =>
    new Promise((resolve, reject) => {
      worker ??= start();
      waiting.push({ resolve, reject });
      worker.postMessage({ sql, parameters });
    });

  async function inSnapshot<Result>(work: Work<Result>): Promise<Result> {
    await execute('begin');
    try {
      return await work(execute);
    } finally {
      if (worker) await execute('rollback');
    }
  }

  return {
    report: (work) => oneAtATime(() => inSnapshot(work)),
    close: () => oneAtATime(async () => void (await worker?.terminate())),
  };
}
