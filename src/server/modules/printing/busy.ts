// A hint of which queues are worth reading. It is set and cleared under the outlet's lock, with the jobs themselves.
import { type Database, NO_TENANT } from '../../platform/database/database.ts';
import { isLive } from './rules.ts';
import { type Place, printersOf, waitingJobs } from './store.ts';

const FRESH_MS = 250;

const lastRead = new WeakMap<Database, { atMs: number; outletIds: Promise<Set<string>> }>();

async function setBusy({ scope, outletId }: Place, busy: 0 | 1): Promise<void> {
  await scope.shared
    .updateTable('printing_outlets')
    .set({ busy })
    .where('outlet_id', '=', outletId)
    .where('busy', '!=', busy)
    .execute();
}

export function markBusy(place: Place): Promise<void> {
  return setBusy(place, 1);
}

export async function markIfIdle(place: Place, nowMs: number): Promise<void> {
  const [printers, waiting] = await Promise.all([printersOf(place), waitingJobs(place)]);
  if (printers.some(({ leased_job_id }) => leased_job_id !== null) || waiting.some((job) => isLive(job, nowMs))) return;
  await setBusy(place, 0);
}

async function busyOutlets(database: Database): Promise<Set<string>> {
  const rows = await database.read(NO_TENANT, ({ shared }) =>
    shared.selectFrom('printing_outlets').select('outlet_id').where('busy', '=', 1).execute(),
  );
  return new Set(rows.map(({ outlet_id }) => outlet_id));
}

/** One read answers for every outlet that this server waits on. */
export async function isBusy(database: Database, outletId: string): Promise<boolean> {
  let last = lastRead.get(database);
  if (!last || performance.now() - last.atMs > FRESH_MS) {
    last = { atMs: performance.now(), outletIds: busyOutlets(database) };
    lastRead.set(database, last);
  }
  return (await last.outletIds).has(outletId);
}
