import { z } from 'zod';
import { ROLLS } from '../../domain/printing/slip.ts';
import { endpoint } from '../endpoint.ts';
import { deleted, expecting, flag, id, instant, line, oneOf, paging, queryFlag } from '../fields.ts';
import { readPrinterAddress } from '../printer-address.ts';
import { slipSchema } from '../slip.ts';

export const PRINTER_LIMITS = { printers: 30, stations: 50, waitingJobs: 200 } as const;

/** `no_agent`: this server may not reach printers itself, and no print agent has been heard from lately. */
export const PRINTER_FAULTS = [
  'paper_out',
  'cover_open',
  'printer_error',
  'unreachable',
  'cut_off',
  'no_agent',
] as const;
export type PrinterFault = (typeof PRINTER_FAULTS)[number];

/** Each completes a sentence that starts with the printer's name. */
export const FAULT_WORDS: Record<PrinterFault, string> = {
  paper_out: 'is out of paper',
  cover_open: 'has its cover open',
  printer_error: 'has jammed or overheated',
  unreachable: 'is off or not on the network',
  cut_off: 'stopped answering while printing',
  no_agent: 'cannot be reached, as no print agent is running',
};

const address = line(260).transform((text, context) => {
  const read = readPrinterAddress(text);
  if (typeof read !== 'string') return `${read.host}:${read.port}`;
  context.addIssue({ code: 'custom', message: read });
  return z.NEVER;
});

const printerFields = z.object({
  name: line(40).min(1, 'Required'),
  address,
  paper: oneOf(ROLLS).optional(),
  stations: z
    .array(line(50).min(1, 'Required'), expecting('a list'))
    .max(PRINTER_LIMITS.stations, `At most ${PRINTER_LIMITS.stations} stations`)
    .optional(),
  other_stations: flag.optional(),
  receipts: flag.optional(),
  drawer: flag.optional(),
  fallback_printer_id: id.nullish(),
});

const printerSchema = z.object({
  id: z.string(),
  name: z.string(),
  address: z.string().describe('host:port'),
  paper: z.enum(ROLLS),
  stations: z.array(z.string()),
  other_stations: z.boolean().describe('It also takes the tickets of every station that no printer names'),
  receipts: z.boolean(),
  drawer: z.boolean().describe('A cash drawer is plugged into it'),
  fallback_printer_id: z.string().nullable(),
  fault: z.enum(PRINTER_FAULTS).nullable().describe('What went wrong when it was last tried'),
  paper_low: z.boolean(),
  last_printed_at: instant.nullable(),
  waiting_jobs: z.int(),
});
export type PrinterView = z.output<typeof printerSchema>;

/** The printers on which the server queues a station's tickets. A till need not print those itself while it is online. */
export function printersFor<Printer extends Pick<PrinterView, 'stations' | 'other_stations'>>(
  station: string,
  printers: readonly Printer[],
): Printer[] {
  const named = printers.filter(({ stations }) => stations.some((one) => one.toLowerCase() === station.toLowerCase()));
  return named.length > 0 ? named : printers.filter((printer) => printer.other_stations);
}

export const PRINT_JOB_KINDS = ['ticket', 'void', 'move', 'receipt', 'drawer', 'test'] as const;
export const PRINT_JOB_STATUSES = ['waiting', 'printing', 'printed', 'failed', 'skipped', 'cancelled'] as const;

const jobSchema = z.object({
  id: z.string(),
  kind: z.enum(PRINT_JOB_KINDS),
  title: z.string().describe('For a person, such as "Tandoor ticket for Table 7"'),
  status: z.enum(PRINT_JOB_STATUSES).describe('A failed job has been given up. A skipped one arrived too late'),
  printer_id: z.string(),
  printer_name: z.string(),
  rerouted_from: z.string().nullable().describe('The name of the printer that it was meant for'),
  possible_repeat: z.boolean().describe('An earlier attempt may have printed, and the paper says so'),
  attempts: z.int(),
  problem: z.string().nullable().describe('Set while somebody should act, such as "Tandoor is out of paper"'),
  order_id: z.string().nullable(),
  ticket_id: z.string().nullable(),
  staff_id: z.string().nullable().describe('Who sent it'),
  created_at: instant,
  printed_at: instant.nullable(),
});
export type PrintJobView = z.output<typeof jobSchema>;

/** A drawer and a test page mean something only at their own printer. */
export function canReroute({ kind }: Pick<PrintJobView, 'kind'>): boolean {
  return kind !== 'drawer' && kind !== 'test';
}

export const listPrinters = endpoint({
  method: 'GET',
  path: '/api/printers',
  summary: "The outlet's network printers, what each prints and its state",
  access: 'orders.take',
  devices: true,
  query: z.object(paging),
  response: printerSchema,
  list: true,
});

export const createPrinter = endpoint({
  method: 'POST',
  path: '/api/printers',
  summary: 'Add a network printer',
  access: 'devices.manage',
  body: printerFields,
  response: printerSchema,
  created: true,
});

export const updatePrinter = endpoint({
  method: 'PUT',
  path: '/api/printers/:id',
  summary: 'Change a printer',
  access: 'devices.manage',
  body: printerFields.partial(),
  response: printerSchema,
});

export const deletePrinter = endpoint({
  method: 'DELETE',
  path: '/api/printers/:id',
  summary: 'Remove a printer and its past jobs. Refused while jobs wait for it',
  access: 'devices.manage',
  response: deleted,
});

export const testPrinter = endpoint({
  method: 'POST',
  path: '/api/printers/:id/test',
  summary: 'Queue a test page',
  access: 'devices.manage',
  response: jobSchema,
  created: true,
});

export const printReceipt = endpoint({
  method: 'POST',
  path: '/api/print-jobs/receipt',
  summary: 'Queue a bill, invoice or credit note. Send an Idempotency-Key, so that a repeat prints nothing more',
  access: 'orders.take',
  devices: true,
  body: z.object({
    printer_id: id.optional().describe('Default: the first printer that takes receipts'),
    slip: slipSchema,
  }),
  response: jobSchema,
  created: true,
});

export const openDrawer = endpoint({
  method: 'POST',
  path: '/api/print-jobs/drawer',
  summary: 'Open a cash drawer. If that cannot be done within 10 seconds, it is not done later',
  access: 'payments.take',
  devices: true,
  body: z.object({ printer_id: id.optional().describe('Default: the first printer with a drawer') }),
  response: jobSchema,
  created: true,
});

/** The feed says `news` when a job fails, moves or recovers. One that is merely slow has no event, so ask this often too. */
export const PRINT_PROBLEM_POLL_MS = 3_000;

export const listPrintJobs = endpoint({
  method: 'GET',
  path: '/api/print-jobs',
  summary: "The outlet's print jobs, newest first",
  access: 'orders.take',
  devices: true,
  query: z.object({
    ...paging,
    problems: queryFlag.optional().describe('Only those with a `problem`'),
    order_id: id.optional(),
  }),
  response: jobSchema,
  list: true,
});

export const retryPrintJob = endpoint({
  method: 'POST',
  path: '/api/print-jobs/:id/retry',
  summary: 'Try a job that has not printed again, at once',
  access: 'orders.take',
  devices: true,
  response: jobSchema,
});

export const reroutePrintJob = endpoint({
  method: 'POST',
  path: '/api/print-jobs/:id/reroute',
  summary: 'Send a job that has not printed to another printer, with all else that waits at its printer',
  access: 'orders.take',
  devices: true,
  body: z.object({
    printer_id: id.optional().describe('Default: a printer with no fault, its own fallback first'),
  }),
  response: jobSchema,
});

export const cancelPrintJob = endpoint({
  method: 'POST',
  path: '/api/print-jobs/:id/cancel',
  summary: 'Give up a job that has not printed, which ends its warning',
  access: 'orders.take',
  devices: true,
  response: jobSchema,
});
