import { once } from 'node:events';
import pLimit from 'p-limit';
import { fieldRefusal, tooFast } from '../../../platform/http/refusal.ts';
import { startWorker } from '../../../platform/worker.ts';
import type { MenuFile, MenuFileItem, MenuFileOptions } from './menu-file.ts';

const HEAP_LIMIT_MB = 1_024;
const TIME_LIMIT_MS = 60_000;
const MAX_WAITING = 20;

type ReadJob = { bytes: Uint8Array; options: MenuFileOptions };
type WriteJob = { items: Omit<MenuFileItem, 'row'>[]; format: 'csv' | 'xlsx' };
export type MenuFileJob = ReadJob | WriteJob;
export type MenuFileOutcome =
  { result: MenuFile | Uint8Array } | { refusal: { status: number; field: string; code: string; message: string } };

const oneAtATime = pLimit(1);

async function run(job: MenuFileJob): Promise<MenuFile | Uint8Array> {
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_LIMIT_MB };
  const worker = startWorker('menu-file-worker', import.meta.url, { workerData: job, resourceLimits });
  const [outcome] = (await once(worker, 'message', { signal: AbortSignal.timeout(TIME_LIMIT_MS) })
    .catch((error) => {
      if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY' && error.code !== 'ABORT_ERR') throw error;
      throw fieldRefusal(413, 'file', 'too_large', 'This file takes too much memory or time to read. Split it up');
    })
    .finally(() => worker.terminate())) as [MenuFileOutcome];
  if ('result' in outcome) return outcome.result;
  const { status, field, code, message } = outcome.refusal;
  throw fieldRefusal(status, field, code, message);
}

/** One file at a time, in a thread with a cap on its memory, so that no file can stall a till. */
export function inWorker(job: ReadJob): Promise<MenuFile>;
export function inWorker(job: WriteJob): Promise<Uint8Array>;
export async function inWorker(job: MenuFileJob): Promise<MenuFile | Uint8Array> {
  if (oneAtATime.pendingCount >= MAX_WAITING) throw tooFast('files are waiting to be read', 10_000);
  return oneAtATime(run, job);
}
