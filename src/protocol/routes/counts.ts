import { z } from 'zod';
import { COUNT_LIMITS, COUNT_STATUSES } from '../../domain/counts/count.ts';
import { UNITS } from '../../domain/stock/units.ts';
import { endpoint } from '../endpoint.ts';
import { expecting, flag, id, instant, line, money, oneOf, paging, whole } from '../fields.ts';
import { stockAmount, stockFigure, stockUnit } from '../stock-fields.ts';

const countSchema = z.object({
  id: z.string(),
  name: z.string(),
  place_id: z.string().nullable(),
  category: z.string().nullable(),
  blind: z.boolean(),
  status: z.enum(COUNT_STATUSES),
  revision: z.int().describe('Goes up with each change to its lines'),
  started_at: instant,
  started_by: z.string(),
  closed_at: instant.nullable(),
  closed_by: z.string().nullable(),
});
export type CountView = z.output<typeof countSchema>;

const listedCountSchema = countSchema.extend({
  lines_counted: z.int(),
  difference_value: money.nullable().describe('Once approved. Below zero when stock was short'),
});
export type ListedCount = z.output<typeof listedCountSchema>;

export const ofItem = { item_id: z.string(), name: z.string(), category: z.string(), unit: z.enum(UNITS) };
const ofLine = { ...ofItem, place_id: z.string(), place_name: z.string() };
const amountsSchema = z.array(z.object({ quantity: z.number(), unit: z.string() })).describe('As typed');

const sheetLineSchema = z.object({
  ...ofLine,
  packs: z.array(z.object({ name: z.string(), quantity: stockFigure })),
  shown_in: z.string().nullable(),
  on_hand: stockFigure.nullable().describe('What the books have there now. Null in a blind count'),
  amounts: amountsSchema,
  counted_at: instant.nullable(),
  counted_by: z.string().nullable(),
  recount: z.boolean(),
});
export type SheetLine = z.output<typeof sheetLineSchema>;

const sheetSchema = countSchema.extend({ lines: z.array(sheetLineSchema) });
export type CountSheet = z.output<typeof sheetSchema>;

const reviewLineSchema = z.object({
  ...ofLine,
  counted: stockFigure,
  expected: stockFigure.describe('What the books have for the moment that it was counted'),
  difference: stockFigure.describe('Below zero when short'),
  difference_value: money,
  difference_text: z.string().describe('In the pack that the ingredient is shown in, such as "−7 pegs"'),
  counted_text: z.string(),
  expected_text: z.string(),
  first_text: z.string().nullable().describe('The figure before a recount'),
  counted_at: instant,
  counted_by: z.string(),
  recount: z.boolean(),
  uncounted_in: z
    .array(z.string())
    .describe('While it is open, places not counted that may account for the difference'),
});
export type ReviewLine = z.output<typeof reviewLineSchema>;

const reviewSchema = countSchema.extend({
  lines: z.array(reviewLineSchema).describe('Those counted, the greatest loss first'),
  lines_uncounted: z.int().nullable().describe('While it is open'),
  short_value: money.describe("With each ingredient's places taken together"),
  over_value: money,
  difference_value: money,
});
export type CountReview = z.output<typeof reviewSchema>;

const moment = z.iso.datetime({ offset: true, ...expecting('a time such as 2026-04-01T22:30:00+05:30') });

const countedLine = z.object({
  item_id: id,
  place_id: id.optional().describe("Left out, the count's place, or where the ingredient is kept"),
  amounts: z
    .array(z.object({ quantity: stockAmount, unit: stockUnit.optional() }), expecting('a list'))
    .max(COUNT_LIMITS.amountsInLine, `At most ${COUNT_LIMITS.amountsInLine} amounts`)
    .describe('Added together, as in 3 bottles and 7 pegs. An empty list makes the line uncounted again'),
  counted_at: moment.optional().describe('Left out, now'),
});
export type CountedLine = z.output<typeof countedLine>;

function lines<Line extends z.ZodType>(each: Line): z.ZodArray<Line> {
  return z
    .array(each, expecting('a list'))
    .min(1, 'At least one line')
    .max(COUNT_LIMITS.linesInSave, `At most ${COUNT_LIMITS.linesInSave} lines at a time`);
}

export const listCounts = endpoint({
  method: 'GET',
  path: '/api/inventory/counts',
  summary: "This outlet's stock counts, the newest first",
  access: 'stock.read',
  query: z.object({ status: oneOf(COUNT_STATUSES).optional(), ...paging }),
  response: listedCountSchema,
  list: true,
});

export const startCount = endpoint({
  method: 'POST',
  path: '/api/inventory/counts',
  summary: 'Start a count of everything, or of one place or category',
  access: 'stock.record',
  body: z.object({
    place_id: id.nullish(),
    category: line().nullish(),
    blind: flag.default(true).describe('Whoever counts is not shown what the books have'),
  }),
  response: countSchema,
  created: true,
});

export const getCountSheet = endpoint({
  method: 'GET',
  path: '/api/inventory/counts/:id/sheet',
  summary: 'What there is to count, and what has been entered so far',
  access: 'stock.record',
  response: sheetSchema,
});

export const saveCountLines = endpoint({
  method: 'PUT',
  path: '/api/inventory/counts/:id/lines',
  summary: 'Enter what was counted. Of two figures for one line, the one counted later stands',
  access: 'stock.record',
  body: z.object({
    lines: lines(countedLine),
    sent_at: moment.optional().describe('Now, by the clock that gave `counted_at`, whose error is then taken out'),
  }),
  response: countSchema,
});

export const getCount = endpoint({
  method: 'GET',
  path: '/api/inventory/counts/:id',
  summary: 'A count with its differences from the books, in quantity and money',
  access: 'stock.read',
  response: reviewSchema,
});

export const askRecount = endpoint({
  method: 'POST',
  path: '/api/inventory/counts/:id/recount',
  summary: 'Ask for some lines to be counted again',
  access: 'stock.manage',
  body: z.object({ lines: lines(countedLine.pick({ item_id: true, place_id: true })) }),
  response: countSchema,
});

export const approveCount = endpoint({
  method: 'POST',
  path: '/api/inventory/counts/:id/approve',
  summary: 'Correct stock by the differences of a count. Uncounted lines are left alone',
  access: 'stock.manage',
  body: z
    .object({
      revision: whole(0, 1e9).optional().describe('The one reviewed. It is refused if lines have changed since'),
    })
    .default({}),
  response: reviewSchema,
});

export const discardCount = endpoint({
  method: 'POST',
  path: '/api/inventory/counts/:id/discard',
  summary: 'Close a count and change no stock',
  access: 'stock.manage',
  response: countSchema,
});
