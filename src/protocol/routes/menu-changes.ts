import { z } from 'zod';
import { MENU_LIMITS } from '../../domain/menu/menu.ts';
import { CHANGE_LIMITS, ROUNDINGS } from '../../domain/menu/planned-change.ts';
import { toPpm } from '../../domain/money/codec.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { endpoint } from '../endpoint.ts';
import { amount, date, expecting, flag, id, line, money, name, oneOf, paging } from '../fields.ts';
import { typePricesSchema } from './menu.ts';

export const CHANGE_STATES = ['scheduled', 'applied', 'cancelled'] as const;
export const PREVIEW_LINES = 500;

function listOf<Item extends z.ZodType>(item: Item, max: number): z.ZodArray<Item> {
  return z.array(item, expecting('a list')).max(max, `At most ${max}`);
}

const signedPercent = z
  .number(expecting('a number'))
  .gt(-100, 'A cut must be less than 100')
  .max(CHANGE_LIMITS.percent, `At most ${CHANGE_LIMITS.percent}`)
  .transform((value, context) => {
    const ppm = toPpm(Math.abs(value));
    if (ppm === null) context.addIssue({ code: 'custom', message: 'At most three decimals' });
    return Math.sign(value) * (ppm ?? 0);
  });

const plan = z.object({
  outlet_ids: listOf(id, 500).min(1, 'Choose an outlet').nullable().describe('Null changes the master menu'),
  at: z
    .object({ date, time: line(5).regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Must be a time such as 04:00') })
    .nullable()
    .describe("By each outlet's own clock, or for the master by that of the outlet that you are in. Null is now"),
  percentage: z
    .object({
      percent: signedPercent.describe('Below zero for a cut'),
      round_to: amount.refine((minor) => minor <= 100_000, 'At most 1000').default(0),
      rounding: oneOf(ROUNDINGS).default('nearest'),
      category_ids: listOf(id, MENU_LIMITS.categories).optional().describe('Left out, every item'),
      options: flag.default(false).describe('Options change too'),
    })
    .optional(),
  prices: listOf(z.object({ id: id.describe('A portion or an option'), price: amount }), CHANGE_LIMITS.edits)
    .default([])
    .describe('These win over the percentage'),
  items: listOf(z.object({ id, on_menu: flag }), CHANGE_LIMITS.edits).default([]),
});
export type ChangePlan = z.output<typeof plan>;

const prices = z.object({ price: money, prices: typePricesSchema });
const lineSchema = z.object({
  id: z.string(),
  name: z.string(),
  from: prices.nullable(),
  to: prices.nullable(),
  on_menu: z.boolean().nullable(),
});
export type ChangeLineView = z.output<typeof lineSchema>;

const target = z.object({
  outlet_id: z.string().nullable(),
  outlet_name: z.string().nullable(),
  currency_code: z.enum(CURRENCY_CODES),
  due_at: z.string(),
  local_time: z.string().describe('Such as 2026-07-01T04:00'),
  time_zone: z.string(),
  line_count: z.int(),
});

const previewSchema = target.extend({
  lines: z.array(lineSchema).describe(`The first ${PREVIEW_LINES}`),
  replaced_by: z.array(z.string()).describe('The names of later changes that will set some of these prices again'),
});
export type ChangePreview = z.output<typeof previewSchema>;

const changeSchema = target.extend({
  id: z.string(),
  group_id: z.string().describe('Shared by the changes that were made together for several outlets'),
  name: z.string(),
  state: z.enum(CHANGE_STATES),
  skipped_count: z.int().describe('Lines whose item, portion or option had gone by then'),
  created_by: z.string(),
  created_at: z.string(),
  cancelled_by: z.string().nullable(),
  ended_at: z.string().nullable(),
});
export type MenuChange = z.output<typeof changeSchema>;

export const previewMenuChange = endpoint({
  method: 'POST',
  path: '/api/menu-changes/preview',
  summary: 'What a change would do at each outlet. Nothing is saved',
  access: 'menu.manage',
  byOutlet: true,
  body: plan,
  response: z.object({ changes: z.array(previewSchema) }),
});

export const scheduleMenuChange = endpoint({
  method: 'POST',
  path: '/api/menu-changes',
  summary: 'Change prices or what is on the menu, now or later. The new prices are fixed as the preview shows them',
  access: 'menu.manage',
  byOutlet: true,
  body: plan.extend({ name }),
  response: z.object({ changes: z.array(changeSchema) }),
  created: true,
});

export const listMenuChanges = endpoint({
  method: 'GET',
  path: '/api/menu-changes',
  summary:
    'Changes to the master and to your outlets: those waiting, soonest first, or else the past ones, newest first',
  access: 'menu.manage',
  query: z.object({ ...paging, show: oneOf(['waiting', 'past']).default('waiting') }),
  response: changeSchema,
  list: true,
});

export const getMenuChange = endpoint({
  method: 'GET',
  path: '/api/menu-changes/:id',
  summary: 'One change, with all of its lines',
  access: 'menu.manage',
  response: changeSchema.extend({ lines: z.array(lineSchema) }),
});

export const cancelMenuChange = endpoint({
  method: 'POST',
  path: '/api/menu-changes/:id/cancel',
  summary: 'Cancel a change that is waiting, for its one outlet or for the master',
  access: 'menu.manage',
  byOutlet: true,
  response: changeSchema,
});
