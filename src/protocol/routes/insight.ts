import { z } from 'zod';
import { SALES_CHANNELS } from '../../domain/books/channels.ts';
import { SALES_DIMENSIONS } from '../../domain/insight/dimensions.ts';
import { SALES_SOURCES } from '../../domain/insight/sales.ts';
import { ORDER_TYPES } from '../../domain/menu/menu.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { endpoint } from '../endpoint.ts';
import { date, expecting, line, money, oneOf, paging } from '../fields.ts';

/** Every report of sales takes these. */
export const salesQuery = z.object({
  from: date.optional(),
  to: date.optional(),
  outlet_ids: line(8_000)
    .min(1, 'Required')
    .optional()
    .describe("Ids with commas between, or `all`. Default: the caller's outlet"),
  channel: oneOf(SALES_CHANNELS).optional(),
  source: oneOf(SALES_SOURCES).optional().describe('Only what was sold here, or only imported history. Default: both'),
  currency: oneOf(CURRENCY_CODES).optional().describe("Default: the outlet's. Two currencies are never added"),
});

const figures = z.object({
  orders: z.int().describe('Settled bills. By payment method, payments. By item, portion or category, 0'),
  quantity: z.number().describe('Units sold'),
  subtotal: money,
  discount_total: money,
  tax_total: money.describe('The tax that `total` includes'),
  total: money.describe('Before refunds. By item, portion or category it is at menu prices, after discounts'),
  refunds: money.describe('On the day they were made. They name no item'),
  refunded_tax: money,
  net: money,
  tips: money.describe('By payment method only'),
  turns: z.int().describe('Orders billed at a table'),
  covers: z.int().describe('Their guests, where staff counted them'),
  minutes_seated: z.int().describe('From the opening of each to its last bill, added up'),
});
export type FiguresView = z.output<typeof figures>;

const item = z.object({
  menu_item_id: z.string().nullable(),
  name: z.string(),
  portion: z.string(),
  category: z.string(),
});

const salesBySchema = z.object({
  by: z.enum(SALES_DIMENSIONS),
  currency: z.enum(CURRENCY_CODES),
  other_currencies: z.array(z.enum(CURRENCY_CODES)).describe('Also sold in these, which the figures leave out'),
  rows: z.array(
    figures.extend({
      key: z.string().describe('For /api/analytics/bills. It is `~` where nothing was recorded'),
      label: z.string(),
      imported: figures.pick({ orders: true, quantity: true, total: true }),
      item: item.nullable().describe('By item or portion'),
    }),
  ),
  totals: figures,
  imported: figures.describe('The part of `totals` that came from another till'),
});
export type SalesByView = z.output<typeof salesBySchema>;

export const getSalesBy = endpoint({
  method: 'GET',
  path: '/api/analytics/sales-by',
  summary: 'Sales made here and imported, by one dimension, between two business dates',
  access: 'reports.read',
  query: salesQuery.extend({ by: oneOf(SALES_DIMENSIONS) }),
  response: salesBySchema,
});

const billSchema = z.object({
  id: z.string(),
  kind: z.enum(['sale', 'refund', 'payment']).describe('Payments, and their refunds and corrections, only by method'),
  outlet_id: z.string(),
  order_id: z.string().nullable().describe('Null for an imported order'),
  import_id: z.string().nullable(),
  number: z.string().nullable().describe("Of the invoice or credit note, or the other till's for the order"),
  business_date: date,
  time: z.string().nullable().describe('Local HH:MM'),
  channel: z.enum(SALES_CHANNELS),
  order_type: z.enum(ORDER_TYPES).nullable(),
  waiter: z.string().nullable(),
  table: z.string().nullable(),
  currency: z.enum(CURRENCY_CODES),
  total: money,
  methods: z.array(z.string()).describe('Of a payment or an imported order. A correction has the old and the new'),
  lines: z.array(item.extend({ quantity: z.number(), discount: money, total: money })),
  part: figures.describe('What it adds to the figure that was asked about'),
});
export type BillBehind = z.output<typeof billSchema>;

/** Not trimmed, since it must match as it was given. */
const key = z
  .string(expecting('text'))
  .max(2_000, 'At most 2000 characters')
  .refine((text) => !text.includes('\0'), 'Must be a key from /api/analytics/sales-by');

export const listBillsBehind = endpoint({
  method: 'GET',
  path: '/api/analytics/bills',
  summary: 'The bills, credit notes and imported orders behind a figure, with their lines, latest date first',
  access: 'reports.read',
  query: salesQuery.extend({
    by: oneOf(SALES_DIMENSIONS).default('day'),
    key: key.optional().describe("A row's key. Default: every row"),
    ...paging,
  }),
  response: billSchema,
  list: true,
});

const guests = z.object({ guests: z.int(), visits: z.int(), spend: money.describe('With tax, less refunds') });

const guestsSchema = z.object({
  currency: z.enum(CURRENCY_CODES),
  new: guests.describe('Their first visit to these outlets is within the range'),
  returning: guests,
  came_again: z.int().describe('Guests who came more than once within the range'),
  by_day: z.array(z.object({ date, new: guests, returning: guests })).describe('New on the date of a first visit'),
});
export type GuestsView = z.output<typeof guestsSchema>;

export const getRepeatGuests = endpoint({
  method: 'GET',
  path: '/api/analytics/repeat-guests',
  summary: 'New customers against returning ones. Orders with no phone number, and imported ones, have no customer',
  access: 'reports.read',
  query: salesQuery.omit({ source: true }),
  response: guestsSchema,
});
