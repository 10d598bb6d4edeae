import { type BillTotals, calculateBill } from '../../bill/calculate-bill.ts';
import type { Invoice } from '../../invoice/invoice.ts';
import { formatMoney } from '../../money/currency.ts';
import { billLines, isSettled, paidOn, totalsOf } from '../balance.ts';
import { type Bill, newBill, type Order } from '../order.ts';
import { conflict, missing } from '../violation.ts';
import { findBill, stillOpen, withBill } from './guards.ts';
import type { Rule } from './rule.ts';

/** Settles a bill. It carries the whole printed invoice, which is stored as it came. */
export interface IssueInvoice {
  type: 'invoice.issue';
  billId: string;
  invoice: Invoice;
}

function figures(totals: BillTotals): string {
  return [
    totals.lines.map((line) => [line.lineId, line.grossMinor, line.lineDiscountMinor, line.billDiscountMinor]),
    totals.taxGroups.map((group) => [
      group.taxableMinor,
      group.taxes.map((tax) => [tax.name, tax.ratePpm, tax.amountMinor]),
    ]),
    [totals.subtotalMinor, totals.discountMinor, totals.serviceChargeMinor],
    [totals.taxMinor, totals.roundOffMinor, totals.totalMinor],
  ].join('|');
}

/** Lines that another device added while this invoice was on its way are not on it, and so get a bill of their own. */
function withoutUnbilledLines(order: Order, bill: Bill, invoice: Invoice, newBillId: string): Order {
  const billed = new Set(invoice.lines.map((line) => line.id));
  const unbilled = new Set(billLines(order, bill).filter((line) => !billed.has(line.id)));
  if (unbilled.size === 0) return order;
  return {
    ...order,
    lines: order.lines.map((line) => (unbilled.has(line) ? { ...line, billId: newBillId } : line)),
    bills: [...order.bills, newBill(newBillId, bill.serviceChargePpm)],
  };
}

export const issueInvoice: Rule<IssueInvoice> = {
  needs: () => 'payments.take',

  check(order, { billId, invoice }) {
    const bill = findBill(order, billId);
    if (!bill) return missing('bill_id', 'That bill');
    const money = (minor: number): string => formatMoney(minor, order.currency);
    const printed = `Invoice ${invoice.number} says ${money(invoice.totals.totalMinor)}`;
    if (isSettled(bill)) {
      return conflict('bill_id', 'invoiced_twice', `${printed}, and its bill already has ${bill.invoices[0]?.number}`);
    }
    const own = calculateBill(invoice.lines, invoice, invoice.pricing);
    if (figures(own) !== figures(invoice.totals)) {
      return conflict(
        'invoice',
        'arithmetic_differs',
        `${printed}, but its lines work out to ${money(own.totalMinor)}`,
      );
    }
    const current = totalsOf(order, bill);
    if (figures(current) !== figures(own)) {
      return conflict(
        'invoice',
        'bill_changed',
        `${printed}, but the order had changed to ${money(current.totalMinor)}`,
      );
    }
    if (paidOn(bill) < own.totalMinor) {
      return conflict('invoice', 'balance_due', `${printed}, but only ${money(paidOn(bill))} was paid`);
    }
    return stillOpen(order);
  },

  apply(order, { id, billId, invoice }) {
    const bill = findBill(order, billId);
    const trimmed = bill && !isSettled(bill) ? withoutUnbilledLines(order, bill, invoice, id) : order;
    return withBill(trimmed, billId, ({ invoices }) => ({ invoices: [...invoices, invoice] }));
  },
};
