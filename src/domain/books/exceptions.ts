import { type Discount, isStaffMeal } from '../bill/calculate-bill.ts';
import type { Invoice } from '../invoice/invoice.ts';
import { partOf } from '../loyalty/offer.ts';
import { sumBy } from '../money/arithmetic.ts';
import type { Currency } from '../money/currency.ts';
import type { Order, Trace } from '../order/order.ts';
import { METHOD_LABELS } from '../printing/wording.ts';
import { isDayRecord, type LedgerRecord } from './records.ts';

export const EXCEPTION_KINDS = [
  'void',
  'discount',
  'complimentary',
  'staff_meal',
  'refund',
  'correction',
  'reprint',
  'no_sale',
] as const;
export type ExceptionKind = (typeof EXCEPTION_KINDS)[number];

/** Something that an owner wants to know who did. */
export interface Exception extends Trace {
  kind: ExceptionKind;
  at: string;
  currency: Currency;
  amountMinor: number;
  subject: string;
  reason: string;
  /** The part of a discount that points or a coupon paid for. */
  earnedMinor?: number;
}

const NOBODY: Trace = { staffId: '', approvedBy: null };

/** Each discount on a sale. They add up to the invoice's own, and a staff meal counts at its menu price. */
function discountsOn(invoice: Invoice, order: Order | undefined): Exception[] {
  const { number, totals, currency, issued, replaces } = invoice;
  if (replaces) return [];
  const given = (
    discount: Discount | null,
    by: Trace | null | undefined,
    subject: string,
    amountMinor: number,
  ): Exception => ({
    ...(by ?? NOBODY),
    kind: discount?.kind === 'complimentary' ? 'complimentary' : 'discount',
    ...{ at: issued.at, currency, amountMinor, subject, reason: discount?.reason ?? '' },
    ...(discount?.offer && { earnedMinor: partOf(discount.offer, amountMinor) }),
  });
  const bill = order?.bills.find(({ invoices }) => invoices.some((one) => one.number === number));
  const onBill = (amountMinor: number): Exception =>
    given(invoice.discount, bill?.discountedBy, `Bill ${number}`, amountMinor);
  if (isStaffMeal(invoice.discount)) return [{ ...onBill(totals.subtotalMinor), kind: 'staff_meal' }];
  return [
    ...invoice.lines.map(({ id, name, quantity, discount }, index) => {
      const by = order?.lines.find((line) => line.id === id)?.discountedBy;
      return given(discount, by, `${quantity} × ${name}`, totals.lines[index]?.lineDiscountMinor ?? 0);
    }),
    onBill(sumBy(totals.lines, (line) => line.billDiscountMinor)),
  ].filter(({ amountMinor }) => amountMinor > 0);
}

/** An invoice does not say who gave its discounts, so that comes from its order. */
export function exceptionsOf(record: LedgerRecord, order: Order | undefined): Exception[] {
  if (record.kind === 'invoice') return discountsOn(record.invoice, order);
  if (isDayRecord(record)) return [];
  const { kind, currency } = record;
  switch (kind) {
    case 'void': {
      const subject = `${record.void.quantity} × ${record.name}${record.void.afterCooking ? ', after cooking' : ''}`;
      return [{ ...record.void, kind, currency, amountMinor: record.amountMinor, subject }];
    }
    case 'refund':
      return [{ ...record.refund, kind, currency, at: record.refund.stamp.at, subject: METHOD_LABELS[record.method] }];
    case 'correction': {
      const { from, to, stamp } = record.correction;
      const subject = `${METHOD_LABELS[from.method]} to ${METHOD_LABELS[to.method]}`;
      return [{ ...record.correction, kind, currency, at: stamp.at, amountMinor: record.amountMinor, subject }];
    }
    case 'reprint': {
      const { staffId, at, totalMinor, invoiceNumber } = record.print;
      const subject = invoiceNumber ?? 'An unpaid bill';
      return [{ ...NOBODY, staffId, kind, currency, at, amountMinor: totalMinor, subject, reason: '' }];
    }
    case 'drawer': {
      const { act } = record;
      if (act.type !== 'drawer.move' || act.movement.kind !== 'no_sale') return [];
      return [{ ...act, ...act.movement, kind: 'no_sale', at: act.stamp.at, subject: `Drawer ${act.drawer}` }];
    }
    default:
      return [];
  }
}
