import type { Invoice } from '../invoice/invoice.ts';
import { isSettled } from './balance.ts';
import { withBill } from './commands/guards.ts';
import { type Bill, type Line, newBill, type Order } from './order.ts';

// An invoice may arrive after other devices have changed its bill. Whatever was served is still billed exactly once.

function quantitiesOn(invoice: Invoice): Map<string, number> {
  return new Map(invoice.lines.map((line) => [line.id, line.quantity]));
}

/** Lines, and units of lines, that were added while the invoice was on its way get a bill of their own. */
export function invoiced(order: Order, bill: Bill, invoice: Invoice, newBillId: string): Order {
  const billed = quantitiesOn(invoice);
  const remainders: Line[] = [];
  const lines = order.lines.map((line, index): Line => {
    const quantity = billed.get(line.id) ?? 0;
    if (line.billId !== bill.id || line.quantity <= quantity) return line;
    if (quantity === 0) return { ...line, billId: newBillId };
    const discount = line.discount?.kind === 'amount' ? null : line.discount;
    const extra = { id: `${newBillId}.${index}`, billId: newBillId, quantity: line.quantity - quantity };
    remainders.push({ ...line, ...extra, discount, voids: [] });
    return { ...line, quantity };
  });
  lines.push(...remainders);

  // A fixed amount off was used up by the invoice; a percentage holds for the rest of the meal.
  const kept = bill.discount?.kind === 'percent' && { discount: bill.discount, discountedBy: bill.discountedBy };
  const rest = lines.some(({ billId }) => billId === newBillId)
    ? [{ ...newBill(newBillId, bill.serviceChargePpm), ...kept }]
    : [];
  return withBill({ ...order, lines, bills: [...order.bills, ...rest] }, bill.id, () => ({ invoices: [invoice] }));
}

/**
 * A second till's invoice for a settled bill. When it has all of the first and also lines that are waiting on a later
 * bill, it becomes the one that stands and takes those lines back, so that they are not charged again.
 */
export function invoicedAgain(order: Order, bill: Bill, invoice: Invoice): Order {
  const billed = quantitiesOn(invoice);
  const untouched = order.bills.filter((other) => !isSettled(other) && other.payments.length === 0);
  const waiting = order.lines.filter(
    (line) => billed.get(line.id) === line.quantity && untouched.some(({ id }) => id === line.billId),
  );
  const hasAll = bill.invoices[0]?.lines.every((line) => billed.get(line.id) === line.quantity);
  if (waiting.length === 0 || !hasAll || bill.creditNotes.length > 0) {
    return withBill(order, bill.id, ({ invoices }) => ({ invoices: [...invoices, invoice] }));
  }
  const lines = order.lines.map((line) => (waiting.includes(line) ? { ...line, billId: bill.id } : line));
  const bills = order.bills.filter((one) => !untouched.includes(one) || lines.some(({ billId }) => billId === one.id));
  return withBill({ ...order, lines, bills }, bill.id, ({ invoices }) => ({ invoices: [invoice, ...invoices] }));
}
