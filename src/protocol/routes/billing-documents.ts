import { z } from 'zod';
import { BILLING_MODES } from '../../domain/billing/invoice.ts';
import { BILLING_CURRENCIES } from '../../domain/billing/plans.ts';
import { endpoint } from '../endpoint.ts';
import { date, expecting, money, oneOf } from '../fields.ts';

export const MAX_INVOICES_IN_FILE = 300;
export const INVOICE_PERIODS = ['current', 'previous', 'all'] as const;
export type InvoicePeriod = (typeof INVOICE_PERIODS)[number];

const pdf = { method: 'GET', access: 'billing.read', hosted: true, download: ['application/pdf'] } as const;

export const downloadInvoice = endpoint({
  ...pdf,
  path: '/api/billing/invoices/:id/download',
  summary: 'One invoice',
});

export const downloadInvoices = endpoint({
  ...pdf,
  path: '/api/billing/invoices/download',
  summary: `A billing period's invoices in one file, oldest first, at most ${MAX_INVOICES_IN_FILE}; 404 when there is none`,
  query: z.object({
    period: oneOf(INVOICE_PERIODS).default('all'),
    from: date.optional().describe('Only invoices dated this day or later'),
    to: date.optional(),
  }),
});

const aYear = 'a year such as 2026, for April 2026 to March 2027';

export const downloadTaxDocuments = endpoint({
  ...pdf,
  path: '/api/billing/tax-documents/download',
  summary: "A financial year's statement, followed by its invoices",
  query: z.object({
    year: z
      .string(expecting(aYear))
      .regex(/^2\d{3}$/, `Must be ${aYear}`)
      .transform(Number)
      .optional()
      .describe('The one in whose April it starts. Without it, the present one'),
  }),
});

const taxYearSchema = z.object({
  year: z.int().describe('It starts on 1 April of this year'),
  name: z.string(),
  totals: z
    .array(
      z.object({
        currency: z.enum(BILLING_CURRENCIES),
        mode: z.enum(BILLING_MODES),
        invoices: z.int(),
        taxable: money,
        taxes: z.array(z.object({ name: z.string(), amount: money })),
        total: money,
      }),
    )
    .describe('One for each currency and mode. Void invoices are left out'),
});
export type TaxYearView = z.output<typeof taxYearSchema>;

export const getTaxSummary = endpoint({
  method: 'GET',
  path: '/api/billing/tax-summary',
  summary: 'Who bills whom, and the tax invoiced in each financial year',
  access: 'billing.read',
  hosted: true,
  response: z.object({
    seller: z.object({ name: z.string(), gstin: z.string().nullable() }),
    buyer: z.object({ name: z.string(), gstin: z.string().nullable() }),
    years: z.array(taxYearSchema).describe('Newest first: the present one, and each that has an invoice'),
  }),
});
