import { formatMoney } from '../../money/currency.ts';
import { balanceOf, changeOf } from '../balance.ts';
import { type NewPayment, ORDER_LIMITS } from '../order.ts';
import { conflict, impossible, invalid, missing } from '../violation.ts';
import { findBill, stillOpen, withBill } from './guards.ts';
import type { Rule } from './rule.ts';

export interface TakePayment {
  type: 'payment.take';
  billId: string;
  payment: NewPayment;
}

export const takePayment: Rule<TakePayment> = {
  needs: () => 'payments.take',

  check(order, { billId, payment }) {
    const bill = findBill(order, billId);
    if (!bill) return missing('bill_id', 'That bill');
    if (order.bills.some(({ payments }) => payments.some(({ id }) => id === payment.id))) {
      return impossible(conflict('id', 'payment_exists', 'That payment is already recorded'));
    }
    if (changeOf(payment) < 0) {
      return invalid('tendered', 'tendered_too_small', 'What was tendered must cover the amount and the tip');
    }
    const balanceMinor = Math.max(0, balanceOf(order, bill));
    if (order.fulfilment !== 'cancelled' && payment.amountMinor > balanceMinor) {
      const [amount, balance] = [payment.amountMinor, balanceMinor].map((minor) => formatMoney(minor, order.currency));
      return conflict('amount', 'overpayment', `A payment of ${amount} is above the balance of ${balance}`);
    }
    // The payment that clears the bill is always taken, or a bill at the limit could never be settled.
    if (bill.payments.length >= ORDER_LIMITS.paymentsPerBill && payment.amountMinor < balanceMinor) {
      return conflict(
        'amount',
        'too_many_payments',
        `After ${ORDER_LIMITS.paymentsPerBill} payments, pay the rest in one`,
      );
    }
    return stillOpen(order);
  },

  apply: (order, { billId, payment, stamp, staffId }) =>
    withBill(order, billId, (bill) => ({ payments: [...bill.payments, { ...payment, stamp, staffId, refunds: [] }] })),
};
