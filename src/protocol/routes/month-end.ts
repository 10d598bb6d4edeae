import { z } from 'zod';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { SUPPLY_KINDS } from '../../domain/month-end/document.ts';
import { SPANS } from '../../domain/month-end/period.ts';
import { PLATFORMS } from '../../domain/order/origin.ts';
import { gstinFault } from '../../domain/tax/gstin.ts';
import { endpoint } from '../endpoint.ts';
import { line, money, oneOf } from '../fields.ts';

export const MAX_LEDGER_NAMES = 5_000;
/** Stands for the documents that have no GSTIN on them. */
export const NO_GSTIN = 'NONE';
export const MONTH_PATTERN = /^20\d\d-(0[1-9]|1[0-2])$/;

function gstinOr(other: string): z.ZodString {
  return line(30)
    .toUpperCase()
    .superRefine((value, context) => {
      const message = value === other ? null : gstinFault(value);
      if (message) context.addIssue({ code: 'custom', message });
    });
}

const whose = z.object({ gstin: gstinOr(NO_GSTIN).optional().describe("The outlet's own unless given; or `none`") });

export const monthEndQuery = whose.extend({
  month: line(30)
    .regex(MONTH_PATTERN, 'Must be a month such as 2026-04')
    .optional()
    .describe('Last month unless given'),
  span: oneOf(SPANS).default('month').describe('`quarter` is the one that holds the month'),
  currency: oneOf(CURRENCY_CODES).optional(),
});

const figures = z.object({ total: money, tax: money });
const returnRows = z.array(
  z.object({ box: z.string(), label: z.string(), value: money, central_tax: money, state_tax: money }),
);
const cutOffBill = figures.extend({
  number: z.string(),
  outlet_id: z.string(),
  order_id: z.string().nullable(),
  date: z.string(),
  time: z.string(),
  business_date: z.string(),
});

export const RECONCILING_STEPS = {
  closed: 'Day closes, less refunds',
  addenda: 'Addenda to them',
  not_closed: 'Days not closed',
  opening_cut_off: 'Billed after midnight on the first date',
  closing_cut_off: 'Billed after midnight on the last night',
  other_gstin: 'Billed under another GSTIN, or none',
  unexplained: 'Not explained',
  documents: 'Invoices less credit notes, by their dates',
} as const;
export type ReconcilingStep = keyof typeof RECONCILING_STEPS;

const monthEndSchema = z.object({
  from: z.string(),
  to: z.string(),
  gstin: z.string().nullable(),
  currency: z.enum(CURRENCY_CODES),
  other_gstins: z.array(z.string().nullable()).describe('Printed by these outlets in the period'),
  other_currencies: z.array(z.enum(CURRENCY_CODES)),
  outlets: z.array(z.object({ id: z.string(), name: z.string() })),
  warnings: z.array(z.object({ code: z.string(), message: z.string(), outlet_id: z.string().nullable() })),
  summary: z.array(
    z.object({ kind: z.enum(SUPPLY_KINDS), label: z.string(), rate: z.number(), value: money, tax: money }),
  ),
  round_off: money,
  total: money,
  gstr3b: returnRows.nullable(),
  cmp08: returnRows.nullable(),
  documents: z.array(z.object({ first: z.string(), last: z.string(), count: z.int(), missing: z.int() })),
  reconciliation: z.object({
    steps: z.array(figures.extend({ step: z.enum(Object.keys(RECONCILING_STEPS) as [ReconcilingStep]) })),
    opening_cut_off: z.array(cutOffBill),
    closing_cut_off: z.array(cutOffBill),
  }),
  operators: z.array(z.object({ platform: z.enum(PLATFORMS), gstin: z.string().nullable() })),
  ledgers: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      usual_name: z.string(),
      group: z.string(),
      debit: money,
      credit: money,
    }),
  ),
});
export type MonthEndView = z.output<typeof monthEndSchema>;

export const getMonthEnd = endpoint({
  method: 'GET',
  path: '/api/month-end',
  summary: "A month's or quarter's tax, across the outlets that share a GSTIN, and how it agrees with the day closes",
  access: 'reports.read',
  query: monthEndQuery,
  response: monthEndSchema,
});

export const downloadMonthEnd = endpoint({
  method: 'GET',
  path: '/api/month-end/download',
  summary: 'One zip of the returns, statements, attendance, Tally vouchers and journal',
  access: 'reports.read',
  query: monthEndQuery,
  download: ['application/zip'],
});

export const saveMonthEndSettings = endpoint({
  method: 'PUT',
  path: '/api/month-end/settings',
  summary: "Renames ledgers and enters platforms' GSTINs. An empty text takes one away, and what is left out stays",
  access: 'books.manage',
  query: whose,
  body: z.object({
    ledgers: z
      .array(z.object({ key: line(120).min(1, 'Required'), name: line(200) }))
      .max(MAX_LEDGER_NAMES, `At most ${MAX_LEDGER_NAMES} names`)
      .default([]),
    operators: z.partialRecord(z.enum(PLATFORMS), gstinOr('')).default({}),
  }),
  response: z.object({ saved: z.literal(true) }),
});
