import { parentPort, workerData } from 'node:worker_threads';
import { connectSqlite } from './sqlite-connection.ts';

const connection = connectSqlite(workerData.file, workerData.mode);

parentPort?.on('message', ({ sql, parameters }: { sql: string; parameters?: unknown[] }) => {
  try {
    parentPort?.postMessage({ rows: connection.run(sql, parameters) });
  } catch (error) {
    parentPort?.postMessage({ failure: String(error) });
  }
});
