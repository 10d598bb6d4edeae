import type { Pricing, TaxGroup } from '../bill/calculate-bill.ts';
import type { LedgerRecord } from '../books/records.ts';
import type { CreditAmounts } from '../invoice/credit-note.ts';
import type { Invoice } from '../invoice/invoice.ts';
import { sumBy } from '../money/arithmetic.ts';
import type { Currency } from '../money/currency.ts';
import { isPlatform, type Platform } from '../order/origin.ts';
import type { TaxRegime } from '../tax/components.ts';

export type DocumentRecord = Extract<LedgerRecord, { kind: 'invoice' | 'credit_note' }>;

/** `platform` is a sale whose tax the platform pays, and `composition` one on which the dealer may collect none. */
export const SUPPLY_KINDS = ['taxed', 'platform', 'composition', 'nil', 'exempt', 'alcohol'] as const;
export type SupplyKind = (typeof SUPPLY_KINDS)[number];

/** What was sold on like terms. Amounts are below zero on a credit note. */
export interface Supply {
  kind: SupplyKind;
  regime: TaxRegime;
  toCompany: boolean;
  platform: Platform | null;
  /** Of all its taxes together. */
  ratePpm: number;
  valueMinor: number;
  /** One tax, or the central one and then the state's. */
  taxes: { name: string; amountMinor: number }[];
}

/** All that month end needs of an invoice or credit note. Amounts are below zero on a credit note. */
export interface TaxDocument {
  kind: DocumentRecord['kind'];
  number: string;
  misnumbered: boolean;
  /** The invoice that it credits or replaces. */
  cites: string | null;
  /** A credit note made after the last day on which it could lower the GST of its invoice. */
  isLate: boolean;
  orderId: string | null;
  date: string;
  localTime: string;
  businessDate: string;
  currency: Currency;
  gstin: string | null;
  buyer: { name: string; gstin: string } | null;
  supplies: Supply[];
  roundOffMinor: number;
  taxMinor: number;
  totalMinor: number;
}

/** What a credit note shares with the invoice that it cites. */
export type SaleTerms = Pick<Invoice, 'buyer' | 'origin'> & { pricing: Pick<Pricing, 'regime' | 'gstin'> };

function kindOf({ taxClass, taxes }: TaxGroup, { pricing, origin }: SaleTerms): SupplyKind {
  if (taxClass !== 'standard') return taxClass;
  if (taxes.length > 0) return 'taxed';
  if (origin?.platformPaysTax) return 'platform';
  return pricing.regime === 'composition' ? 'composition' : 'nil';
}

function figuresOf(
  amounts: CreditAmounts,
  terms: SaleTerms,
  sign: 1 | -1,
): Pick<TaxDocument, 'gstin' | 'buyer' | 'supplies' | 'roundOffMinor' | 'taxMinor' | 'totalMinor'> {
  const { pricing, buyer, origin } = terms;
  const signed = (amountMinor: number): number => sign * amountMinor + 0;
  const supplies = amounts.taxGroups.map(
    (group): Supply => ({
      kind: kindOf(group, terms),
      regime: pricing.regime,
      toCompany: Boolean(buyer),
      platform: origin && isPlatform(origin.channel) ? origin.channel : null,
      ratePpm: sumBy(group.taxes, (tax) => tax.ratePpm),
      valueMinor: signed(group.taxableMinor),
      taxes: group.taxes.map(({ name, amountMinor }) => ({ name, amountMinor: signed(amountMinor) })),
    }),
  );
  return {
    gstin: pricing.gstin,
    buyer: buyer ? { name: buyer.name, gstin: buyer.gstin } : null,
    supplies: supplies.filter(isSomething),
    roundOffMinor: signed(amounts.roundOffMinor),
    taxMinor: sumBy(supplies, taxOn),
    totalMinor: signed(amounts.totalMinor),
  };
}

/** 30 November after the invoice's financial year, by section 34(2) of the CGST Act. */
function lastDayToCredit(invoiceDate: string): string {
  return `${Number(invoiceDate.slice(0, 4)) + Number(invoiceDate.slice(5) >= '04-01')}-11-30`;
}

/**
 * Nothing is a special case here: a staff meal is an invoice for nothing, and a reissue is a credit note and an invoice
 * that cancel out, but move the sale from consumers to a company.
 */
export function documentOf(record: DocumentRecord, termsOf: (invoiceNumber: string) => SaleTerms): TaxDocument {
  const { kind, orderId, businessDate } = record;
  const { number, issued } = record.kind === 'invoice' ? record.invoice : record.creditNote;
  const dates = { date: issued.calendarDate, localTime: issued.localTime, businessDate };
  const common = { kind, number, orderId, misnumbered: record.misnumbered === true, ...dates };
  if (record.kind === 'invoice') {
    const { invoice } = record;
    const cites = invoice.replaces?.number ?? null;
    return { ...common, cites, isLate: false, currency: invoice.currency, ...figuresOf(invoice.totals, invoice, 1) };
  }
  const { creditNote, currency } = record;
  const cites = creditNote.invoiceNumber;
  const isLate = issued.calendarDate > lastDayToCredit(creditNote.invoiceDate);
  return { ...common, cites, isLate, currency, ...figuresOf(creditNote, termsOf(cites), -1) };
}

export function taxOn({ taxes }: Supply): number {
  return sumBy(taxes, (tax) => tax.amountMinor);
}

function isSomething(supply: Supply): boolean {
  return supply.valueMinor !== 0 || taxOn(supply) !== 0;
}

/** Adds supplies up by a key, in the keys' order. Each sum has the terms of the first that went into it. */
export function sumSupplies(supplies: Iterable<Supply>, keyOf: (supply: Supply) => string = termsKey): Supply[] {
  const sums = new Map<string, Supply>();
  for (const supply of supplies) {
    const key = keyOf(supply);
    const sum = sums.get(key);
    if (!sum) {
      sums.set(key, { ...supply, taxes: supply.taxes.map((tax) => ({ ...tax })) });
      continue;
    }
    sum.valueMinor += supply.valueMinor;
    for (const [index, { name, amountMinor }] of supply.taxes.entries()) {
      sum.taxes[index] = { name, amountMinor: amountMinor + (sum.taxes[index]?.amountMinor ?? 0) };
    }
  }
  return [...sums]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, sum]) => sum)
    .filter(isSomething);
}

export function rateKey({ ratePpm }: Supply): string {
  return String(ratePpm).padStart(7, '0');
}

function termsKey(supply: Supply): string {
  const { kind, regime, toCompany, platform, taxes } = supply;
  return `${SUPPLY_KINDS.indexOf(kind)} ${toCompany ? 0 : 1} ${platform ?? ''} ${rateKey(supply)} ${regime} ${taxes[0]?.name}`;
}
