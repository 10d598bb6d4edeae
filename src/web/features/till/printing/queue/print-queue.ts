import { Dexie, liveQuery, type Table } from 'dexie';
import { v7 as uuid } from 'uuid';
import type { Slip } from '../../../../../domain/printing/slip.ts';
import { exclusively } from '../../../../platform/device/exclusively.ts';
import { messageOf } from '../../text.ts';

const MAX_WAITING = 200;
const RETRY_MS = 3_000;
/** After this a slip waits to be asked for, so that last night's ticket is not cooked in the morning. */
const TRYING_MS = 15 * 60_000;
const GIVEN_UP = 'After 15 minutes, the till has stopped trying to print';
/** A drawer must not spring open when nobody is standing at it. */
const DRAWER_MS = 10_000;

export interface NewJob {
  slip: Slip;
  kick: boolean;
  /** A network printer, or null for the one on this till. */
  printerId: string | null;
  staffId: string;
}

export interface Job extends NewJob {
  id: string;
  triedUntilMs: number;
  /** Some of it may already be on paper. */
  started: boolean;
  problem: string | null;
}

export interface PrintQueue {
  /** Rejects if the jobs could not be saved. */
  add: (jobs: readonly NewJob[]) => Promise<void>;
  retry: () => Promise<void>;
  /** Removes jobs, and gives those that had not printed meanwhile. */
  withdraw: (jobs: readonly Job[]) => Promise<Job[]>;
  /** Runs a task while no job is using the till's printer. */
  betweenJobs: (task: () => Promise<void>) => Promise<void>;
  waiting: () => readonly Job[];
  subscribe: (listener: () => void) => () => void;
}

interface Ports {
  deliver: (job: Job, onStart: () => Promise<unknown>) => Promise<void>;
  onDrawerFailed: (problem: string) => void;
}

/** A network that hangs must not hold up the printer on the counter, so each has a line of its own. */
const LANES = ['attached', 'network'] as const;
type Lane = (typeof LANES)[number];
const laneOf = (job: NewJob): Lane => (job.printerId === null ? 'attached' : 'network');

/** Slips are kept on the device until they are printed, in order, by whichever tab gets to them. */
export function openPrintQueue(name: string, { deliver, onDrawerFailed }: Ports): PrintQueue {
  const database = new Dexie(name);
  database.version(1).stores({ jobs: 'id' });
  const table: Table<Job, string> = database.table('jobs');
  const listeners = new Set<() => void>();
  const busy = new Set<Lane>();
  let waiting: readonly Job[] = [];

  async function kickOnce(job: Job): Promise<void> {
    await table.delete(job.id);
    if (Date.now() > job.triedUntilMs) return;
    await deliver(job, async () => {}).catch((error) => onDrawerFailed(messageOf(error)));
  }

  /** False when there is no more to do for now. */
  async function printNext(lane: Lane): Promise<boolean> {
    const jobs = (await table.toArray()).filter((job) => laneOf(job) === lane);
    const live = jobs.filter(({ triedUntilMs }) => Date.now() <= triedUntilMs);
    const job = jobs.find(({ kick }) => kick) ?? live[0];
    const blame = (all: Job[], problem: string): Promise<unknown> =>
      table.bulkUpdate(all.map(({ id }) => ({ key: id, changes: { problem } })));

    const missed = jobs.filter((one) => !one.kick && one.problem !== GIVEN_UP && !live.includes(one));
    if (missed.length > 0) await blame(missed, GIVEN_UP);
    if (!job) return false;
    if (job.kick) return kickOnce(job).then(() => true);
    try {
      await deliver(job, () => table.update(job.id, { started: true }));
    } catch (error) {
      await blame(live, messageOf(error));
      return false;
    }
    await table.delete(job.id);
    return true;
  }

  const inTurn = <T>(lane: Lane, task: () => Promise<T>): Promise<T> => exclusively(`${name}-${lane}`, task);

  async function drain(lane: Lane): Promise<void> {
    try {
      while (await inTurn(lane, () => printNext(lane)));
    } catch {
      // Storage failed. The jobs are still there, and the next round tries again.
    }
  }

  function wake(lanes: readonly Lane[], evenIfBusy: boolean): void {
    for (const lane of new Set(lanes)) {
      if (busy.has(lane) && !evenIfBusy) continue;
      busy.add(lane);
      void drain(lane).then(() => busy.delete(lane));
    }
  }

  liveQuery(() => table.toArray()).subscribe({
    next(jobs) {
      waiting = jobs.filter(({ kick }) => !kick);
      for (const listener of listeners) listener();
    },
    error: () => {},
  });
  setInterval(() => wake(waiting.map(laneOf), false), RETRY_MS);

  return {
    async add(jobs) {
      if (waiting.length >= MAX_WAITING) throw new Error(`${MAX_WAITING} slips are already waiting`);
      await table.bulkAdd(
        jobs.map((job) => {
          const triedUntilMs = Date.now() + (job.kick ? DRAWER_MS : TRYING_MS);
          return { ...job, id: uuid(), triedUntilMs, started: false, problem: null };
        }),
      );
      wake(jobs.map(laneOf), true);
    },
    async retry() {
      const triedUntilMs = Date.now() + TRYING_MS;
      await table.bulkUpdate(waiting.map(({ id }) => ({ key: id, changes: { triedUntilMs } })));
      await Promise.all(LANES.map(drain));
    },
    async withdraw(jobs) {
      const taken: Job[] = [];
      for (const lane of new Set(jobs.map(laneOf))) {
        const ids = jobs.filter((job) => laneOf(job) === lane).map(({ id }) => id);
        await inTurn(lane, async () => {
          taken.push(...(await table.bulkGet(ids)).flatMap((job) => job ?? []));
          await table.bulkDelete(ids);
        });
      }
      return taken;
    },
    betweenJobs: (task) => inTurn('attached', task),
    waiting: () => waiting,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
