import { financialYear } from '../invoice/numbering.ts';
import type { BillingCurrency } from './plans.ts';

/** `test` is a server with no live gateway keys and `demo` a demo restaurant. In neither does money move. */
export const BILLING_MODES = ['live', 'test', 'demo'] as const;
export type BillingMode = (typeof BILLING_MODES)[number];

/** `pending` is while a gateway has yet to say how a charge ended. A `void` invoice keeps its number and is not owed. */
export const INVOICE_STATUSES = ['unpaid', 'pending', 'paid', 'void'] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];

/** Invoices are dated, and months are counted, where the seller is. */
export const BILLING_TIME_ZONE = 'Asia/Kolkata';

export interface BillingLine {
  description: string;
  quantity: number;
  /** For the whole quantity, tax included. Negative for a discount or a credit. */
  amountMinor: number;
}

export interface BillingTax {
  name: 'CGST' | 'SGST' | 'UTGST' | 'IGST';
  ratePpm: number;
  amountMinor: number;
}

export interface BillingParty {
  name: string;
  /** On one line. It may be empty. */
  address: string;
  email: string;
  gstin: string | null;
}

/** What is frozen at issue. The lines add up to the total, and so do the taxable value and the taxes. */
export interface IssuedInvoice {
  id: string;
  number: string;
  mode: BillingMode;
  issuedAt: string;
  /** The calendar date in `BILLING_TIME_ZONE`, which picks the financial year. */
  date: string;
  description: string;
  /** The billing period that it belongs to. */
  periodStart: string;
  periodEnd: string;
  seller: BillingParty;
  buyer: BillingParty;
  currency: BillingCurrency;
  lines: BillingLine[];
  /** Null, as is the place of supply, on an invoice with no GST. */
  sac: string | null;
  /** Such as "Karnataka (29)". */
  placeOfSupply: string | null;
  taxableMinor: number;
  taxes: BillingTax[];
  totalMinor: number;
}

/** An invoice from Pangat to a restaurant, and how its payment stands. */
export interface BillingInvoice extends IssuedInvoice {
  status: InvoiceStatus;
  paidAt: string | null;
  /** The payment method's label. Null when there was nothing to pay. */
  paidWith: string | null;
  /** The gateway's own id for the payment. */
  paymentReference: string | null;
  /** Why the last attempt failed, while the invoice is owed. */
  failure: string | null;
  nextAttemptAt: string | null;
}

const SERIES = { live: 'INV', test: 'TEST', demo: 'DEMO' } as const satisfies Record<BillingMode, string>;
const MAX_COUNTER = 999_999;

/** Such as `INV/2627`. Each is counted from one. */
export function invoiceSeries(mode: BillingMode, date: string): string {
  return `${SERIES[mode]}/${financialYear(date, 'IN')}`;
}

/** At most the 16 characters that GST allows. */
export function invoiceNumber(series: string, counter: number): string {
  if (counter > MAX_COUNTER) throw new Error(`The series ${series} is full`);
  return `${series}/${String(counter).padStart(6, '0')}`;
}
