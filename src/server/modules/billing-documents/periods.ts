import type { BillingInvoice } from '../../../domain/billing/invoice.ts';
import type { InvoicePeriod } from '../../../protocol/routes/billing-documents.ts';

/**
 * Takes invoices oldest first. The current period is the last one invoiced, until it ends; the previous one is that
 * invoiced before it, however long ago.
 */
export function ofPeriod(invoices: readonly BillingInvoice[], period: InvoicePeriod, nowMs: number): BillingInvoice[] {
  const latest = invoices.at(-1);
  if (period === 'all' || !latest) return [...invoices];
  // A change of cycle can start a period at the very moment that the last one did.
  const periodOf = ({ periodStart, periodEnd }: BillingInvoice): string => `${periodStart}/${periodEnd}`;
  const current = Date.parse(latest.periodEnd) > nowMs ? periodOf(latest) : undefined;
  const wanted = period === 'current' ? current : invoices.map(periodOf).findLast((one) => one !== current);
  return invoices.filter((invoice) => periodOf(invoice) === wanted);
}
