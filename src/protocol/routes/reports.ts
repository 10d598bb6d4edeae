import { z } from 'zod';
import { SALES_CHANNELS } from '../../domain/books/channels.ts';
import { EXCEPTION_KINDS } from '../../domain/books/exceptions.ts';
import { ORDER_TYPES } from '../../domain/menu/menu.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { PAYMENT_METHODS, type PaymentMethod, TENDERS } from '../../domain/order/order.ts';
import { PLATFORMS } from '../../domain/order/origin.ts';
import { endpoint } from '../endpoint.ts';
import { date, flag, instant, money, note, oneOf, paging } from '../fields.ts';
import { shiftSchema } from './drawer.ts';

const currency = oneOf(CURRENCY_CODES).optional().describe("Default: the outlet's. Two currencies are never added");
const range = z.object({ from: date.optional(), to: date.optional(), currency });

const counting = z.object({ count: z.int(), amount: money });

const summarySchema = z.object({
  currency: z.enum(CURRENCY_CODES),
  other_currencies: z.array(z.enum(CURRENCY_CODES)).describe('Also sold in these, which the figures leave out'),
  orders: z.int().describe('Settled bills'),
  subtotal: money.describe('Items, with packing and delivery charges'),
  packing_charges: money,
  delivery_charges: money,
  discount_total: money,
  service_charge: money,
  tax_total: money,
  round_off: money,
  total: money.describe('Before refunds'),
  refunds: money.describe('Credit notes, on the day they were made'),
  net: money,
  average_bill: money,
  tips: money,
  voids: z.object({ quantity: z.int(), amount: money }),
  staff_meals: counting.describe('At menu prices. Each has an invoice number, and none is a sale'),
  reissues: counting.describe('Invoices issued again to a company. Neither they nor their credit notes count again'),
  corrections: counting.describe('Payments whose method was corrected'),
  reprints: counting,
  drawers: z.object({
    paid_in: money,
    paid_out: money,
    expenses: money,
    tips_paid: money,
    no_sales: z.int(),
    shifts_closed: z.int(),
    variance: money.describe('Of the Z reports. Below zero, the drawers were short'),
  }),
  on_account: counting.extend({ refunded: money }).describe('Charged to credit accounts: sold, and not money received'),
  on_platforms: counting
    .extend({ refunded: money })
    .describe('Owed by delivery platforms: sold, and not money received'),
  from_prepaid: counting
    .extend({ refunded: money })
    .describe('Taken off gift cards and wallets, which were paid for earlier'),
  rider_cash: z
    .object({ collected: money, handed_in: money })
    .describe('Cash taken at doors, which is among the payments'),
  by_method: z.array(
    z.object({
      method: z.enum(TENDERS),
      count: z.int(),
      amount: money,
      tips: money,
      refunded: money,
      settled: money.describe('Received towards credit accounts'),
      topped_up: money.describe('Received for gift cards and wallets'),
      net: money.describe(
        'Amount, tips, settled and topped up, less refunds: what the drawer or account should have gained',
      ),
    }),
  ),
  by_tax: z.array(
    z.object({
      name: z.string(),
      rate: z.number(),
      taxable: money,
      amount: money,
      credited_taxable: money,
      credited: money,
    }),
  ),
  untaxed: money,
  credited_untaxed: money,
  platform_taxed: z
    .array(z.object({ platform: z.enum(PLATFORMS), value: money, credited: money }))
    .describe('Sales whose tax the platform pays (in India, section 9(5)). They are in neither `by_tax` nor `untaxed`'),
  credited_round_off: money,
  by_channel: z
    .array(
      z.object({
        channel: z.enum(SALES_CHANNELS),
        orders: z.int(),
        total: money,
        refunds: money,
        net_of_tax: money.describe("After refunds, and without the restaurant's own tax"),
      }),
    )
    .describe('They add up to `orders`, `total` and `refunds`'),
  by_order_type: z.array(z.object({ order_type: z.enum(ORDER_TYPES), orders: z.int(), total: money })),
  by_hour: z.array(z.object({ hour: z.int(), orders: z.int(), total: money })),
});
export type Summary = z.output<typeof summarySchema>;

/** How bills were settled, whether or not money came in by it. */
export function paidByEachMethod(summary: Summary): { method: PaymentMethod; count: number; amount: number }[] {
  return [
    ...summary.by_method,
    { ...summary.on_account, method: 'account' },
    { ...summary.on_platforms, method: 'platform' },
    { ...summary.from_prepaid, method: 'prepaid' },
  ];
}

export const byDay = z.array(z.object({ date, orders: z.int(), total: money }));
const sold = z.object({ quantity: z.number().describe('Whole, unless another till sold by weight'), revenue: money });
const itemSold = sold.extend({ name: z.string() });
export type ItemSold = z.output<typeof itemSold>;
export const items = z.array(itemSold);

export const salesSummary = summarySchema.extend({
  imported: z
    .object({ orders: z.int(), total: money, tax_total: money, refunds: money })
    .describe("The part that came from another till. It is in no day's close, and its tax is not in `by_tax`"),
});
export type SalesSummary = z.output<typeof salesSummary>;

export const getSales = endpoint({
  method: 'GET',
  path: '/api/analytics/sales',
  summary:
    'Settled bills and imported history between two business dates, both included. `by_day` lists the days with sales',
  access: 'reports.read',
  query: range,
  response: salesSummary.extend({ by_day: byDay }),
});

export const getMenuSales = endpoint({
  method: 'GET',
  path: '/api/analytics/menu',
  summary: 'What sold, most first. Revenue is at menu prices, after discounts',
  access: 'reports.read',
  query: range,
  response: z.object({
    currency: z.enum(CURRENCY_CODES),
    items,
    imported: sold.describe('The part of all these that came from another till'),
  }),
});

const closeSchema = z.object({
  at: instant,
  by: z.string(),
  note: z.string(),
  ledger_sequence: z.int(),
  ledger_hash: z.string().describe("The head of the outlet's hash chain at the close"),
});

const daySchema = z.object({
  business_date: date,
  closed: closeSchema.nullable().describe('Null while the day is open, or reopened'),
  earlier_closes: z
    .array(
      closeSchema.extend({
        report: summarySchema,
        reopened: z.object({ at: instant, by: z.string(), approved_by: z.string().nullable(), reason: z.string() }),
      }),
    )
    .describe('The closes that were reopened, oldest first, each with its figures as they were'),
  report: summarySchema.describe('It does not change while the day is closed'),
  addendum: summarySchema.nullable().describe('What arrived for this date after its close'),
  documents: z
    .array(z.object({ first: z.string(), last: z.string(), count: z.int(), missing: z.int() }))
    .describe('Invoice and credit note numbers, for each series'),
  shifts: z.array(shiftSchema),
  unconfirmed_payments: z.array(
    z.object({
      id: z.string(),
      order_id: z.string(),
      token: z.string(),
      method: z.enum(PAYMENT_METHODS),
      at: instant,
      currency: z.enum(CURRENCY_CODES),
      amount: money.describe('With its tip'),
    }),
  ),
  open_orders: z.array(
    z.object({
      id: z.string(),
      token: z.string(),
      table_name: z.string().nullable(),
      currency: z.enum(CURRENCY_CODES),
      balance: money,
    }),
  ),
});
export type Day = z.output<typeof daySchema>;

export const listDays = endpoint({
  method: 'GET',
  path: '/api/days',
  summary: 'Business dates with any activity, latest first',
  access: 'reports.read',
  query: z.object(paging),
  response: z.object({
    business_date: date,
    currency: z.enum(CURRENCY_CODES),
    orders: z.int(),
    total: money,
    closed: z.boolean(),
    reopened: z.boolean().describe('It was closed, and has been reopened since'),
  }),
  list: true,
});

export const getDay = endpoint({
  method: 'GET',
  path: '/api/days/:date',
  summary: "A business date's report, by payment method and tax rate",
  access: 'reports.read',
  query: z.object({ currency }),
  response: daySchema,
});

const exceptionSchema = z.object({
  kind: z.enum(EXCEPTION_KINDS),
  at: instant.describe('For a discount, when its bill was settled'),
  staff_id: z.string(),
  staff_name: z.string(),
  approved_by_name: z.string().nullable(),
  order_id: z.string().nullable(),
  subject: z.string(),
  reason: z.string(),
  currency: z.enum(CURRENCY_CODES),
  amount: money,
});
export type ExceptionView = z.output<typeof exceptionSchema>;

export const getExceptions = endpoint({
  method: 'GET',
  path: '/api/days/:date/exceptions',
  summary:
    'Every void, discount, free dish, staff meal, refund, correction, reprint and no sale of a date, and who did it',
  access: 'reports.read',
  response: z.object({ business_date: date, exceptions: z.array(exceptionSchema) }),
});

export const closeDay = endpoint({
  method: 'POST',
  path: '/api/days/:date/close',
  summary: 'Close a business date. With unpaid orders it is 409 open_orders, unless they are carried over',
  access: 'day.close',
  body: z.object({ carry_open_orders: flag.optional(), note: note.optional() }),
  response: daySchema,
  created: true,
});

export const reopenDay = endpoint({
  method: 'POST',
  path: '/api/days/:date/reopen',
  summary: 'Reopen a closed date, so that closing it again takes in its addendum. The earlier close stays on record',
  access: 'day.reopen',
  approvable: true,
  body: z.object({ reason: note.min(1, 'Say why the day is being reopened') }),
  // Not the day's report, which somebody with a manager's PIN may still not be allowed to read.
  response: z.object({ business_date: date, closed: z.literal(false) }),
});
