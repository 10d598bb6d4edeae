import type { PrintReport } from '../../../protocol/routes/print-agent.ts';
import { canReroute } from '../../../protocol/routes/printers.ts';
import { instantOf } from '../../platform/clock.ts';
import { FAILURES_BEFORE_FALLBACK, restAfter } from './rules.ts';
import {
  changeJobs,
  changePrinter,
  findJob,
  type Place,
  type Printer,
  type PrintJob,
  printersOf,
  waitingJobs,
} from './store.ts';

/** Its next copy says that it may be a repeat. A drawer is not opened on a guess. */
async function doubt(place: Place, job: PrintJob, giveUp: boolean, nowMs: number): Promise<void> {
  const ends = job.status === 'waiting' && (giveUp || job.kind === 'drawer');
  await changeJobs(place, [job], { possible_repeat: 1, ...(ends && { status: 'failed', expires_at_ms: nowMs }) });
}

/** Its own jobs go to its fallback and those that it was lent go home, so each prints on whichever recovers first. */
async function fallBack(place: Place, printer: Printer, printers: readonly Printer[]): Promise<boolean> {
  const stuck = (await waitingJobs(place)).filter((job) => job.printer_id === printer.id && canReroute(job));
  const nextFor = ({ home_printer_id: home }: PrintJob): string | null =>
    home === printer.id ? printer.fallback_printer_id : home;
  let moved = false;
  for (const { id } of printers) {
    const jobs = stuck.filter((job) => nextFor(job) === id);
    await changeJobs(place, jobs, { printer_id: id });
    moved ||= jobs.length > 0;
  }
  return moved;
}

/** A report that is repeated, or that an attempt since has overtaken, changes nothing. */
export async function recordReport(place: Place, report: PrintReport, nowMs: number): Promise<void> {
  const { scope, outletId } = place;
  const [job, printers] = await Promise.all([findJob(place, report.job_id), printersOf(place)]);
  if (!job || job.attempts !== report.attempt || job.status === 'printed') return;
  const printer = printers.find((one) => one.leased_job_id === job.id);
  const { fault } = report;
  const freed = { leased_job_id: null, fault, paper_low: report.paper_low ? 1 : 0 } as const;

  if (fault === null) {
    const at = instantOf(nowMs);
    await changeJobs(place, [job], { status: 'printed', printed_at: at, printer_id: printer?.id ?? job.printer_id });
    if (printer)
      await changePrinter(place, printer.id, { ...freed, failures: 0, busy_until_ms: 0, last_printed_at: at });
    if (job.attempts > 1 || printer?.fault !== null) scope.announce(outletId);
    return;
  }
  if (!printer) return;
  const failures = printer.failures + 1;
  await changePrinter(place, printer.id, { ...freed, failures, busy_until_ms: nowMs + restAfter(failures) });
  // A printer that takes every job and confirms none must not be fed copies for half an hour.
  if (report.sent) await doubt(place, job, job.possible_repeat === 1, nowMs);
  const moved = failures >= FAILURES_BEFORE_FALLBACK && (await fallBack(place, printer, printers));
  if (moved || failures <= FAILURES_BEFORE_FALLBACK || fault !== printer.fault) scope.announce(outletId);
}

export async function recordLapse(place: Place, printer: Printer, nowMs: number): Promise<void> {
  const job = await findJob(place, printer.leased_job_id ?? '');
  if (job) await doubt(place, job, false, nowMs);
  await changePrinter(place, printer.id, { leased_job_id: null });
}
