import { buildInvoice } from '../domain/invoice/build-invoice.ts';
import type { Invoice } from '../domain/invoice/invoice.ts';
import { countersAfter } from '../domain/invoice/numbering.ts';
import { apply, check, type FactBody } from '../domain/order/command.ts';
import { findBill } from '../domain/order/commands/guards.ts';
import type { Order } from '../domain/order/order.ts';
import { invalid, missing, type Violation } from '../domain/order/violation.ts';
import type { Stamp } from '../domain/outlet/business-date.ts';
import type { OutletSettings } from '../domain/outlet/outlet.ts';
import { FACT_VERSION, type Fact, factSchema } from '../protocol/sync/facts.ts';
import { byteSize, MAX_COMMAND_BYTES } from './batch.ts';
import type { Head } from './holdings.ts';
import type { Change, DeviceIdentity } from './ports.ts';

export interface Actor {
  staffId: string;
  staffName: string;
  approvedBy: string | null;
}

/** Commands that are saved together or not at all. It is synchronous, since it runs inside a storage transaction. */
export interface Work {
  /** Checks and applies a command, or throws `RefusedError`. */
  run(orderId: string, body: FactBody): Order;
  /** With the commands run so far. */
  order(orderId: string): Order | undefined;
  /** Settles a bill under the next number of this device's series. */
  issueInvoice(orderId: string, billId: string): Invoice;
  /** The device's prefix and a count that restarts each business date. */
  nextToken(): string;
  newId(): string;
}

export class RefusedError extends Error {
  readonly violation: Violation;

  constructor(violation: Violation) {
    super(violation.message);
    this.violation = violation;
  }
}

export interface WorkSetting {
  head: Head;
  orders: ReadonlyMap<string, Order>;
  settings: OutletSettings;
  device: DeviceIdentity;
  actor: Actor;
  stamp: Stamp;
  newId(): string;
}

/** What is saved is the parsed command, so that the server reads exactly what this device applied. */
function validFact(candidate: unknown): Fact {
  const { data, error } = factSchema.safeParse(candidate);
  if (!data) {
    const [issue] = error.issues;
    throw new RefusedError(invalid(issue?.path.join('.') ?? '', 'invalid_command', issue?.message ?? error.message));
  }
  if (byteSize(data) > MAX_COMMAND_BYTES) {
    throw new RefusedError(invalid('items', 'command_too_large', 'That is too much to send at once'));
  }
  return data;
}

/** Runs some work in memory, and gives its result with what there is to save. */
export function draft<T>(setting: WorkSetting, work: (w: Work) => T): { result: T; change: Change | null } {
  const { device, actor, stamp, settings, newId } = setting;
  const changed = new Map<string, Order>();
  const commands: Fact[] = [];
  let { head } = setting;

  const order = (orderId: string): Order | undefined => changed.get(orderId) ?? setting.orders.get(orderId);

  function run(orderId: string, body: FactBody): Order {
    const { staffId, approvedBy } = actor;
    const sequence = head.sequence + 1;
    const fact = validFact({
      ...body,
      id: newId(),
      sequence,
      version: FACT_VERSION,
      orderId,
      staffId,
      approvedBy,
      stamp,
    });
    const violation = check(order(orderId), fact);
    if (violation) throw new RefusedError(violation);
    const after = apply(order(orderId), fact);
    const counters = fact.type === 'invoice.issue' ? countersAfter(head.counters, fact.invoice.number) : head.counters;
    head = { ...head, sequence, counters };
    changed.set(orderId, after);
    commands.push(fact);
    return after;
  }

  function issueInvoice(orderId: string, billId: string): Invoice {
    if (device.series === null) throw new Error('This device has no invoice series');
    const billed = order(orderId);
    const bill = billed && findBill(billed, billId);
    if (!billed || !bill) throw new RefusedError(missing('bill_id', 'That bill'));
    const numbering = { series: device.series, counters: head.counters };
    const invoice = buildInvoice(billed, bill, { settings, stamp, staffName: actor.staffName }, numbering);
    run(orderId, { type: 'invoice.issue', billId, invoice });
    return invoice;
  }

  function nextToken(): string {
    const { businessDate } = stamp;
    const count = (head.token.businessDate === businessDate ? head.token.count : 0) + 1;
    head = { ...head, token: { businessDate, count } };
    return `${device.tokenPrefix}${count}`;
  }

  const result = work({ run, order, issueInvoice, nextToken, newId });
  return { result, change: head === setting.head ? null : { head, commands } };
}
