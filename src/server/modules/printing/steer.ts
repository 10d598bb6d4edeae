// What a person may do about a job that has not printed. Each gives the job's id.
import { DRAWER_SLIP } from '../../../domain/printing/slip.ts';
import { canReroute } from '../../../protocol/routes/printers.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import { markBusy } from './busy.ts';
import { isLive, LIFETIME_MS } from './rules.ts';
import {
  announceChange,
  changeJobs,
  changePrinter,
  findJob,
  type Place,
  type Printer,
  type PrintJob,
  printerAmong,
  printersOf,
  waitingJobs,
} from './store.ts';

export async function requireJob(place: Place, id: string): Promise<PrintJob> {
  const job = await findJob(place, id);
  if (!job) throw notFound('That print job');
  return job;
}

async function unprintedJob(place: Place, id: string): Promise<PrintJob> {
  const job = await requireJob(place, id);
  if (job.status === 'printed') throw clash('id', 'already_printed', 'That has already printed');
  return job;
}

async function requeue(place: Place, job: PrintJob, printer: Printer, nowMs: number): Promise<void> {
  const times = { queued_at_ms: nowMs, expires_at_ms: nowMs + LIFETIME_MS[job.kind] };
  // A till cancels a job in order to print it itself.
  const possible_repeat = job.status === 'cancelled' ? 1 : job.possible_repeat;
  await changeJobs(place, [job], { status: 'waiting', printer_id: printer.id, possible_repeat, ...times });
  await markBusy(place);
  if (printer.leased_job_id === null) await changePrinter(place, printer.id, { busy_until_ms: 0 });
  announceChange(place);
}

/** The list of jobs is the record of who opened a drawer. */
export function drawerTitle({ name }: Caller): string {
  return `${DRAWER_SLIP.title} for ${name}`;
}

export async function retryJob(place: Place, id: string, caller: Caller, nowMs: number): Promise<string> {
  const job = await unprintedJob(place, id);
  if (job.kind === 'drawer') await changeJobs(place, [job], { staff_id: caller.staffId, title: drawerTitle(caller) });
  await requeue(place, job, printerAmong(await printersOf(place), job.printer_id), nowMs);
  return id;
}

/** A working printer before a faulty one; then its fallback; then one that does the same kind of work. */
function bestOther(job: PrintJob, from: Printer, printers: readonly Printer[]): Printer {
  const isAlike = (one: Printer): boolean =>
    job.kind === 'receipt' ? one.receipts === 1 : one.stations !== '[]' || one.other_stations === 1;
  const merit = (one: Printer): number =>
    (one.fault === null ? 4 : 0) + (one.id === from.fallback_printer_id ? 2 : 0) + (isAlike(one) ? 1 : 0);
  const [best] = printers.filter((one) => one.id !== from.id).sort((one, other) => merit(other) - merit(one));
  if (!best) throw clash('printer_id', 'no_other_printer', 'There is no other printer');
  return best;
}

/** What waits with it goes too, so that one tap clears a dead printer and a void never overtakes its ticket. */
export async function rerouteJob(place: Place, id: string, toId: string | undefined, nowMs: number): Promise<string> {
  const job = await unprintedJob(place, id);
  if (!canReroute(job)) throw badInput('id', 'A test page or a drawer belongs to its own printer', 'cannot_reroute');
  const [printers, waiting] = await Promise.all([printersOf(place), waitingJobs(place)]);
  const from = printerAmong(printers, job.printer_id);
  const to = toId === undefined ? bestOther(job, from, printers) : printerAmong(printers, toId, 'printer_id');
  const stuck = waiting.filter((one) => one.printer_id === from.id && canReroute(one) && isLive(one, nowMs));
  if (isLive(job, nowMs)) await changeJobs(place, stuck, { printer_id: to.id, queued_at_ms: nowMs });
  await requeue(place, job, to, nowMs);
  return id;
}

/** Of two tills that each mean to print it themselves, only the first is told that it may. */
export async function cancelJob(place: Place, id: string): Promise<string> {
  const job = await unprintedJob(place, id);
  if (job.status === 'cancelled') throw clash('id', 'already_cancelled', 'Somebody has already dealt with that');
  await changeJobs(place, [job], { status: 'cancelled' });
  announceChange(place);
  return id;
}
