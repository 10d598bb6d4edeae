import type { BillingInvoice, BillingMode } from '../../../domain/billing/invoice.ts';
import type { BillingCurrency } from '../../../domain/billing/plans.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';

export interface TaxTotals {
  currency: BillingCurrency;
  mode: BillingMode;
  invoices: number;
  taxableMinor: number;
  taxes: { name: string; amountMinor: number }[];
  totalMinor: number;
}

/** The year in whose April the date's financial year began. */
export function taxYearOf(date: string): number {
  return Number(date.slice(0, 4)) - (date.slice(5) < '04-01' ? 1 : 0);
}

/** "2026-27". */
export function taxYearName(year: number): string {
  return `${year}-${String(year + 1).slice(2)}`;
}

export function ofTaxYear(invoices: readonly BillingInvoice[], year: number): BillingInvoice[] {
  return invoices.filter(({ date }) => taxYearOf(date) === year);
}

/** Never adds two currencies, nor a test invoice to a real one. Void invoices count for nothing. */
export function taxTotals(invoices: readonly BillingInvoice[]): TaxTotals[] {
  const owed = invoices.filter(({ status }) => status !== 'void');
  const kinds = new Map(owed.map(({ currency, mode }) => [currency + mode, { currency, mode }]));
  return [...kinds.values()].map((kind) => {
    const alike = owed.filter(({ currency, mode }) => currency === kind.currency && mode === kind.mode);
    const byName = new Map<string, number>();
    for (const { name, amountMinor } of alike.flatMap(({ taxes }) => taxes)) {
      byName.set(name, (byName.get(name) ?? 0) + amountMinor);
    }
    return {
      ...kind,
      invoices: alike.length,
      taxableMinor: sumBy(alike, ({ taxableMinor }) => taxableMinor),
      taxes: [...byName].map(([name, amountMinor]) => ({ name, amountMinor })),
      totalMinor: sumBy(alike, ({ totalMinor }) => totalMinor),
    };
  });
}
