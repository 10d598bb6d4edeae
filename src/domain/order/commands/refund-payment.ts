import type { CreditNote } from '../../invoice/credit-note.ts';
import { sumBy } from '../../money/arithmetic.ts';
import { formatMoney } from '../../money/currency.ts';
import { balanceOf, refundedOf } from '../balance.ts';
import { type Bill, ORDER_LIMITS, type Order, type Payment } from '../order.ts';
import { conflict, impossible, missing } from '../violation.ts';
import { withBill } from './guards.ts';
import { type Rule, traceOf } from './rule.ts';

/** A request, never a device's fact: only the server knows what has been refunded already. */
export interface RefundPayment {
  type: 'payment.refund';
  paymentId: string;
  amountMinor: number;
  reason: string;
  creditNote: CreditNote | null;
}

export function findPayment(order: Order, paymentId: string): { bill: Bill; payment: Payment } | undefined {
  return order.bills
    .flatMap((bill) => bill.payments.map((payment) => ({ bill, payment })))
    .find(({ payment }) => payment.id === paymentId);
}

/** The part of a refund that undoes a sale. Money taken before settlement, or taken twice, was never part of one. */
export function creditablePart(order: Order, bill: Bill, amountMinor: number): number {
  const [invoice] = bill.invoices;
  if (!invoice) return 0;
  const excessMinor = Math.max(0, -balanceOf(order, bill));
  const uncreditedMinor = invoice.totals.totalMinor - sumBy(bill.creditNotes, (note) => note.totalMinor);
  return Math.min(Math.max(0, amountMinor - excessMinor), uncreditedMinor);
}

export const refundPayment: Rule<RefundPayment> = {
  needs: () => 'payments.refund',

  check(order, { paymentId, amountMinor }) {
    const { payment } = findPayment(order, paymentId) ?? {};
    if (!payment) return missing('id', 'That payment');
    const leftMinor = payment.amountMinor - refundedOf(payment);
    if (amountMinor > leftMinor) {
      const message = `Only ${formatMoney(leftMinor, order.currency)} of this payment is left to refund`;
      return impossible(conflict('amount', 'refund_above_payment', message));
    }
    if (payment.refunds.length >= ORDER_LIMITS.refundsPerPayment && amountMinor < leftMinor) {
      const message = `After ${ORDER_LIMITS.refundsPerPayment} refunds, refund the rest in one`;
      return impossible(conflict('amount', 'too_many_refunds', message));
    }
    return null;
  },

  apply(order, command) {
    const { id, stamp, amountMinor, reason, creditNote } = command;
    const refund = {
      ...traceOf(command),
      id,
      stamp,
      amountMinor,
      reason,
      creditNoteNumber: creditNote?.number ?? null,
    };
    const found = findPayment(order, command.paymentId);
    if (!found) return order;
    return withBill(order, found.bill.id, ({ payments, creditNotes }) => ({
      payments: payments.map((one) => (one === found.payment ? { ...one, refunds: [...one.refunds, refund] } : one)),
      creditNotes: creditNote ? [...creditNotes, creditNote] : creditNotes,
    }));
  },
};
