import { z } from 'zod';
import { FORECAST_LIMITS, HISTORY_STATES, MARK_KINDS } from '../../domain/forecast/terms.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { endpoint } from '../endpoint.ts';
import { date, expecting, money } from '../fields.ts';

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
      basis: z.enum(['given', 'same_name', 'other_holidays', 'none']),
    })
    .nullable(),
});
export type ForecastDayView = z.output<typeof daySchema>;

const forecastSchema = z.object({
  currency: z.enum(CURRENCY_CODES),
  by_day: z.array(daySchema),
  history: z.object({
    state: z.enum(HISTORY_STATES).describe('With `none`, every figure is 0'),
    days: z.int().describe('Days with sales that it learnt from'),
    last_date: date.nullable(),
    note: z.string().nullable().describe('For a person, unless the state is `enough`'),
  }),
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
