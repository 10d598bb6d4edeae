import { fieldRefusal, Refusal, tooFast } from '../http/refusal.ts';
import { answerJobs, jobQueue, WorkerFailure } from '../worker.ts';
import { FileError } from './file-error.ts';

const MAX_WAITING = 20;

const LIMITS = {
  heapMb: 1_024,
  timeMs: 60_000,
  // A preview is soon followed by another, or by the import.
  idleMs: 15_000,
};

type Outcome<Result> =
  { result: Result } | { refusal: Pick<FileError, 'status' | 'field' | 'code' | 'message' | 'data'> };

/** One file at a time, in a thread with a cap on its memory, so that no file can stall a till. */
export function fileJobs<Job, Result>(
  workerName: string,
  callerUrl: string,
  timeMs: number = LIMITS.timeMs,
): (job: Job) => Promise<Result> {
  const files = jobQueue<Job, Outcome<Result>>(workerName, callerUrl, { ...LIMITS, timeMs });
  return async (job) => {
    if (files.waiting() >= MAX_WAITING) throw tooFast('files are waiting to be read', 10_000);
    const outcome = await files.run(job).catch((error) => {
      if (!(error instanceof WorkerFailure) || error.reason === 'crash') throw error;
      throw fieldRefusal(413, 'file', 'too_large', 'This file takes too much memory or time to read. Split it up');
    });
    if ('result' in outcome) return outcome.result;
    const { status, field, code, message, data } = outcome.refusal;
    throw new Refusal(status, code, message, { fields: { [field]: message }, ...(data && { data }) });
  };
}

/** The thread's side of `fileJobs`. A `FileError` becomes a refusal. */
export function answerFileJobs<Job, Result>(work: (job: Job) => Promise<Result>): void {
  answerJobs(async (job: Job): Promise<Outcome<Result>> => {
    try {
      return { result: await work(job) };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const { status, field, code, message, data } = error;
      return { refusal: { status, field, code, message, data } };
    }
  });
}
