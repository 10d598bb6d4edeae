import { buildCreditNote } from '../../domain/invoice/credit-note.ts';
import { notesAgainst } from '../../domain/order/balance.ts';
import { creditsFor, findPayment } from '../../domain/order/commands/refund-payment.ts';
import { notFound } from '../platform/http/refusal.ts';
import type { Counter } from './counter.ts';

/** Gives money back, with a credit note for as much of it as undoes a sale. */
export function refund(counter: Counter, paymentId: string, amountMinor: number, reason: string): void {
  const { outlet, issuer } = counter;
  const bill = findPayment(counter.order(), paymentId)?.bill;
  if (!bill) throw notFound('That payment');
  const creditNotes = creditsFor(bill, amountMinor).map((credit) => {
    const note = buildCreditNote(
      { ...credit, earlier: notesAgainst(bill, credit.invoice), reason },
      issuer,
      outlet.numbering,
    );
    outlet.spendNumber(note.number);
    return note;
  });
  counter.run({ type: 'payment.refund', paymentId, amountMinor, reason, creditNotes });
}
