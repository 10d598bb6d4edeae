import type { BillingInvoice } from '../../../domain/billing/invoice.ts';
import { billingDate } from '../../../domain/billing/period.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import {
  downloadInvoice,
  downloadInvoices,
  downloadTaxDocuments,
  getTaxSummary,
  type InvoicePeriod,
  type TaxYearView,
} from '../../../protocol/routes/billing-documents.ts';
import { badInput, fieldRefusal } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { accountOf } from '../account-settings/settings.ts';
import { findInvoice, listInvoices } from '../billing/invoices.ts';
import { invoiceSections, pdfRoute } from './pdf-route.ts';
import { ofPeriod } from './periods.ts';
import { statementSection } from './statement-section.ts';
import { ofTaxYear, taxTotals, taxYearName, taxYearOf } from './tax-year.ts';

const PERIODS: Record<InvoicePeriod, { title: string; none: string }> = {
  current: { title: 'Invoices, current period', none: 'No invoice has been issued for the current period' },
  previous: { title: 'Invoices, previous period', none: 'No invoice has been issued for an earlier period' },
  all: { title: 'Invoices', none: 'No invoice has been issued yet' },
};

function yearView(invoices: readonly BillingInvoice[], year: number): TaxYearView {
  const totals = taxTotals(ofTaxYear(invoices, year)).map(({ taxableMinor, taxes, totalMinor, ...kind }) => ({
    ...kind,
    taxable: toMajor(taxableMinor),
    taxes: taxes.map(({ name, amountMinor }) => ({ name, amount: toMajor(amountMinor) })),
    total: toMajor(totalMinor),
  }));
  return { year, name: taxYearName(year), totals };
}

export const billingDocumentRoutes: Route[] = [
  pdfRoute(downloadInvoice, async ({ scope, params }) => {
    const invoice = await findInvoice(scope, params.id);
    return { title: `Invoice ${invoice.number}`, sections: invoiceSections([invoice]) };
  }),

  pdfRoute(downloadInvoices, async ({ scope, query: { period, from, to }, nowMs }) => {
    if (from && to && from > to) throw badInput('to', 'Must not be before `from`');
    const invoices = ofPeriod(await listInvoices(scope), period, nowMs).filter(
      ({ date }) => date >= (from ?? date) && date <= (to ?? date),
    );
    const { title, none } = PERIODS[period];
    if (invoices.length === 0) {
      throw fieldRefusal(404, 'period', 'not_found', from || to ? 'No invoice has one of those dates' : none);
    }
    return { title, sections: invoiceSections(invoices) };
  }),

  pdfRoute(downloadTaxDocuments, async ({ scope, services, query, nowMs }) => {
    const year = query.year ?? taxYearOf(billingDate(nowMs));
    const [all, { companyName, contactEmail, gstin }] = await Promise.all([listInvoices(scope), accountOf(scope)]);
    const invoices = ofTaxYear(all, year);
    // As they stood at the year's last invoice, so that an old year's statement agrees with its invoices.
    const { seller, buyer } = invoices.at(-1) ?? {
      seller: services.content.company,
      buyer: { name: companyName, address: '', email: contactEmail, gstin },
    };
    const statement = statementSection({ year, seller, buyer, invoices, madeAt: billingDate(nowMs) });
    return { title: `Tax documents ${taxYearName(year)}`, sections: [statement, ...invoiceSections(invoices)] };
  }),

  route(getTaxSummary, async ({ scope, services: { content }, nowMs }) => {
    const [invoices, { companyName, gstin }] = await Promise.all([listInvoices(scope), accountOf(scope)]);
    const years = new Set([billingDate(nowMs), ...invoices.map(({ date }) => date)].map(taxYearOf));
    return {
      seller: { name: content.company.name, gstin: content.company.gstin },
      buyer: { name: companyName, gstin },
      years: [...years].sort((a, b) => b - a).map((year) => yearView(invoices, year)),
    };
  }),
];
