import type { CreditNote } from '../invoice/credit-note.ts';
import type { Invoice } from '../invoice/invoice.ts';
import type { Currency } from '../money/currency.ts';
import type { Command } from '../order/command.ts';
import { findPayment } from '../order/commands/refund-payment.ts';
import type { NewPayment, Order, PaymentMethod, Refund, Void } from '../order/order.ts';
import type { Total } from './totals.ts';

interface Entry {
  id: string;
  orderId: string | null;
  businessDate: string;
  /** Its command could not be applied, so no order holds it. */
  parked?: true;
  /** It broke a rule, so its order may not say the same. */
  disputed?: true;
  /** A device printed a number that was used already, or is not of its series. */
  misnumbered?: true;
}

/** What the ledger holds. Records are only ever added. */
export type LedgerRecord = Entry &
  (
    | { kind: 'payment'; currency: Currency; at: string; staffId: string; payment: NewPayment }
    | { kind: 'refund'; currency: Currency; paymentId: string; method: PaymentMethod; refund: Refund }
    | { kind: 'invoice'; invoice: Invoice }
    | { kind: 'credit_note'; currency: Currency; creditNote: CreditNote }
    | { kind: 'void'; currency: Currency; name: string; amountMinor: number; void: Void }
    | { kind: 'day_close'; at: string; closedBy: string; note: string; totals: Total[] }
  );

function entryFor(command: Command): Entry {
  return { id: command.id, orderId: command.orderId, businessDate: command.stamp.businessDate };
}

/** Money taken and invoices printed. These count even when their command cannot be applied to an order. */
export function takingsOf(command: Command, currency: Currency): LedgerRecord[] {
  if (command.type === 'payment.take') {
    const { payment, staffId, stamp } = command;
    return [{ ...entryFor(command), id: payment.id, kind: 'payment', currency, at: stamp.at, staffId, payment }];
  }
  if (command.type !== 'invoice.issue') return [];
  const { invoice } = command;
  return [{ ...entryFor(command), businessDate: invoice.issued.businessDate, kind: 'invoice', invoice }];
}

function refundsOf(command: Command, after: Order): LedgerRecord[] {
  if (command.type !== 'payment.refund') return [];
  const { paymentId } = command;
  const { payment } = findPayment(after, paymentId) ?? {};
  const refund = payment?.refunds.at(-1);
  if (!payment || !refund) return [];
  return [
    { ...entryFor(command), kind: 'refund', currency: after.currency, paymentId, method: payment.method, refund },
  ];
}

function creditsOf(command: Command, { currency }: Order): LedgerRecord[] {
  const notes = 'creditNotes' in command ? command.creditNotes : [];
  return notes.map((creditNote) => ({ ...entryFor(command), kind: 'credit_note', currency, creditNote }));
}

function voidsOf(command: Command, before: Order | undefined, after: Order): LedgerRecord[] {
  return after.lines.flatMap((line, index) =>
    line.voids.slice(before?.lines[index]?.voids.length ?? 0).map(
      (entry): LedgerRecord => ({
        ...entryFor(command),
        id: `${command.id}.${index}`,
        kind: 'void',
        currency: after.currency,
        name: line.name,
        amountMinor: entry.quantity * line.unitPriceMinor,
        void: entry,
      }),
    ),
  );
}

export function recordsOf(command: Command, before: Order | undefined, after: Order): LedgerRecord[] {
  return [
    ...takingsOf(command, after.currency),
    ...refundsOf(command, after),
    ...creditsOf(command, after),
    ...voidsOf(command, before, after),
  ];
}

export function documentNumberOf(record: LedgerRecord): string | null {
  if (record.kind === 'invoice') return record.invoice.number;
  return record.kind === 'credit_note' ? record.creditNote.number : null;
}
