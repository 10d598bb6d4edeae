import { existsSync } from 'node:fs';
import { parentPort, Worker, type WorkerOptions } from 'node:worker_threads';
import pLimit from 'p-limit';

/**
 * Starts the worker `name` that sits beside the calling module: as JavaScript in a build, and through tsx when the
 * source is run, unless the tests have bundled it.
 */
export function startWorker(name: string, callerUrl: string, options: WorkerOptions): Worker {
  if (!callerUrl.endsWith('.ts')) return new Worker(new URL(`${name}.js`, callerUrl), options);
  const bundled = process.env.PANGAT_TEST_WORKERS?.concat(`/${name}.js`);
  if (bundled && existsSync(bundled)) return new Worker(bundled, { ...options, execArgv: [] });
  const source = JSON.stringify(new URL(`${name}.ts`, callerUrl).href);
  const loader = `import('tsx/esm/api').then((tsx) => tsx.tsImport(${source}, ${source}))`;
  return new Worker(loader, { ...options, eval: true, execArgv: [] });
}

const FAILURES = { time: 'ran out of time', memory: 'ran out of memory', crash: 'crashed' };

/** A job that its thread did not finish. The next job gets a new thread. */
export class WorkerFailure extends Error {
  readonly reason: keyof typeof FAILURES;

  constructor(name: string, reason: keyof typeof FAILURES, cause?: unknown) {
    super(`${name} ${FAILURES[reason]}`, { cause });
    this.reason = reason;
  }
}

interface JobLimits {
  heapMb: number;
  /** For one job, from when its turn comes. */
  timeMs: number;
  /** How long the thread is kept for another job. */
  idleMs: number;
}

export interface JobQueue<Job, Result> {
  run(job: Job): Promise<Result>;
  waiting(): number;
}

function resultOf<Result>(name: string, worker: Worker, job: unknown, timeMs: number): Promise<Result> {
  let forget = (): void => {};
  return new Promise<Result>((resolve, reject) => {
    const onError = (error: NodeJS.ErrnoException): void =>
      reject(new WorkerFailure(name, error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'memory' : 'crash', error));
    const onExit = (code: number): void => onError(new Error(`It ended with code ${code}`));
    // This timer is also what keeps the process running until the job is done.
    const timer = setTimeout(() => reject(new WorkerFailure(name, 'time')), timeMs);
    forget = () => {
      clearTimeout(timer);
      worker.off('message', resolve).off('error', onError).off('exit', onExit);
    };
    worker.on('message', resolve).on('error', onError).on('exit', onExit).postMessage(job);
  }).finally(() => forget());
}

/** Runs jobs one at a time in a thread that calls `answerJobs`, so that none can stall a till. */
export function jobQueue<Job, Result>(name: string, callerUrl: string, limits: JobLimits): JobQueue<Job, Result> {
  const oneAtATime = pLimit(1);
  let current: Worker | null = null;
  let idleTimer: NodeJS.Timeout | undefined;

  function start(): Worker {
    const worker = startWorker(name, callerUrl, { resourceLimits: { maxOldGenerationSizeMb: limits.heapMb } });
    // An error between jobs has nobody to go to, and unheard it would end the server.
    const retire = (): void => {
      if (current === worker) current = null;
    };
    return worker.on('error', retire).on('exit', retire);
  }

  async function end(worker: Worker): Promise<void> {
    if (current === worker) current = null;
    await worker.terminate();
  }

  async function run(job: Job): Promise<Result> {
    clearTimeout(idleTimer);
    current ??= start();
    const worker = current;
    const result = await resultOf<Result>(name, worker, job, limits.timeMs).catch(async (error) => {
      await end(worker);
      throw error;
    });
    // An idle thread must not hold up a shutdown.
    worker.unref();
    idleTimer = setTimeout(end, limits.idleMs, worker).unref();
    return result;
  }

  return { run: (job) => oneAtATime(run, job), waiting: () => oneAtATime.pendingCount };
}

/** The thread's side of `jobQueue`. Whatever `work` throws ends the thread, as a crash. */
export function answerJobs<Job, Result>(work: (job: Job) => Promise<Result>): void {
  parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await work(job)));
}
