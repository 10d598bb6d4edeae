import { z } from 'zod';
import { CUSTOMER_FIELDS, IMPORT_LIMITS, PRICE_MEANINGS, SALES_FIELDS } from '../../domain/history/import-fields.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { columnMapping } from '../column-mapping.ts';
import { endpoint } from '../endpoint.ts';
import { date, instant, line, money, oneOf, paging, queryFlag } from '../fields.ts';
import { MAX_IMPORT_BYTES } from './menu-files.ts';

const currency = z.enum(CURRENCY_CODES);
const column = { index: z.int(), header: z.string(), samples: z.array(z.string()) };

const choices = {
  dry_run: queryFlag.optional(),
  sheet: line().optional(),
  date_order: oneOf(['day_first', 'month_first']).optional().describe('For dates such as 03/04/2026'),
};

const reading = {
  dry_run: z.boolean(),
  skipped: z.array(z.object({ row: z.int(), reason: z.string() })).describe(`The first ${IMPORT_LIMITS.skippedListed}`),
  skipped_count: z.int(),
  warnings: z.array(z.string()),
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
};

const added = {
  orders: z.int(),
  lines: z.int(),
  total: money,
  refunds: money,
  currency,
  from: date.nullable(),
  to: date.nullable(),
};

const salesReadingSchema = z.object({
  id: z.string().nullable().describe('Null when nothing was added'),
  ...added,
  already_there: z.int().describe('Lines that an earlier import brought'),
  tax_included: z.boolean().nullable().describe('How the amounts were read; null where there is no choice'),
  ...reading,
  columns: z.array(z.object({ ...column, field: z.enum(SALES_FIELDS) })),
  preview: z
    .array(
      z.object({
        row: z.int(),
        date,
        time: z.string().nullable(),
        order: z.string().nullable(),
        name: z.string(),
        quantity: z.number(),
        total: money,
      }),
    )
    .describe(`The first ${IMPORT_LIMITS.previewRows} new lines, with their business dates`),
});
export type SalesReading = z.output<typeof salesReadingSchema>;

export const importSales = endpoint({
  method: 'POST',
  path: '/api/orders/import',
  summary:
    "Import another till's sales, a row for each line sold. It lands whole or not at all, and adds nothing twice",
  access: 'data.import',
  query: z.object({
    ...choices,
    mapping: columnMapping(SALES_FIELDS, '{"0":"date","2":"item","4":"price"}').optional(),
    decimal: oneOf(['point', 'comma']).optional(),
    price_is: oneOf(PRICE_MEANINGS).optional().describe('What the only column of money holds'),
    tax_included: queryFlag.optional().describe('Whether the amounts already hold the tax column'),
    date: date.optional().describe('The business date of a file that has no dates'),
    file_name: line().optional().describe('For the list of imports'),
  }),
  upload: { maxBytes: MAX_IMPORT_BYTES },
  response: salesReadingSchema,
});

const salesImportSchema = z.object({
  id: z.string(),
  state: z.enum(['running', 'done', 'undone']),
  progress: z.number().describe('From 0 to 1'),
  file_name: z.string(),
  ...added,
  imported_by: z.string(),
  created_at: instant,
});
export type SalesImportView = z.output<typeof salesImportSchema>;

export const listSalesImports = endpoint({
  method: 'GET',
  path: '/api/sales-imports',
  summary: "The outlet's imports of sales, the latest first, with the progress of any under way",
  access: 'data.import',
  query: z.object(paging),
  response: salesImportSchema,
  list: true,
});

export const undoSalesImport = endpoint({
  method: 'POST',
  path: '/api/sales-imports/:id/undo',
  summary: 'Take the sales that an import added out of every report',
  access: 'data.import',
  response: salesImportSchema,
});

const customerReadingSchema = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  ...reading,
  columns: z.array(z.object({ ...column, field: z.enum(CUSTOMER_FIELDS) })),
  preview: z
    .array(
      z.object({
        row: z.int(),
        action: z.enum(['create', 'update', 'unchanged']),
        phone: z.string(),
        name: z.string(),
        email: z.string(),
        birthday: z.string().nullable().describe('Month and day, as 12-31'),
      }),
    )
    .describe(`The first ${IMPORT_LIMITS.previewRows}, as they would be`),
});
export type CustomerReading = z.output<typeof customerReadingSchema>;

export const importCustomers = endpoint({
  method: 'POST',
  path: '/api/customers/import',
  summary: 'Import customers, matched by phone number. It only fills blanks, and records no consent to messages',
  access: 'customers.manage',
  query: z.object({ ...choices, mapping: columnMapping(CUSTOMER_FIELDS, '{"0":"name","1":"phone"}').optional() }),
  upload: { maxBytes: MAX_IMPORT_BYTES },
  response: customerReadingSchema,
});
