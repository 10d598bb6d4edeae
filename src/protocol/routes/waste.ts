import { z } from 'zod';
import { LOGGED_REASONS, WASTE_LIMITS, WASTE_REASONS } from '../../domain/counts/waste.ts';
import { UNITS } from '../../domain/stock/units.ts';
import { endpoint } from '../endpoint.ts';
import { date, id, instant, line, money, oneOf, paging } from '../fields.ts';
import { batchCode, positiveStockAmount, stockFigure, stockUnit } from '../stock-fields.ts';

const wasteSchema = z.object({
  id: z.string(),
  name: z.string().describe('What was wasted'),
  reason: z.enum(LOGGED_REASONS),
  note: z.string(),
  value: money.describe('At cost. Below zero for food that an order wrote off and then took back'),
  lines: z.array(
    z.object({ item_id: z.string(), name: z.string(), unit: z.enum(UNITS), quantity: stockFigure, text: z.string() }),
  ),
  order_id: z.string().nullable(),
  at: instant,
  business_date: date,
  staff_name: z.string().nullable(),
  can_undo: z.boolean(),
  undone_at: instant.nullable(),
  undone_by: z.string().nullable(),
});
export type WasteView = z.output<typeof wasteSchema>;

const wasteSummarySchema = z.object({
  value: money,
  by_reason: z.array(z.object({ reason: z.enum(LOGGED_REASONS), entries: z.int(), value: money })),
});
export type WasteSummary = z.output<typeof wasteSummarySchema>;

const wasteBody = z.object({
  item_id: id.optional().describe('An ingredient. Give this or `menu_item_id`'),
  unit: stockUnit.optional(),
  place_id: id.optional().describe('Left out, where the ingredient is kept'),
  batch: z.object({ code: batchCode.default(''), expires_on: date }).optional(),
  menu_item_id: id.optional().describe('A dish, which wastes what its recipe takes'),
  portion_id: id.optional(),
  quantity: positiveStockAmount.describe('Of a dish, a whole number'),
  reason: oneOf(WASTE_REASONS),
  note: line(WASTE_LIMITS.noteLength).optional(),
});
export type WasteBody = z.output<typeof wasteBody>;

const period = z.object({ from: date, to: date });

export const addWaste = endpoint({
  method: 'POST',
  path: '/api/inventory/waste',
  summary: 'Write off some of an ingredient, of one of its batches, or a dish',
  access: 'stock.record',
  body: wasteBody,
  response: wasteSchema,
  created: true,
});

export const undoWaste = endpoint({
  method: 'POST',
  path: '/api/inventory/waste/:id/undo',
  summary: 'Reverse waste that was entered by mistake. It stays in the log',
  access: 'stock.record',
  response: wasteSchema,
});

export const listWaste = endpoint({
  method: 'GET',
  path: '/api/inventory/waste',
  summary: 'Waste between two business dates, voids after cooking included, the newest first',
  access: 'stock.read',
  query: period.extend({ reason: oneOf(LOGGED_REASONS).optional(), ...paging }),
  response: wasteSchema,
  list: true,
});

export const getWasteSummary = endpoint({
  method: 'GET',
  path: '/api/inventory/waste/summary',
  summary: 'What waste cost between two business dates, by reason',
  access: 'stock.read',
  query: period,
  response: wasteSummarySchema,
});
