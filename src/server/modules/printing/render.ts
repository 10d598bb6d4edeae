import { mark, type Slip } from '../../../domain/printing/slip.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { encodeInThread } from '../../platform/printing/in-thread.ts';
import type { Printer } from './store.ts';

export interface Leased {
  job: Rows['print_jobs'];
  printer: Printer;
  /** Undefined once it has been removed. */
  home: Printer | undefined;
}

/** Done for each attempt, since the roll and the marks depend on where and when it prints. */
export async function renderJob(tenantId: string, { job, printer, home }: Leased): Promise<Uint8Array> {
  const slip: Slip = JSON.parse(job.slip);
  const kick = job.kind === 'drawer';
  const marks = [
    ...mark(home?.id === printer.id ? null : `REROUTED${home ? ` from ${home.name}` : ''}`),
    ...mark(job.possible_repeat ? 'POSSIBLE REPEAT: check first' : null),
  ];
  const lines = kick ? [] : [...marks, ...slip.lines];
  return encodeInThread(tenantId, { slip: { ...slip, lines }, options: { paper: printer.paper, cut: true, kick } });
}
