import { fieldRefusal, tooFast } from '../../../platform/http/refusal.ts';
import { jobQueue, WorkerFailure } from '../../../platform/worker.ts';
import type { MenuFile, MenuFileItem, MenuFileOptions } from './menu-file.ts';

const MAX_WAITING = 20;

type ReadJob = { bytes: Uint8Array; options: MenuFileOptions };
type WriteJob = { items: Omit<MenuFileItem, 'row'>[]; format: 'csv' | 'xlsx' };
export type MenuFileJob = ReadJob | WriteJob;
export type MenuFileOutcome =
  { result: MenuFile | Uint8Array } | { refusal: { status: number; field: string; code: string; message: string } };

const files = jobQueue<MenuFileJob, MenuFileOutcome>('menu-file-worker', import.meta.url, {
  heapMb: 1_024,
  timeMs: 60_000,
  // A preview is soon followed by another, or by the import.
  idleMs: 15_000,
});

async function run(job: MenuFileJob): Promise<MenuFile | Uint8Array> {
  const outcome = await files.run(job).catch((error) => {
    if (!(error instanceof WorkerFailure) || error.reason === 'crash') throw error;
    throw fieldRefusal(413, 'file', 'too_large', 'This file takes too much memory or time to read. Split it up');
  });
  if ('result' in outcome) return outcome.result;
  const { status, field, code, message } = outcome.refusal;
  throw fieldRefusal(status, field, code, message);
}

/** One file at a time, in a thread with a cap on its memory, so that no file can stall a till. */
export function inWorker(job: ReadJob): Promise<MenuFile>;
export function inWorker(job: WriteJob): Promise<Uint8Array>;
export async function inWorker(job: MenuFileJob): Promise<MenuFile | Uint8Array> {
  if (files.waiting() >= MAX_WAITING) throw tooFast('files are waiting to be read', 10_000);
  return run(job);
}
