import { buildInvoice } from '../../domain/invoice/build-invoice.ts';
import type { Issuer } from '../../domain/invoice/invoice.ts';
import { permissionLacking } from '../../domain/order/approval.ts';
import { billAwaitingInvoice, openBill } from '../../domain/order/balance.ts';
import { type CommandBody, check, targetIdOf } from '../../domain/order/command.ts';
import { findBill } from '../../domain/order/commands/guards.ts';
import type { Bill, Order } from '../../domain/order/order.ts';
import { type Stamp, stampAt } from '../../domain/outlet/business-date.ts';
import { can, type Rights } from '../../domain/staff/permissions.ts';
import type { OutletTx } from '../modules/outlets/with-outlet.ts';
import { authoriseBy, type Caller } from '../platform/auth/caller.ts';
import type { Scope } from '../platform/database/scope.ts';
import { notFound, Refusal, refusalOf } from '../platform/http/refusal.ts';
import { newId } from '../platform/ids.ts';
import { type OrderBook, withOrderBook } from './order-book.ts';

/** The server as a till: it builds the same commands for one order, and refuses what a device would have had flagged. */
export interface Counter {
  outlet: OutletTx;
  issuer: Issuer;
  order(): Order;
  /** The one named, or the first still to settle, or else the last, on which any change is then refused by name. */
  bill(billId?: string): Bill;
  run(body: CommandBody, fieldPrefix?: string): void;
  /** Gives a bill the next number of the server's own series. */
  settle(bill: Bill): void;
  settleIfCovered(): void;
  /** A counter for another order, in the same transaction. */
  beside(orderId: string, field: string): Promise<Counter>;
}

export type Clerk = Rights & Pick<Caller, 'staffId' | 'name' | 'approver' | 'deviceId'>;

export function counterFor(book: OrderBook, orderId: string, clerk: Clerk, stamp: Stamp): Counter {
  const { outlet } = book;
  const counter: Counter = {
    outlet,
    issuer: { settings: outlet.settings, stamp, staffName: clerk.name },
    order() {
      const order = book.order(orderId);
      if (!order) throw notFound('That order', 'order_id');
      return order;
    },
    bill(billId) {
      const order = counter.order();
      const bill = billId === undefined ? (openBill(order) ?? order.bills.at(-1)) : findBill(order, billId);
      if (!bill) throw notFound('That bill', 'bill_id');
      return bill;
    },
    run(body, fieldPrefix) {
      if (body.type === 'order.open' && outlet.settings.closedAt) {
        throw new Refusal(
          409,
          'outlet_closed',
          `${outlet.settings.name} is closed. Reopen it under Outlets to sell here`,
        );
      }
      const before = book.order(orderId);
      const trace = authoriseBy(clerk, (rights) => permissionLacking(rights, before, body));
      const violation = check(before, body, book.order(targetIdOf(body) ?? ''));
      if (violation) throw refusalOf(violation, fieldPrefix);
      const command = { ...body, ...trace, id: newId(), orderId, stamp };
      const at = clerk.deviceId && { deviceId: clerk.deviceId };
      book.post(book.apply(command).records.map((record) => ({ ...record, ...at })));
      book.keep({ id: command.id, device_id: null, sequence: null, outcome: 'applied', body: JSON.stringify(command) });
    },
    settle(bill) {
      const invoice = buildInvoice(counter.order(), bill, counter.issuer, outlet.numbering);
      counter.run({ type: 'invoice.issue', billId: bill.id, invoice });
      outlet.spendNumber(invoice.number);
    },
    settleIfCovered() {
      const covered = billAwaitingInvoice(counter.order());
      if (!covered) return;
      counter.settle(covered);
      counter.settleIfCovered();
    },
    async beside(otherId, field) {
      await book.load([otherId]);
      if (!book.order(otherId)) throw notFound('That order', field);
      return counterFor(book, otherId, clerk, stamp);
    },
  };
  return counter;
}

export interface Request {
  scope: Scope;
  caller: Caller;
  nowMs: number;
}

/** Works on one order and returns it. A bill that the work leaves covered, by a payment or a void, is settled. */
export function atCounter(
  { scope, caller, nowMs }: Request,
  existingOrderId: string | null,
  work: (counter: Counter) => Promise<void> | void,
): Promise<Order> {
  return withOrderBook(scope, caller.outletId, nowMs, async (book) => {
    const counter = counterFor(book, existingOrderId ?? newId(), caller, stampAt(nowMs, book.outlet.settings));
    if (existingOrderId !== null) {
      await book.load([existingOrderId]);
      counter.order();
    }
    await work(counter);
    if (can(caller, 'payments.take')) counter.settleIfCovered();
    return counter.order();
  });
}
