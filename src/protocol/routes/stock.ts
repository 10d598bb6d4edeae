import { z } from 'zod';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { STOCK_LIMITS } from '../../domain/stock/ingredient.ts';
import { MOVEMENT_KINDS, SOURCE_KINDS } from '../../domain/stock/movement.ts';
import { UNITS } from '../../domain/stock/units.ts';
import { endpoint } from '../endpoint.ts';
import { amount, date, flag, id, instant, line, money, name, oneOf, paging, queryFlag, whole } from '../fields.ts';
import { batchCode, positiveStockAmount, stockAmount, stockFigure, stockUnit } from '../stock-fields.ts';

const batchSchema = z.object({ code: z.string(), expires_on: date, quantity: stockFigure });

const itemSchema = z.object({
  id: z.string(),
  name: z.string(),
  category: z.string(),
  unit: z.enum(UNITS),
  packs: z.array(z.object({ name: z.string(), quantity: z.number(), unit: z.enum(UNITS) })),
  shown_in: z.string().nullable().describe('The pack in which screens show it'),
  shelf_life_days: z.int().nullable(),
  archived: z.boolean(),
  on_hand: stockFigure.describe('At this outlet, in its unit, to six decimals. It may be below zero'),
  value: money,
  unit_cost: money.nullable().describe('The average cost of one of its unit, rounded. Null until it has a cost'),
  rate: z.int().nullable().describe('The same, exactly: millionths of a minor unit for a gram, millilitre or piece'),
  par: stockFigure.nullable(),
  reorder_at: stockFigure.nullable(),
  low: z.boolean(),
  place_id: z.string().describe('Where it goes to and comes from when no place is named'),
  places: z.array(z.object({ place_id: z.string(), quantity: stockFigure })),
  batches: z.array(batchSchema).describe('In order of expiry. Stock with no expiry date is in none'),
  has_moved: z.boolean().describe('Whether this outlet has any movement of it'),
});
export type StockItemView = z.output<typeof itemSchema>;

const movementSchema = z.object({
  sequence: z.int().describe("Its place among the ingredient's movements at this outlet, as they were entered"),
  kind: z.enum(MOVEMENT_KINDS),
  quantity: stockFigure,
  value: money,
  on_hand: stockFigure.describe('Once it was entered'),
  place_id: z.string(),
  batches: z.array(batchSchema),
  at: instant,
  business_date: date,
  staff_name: z.string().nullable(),
  source: z.object({ kind: z.enum(SOURCE_KINDS), id: z.string() }),
  reason: z.string(),
});
export type MovementView = z.output<typeof movementSchema>;

const placeSchema = z.object({ id: z.string(), name: z.string(), archived: z.boolean() });

const holding = { item_id: z.string(), name: z.string(), unit: z.enum(UNITS), quantity: stockFigure, value: money };

const valuationSchema = z.object({
  date,
  currency: z.enum(CURRENCY_CODES),
  total: money,
  categories: z.array(z.object({ category: z.string(), value: money })).describe('Largest first'),
  items: z.array(z.object({ ...holding, category: z.string(), unit_cost: money.nullable() })),
});
export type Valuation = z.output<typeof valuationSchema>;

const expiringSchema = z.object({
  ...holding,
  id: z.string(),
  code: z.string(),
  expires_on: date,
  days_left: z.int().describe('0 on its last good day, and below zero once it has expired'),
});
export type ExpiringBatch = z.output<typeof expiringSchema>;

const packName = line(STOCK_LIMITS.packNameLength).min(1, 'Required');

const details = z.object({
  name,
  unit: oneOf(UNITS),
  category: line(60).optional(),
  packs: z
    .array(z.object({ name: packName, quantity: positiveStockAmount, unit: stockUnit.optional() }))
    .max(STOCK_LIMITS.packs, `At most ${STOCK_LIMITS.packs} packs`)
    .optional()
    .describe('Each may be given in a pack that is listed before it: a case is 12 bottles'),
  shown_in: packName.nullish(),
  shelf_life_days: whole(0, STOCK_LIMITS.shelfLifeDays).nullish(),
  par: stockAmount.nullish().describe('At this outlet: what an order should bring it up to'),
  reorder_at: stockAmount.nullish().describe('At this outlet: it is low at this or less. Without one, under par'),
  place_id: id.optional(),
  par_unit: stockUnit.optional(),
  reorder_unit: stockUnit.optional(),
});

const opening = z.object({
  unit_cost: amount.optional().describe('What one of the unit cost'),
  expires_on: date.optional().describe('Left out, by its shelf life'),
  batch_code: batchCode.optional(),
});

export const listStockItems = endpoint({
  method: 'GET',
  path: '/api/inventory/items',
  summary: 'Ingredients, by name, with their stock at this outlet',
  access: 'stock.read',
  query: z.object({ ...paging, search: line().optional(), low: queryFlag.optional(), archived: queryFlag.optional() }),
  response: itemSchema,
  list: true,
});

export const createStockItem = endpoint({
  method: 'POST',
  path: '/api/inventory/items',
  summary: 'Add an ingredient for every outlet, with its opening stock at this one',
  access: 'stock.manage',
  body: details.extend({
    on_hand: stockAmount.optional(),
    opening_unit: stockUnit.optional().describe('What `on_hand` and `unit_cost` are in, if not in `unit`'),
    ...opening.shape,
  }),
  response: itemSchema,
  created: true,
});

export const getStockItem = endpoint({
  method: 'GET',
  path: '/api/inventory/items/:id',
  summary: 'One ingredient, with its stock at this outlet',
  access: 'stock.read',
  response: itemSchema,
});

export const updateStockItem = endpoint({
  method: 'PUT',
  path: '/api/inventory/items/:id',
  summary: 'Change or archive an ingredient, or set its levels at this outlet',
  access: 'stock.manage',
  body: details
    .extend({ archived: flag, on_hand: z.number().describe('Refused unless it is what is on hand already') })
    .partial(),
  response: itemSchema,
});

export const enterOpeningStock = endpoint({
  method: 'POST',
  path: '/api/inventory/items/:id/opening',
  summary: "Enter an ingredient's opening stock at this outlet, once",
  access: 'stock.manage',
  body: opening.extend({ quantity: positiveStockAmount, unit: stockUnit.optional(), place_id: id.optional() }),
  response: itemSchema,
  created: true,
});

export const revalueStockItem = endpoint({
  method: 'POST',
  path: '/api/inventory/items/:id/revaluations',
  summary: "Set an ingredient's average cost at this outlet",
  access: 'stock.manage',
  body: z.object({ unit_cost: amount, unit: stockUnit.optional(), reason: name }),
  response: itemSchema,
  created: true,
});

export const listStockMovements = endpoint({
  method: 'GET',
  path: '/api/inventory/items/:id/movements',
  summary: "An ingredient's movements at this outlet, the last entered first",
  access: 'stock.read',
  query: z.object({
    ...paging,
    kind: oneOf(MOVEMENT_KINDS).optional(),
    from: date.optional(),
    to: date.optional(),
  }),
  response: movementSchema,
  list: true,
});

export const listStockPlaces = endpoint({
  method: 'GET',
  path: '/api/inventory/places',
  summary: "This outlet's storage places. The first, `main`, is always there",
  access: 'stock.read',
  query: z.object(paging),
  response: placeSchema,
  list: true,
});

const placeName = line(60).min(1, 'Required');

export const createStockPlace = endpoint({
  method: 'POST',
  path: '/api/inventory/places',
  summary: 'Add a storage place',
  access: 'stock.manage',
  body: z.object({ name: placeName }),
  response: placeSchema,
  created: true,
});

export const updateStockPlace = endpoint({
  method: 'PUT',
  path: '/api/inventory/places/:id',
  summary: 'Rename a storage place, or archive an empty one',
  access: 'stock.manage',
  body: z.object({ name: placeName, archived: flag }).partial(),
  response: placeSchema,
});

export const moveStock = endpoint({
  method: 'POST',
  path: '/api/inventory/moves',
  summary: 'Move stock between two storage places of this outlet',
  access: 'stock.record',
  body: z.object({
    from_place_id: id,
    to_place_id: id,
    lines: z
      .array(z.object({ item_id: id, quantity: positiveStockAmount, unit: stockUnit.optional() }))
      .min(1, 'Add something to move')
      .max(STOCK_LIMITS.linesInMove, `At most ${STOCK_LIMITS.linesInMove} lines`),
  }),
  response: z.object({ id: z.string(), items: z.array(itemSchema).describe('As the move leaves them') }),
  created: true,
});

export const listExpiringStock = endpoint({
  method: 'GET',
  path: '/api/inventory/expiring',
  summary: 'Batches at this outlet that have expired or soon will, the earliest first',
  access: 'stock.read',
  query: z.object({
    ...paging,
    days: z.coerce.number<number>().pipe(whole(0, STOCK_LIMITS.shelfLifeDays)).optional().describe('Left out, 3'),
  }),
  response: expiringSchema,
  list: true,
});

const onDate = z.object({ date: date.optional().describe('A business date, at its end. Left out, today') });

export const getStockValuation = endpoint({
  method: 'GET',
  path: '/api/inventory/valuation',
  summary: "What this outlet's stock was worth on a date, at average cost",
  access: 'stock.read',
  query: onDate,
  response: valuationSchema,
});

export const downloadStockValuation = endpoint({
  method: 'GET',
  path: '/api/inventory/valuation/download',
  summary: 'The valuation as CSV or XLSX',
  access: 'stock.read',
  query: onDate.extend({ format: oneOf(['csv', 'xlsx']).default('csv') }),
  download: ['text/csv', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
});
