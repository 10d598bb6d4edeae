import type { CreditNote } from '../../invoice/credit-note.ts';
import { missing } from '../violation.ts';
import { findBill, withBill } from './guards.ts';
import type { Rule } from './rule.ts';

/** A request that undoes an invoice with no money going back: a second till's, or one that was never paid. */
export interface CreditInvoice {
  type: 'invoice.credit';
  billId: string;
  creditNotes: CreditNote[];
}

export const creditInvoice: Rule<CreditInvoice> = {
  needs: () => 'payments.refund',

  check: (order, { billId }) => (findBill(order, billId) ? null : missing('bill_id', 'That bill')),

  apply: (order, command) =>
    withBill(order, command.billId, ({ creditNotes }) => ({ creditNotes: [...creditNotes, ...command.creditNotes] })),
};
