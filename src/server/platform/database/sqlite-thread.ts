import type { Worker } from 'node:worker_threads';
import { startWorker } from '../worker.ts';
import type { Execute } from './engine.ts';

export interface SqliteThread {
  execute: Execute;
  isRunning(): boolean;
  close(): Promise<void>;
}

/** A connection in a thread of its own, started by the first statement. */
export function sqliteThread(file: string, mode: 'read' | 'write'): SqliteThread {
  const waiting: { resolve(rows: unknown[]): void; reject(error: Error): void }[] = [];
  let worker: Worker | null = null;

  function start(): Worker {
    const started = startWorker('sqlite-report-worker', import.meta.url, { workerData: { file, mode } });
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

  return {
    execute: (sql, parameters) =>
      new Promise((resolve, reject) => {
        worker ??= start();
        waiting.push({ resolve, reject });
        worker.postMessage({ sql, parameters });
      }),
    isRunning: () => worker !== null,
    close: async () => void (await worker?.terminate()),
  };
}
