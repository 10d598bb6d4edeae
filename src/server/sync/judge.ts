import { type LedgerRecord, takingsOf } from '../../domain/books/records.ts';
import { HOUR_MS } from '../../domain/durations.ts';
import type { Invoice } from '../../domain/invoice/invoice.ts';
import { countersAfter, parseNumber } from '../../domain/invoice/numbering.ts';
import { permissionLacking } from '../../domain/order/approval.ts';
import { check, numbersOf, permissionFor, targetIdOf } from '../../domain/order/command.ts';
import type { Order } from '../../domain/order/order.ts';
import { PERMISSIONS } from '../../domain/staff/permissions.ts';
import type { DrawerFact } from '../../protocol/sync/drawer-facts.ts';
import { type Fact, isOrderFact } from '../../protocol/sync/facts.ts';
import type { OrderFact } from '../../protocol/sync/order-facts.ts';
import { rightsOf, worksAt } from '../platform/auth/caller.ts';
import type { OrderBook } from '../workflows/order-book.ts';
import { judgeDrawer } from './judge-drawer.ts';
import { type Concern, type Judgement, permissionConcern, type Sender } from './sender.ts';

const CLOCK_SLACK_MS = HOUR_MS;

function numberConcern(sender: Sender, number: string): Concern | null {
  const { prefix, series, counter } = parseNumber(number);
  const last = sender.counters[prefix] ?? 0;
  if (series !== sender.device.series || counter <= last) {
    return {
      code: 'misnumbered',
      message: `Invoice number ${number} was used already, or is not of this till's series`,
    };
  }
  sender.counters = countersAfter(sender.counters, number);
  if (counter === last + 1) return null;
  return { code: 'numbers_missing', message: `${counter - last - 1} invoice numbers before ${number} never arrived` };
}

function isTakings({ kind }: LedgerRecord): boolean {
  return kind === 'payment' || kind === 'invoice' || kind === 'credit_note';
}

/** An invoice keeps the date that was printed on it, so one that cannot be right has to be pointed out. */
function clockConcern({ device, receivedAtMs }: Sender, { number, issued }: Invoice): Concern | null {
  const atMs = Date.parse(issued.at);
  if (atMs > Date.parse(device.enrolled_at) - CLOCK_SLACK_MS && atMs < receivedAtMs + CLOCK_SLACK_MS) return null;
  const message = `Invoice ${number} is dated ${issued.calendarDate} ${issued.localTime}, and counts there. Check this till's clock`;
  return { code: 'clock_wrong', message };
}

function closedConcern({ outlet: { settings } }: OrderBook, fact: OrderFact): Concern | null {
  if (fact.type !== 'order.open' || !settings.closedAt) return null;
  return { code: 'outlet_closed', message: `This order arrived after ${settings.name} was closed` };
}

/** Beyond the plain permission: a discount above the limit, or a void after cooking. */
function approvalConcern({ device, staff }: Sender, order: Order | undefined, fact: OrderFact): Concern | null {
  const [actor, approver] = [fact.staffId, fact.approvedBy].map((id) =>
    staff.find((one) => one.id === id && worksAt(one, device.outlet_id)),
  );
  if (device.kind === 'kitchen' || !actor) return null;
  const lacking = permissionLacking(rightsOf(actor), order, fact);
  if (!lacking || (approver && !permissionLacking(rightsOf(approver), order, fact))) return null;
  const message = `${actor.name} may not ${PERMISSIONS[lacking].does}, and no manager approved`;
  return { code: 'not_permitted', message };
}

/** A fact has already happened, so it is applied whenever it can be, and its money counts even when it cannot. */
export function judge(book: OrderBook, sender: Sender, fact: OrderFact | DrawerFact): Judgement {
  if (sender.device.kind === 'kitchen' && !fact.type.startsWith('kitchen.')) {
    return {
      outcome: 'parked',
      concerns: [{ code: 'not_permitted', message: 'A kitchen screen may only move tickets' }],
    };
  }
  if (!isOrderFact(fact)) return judgeDrawer(book, sender, fact);
  const order = book.order(fact.orderId);
  const violation = check(order, fact, book.order(targetIdOf(fact) ?? ''));
  const numbering = (sender.waited ? [] : numbersOf(fact)).map((number) => numberConcern(sender, number));
  const clock = 'invoice' in fact && !sender.waited ? clockConcern(sender, fact.invoice) : null;
  const marks = {
    deviceId: sender.device.id,
    ...(numbering.some((concern) => concern?.code === 'misnumbered') && { misnumbered: true as const }),
    ...(violation && { disputed: true as const }),
  };
  // Lines that arrive after settlement open a new bill, which is in plain view as an unpaid order.
  const routine = fact.type === 'order.send_round' && violation?.code === 'bill_settled';
  const permission =
    permissionConcern(sender, fact, permissionFor(order, fact)) ?? approvalConcern(sender, order, fact);
  const concerns = [routine ? null : violation, ...numbering, clock, permission, closedConcern(book, fact)].flatMap(
    (one) => one ?? [],
  );

  if (violation?.impossible) {
    const takings =
      violation.code === 'payment_exists' || sender.waited
        ? []
        : takingsOf(fact, order?.currency ?? book.outlet.settings.currency);
    book.post(takings.map((record) => ({ ...record, ...marks, parked: true })));
    return { outcome: 'parked', concerns };
  }
  const { records } = book.apply(fact, { deviceId: sender.device.id, sequence: fact.sequence });
  const uncounted = sender.waited ? records.filter((record) => !isTakings(record)) : records;
  book.post(uncounted.map((record) => ({ ...record, ...marks })));
  return { outcome: concerns.length > 0 ? 'flagged' : 'applied', concerns };
}

/** Money and invoices count as soon as they come, even when their fact has to wait for its order. */
export function countEarly(book: OrderBook, sender: Sender, fact: Fact): Concern[] {
  if (sender.device.kind === 'kitchen' || !isOrderFact(fact)) return [];
  const order = book.order(fact.orderId);
  if (check(order, fact, book.order(targetIdOf(fact) ?? ''))?.code === 'payment_exists') return [];
  const numbering = numbersOf(fact).flatMap((number) => numberConcern(sender, number) ?? []);
  const misnumbered = numbering.some(({ code }) => code === 'misnumbered') && { misnumbered: true as const };
  const takings = takingsOf(fact, order?.currency ?? book.outlet.settings.currency);
  book.post(takings.map((record) => ({ ...record, deviceId: sender.device.id, ...misnumbered, early: true })));
  const clock = 'invoice' in fact && clockConcern(sender, fact.invoice);
  return clock ? [...numbering, clock] : numbering;
}
