import { z } from 'zod';
import { STAFFING_HINTS } from '../../domain/forecast/staffing.ts';
import { EFFECT_BASES, FORECAST_LIMITS, HISTORY_STATES, MARK_KINDS } from '../../domain/forecast/terms.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { endpoint } from '../endpoint.ts';
import { date, deleted, expecting, money, name, oneOf, paging, whole } from '../fields.ts';
import { stockFigure } from '../stock-fields.ts';
import { orderSuggestion, suggestedSchema } from './purchase-orders.ts';

const modernDate = date.refine((day) => day >= '1970' && day < '2200', 'Must be between 1970 and 2199');

function dayCount(most: number, usual: number): z.ZodDefault<z.ZodCoercedNumber<number>> {
  return z.coerce
    .number<number>(expecting('a whole number'))
    .int('Must be a whole number')
    .min(1, 'At least 1')
    .max(most, `At most ${most}`)
    .default(usual);
}

const daySchema = z.object({
  date,
  orders: z.int(),
  total: money.describe('With tax and before refunds, as in /api/analytics/sales'),
  orders_low: z.int(),
  orders_high: z.int(),
  total_low: money.describe('Four days in five should fall between this and `total_high`'),
  total_high: money,
  closed: z.boolean().describe('Marked as closed, or a weekday on which the outlet does not open'),
  mark: z
    .object({
      name: z.string(),
      kind: z.enum(MARK_KINDS),
      change_percent: z.int().describe('Against an ordinary day'),
      basis: z.enum(EFFECT_BASES),
    })
    .nullable(),
});
export type ForecastDayView = z.output<typeof daySchema>;

const history = z.object({
  state: z.enum(HISTORY_STATES).describe('With `none`, every figure is 0'),
  days: z.int().describe('Days with sales that it learnt from'),
  last_date: date.nullable(),
  note: z.string().nullable().describe('For a person, unless the state is `enough`'),
});
export type HistoryView = z.output<typeof history>;

const forecastSchema = z.object({
  currency: z.enum(CURRENCY_CODES),
  by_day: z.array(daySchema),
  history,
  accuracy: z
    .object({
      days: z.int(),
      error_percent: z.number().describe('WAPE of daily sales, each forecast a week ahead'),
      last_week_error_percent: z.number().describe('Of repeating the same weekday of the week before'),
      by_day: z.array(z.object({ date, total: money, forecast: money })),
    })
    .nullable()
    .describe('Over the latest days of history. Null until there are enough'),
});
export type ForecastView = z.output<typeof forecastSchema>;

const forecastQuery = z.object({
  from: modernDate.optional().describe("Default: today's business date"),
  days: dayCount(FORECAST_LIMITS.days, 14),
});

export const getForecast = endpoint({
  method: 'GET',
  path: '/api/analytics/forecast',
  summary: 'Orders and sales for each day asked, from finished days before `from`. Needs Advanced Analytics',
  access: 'reports.read',
  query: forecastQuery,
  response: forecastSchema,
});

const dish = z.object({ menu_item_id: z.string().nullable(), name: z.string(), portion: z.string() });
const units = z.number().describe('Units, or kilograms of a weighed dish');

const itemsSchema = z.object({
  history,
  dates: z.array(date),
  items: z.array(dish.extend({ quantity: units, by_day: z.array(units).describe('In the order of `dates`') })),
});
export type ItemsView = z.output<typeof itemsSchema>;

export const getItemForecast = endpoint({
  method: 'GET',
  path: '/api/analytics/forecast/items',
  summary: 'How much of each portion of each item should sell on each day asked, most first',
  access: 'reports.read',
  query: forecastQuery.extend({ days: dayCount(FORECAST_LIMITS.itemDays, 14) }),
  response: itemsSchema,
});

const oneDay = z.object({ date: modernDate.optional().describe('Default: tomorrow') });
const dayFields = { history, date, closed: z.boolean(), orders: z.int() };
const stocked = z.object({
  item_id: z.string(),
  name: z.string(),
  unit: z.string(),
  needed: stockFigure,
  on_hand: stockFigure.describe('Now, less what expires before the day'),
  short: stockFigure.describe('To make, or to get'),
});
const withoutRecipe = z.array(z.string()).describe('Dishes whose ingredients are left out');

const prepSchema = z.object({
  ...dayFields,
  dishes: z.array(dish.extend({ quantity: units, high: units.describe('Enough on about nine days in ten') })),
  batches: z.array(stocked.extend({ batches: z.number() })).describe('Sub-recipes, in the order to make them'),
  ingredients: z.array(stocked),
  without_recipe: withoutRecipe,
});
export type PrepView = z.output<typeof prepSchema>;

export const getPrepList = endpoint({
  method: 'GET',
  path: '/api/analytics/forecast/prep',
  summary: "One day's dishes, the batches to make for them and their ingredients, against what is on hand",
  access: 'stock.read',
  query: oneDay,
  response: prepSchema,
});

const purchaseSchema = z.object({
  history,
  from: date,
  to: date,
  suppliers: z.array(
    suggestedSchema.extend({
      lines: z.array(suggestedSchema.shape.lines.element.extend({ forecast_use: stockFigure })),
    }),
  ),
  without_recipe: withoutRecipe,
});
export type PurchaseView = z.output<typeof purchaseSchema>;

export const getForecastPurchase = endpoint({
  method: 'GET',
  path: '/api/analytics/forecast/purchase',
  summary: 'What to buy to cook so many days from tomorrow and end them at par levels, by supplier',
  access: 'stock.read',
  query: z.object({ days: dayCount(FORECAST_LIMITS.coverDays, 3) }),
  response: purchaseSchema,
});

export const orderForecastPurchase = endpoint({
  method: 'POST',
  path: '/api/analytics/forecast/purchase/orders',
  summary: "Turn the forecast's purchase into draft orders",
  access: 'purchasing.manage',
  body: orderSuggestion.body.extend({ days: whole(1, FORECAST_LIMITS.coverDays).default(3) }),
  response: orderSuggestion.response,
  created: true,
});

const staffingSchema = z.object({
  ...dayFields,
  pace: z.number().nullable().describe('Orders for each person in an hour. Null until there has been a rota'),
  has_rota: z.boolean().describe('Whether anybody has a shift that day. If not there are no hints'),
  by_hour: z.array(
    z.object({
      hour: z.int(),
      orders: z.number(),
      people: z.number().describe('On the rota, and not on leave'),
      needed: z.int().nullable(),
      hint: z.enum(STAFFING_HINTS).nullable(),
    }),
  ),
});
export type StaffingView = z.output<typeof staffingSchema>;

export const getStaffing = endpoint({
  method: 'GET',
  path: '/api/analytics/forecast/staffing',
  summary: "One day's expected orders by hour, against how many people are on the rota",
  access: 'reports.read',
  query: oneDay,
  response: staffingSchema,
});

const markSchema = z.object({
  id: z.string(),
  from: date,
  to: date,
  name: z.string(),
  kind: z.enum(MARK_KINDS),
  change_percent: z.int().nullable(),
});
export type MarkView = z.output<typeof markSchema>;

const markInput = z.object({
  from: modernDate,
  to: modernDate.optional().describe('Default: `from`'),
  name,
  kind: oneOf(MARK_KINDS),
  change_percent: whole(-99, FORECAST_LIMITS.risePercent)
    .nullish()
    .describe('Of a holiday against an ordinary day. Without it, learnt from earlier ones'),
});

export const listMarkedDays = endpoint({
  method: 'GET',
  path: '/api/analytics/marked-days',
  summary: "This outlet's holidays and closures, earliest first",
  access: 'reports.read',
  query: z.object({ limit: paging.limit, cursor: date.optional() }),
  response: markSchema,
  list: true,
});

export const markDays = endpoint({
  method: 'POST',
  path: '/api/analytics/marked-days',
  summary: 'Mark a holiday or a closure, past or to come, for the forecast',
  access: 'settings.manage',
  body: markInput,
  response: markSchema,
  created: true,
});

export const updateMarkedDays = endpoint({
  method: 'PUT',
  path: '/api/analytics/marked-days/:id',
  summary: 'Change a holiday or a closure',
  access: 'settings.manage',
  body: markInput.partial(),
  response: markSchema,
});

export const unmarkDays = endpoint({
  method: 'DELETE',
  path: '/api/analytics/marked-days/:id',
  summary: 'Make marked days ordinary again',
  access: 'settings.manage',
  response: deleted,
});
