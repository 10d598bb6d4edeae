import { type BillTotals, calculateBill } from '../bill/calculate-bill.ts';
import type { CreditNote } from '../invoice/credit-note.ts';
import type { Invoice } from '../invoice/invoice.ts';
import { sumBy } from '../money/arithmetic.ts';
import type { Bill, Line, NewPayment, Order, Payment } from './order.ts';

export function isSettled(bill: Bill): boolean {
  return bill.invoices.length > 0;
}

export function billLines(order: Order, bill: Bill): Line[] {
  return order.lines.filter((line) => line.billId === bill.id && line.quantity > 0);
}

/** A settled bill's figures come from its invoice and are never worked out again. */
export function totalsOf(order: Order, bill: Bill): BillTotals {
  return bill.invoices[0]?.totals ?? calculateBill(billLines(order, bill), bill, order.pricing);
}

export function changeOf(payment: NewPayment): number {
  return payment.tenderedMinor - payment.amountMinor - payment.tipMinor;
}

export function refundedOf(payment: Payment): number {
  return sumBy(payment.refunds, (refund) => refund.amountMinor);
}

/** Money that the restaurant still holds for this bill. */
export function heldOn(bill: Bill): number {
  return sumBy(bill.payments, (payment) => payment.amountMinor - refundedOf(payment));
}

export function notesAgainst(bill: Bill, invoice: Invoice | undefined): CreditNote[] {
  return bill.creditNotes.filter((note) => note.invoiceNumber === invoice?.number);
}

export function uncreditedOn(bill: Bill, invoice: Invoice): number {
  return invoice.totals.totalMinor - sumBy(notesAgainst(bill, invoice), (note) => note.totalMinor);
}

/** A refund with a credit note does not make a settled bill owe again. */
export function paidOn(bill: Bill): number {
  return heldOn(bill) + sumBy(notesAgainst(bill, bill.invoices[0]), (note) => note.totalMinor);
}

/** Below zero only when two tills took payment for one bill. */
export function balanceOf(order: Order, bill: Bill): number {
  return totalsOf(order, bill).totalMinor - paidOn(bill);
}

export function orderBalance(order: Order): number {
  return sumBy(order.bills, (bill) => balanceOf(order, bill));
}

/** The bill that new lines and payments go to; none once all are settled. */
export function openBill(order: Order): Bill | undefined {
  return order.bills.find((bill) => !isSettled(bill));
}

/** An open order has a bill to settle, and holds its table. */
export function isOpen(order: Order): boolean {
  return order.fulfilment !== 'cancelled' && openBill(order) !== undefined;
}

/** A bill that payments have covered and that has no invoice yet. A bill of zero waits to be completed instead. */
export function billAwaitingInvoice(order: Order): Bill | undefined {
  return order.bills.find((bill) => !isSettled(bill) && paidOn(bill) > 0 && balanceOf(order, bill) <= 0);
}
