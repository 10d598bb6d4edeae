import { isStaffMeal } from '../bill/calculate-bill.ts';
import { exceptionsOf } from '../books/exceptions.ts';
import { totalsOfRecord } from '../books/posting.ts';
import type { LedgerRecord } from '../books/records.ts';
import type { Invoice } from '../invoice/invoice.ts';
import { sumBy } from '../money/arithmetic.ts';
import type { Order } from '../order/order.ts';

export const NO_FIGURES = {
  bills: 0,
  salesMinor: 0,
  covers: 0,
  tables: 0,
  tableMs: 0,
  voids: 0,
  voidsMinor: 0,
  discounts: 0,
  discountsMinor: 0,
  tipsMinor: 0,
  minutes: 0,
  shifts: 0,
  late: 0,
  lateMinutes: 0,
  missed: 0,
  labourMinor: 0,
};

/** Sums only, so that those of any people or dates can be added together. */
export type Figures = typeof NO_FIGURES;

export type Credit = [staffId: string, figures: Partial<Figures>];

/** Who gets a sale whose order never reached the server. */
export const NOBODY = '';

export function addFigures(figures: Figures, more: Partial<Figures>): Figures {
  const added = { ...figures };
  for (const key of Object.keys(more) as (keyof Figures)[]) added[key] += more[key] ?? 0;
  return added;
}

/** From sums that hold other measures too. */
export function figuresAmong(sums: Partial<Figures>): Partial<Figures> {
  return Object.fromEntries(Object.entries(sums).filter(([name]) => name in NO_FIGURES));
}

/** A party is counted once, on the date of its first bill, however many ways it pays. It has left at its last. */
function visitOf(order: Order, numbers: readonly string[], sign: 1 | -1): [date: string, Credit][] {
  const invoices = firstInvoices(order).filter(({ number }) => numbers.includes(number));
  if (order.type !== 'dine_in' || !invoices[0]) return [];
  const leftMs = Math.max(...invoices.map(({ issued }) => Date.parse(issued.at)));
  const table = order.table && { tables: sign, tableMs: sign * Math.max(0, leftMs - Date.parse(order.opened.at)) };
  return [[invoices[0].issued.businessDate, [order.openedBy, { covers: sign * (order.guests ?? 0), ...table }]]];
}

/** The invoice that stands for each settled bill. */
export function firstInvoices(order: Order): Invoice[] {
  return order.bills.flatMap(({ invoices: [first] }) => first ?? []).filter(({ discount }) => !isStaffMeal(discount));
}

/** What one more invoice changes in a party's visit, so that visits can be summed as their bills come. */
export function visitChange(order: Order, earlier: readonly string[], number: string): [date: string, Credit][] {
  if (!firstInvoices(order).some((invoice) => invoice.number === number)) return [];
  return [...visitOf(order, earlier, -1), ...visitOf(order, [...earlier, number], 1)];
}

/**
 * A sale goes to whoever opened its order, and a void or discount to whoever gave it. Amounts come from the postings
 * that the sales report is made of, so the two cannot disagree.
 */
export function creditsOf(record: LedgerRecord, order: Order | undefined): Credit[] {
  const postings = totalsOfRecord(record);
  if (record.kind === 'void') {
    return postings.map(({ count, amountMinor }) => [record.void.staffId, { voids: count, voidsMinor: amountMinor }]);
  }
  const sale = postings.find(({ dimension }) => dimension === 'sales');
  if (record.kind !== 'invoice' || !sale) return [];
  const { number } = record.invoice;
  const payments = order?.bills.find(({ invoices }) => invoices[0]?.number === number)?.payments ?? [];
  const sold = { bills: 1, salesMinor: sale.amountMinor, tipsMinor: sumBy(payments, (payment) => payment.tipMinor) };
  return [
    [order?.openedBy ?? NOBODY, sold],
    ...exceptionsOf(record, order).map(
      ({ staffId, amountMinor }): Credit => [staffId, { discounts: 1, discountsMinor: amountMinor }],
    ),
  ];
}
