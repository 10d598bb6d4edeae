import { afterDiscounts, isStaffMeal } from '../bill/calculate-bill.ts';
import type { LedgerRecord } from '../books/records.ts';
import { MINUTE_MS } from '../durations.ts';
import type { CreditNote } from '../invoice/credit-note.ts';
import type { Invoice } from '../invoice/invoice.ts';
import { scale, sumBy, WHOLE_PPM } from '../money/arithmetic.ts';
import { findPayment } from '../order/commands/guards.ts';
import type { Order } from '../order/order.ts';
import { taxComponents } from '../tax/components.ts';
import { type Entry, type EntryDetails, ONE_UNIT, type Paid, type Seating, type SoldLine } from './entry.ts';

export const SELLING_KINDS = ['invoice', 'credit_note', 'payment', 'refund', 'correction'] as const;

/** The minutes counted so far for each order that has had its turn. See `seatingKey`. */
export type Seatings = Map<string, number>;

/** A turn belongs to a date, so that a range of dates needs nothing from outside it. */
export function seatingKey(businessDate: string, orderId: string | null): string {
  return `${businessDate} ${orderId}`;
}

export function noteSeating(
  seatings: Seatings,
  { businessDate, details }: Pick<Entry, 'businessDate' | 'details'>,
): void {
  if (!details.seating) return;
  const key = seatingKey(businessDate, details.orderId);
  seatings.set(key, (seatings.get(key) ?? 0) + details.seating.minutes);
}

function soldLines({ lines, totals, pricing }: Invoice): SoldLine[] {
  return lines.flatMap((line, index): SoldLine[] => {
    if (line.charge) return [];
    const amounts = totals.lines[index];
    const [grossMinor, netMinor] = amounts ? [amounts.grossMinor, afterDiscounts(amounts)] : [0, 0];
    const included = pricing.pricesIncludeTax ? taxComponents(pricing, line.taxClass, line.taxRatePpm) : [];
    const ratePpm = sumBy(included, (tax) => tax.ratePpm);
    const taxMinor = scale(netMinor, ratePpm, WHOLE_PPM + ratePpm);
    const quantity = (line.share?.counts ?? true) ? line.quantity * ONE_UNIT : 0;
    const { name, portionName, menuItemId, category } = line;
    return [[name, portionName, menuItemId, category, quantity, grossMinor, grossMinor - netMinor, taxMinor]];
  });
}

function seatingAt(invoice: Invoice, order: Order | undefined, before: number | undefined): Seating | undefined {
  if (!order || invoice.orderType !== 'dine_in' || invoice.tableName === null) return undefined;
  const minutes = Math.round((Date.parse(invoice.issued.at) - Date.parse(order.opened.at)) / MINUTE_MS);
  const since = Math.max(0, minutes - (before ?? 0));
  if (before !== undefined) return { turns: 0, covers: 0, minutes: since };
  return { turns: 1, covers: order.guests ?? 0, minutes: since };
}

function ofInvoice(invoice: Invoice, seating: Seating | undefined): Partial<EntryDetails> {
  const { subtotalMinor, discountMinor, taxMinor, totalMinor } = invoice.totals;
  return {
    kind: 'sale',
    reference: invoice.number,
    time: invoice.issued.localTime,
    orderType: invoice.orderType,
    table: invoice.tableName ?? '',
    ...{ subtotalMinor, discountMinor, taxMinor, totalMinor },
    lines: soldLines(invoice),
    ...(seating && { seating }),
  };
}

function ofCreditNote(note: CreditNote, order: Order | undefined): Partial<EntryDetails> {
  const credited = order?.bills.flatMap((bill) => bill.invoices).find(({ number }) => number === note.invoiceNumber);
  return {
    kind: 'refund',
    reference: note.number,
    time: note.issued.localTime,
    table: credited?.tableName ?? '',
    taxMinor: note.taxMinor,
    totalMinor: note.totalMinor,
  };
}

function taken(method: string, count: 1 | -1, { amountMinor, tipMinor }: Pick<Paid, 'amountMinor' | 'tipMinor'>): Paid {
  return { method, count, amountMinor: count * amountMinor || 0, tipMinor: count * tipMinor || 0, refundedMinor: 0 };
}

function ofPayment(order: Order | undefined, paymentId: string, paid: Paid[], time?: string): Partial<EntryDetails> {
  const found = order && findPayment(order, paymentId);
  const reference = found?.bill.invoices[0]?.number ?? '';
  return { reference, time: time ?? found?.payment.stamp.localTime ?? '', paid };
}

function particularsOf(
  record: LedgerRecord,
  order: Order | undefined,
  seatings: Seatings,
): Partial<EntryDetails> | null {
  switch (record.kind) {
    case 'invoice': {
      const { invoice } = record;
      if (invoice.replaces || isStaffMeal(invoice.discount)) return null;
      const before = seatings.get(seatingKey(record.businessDate, record.orderId));
      return ofInvoice(invoice, seatingAt(invoice, order, before));
    }
    case 'credit_note':
      return record.reissue ? null : ofCreditNote(record.creditNote, order);
    case 'payment':
      return ofPayment(order, record.payment.id, [taken(record.payment.method, 1, record.payment)]);
    case 'correction': {
      const { from, to } = record.correction;
      return ofPayment(order, record.paymentId, [taken(from.method, -1, record), taken(to.method, 1, record)]);
    }
    case 'refund': {
      const { method, refund } = record;
      const paid = { method, count: 0, amountMinor: 0, tipMinor: 0, refundedMinor: refund.amountMinor };
      return ofPayment(order, record.paymentId, [paid], refund.stamp.localTime);
    }
    default:
      return null;
  }
}

/**
 * A ledger record as reports see it, by the rules of `totalsOfRecord`, or null if it is no part of sales. Amounts come
 * from the record alone. Its order, which may be missing, says who served it and how long the guests sat.
 */
export function entryOfRecord(
  record: LedgerRecord,
  order: Order | undefined,
  seatings: Seatings,
): Omit<Entry, 'outletId' | 'source' | 'sequence'> | null {
  const particulars = particularsOf(record, order, seatings);
  const currency = record.kind === 'invoice' ? record.invoice.currency : 'currency' in record && record.currency;
  if (!particulars || !currency) return null;
  const { origin } =
    record.kind === 'invoice' ? record.invoice : record.kind === 'credit_note' ? record.creditNote : (order ?? {});
  const details: EntryDetails = {
    kind: 'payment',
    orderId: record.orderId,
    reference: '',
    time: '',
    orderType: order?.type ?? '',
    waiter: order?.openedBy ?? '',
    table: order?.table?.name ?? '',
    ...{ subtotalMinor: 0, discountMinor: 0, taxMinor: 0, totalMinor: 0 },
    lines: [],
    paid: [],
    ...particulars,
  };
  return { businessDate: record.businessDate, currency, channel: origin?.channel ?? 'staff', details };
}
