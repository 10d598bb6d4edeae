import { z } from 'zod';
import { MENU_LIMITS, ORDER_TYPES } from '../../domain/menu/menu.ts';
import { EFFECTS } from '../../domain/menu/schedule.ts';
import { WEEKDAYS } from '../../domain/reservation/booking-rules.ts';
import { endpoint } from '../endpoint.ts';
import { amount, deleted, expecting, flag, id, line, money, oneOf, paging, percent } from '../fields.ts';

const time = z.string(expecting('text')).regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Must be a time such as 17:00');
const targets = z
  .array(id, expecting('a list'))
  .max(MENU_LIMITS.targetsPerSchedule, `At most ${MENU_LIMITS.targetsPerSchedule}. Choose whole categories instead`);

const scheduleChange = z
  .object({
    name: line(MENU_LIMITS.scheduleNameLength).min(1, 'Required'),
    days: z
      .array(oneOf(WEEKDAYS), expecting('a list'))
      .min(1, 'Choose a day')
      .describe('On which it starts. Default: all'),
    starts_at: time.describe("In the outlet's time zone"),
    ends_at: time.describe('On the next day, unless it is after `starts_at`. This minute is outside the schedule'),
    effect: oneOf(EFFECTS).describe('`only_then` is a timed menu: its items are not sold outside it'),
    percent: percent
      .refine((ppm) => ppm > 0, 'Must be above zero')
      .nullable()
      .describe('With `percent_off`'),
    price: amount.nullable().describe('With `set_price`'),
    portion: line().nullable().describe('Changes the price only of portions with this name'),
    menu_item_ids: targets,
    category_ids: targets,
    order_types: z
      .array(oneOf(ORDER_TYPES), expecting('a list'))
      .min(1, 'Choose an order type')
      .describe('Default: all'),
    active: flag.describe('False pauses it'),
  })
  .partial();
export type ScheduleChange = z.output<typeof scheduleChange>;

const scheduleSchema = z.object({
  id: z.string(),
  name: z.string(),
  days: z.array(z.enum(WEEKDAYS)),
  starts_at: z.string(),
  ends_at: z.string(),
  effect: z.enum(EFFECTS),
  percent: z.number().nullable(),
  price: money.nullable(),
  portion: z.string().nullable(),
  menu_item_ids: z.array(z.string()),
  category_ids: z.array(z.string()),
  order_types: z.array(z.enum(ORDER_TYPES)),
  active: z.boolean(),
  running: z.boolean().describe('At this moment'),
});
export type ScheduleView = z.output<typeof scheduleSchema>;

export const listSchedules = endpoint({
  method: 'GET',
  path: '/api/menu/schedules',
  summary: "This outlet's happy hours and timed menus",
  access: 'restaurant.read',
  query: z.object(paging),
  response: scheduleSchema,
  list: true,
});

export const createSchedule = endpoint({
  method: 'POST',
  path: '/api/menu/schedules',
  summary: 'Add a happy hour or a timed menu at this outlet',
  access: 'menu.manage',
  byOutlet: true,
  body: scheduleChange.required({ name: true, starts_at: true, ends_at: true, effect: true }),
  response: scheduleSchema,
  created: true,
});

export const updateSchedule = endpoint({
  method: 'PUT',
  path: '/api/menu/schedules/:id',
  summary: 'Change or pause a schedule. Lines already ordered keep their price',
  access: 'menu.manage',
  byOutlet: true,
  body: scheduleChange,
  response: scheduleSchema,
});

export const deleteSchedule = endpoint({
  method: 'DELETE',
  path: '/api/menu/schedules/:id',
  summary: 'Remove a schedule',
  access: 'menu.manage',
  byOutlet: true,
  response: deleted,
});
