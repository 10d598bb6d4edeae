import { FAULT_WORDS, type PrinterView, type PrintJobView } from '../../../protocol/routes/printers.ts';
import type { Services } from '../../platform/services.ts';
import { agentView } from './agents.ts';
import { isLeased, isLive, LIFETIME_MS } from './rules.ts';
import { type Place, type Printer, type PrintJob, printersOf } from './store.ts';

/** One stumble, which the next attempt mends, is not worth a warning. */
const FAULT_PATIENCE_MS = 1_000;
const PATIENCE_MS = 5_000;

export type PrinterSettings = Omit<PrinterView, 'fault' | 'paper_low' | 'last_printed_at' | 'waiting_jobs'>;

/** What every view of a queue is drawn from. */
export interface Situation {
  printers: Printer[];
  /** A server or an agent is there to drive them. */
  driven: boolean;
  nowMs: number;
}

export async function situationOf(services: Services, place: Place): Promise<Situation> {
  const [printers, { online }] = await Promise.all([printersOf(place), agentView(services, place)]);
  return { printers, driven: online, nowMs: services.clock() };
}

export function settingsOf(printer: Printer): PrinterSettings {
  const { id, name, address, paper, fallback_printer_id } = printer;
  return {
    id,
    name,
    address,
    paper,
    stations: JSON.parse(printer.stations),
    other_stations: printer.other_stations === 1,
    receipts: printer.receipts === 1,
    drawer: printer.drawer === 1,
    fallback_printer_id,
  };
}

export function printerView(printer: Printer, waiting: readonly PrintJob[], { driven, nowMs }: Situation): PrinterView {
  return {
    ...settingsOf(printer),
    fault: driven ? printer.fault : 'no_agent',
    paper_low: printer.paper_low === 1,
    last_printed_at: printer.last_printed_at,
    waiting_jobs: waiting.filter((job) => job.printer_id === printer.id && isLive(job, nowMs)).length,
  };
}

function statusOf(job: PrintJob, { printers, nowMs }: Situation): PrintJobView['status'] {
  if (job.status !== 'waiting') return job.status;
  const isOut = isLeased(
    job,
    printers.filter((printer) => printer.busy_until_ms > nowMs),
  );
  if (isOut) return 'printing';
  return isLive(job, nowMs) ? 'waiting' : 'failed';
}

function problemOf(job: PrintJob, printer: Printer | undefined, situation: Situation): string | null {
  const { driven, nowMs } = situation;
  const status = statusOf(job, situation);
  const fault = driven ? printer?.fault : 'no_agent';
  const cause = fault && `${printer?.name} ${FAULT_WORDS[fault]}`;
  // Once it is given up, the warning stays for as long again as the job was tried.
  if (status === 'failed') {
    const isRecent = nowMs < job.expires_at_ms + LIFETIME_MS[job.kind];
    return isRecent ? `${cause || `${printer?.name} did not print it`}. It is no longer being tried` : null;
  }
  if (status !== 'waiting' && status !== 'printing') return null;
  const waitedMs = nowMs - job.queued_at_ms;
  if (cause && waitedMs >= FAULT_PATIENCE_MS) return cause;
  return waitedMs >= PATIENCE_MS ? `${printer?.name} has not printed it yet` : null;
}

export function jobView(job: PrintJob, situation: Situation): PrintJobView {
  const { id, kind, title, printer_id, home_printer_id, attempts, order_id, ticket_id, staff_id } = job;
  const printer = situation.printers.find((one) => one.id === printer_id);
  const home = situation.printers.find((one) => one.id === home_printer_id);
  return {
    id,
    kind,
    title,
    status: statusOf(job, situation),
    printer_id,
    printer_name: printer?.name ?? '',
    rerouted_from: home_printer_id === printer_id ? null : (home?.name ?? 'a removed printer'),
    possible_repeat: job.possible_repeat === 1,
    attempts,
    problem: problemOf(job, printer, situation),
    order_id,
    ticket_id,
    staff_id,
    created_at: job.created_at,
    printed_at: job.printed_at,
  };
}
