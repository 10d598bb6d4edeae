import type { Discount } from '../../bill/calculate-bill.ts';
import { sumBy, WHOLE_PPM } from '../../money/arithmetic.ts';
import { formatMoney } from '../../money/currency.ts';
import { balanceOf, isSettled } from '../balance.ts';
import { type Bill, type Line, ORDER_LIMITS, type Order } from '../order.ts';
import { conflict, impossible, invalid, missing, type Violation } from '../violation.ts';

export function findBill(order: Order, billId: string): Bill | undefined {
  return order.bills.find((bill) => bill.id === billId);
}

export function findLine(order: Order, lineId: string): Line | undefined {
  return order.lines.find((line) => line.id === lineId);
}

export function withBill(order: Order, billId: string, change: (bill: Bill) => Partial<Bill>): Order {
  return { ...order, bills: order.bills.map((bill) => (bill.id === billId ? { ...bill, ...change(bill) } : bill)) };
}

export function withLine(order: Order, lineId: string, change: (line: Line) => Partial<Line>): Order {
  return { ...order, lines: order.lines.map((line) => (line.id === lineId ? { ...line, ...change(line) } : line)) };
}

export function stillOpen(order: Order): Violation | null {
  if (order.fulfilment === 'open') return null;
  return conflict('order_id', `order_${order.fulfilment}`, `This order is ${order.fulfilment}`);
}

export function billSettled(bill: Bill): Violation {
  const message = `This bill is settled (${bill.invoices[0]?.number}), and now changes only by a refund`;
  return conflict('order_id', 'bill_settled', message);
}

/** Nothing rewrites a settled bill, whoever asks and whenever they asked. */
export function billCanChange(order: Order, billId: string): Violation | null {
  const bill = findBill(order, billId);
  if (!bill) return missing('bill_id', 'That bill');
  return isSettled(bill) ? impossible(billSettled(bill)) : stillOpen(order);
}

export function lineCanChange(order: Order, lineId: string): Line | Violation {
  const line = findLine(order, lineId);
  if (!line || line.quantity === 0) return missing('item_id', 'That item on the order');
  return billCanChange(order, line.billId) ?? line;
}

export function notBelowPaid(changed: Order, billId: string, field: string): Violation | null {
  const bill = findBill(changed, billId);
  const balanceMinor = bill?.payments.length ? balanceOf(changed, bill) : 0;
  if (balanceMinor >= 0) return null;
  const excess = formatMoney(-balanceMinor, changed.currency);
  return conflict(field, 'below_paid', `That leaves the bill ${excess} below what has been paid; refund that first`);
}

export function withinLimits(order: Order, added: { lines: number; amountMinor: number }): Violation | null {
  const tooBig = (message: string): Violation => impossible(invalid('items', 'order_too_large', message));
  if (order.lines.length + added.lines > ORDER_LIMITS.lines) {
    return tooBig(`An order holds at most ${ORDER_LIMITS.lines} lines`);
  }
  if (order.tickets.length >= ORDER_LIMITS.tickets) {
    return tooBig(`An order holds at most ${ORDER_LIMITS.tickets} kitchen tickets`);
  }
  if (
    sumBy(order.lines, (line) => line.unitPriceMinor * line.quantity) + added.amountMinor >
    ORDER_LIMITS.subtotalMinor
  ) {
    return tooBig(`An order comes to at most ${formatMoney(ORDER_LIMITS.subtotalMinor, order.currency)}`);
  }
  return null;
}

/** Adding to something that is being given away gives away more. */
export function isGift(discount: Discount | null | undefined): boolean {
  return discount?.kind === 'complimentary' || (discount?.kind === 'percent' && discount.ratePpm === WHOLE_PPM);
}
