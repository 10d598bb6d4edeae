import { z } from 'zod';
import type { Slip } from '../domain/printing/slip.ts';
import { line } from './fields.ts';

/** Above the longest bill that an order can have. */
const MAX_LINES = 1_500;
const MAX_JSON_CHARACTERS = 150_000;

/** It may hold anything, since the encoder drops what a printer would obey. */
const text = z
  .string()
  .max(2_000, 'At most 2000 characters')
  .refine((value) => value.isWellFormed(), 'Must be text');

const slipLine = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('text'),
    text,
    lead: text.optional(),
    value: text.optional(),
    size: z.enum(['tall', 'large']).optional(),
    bold: z.boolean().optional(),
    inverse: z.boolean().optional(),
    align: z.enum(['centre', 'right']).optional(),
  }),
  z.object({ kind: z.literal('item'), name: text, options: text, quantity: text, rate: text, amount: text }),
  z.object({ kind: z.literal('qr'), text: text.min(1, 'Required') }),
  z.object({ kind: z.enum(['item_heading', 'rule', 'gap']) }),
]);

export const slipSchema = z.object({
  title: line(300).min(1, 'Required'),
  lines: z
    .array(slipLine)
    .min(1, 'Required')
    .max(MAX_LINES, `At most ${MAX_LINES} lines`)
    .refine((lines) => JSON.stringify(lines).length <= MAX_JSON_CHARACTERS, 'Too long to print'),
}) satisfies z.ZodType<Slip>;
