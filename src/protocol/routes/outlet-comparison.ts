import { z } from 'zod';
import { SALES_CHANNELS } from '../../domain/books/channels.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { endpoint } from '../endpoint.ts';
import { date, money } from '../fields.ts';

export const MAX_COMPARED_DAYS = 366;

const range = z.object({ from: date, to: date }).describe("Each outlet's own business dates, both included");

const figuresSchema = z.object({
  orders: z.int().describe('Settled bills'),
  sales: money.describe('With tax, before refunds'),
  net_sales: money.describe('Without tax, after refunds'),
  average_bill: money,
  discounts: money,
  voids: money,
  refunds: money,
  by_channel: z.array(z.object({ channel: z.enum(SALES_CHANNELS), orders: z.int(), total: money })),
  food_cost: money.nullable().describe('Used by recipes. This and the next two are null without `stock.read`'),
  waste: money.nullable(),
  missing: money.nullable().describe('Found short at counts'),
  labour: money.nullable().describe('Wages earned. Null without `pay.read`'),
});
export type OutletFigures = z.output<typeof figuresSchema>;

const comparisonSchema = z.object({
  from: date,
  to: date,
  currencies: z
    .array(
      z.object({
        currency: z.enum(CURRENCY_CODES),
        outlets: z.array(figuresSchema.extend({ id: z.string(), name: z.string() })).describe('Most sales first'),
        total: figuresSchema,
      }),
    )
    .describe('Two currencies are never added'),
});
export type Comparison = z.output<typeof comparisonSchema>;

export const compareOutlets = endpoint({
  method: 'GET',
  path: '/api/outlet-comparison',
  summary: 'Your outlets side by side',
  access: 'reports.read',
  query: range,
  response: comparisonSchema,
});

export const exportComparison = endpoint({
  method: 'GET',
  path: '/api/outlet-comparison/export',
  summary: 'Your outlets side by side, as a CSV file',
  access: 'reports.read',
  query: range,
  download: ['text/csv; charset=utf-8'],
});
