import { z } from 'zod';
import { COLUMNS, HEIGHTS, WIDGET_IDS } from '../../domain/dashboard/widgets.ts';
import { endpoint } from '../endpoint.ts';
import { date, expecting, instant, line, money, oneOf, whole } from '../fields.ts';
import { byDay, items, salesSummary } from './reports.ts';

const sold = z.object({ orders: z.int(), total: money, average_bill: money });
const pair = z.object({ now: sold, before: sold });

const comparison = z.object({
  today: pair
    .extend({ until_hour: z.int().describe('The local hour that is now passing, which neither side includes') })
    .describe('The finished hours of today, against the same hours a week ago'),
  period: pair.describe('The period without today, against the period before without its last day'),
  weeks_back: z.int().describe('The fewest whole weeks that reach back beyond the period'),
  by_day: byDay.describe('For each day of the period, the same weekday `weeks_back` earlier'),
});

const floor = {
  open_orders: z.object({ count: z.int(), balance: money }),
  tables: z.object({ total: z.int(), occupied: z.int() }),
};

export const getDashboard = endpoint({
  method: 'GET',
  path: '/api/analytics/dashboard',
  summary: "Today's figures, and those of a period that ends today",
  access: 'reports.read',
  query: z.object({
    period: line(5)
      .regex(/^[1-9]\d{0,2}d$/, 'Must be a number of days up to 999, such as 7d')
      .default('7d'),
  }),
  response: salesSummary.extend({
    period: z.string(),
    from: date,
    to: date,
    by_day: byDay.describe('Every day of the period'),
    top_items: items,
    previous: salesSummary.describe('The period before'),
    today: salesSummary,
    same_day_last_week: salesSummary,
    comparison,
    ...floor,
    open_reviews: z.int(),
  }),
});

export const getOpenOrders = endpoint({
  method: 'GET',
  path: '/api/dashboard/open-orders',
  summary: 'How many orders are unpaid, what they come to, and how many tables are occupied',
  access: 'orders.read',
  response: z.object(floor),
});

export const OLDEST_TICKETS = 12;

export const getTicketsWaiting = endpoint({
  method: 'GET',
  path: '/api/dashboard/tickets',
  summary: `How many kitchen tickets have a dish still to cook, with the oldest ${OLDEST_TICKETS}`,
  access: 'kitchen.work',
  response: z.object({
    count: z.int(),
    late: z.int(),
    oldest: z.array(
      z.object({
        id: z.string(),
        token: z.string(),
        table_name: z.string().nullable(),
        station: z.string(),
        sent_at: instant,
        minutes: z.int().describe('Since it was sent'),
        late: z.boolean(),
      }),
    ),
  }),
});

const layoutSchema = z.object({
  widgets: z.array(z.object({ id: z.enum(WIDGET_IDS), width: z.int(), height: z.int() })).describe('In order'),
  saved: z.boolean().describe("False while it is the usual layout of the caller's role"),
});
export type LayoutView = z.output<typeof layoutSchema>;

const path = '/api/dashboard/layout';

export const getLayout = endpoint({
  method: 'GET',
  path,
  summary: "The caller's own dashboard, without any widget that they may no longer see",
  access: 'user',
  response: layoutSchema,
});

export const saveLayout = endpoint({
  method: 'PUT',
  path,
  summary: "Replace the caller's own dashboard. A widget that they may not see is 403",
  access: 'user',
  body: z.object({
    widgets: z
      .array(
        z.object({ id: oneOf(WIDGET_IDS), width: whole(1, COLUMNS), height: whole(1, HEIGHTS) }),
        expecting('a list'),
      )
      .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'A widget can be there only once'),
  }),
  response: layoutSchema,
});

export const resetLayout = endpoint({
  method: 'DELETE',
  path,
  summary: "Go back to the usual dashboard of the caller's role",
  access: 'user',
  response: layoutSchema,
});
