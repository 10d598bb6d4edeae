import { z } from 'zod';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { endpoint } from '../endpoint.ts';
import { date, id, money, oneOf } from '../fields.ts';
import { stockFigure } from '../stock-fields.ts';
import { ofItem } from './counts.ts';

const figure = z.object({
  quantity: stockFigure,
  value: money,
  text: z.string().describe('The quantity in the pack that the ingredient is shown in, such as "7 pegs"'),
});

const usageRowSchema = z.object({
  ...ofItem,
  counted: z.boolean().describe('Whether it was counted in the period. If not, nothing can show as missing'),
  opening: figure,
  in: figure.describe('Received, made, or sent by another outlet'),
  out: figure.describe('Returned to a supplier, or sent to another outlet'),
  revalued: money,
  closing: figure,
  actual: figure.describe('Opening + in − out − closing, which is the four that follow together'),
  expected: figure.describe('By recipes, for dishes sold and batches made'),
  staff_meals: figure,
  waste: figure,
  missing: figure.describe('Below zero when counts found more than the books had'),
});
export type UsageRow = z.output<typeof usageRowSchema>;

const share = z.number().nullable();

const usageSchema = z.object({
  from: date,
  to: date,
  currency: z.enum(CURRENCY_CODES),
  sales: money.describe('After discounts and refunds, without tax or service charge'),
  sales_from: date.describe('Later than `from` if the outlet began keeping stock after it'),
  expected: money.describe('What the recipes of the dishes sold came to'),
  staff_meals: money,
  waste: money,
  missing: money,
  actual: money.describe('Those four together'),
  expected_percent: share.describe('Of sales'),
  actual_percent: share.describe('Of sales'),
  items: z.array(usageRowSchema).describe('The greatest loss first'),
});
export type UsageReport = z.output<typeof usageSchema>;

const period = z.object({
  from: date.optional().describe('Give two business dates, or two approved counts'),
  to: date.optional(),
  from_count: id.optional(),
  to_count: id.optional(),
});
export type UsageQuery = z.output<typeof period>;

export const SHEET_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;

export const getUsage = endpoint({
  method: 'GET',
  path: '/api/inventory/usage',
  summary: 'Expected against actual use of each ingredient, with food cost as a share of sales',
  access: 'stock.read',
  query: period,
  response: usageSchema,
});

export const downloadUsage = endpoint({
  method: 'GET',
  path: '/api/inventory/usage/download',
  summary: 'Expected against actual use, as CSV or XLSX',
  access: 'stock.read',
  query: period.extend({ format: oneOf(['csv', 'xlsx']).default('csv') }),
  download: ['text/csv', SHEET_TYPES.xlsx],
});
