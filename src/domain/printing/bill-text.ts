import type { Pricing, TaxGroup } from '../bill/calculate-bill.ts';
import { upiLink } from '../bill/upi.ts';
import { type Invoice, type InvoiceLine, invoiceTitle, type PrintedBill } from '../invoice/invoice.ts';
import { sumBy } from '../money/arithmetic.ts';
import { formatAmount, formatMoney } from '../money/currency.ts';
import { changeOf } from '../order/balance.ts';
import type { Bill, NewPayment } from '../order/order.ts';
import { RESTAURANT_SAC } from '../tax/gstin.ts';
import { type Fact, type Heading, headingOf } from './letterhead-text.ts';
import {
  DUPLICATE,
  discountText,
  isUnderGst,
  METHOD_LABELS,
  ORDER_TYPE_LABELS,
  rateText,
  stampText,
  tableText,
} from './wording.ts';

export interface BillToPrint {
  bill: PrintedBill | Invoice;
  payments: readonly NewPayment[];
  /** For the code on a bill that is still to be paid. */
  upiId: string | null;
  duplicate?: boolean;
}

export interface Figure {
  label: string;
  minor: number;
}

/** A figure with those that explain it. */
export interface FigureGroup extends Figure {
  parts: Figure[];
}

export interface BillText {
  heading: Heading;
  /** Null unless part of the bill has been paid. */
  left: Figure | null;
  taxHeading: string | null;
  upi: { prompt: string; link: string; upiId: string } | null;
  signed: boolean;
  closing: string[];
  /** For a guest who waits to be called. */
  token: string | null;
}

/** Money handed back with no credit note was never part of the sale. */
export function paymentsOn(bill: Bill): NewPayment[] {
  return bill.payments.flatMap((payment) => {
    const backMinor = sumBy(payment.refunds, (refund) => (refund.creditNoteNumber ? 0 : refund.amountMinor));
    const amountMinor = payment.amountMinor - backMinor;
    return amountMinor > 0 ? { ...payment, amountMinor, tenderedMinor: payment.tenderedMinor - backMinor } : [];
  });
}

export function unlessZero(label: string, minor: number): Figure[] {
  return minor === 0 ? [] : [{ label, minor }];
}

export function sectionsOf({ lines, pricing }: PrintedBill): { heading: string; lines: InvoiceLine[] }[] {
  if (!isUnderGst(pricing)) return [{ heading: '', lines }];
  return [
    {
      heading: `Food and beverages · SAC\u00a0${RESTAURANT_SAC}`,
      lines: lines.filter((line) => line.taxClass !== 'alcohol'),
    },
    { heading: 'Alcohol · outside GST', lines: lines.filter((line) => line.taxClass === 'alcohol') },
  ].filter((section) => section.lines.length > 0);
}

export function lineFigures(bill: PrintedBill, line: InvoiceLine): { rate: string; gross: string; discount: string } {
  const amounts = bill.totals.lines.find(({ lineId }) => lineId === line.id);
  return {
    rate: formatAmount(line.unitPriceMinor, bill.currency),
    gross: formatAmount(amounts?.grossMinor ?? 0, bill.currency),
    discount: formatAmount(-(amounts?.lineDiscountMinor ?? 0), bill.currency),
  };
}

export function taxFigures(groups: readonly TaxGroup[]): Figure[] {
  return groups.flatMap(({ taxes }) =>
    taxes.map((tax) => ({ label: `${tax.name} ${rateText(tax.ratePpm)}`, minor: tax.amountMinor })),
  );
}

/** Each rate's taxable value with the taxes charged on it. */
export function taxSummary(groups: readonly TaxGroup[], pricing: Pricing): FigureGroup[] {
  return groups.map((group) => {
    const value = group.taxes.length > 0 ? 'Taxable value' : 'Untaxed value';
    const supply = group.taxClass === 'alcohol' ? 'alcohol' : `SAC\u00a0${RESTAURANT_SAC}`;
    const label = isUnderGst(pricing) ? `${value}, ${supply}` : value;
    return { label, minor: group.taxableMinor, parts: taxFigures([group]) };
  });
}

/** What adds up to the total. */
export function billFigures({ totals, discount, pricing, serviceChargePpm }: PrintedBill): Figure[] {
  const onLinesMinor = sumBy(totals.lines, (line) => line.lineDiscountMinor);
  return [
    { label: 'Subtotal', minor: totals.subtotalMinor },
    ...unlessZero('Item discounts', -onLinesMinor),
    ...(discount ? unlessZero(discountText(discount), onLinesMinor - totals.discountMinor) : []),
    ...unlessZero(`Service charge ${rateText(serviceChargePpm)} (voluntary)`, totals.serviceChargeMinor),
    ...(pricing.pricesIncludeTax ? [] : taxFigures(totals.taxGroups)),
    ...unlessZero('Round-off', totals.roundOffMinor),
  ];
}

export function paymentFigures(payments: readonly NewPayment[]): FigureGroup[] {
  return payments.map((payment) => ({
    label: `Paid by ${payment.method === 'upi' ? 'UPI' : METHOD_LABELS[payment.method].toLowerCase()}`,
    minor: payment.amountMinor,
    parts: [
      ...unlessZero('Tip', payment.tipMinor),
      ...unlessZero('Tendered', changeOf(payment) > 0 ? payment.tenderedMinor : 0),
      ...unlessZero('Change', changeOf(payment)),
    ],
  }));
}

function upiRequest(bill: PrintedBill, upiId: string, dueMinor: number): BillText['upi'] {
  return {
    prompt: `Scan to pay ${formatMoney(dueMinor, bill.currency)} by UPI`,
    link: upiLink({ upiId, payee: bill.seller.name, amountMinor: dueMinor, note: `Order ${bill.token}` }),
    upiId,
  };
}

/** An invoice once it has a number, and until then the bill that a guest reads before paying. */
export function billText({ bill, payments, upiId, duplicate = false }: BillToPrint): BillText {
  const { totals, pricing } = bill;
  const number = 'number' in bill ? bill.number : null;
  const dueMinor = number ? 0 : totals.totalMinor - sumBy(payments, (payment) => payment.amountMinor);
  const place = [ORDER_TYPE_LABELS[bill.orderType], bill.tableName && tableText(bill.tableName)].filter(Boolean);
  const facts: Fact[] = [
    ['Number', number],
    ['Date', stampText(bill.issued)],
    ['Order', place.join(' · ')],
    ['Token', bill.token],
    ['Billed by', bill.issuedBy],
  ];
  const taxHeading = pricing.pricesIncludeTax ? 'Tax included in the prices' : 'Tax summary';
  const asksForService = !number && totals.serviceChargeMinor > 0;
  return {
    heading: number
      ? headingOf(bill, invoiceTitle(pricing), duplicate ? DUPLICATE : null, facts)
      : headingOf(bill, 'Bill', 'This is not an invoice', facts),
    left: payments.length > 0 && dueMinor > 0 ? { label: 'Left to pay', minor: dueMinor } : null,
    taxHeading: totals.taxGroups.some((group) => group.taxes.length > 0) ? taxHeading : null,
    upi: upiId && dueMinor > 0 && bill.currency === 'INR' ? upiRequest(bill, upiId, dueMinor) : null,
    signed: number !== null && isUnderGst(pricing),
    closing: [
      asksForService ? 'The service charge is voluntary. Ask us and we will take it off.' : '',
      bill.seller.footer,
    ].filter(Boolean),
    token: number && bill.orderType !== 'dine_in' ? `Token ${bill.token}` : null,
  };
}
