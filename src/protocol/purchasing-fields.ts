import { z } from 'zod';
import { PURCHASING_LIMITS } from '../domain/purchasing/limits.ts';
import { amount, expecting, id, line, money, note } from './fields.ts';
import { positiveStockAmount, stockUnit } from './stock-fields.ts';

export const reference = line(PURCHASING_LIMITS.referenceLength);
export const reason = note.min(1, 'Required');

export function listOf<Item extends z.ZodType>(item: Item, max: number = PURCHASING_LIMITS.lines): z.ZodArray<Item> {
  return z.array(item, expecting('a list')).min(1, 'Add at least one').max(max, `At most ${max}`);
}

export const lineInput = z.object({
  item_id: id,
  quantity: positiveStockAmount,
  unit: stockUnit.optional().describe("Left out, the ingredient's own"),
  price: amount.optional().describe('For one unit, before tax. Left out, the last price'),
});

export const priceFields = {
  item_id: z.string(),
  unit: z.string(),
  unit_size: z.number().describe('The grams, millilitres or pieces in one unit'),
  price: money,
};

export const lineFields = {
  ...priceFields,
  name: z.string(),
  quantity: z.number().describe('In `unit`'),
  amount: money,
};

export const priceRiseSchema = z.object({
  item_id: z.string(),
  name: z.string(),
  unit: z.string(),
  was: money,
  price: money,
  percent: z.number(),
});
export type PriceRise = z.output<typeof priceRiseSchema>;
