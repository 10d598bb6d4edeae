import type { Command } from '../../../domain/order/command.ts';
import type { Order } from '../../../domain/order/order.ts';
import { isCooking } from '../../../domain/order/status.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import { noticeSlip, ticketSlip } from '../../../domain/printing/kitchen-slips.ts';
import { noticesBetween } from '../../../domain/printing/notices.ts';
import { mark } from '../../../domain/printing/slip.ts';
import { printersFor } from '../../../protocol/routes/printers.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { everyoneEver } from '../staff/staff.ts';
import { enqueue, type NewJob } from './enqueue.ts';
import { LATE_MS, TOO_LATE_MS } from './rules.ts';
import { printersOf } from './store.ts';
import { settingsOf } from './views.ts';

/** What one transaction did to one order. */
interface OrderChange {
  before: Order | undefined;
  after: Order;
  /** The last command that voided something or moved the table. */
  noticed: Command | undefined;
  /** Tickets that still want cooking, though closing their order has marked them served. */
  prepaid: string[];
}

/** A job before it has a printer. */
interface StationJob extends Omit<NewJob, 'printer_id' | 'skipped'> {
  station: string;
  sentAtMs: number;
}

/**
 * Compares each order as the transaction found it with how it leaves it. A command is applied once, so each ticket is
 * new in exactly one transaction, and one that was cooked or voided before the server heard of it needs no paper.
 */
export interface KitchenPrinting {
  note(command: Command, before: Order | undefined, after: Order): void;
  queue(nowMs: number): Promise<void>;
}

/** Where the kitchen has no screen, a guest who pays on ordering closes the order before any cook has seen it. */
function paidAsOrdered({ type, stamp }: Command, before: Order | undefined): string[] {
  if (type !== 'order.complete' || !before) return [];
  return before.tickets
    .filter(({ items, sentAt }) => items.some(isCooking) && Date.parse(stamp.at) - Date.parse(sentAt) <= LATE_MS)
    .map(({ id }) => id);
}

function jobsFor(
  { before, after: order, noticed, prepaid }: OrderChange,
  settings: OutletSettings,
  nameOf: (staffId: string) => string,
): StationJob[] {
  const origin = (at: string, staffId: string): Pick<StationJob, 'order_id' | 'staff_id' | 'sentAtMs'> => ({
    order_id: order.id,
    staff_id: staffId,
    sentAtMs: Date.parse(at),
  });
  const notices = (before ? noticesBetween(before, order) : []).flatMap((notice): StationJob[] => {
    if (!noticed) return [];
    const { stamp, staffId } = noticed;
    const slip = noticeSlip({ order, notice, sent: stamp, sentBy: nameOf(staffId) });
    return [{ ...origin(stamp.at, staffId), kind: notice.kind, station: notice.station, slip }];
  });
  const known = new Set(before?.tickets.map(({ id }) => id));
  const tickets = order.tickets
    .filter(({ id, items }) => !known.has(id) && (items.some(isCooking) || prepaid.includes(id)))
    .map((ticket): StationJob => {
      const { sentAt, sentBy } = ticket;
      const slip = ticketSlip({ order, ticket, sent: stampAt(Date.parse(sentAt), settings), sentBy: nameOf(sentBy) });
      return { ...origin(sentAt, sentBy), kind: 'ticket', station: ticket.station, ticket_id: ticket.id, slip };
    });
  return [...notices, ...tickets];
}

/** A till that was offline may have printed its own copy, or somebody may have called the order out. */
function asItArrives({ sentAtMs, ...job }: StationJob, nowMs: number): Omit<NewJob, 'printer_id'> {
  const late = mark(nowMs - sentAtMs > LATE_MS ? 'SENT LATE: check first' : null);
  return {
    ...job,
    slip: { ...job.slip, lines: [...late, ...job.slip.lines] },
    skipped: nowMs - sentAtMs > TOO_LATE_MS,
  };
}

export function kitchenPrinting({ scope, id: outletId, settings }: OutletTx): KitchenPrinting {
  const changes = new Map<string, OrderChange>();
  return {
    note(command, before, after) {
      const change = changes.get(after.id) ?? { before, noticed: undefined, prepaid: [] };
      const noticed = before && noticesBetween(before, after).length > 0 ? command : change.noticed;
      if (noticed || changes.has(after.id) || after.tickets.length > (before?.tickets.length ?? 0)) {
        const prepaid = [...change.prepaid, ...paidAsOrdered(command, before)];
        changes.set(after.id, { before: change.before, after, noticed, prepaid });
      }
    },

    async queue(nowMs) {
      if (changes.size === 0) return;
      const place = { scope, outletId };
      const [rows, staff] = await Promise.all([printersOf(place), everyoneEver(scope)]);
      const printers = rows.map(settingsOf);
      const nameOf = (staffId: string): string => staff.find(({ id }) => id === staffId)?.name ?? '';
      const jobs = [...changes.values()]
        .flatMap((change) => jobsFor(change, settings, nameOf))
        .flatMap((job) =>
          printersFor(job.station, printers).map(({ id }) => ({ ...asItArrives(job, nowMs), printer_id: id })),
        );
      await enqueue(place, jobs, nowMs);
    },
  };
}
