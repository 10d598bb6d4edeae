import { z } from 'zod';
import { STOCK_LIMITS } from '../domain/stock/ingredient.ts';
import { toMillionths } from '../domain/stock/quantity.ts';
import { MAX_QUANTITY, ONE } from '../domain/stock/units.ts';
import { expecting, line } from './fields.ts';

/** A decimal of some unit. It means nothing until `toQuantity` has it with its ingredient and unit. */
export const stockAmount = z
  .number(expecting('a number'))
  .min(0, { error: 'Must not be negative', abort: true })
  .max(MAX_QUANTITY / ONE, { error: `At most ${MAX_QUANTITY / ONE}`, abort: true })
  .refine((value) => toMillionths(value) !== null, 'At most six decimals');
export const positiveStockAmount = stockAmount.refine((value) => value > 0, 'Must be above zero');

export const stockUnit = line(STOCK_LIMITS.packNameLength)
  .min(1, 'Required')
  .describe("kg, g, l, ml, piece, or one of the ingredient's packs");

export const batchCode = line(STOCK_LIMITS.batchCodeLength);

/** A quantity in an answer. */
export const stockFigure = z.number().describe("In the ingredient's unit, to six decimals");
