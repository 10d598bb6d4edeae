// Import this only with `import()`. It is then a file of its own in a build, and so can be its own thread's script.
import { parse } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import pLimit, { type LimitFunction } from 'p-limit';
import type { SlipOptions } from '../../../domain/printing/encode-slip.ts';
import type { Slip } from '../../../domain/printing/slip.ts';
import { DAY_MS } from '../clock.ts';
import { answerJobs, jobQueue } from '../worker.ts';

interface SlipJob {
  slip: Slip;
  options: SlipOptions;
}

/** The bytes, or why there are none. */
type Encoded = Uint8Array | string;

const slips = jobQueue<SlipJob, Encoded>(parse(import.meta.url).name, import.meta.url, {
  heapMb: 256,
  timeMs: 15_000,
  idleMs: DAY_MS,
});
const turns = new Map<string, LimitFunction>();

/** A drawn line takes some milliseconds, which no sale should wait for. Restaurants take turns, a slip each. */
export async function encodeInThread(tenantId: string, job: SlipJob): Promise<Uint8Array> {
  const turn = turns.get(tenantId) ?? pLimit(1);
  turns.set(tenantId, turn);
  const encoded = await turn(slips.run, job);
  if (typeof encoded === 'string') throw new Error(encoded);
  return encoded;
}

if (!isMainThread) {
  answerJobs<SlipJob, Encoded>(({ slip, options }) =>
    import('./encode.ts').then(({ encodeOnServer }) => encodeOnServer(slip, options)).catch((error) => String(error)),
  );
}
