import { buildCreditNote } from '../../domain/invoice/credit-note.ts';
import { creditablePart, findPayment } from '../../domain/order/commands/refund-payment.ts';
import type { Counter } from './counter.ts';

/** Gives money back, with a credit note for as much of it as undoes a sale. */
export function refund(counter: Counter, paymentId: string, amountMinor: number, reason: string): void {
  const { outlet, issuer } = counter;
  const bill = findPayment(counter.order(), paymentId)?.bill;
  const invoice = bill?.invoices[0];
  const creditMinor = bill ? creditablePart(counter.order(), bill, amountMinor) : 0;
  const creditNote =
    invoice && creditMinor > 0
      ? buildCreditNote(
          { invoice, earlier: bill.creditNotes, amountMinor: creditMinor, reason },
          issuer,
          outlet.numbering,
        )
      : null;
  counter.run({ type: 'payment.refund', paymentId, amountMinor, reason, creditNote });
  if (creditNote) outlet.spendNumber(creditNote.number);
}
