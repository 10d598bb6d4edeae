import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import { date } from '../fields.ts';

export const MAX_KITCHEN_TIMES_DAYS = 92;

const spread = z.object({
  count: z.int(),
  median_seconds: z.int(),
  p90_seconds: z.int().describe('Nine in ten took this long or less'),
  late: z.int().describe("How many were ready only after their ticket's allowed time"),
  late_percent: z.number().describe('To one decimal'),
});
export type SpreadView = z.output<typeof spread>;

const timesSchema = z.object({
  from: z.string(),
  to: z.string(),
  late_minutes: z.int().describe("The outlet's allowed time, for dishes with no target of their own"),
  tickets: spread.nullable().describe('Null when no ticket was timed'),
  untimed_tickets: z.int().describe('Still cooking, or served with a dish that was never marked ready'),
  by_station: z.array(spread.extend({ station: z.string() })).describe('Tickets, the slowest station first'),
  by_dish: z.array(spread.extend({ name: z.string() })).describe('Lines of tickets, the slowest dish first'),
  by_hour: z
    .array(spread.extend({ hour: z.int() }))
    .describe('Tickets by the local hour in which they were sent, from the start of the business day'),
});
export type KitchenTimes = z.output<typeof timesSchema>;

export const getKitchenTimes = endpoint({
  method: 'GET',
  path: '/api/analytics/kitchen-times',
  summary: `How long the kitchen took, from sent to ready, over at most ${MAX_KITCHEN_TIMES_DAYS} business dates`,
  access: 'reports.read',
  query: z.object({
    from: date.optional().describe('Default: six days before `to`'),
    to: date.optional().describe('Default: today'),
  }),
  response: timesSchema,
});

export const getWaiters = endpoint({
  method: 'GET',
  path: '/api/kitchen/waiters',
  summary: 'The names of those who take orders at this outlet, for calling them to the pass',
  access: 'kitchen.work',
  devices: true,
  response: z.object({ waiters: z.array(z.object({ id: z.string(), name: z.string() })) }),
});
