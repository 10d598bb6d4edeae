import { z } from 'zod';
import { PURCHASING_LIMITS } from '../../domain/purchasing/limits.ts';
import { endpoint } from '../endpoint.ts';
import { amount, date, flag, id, instant, money, note, paging, queryFlag, whole } from '../fields.ts';
import { lineFields, lineInput, listOf, priceRiseSchema, reason, reference } from '../purchasing-fields.ts';
import { batchCode, positiveStockAmount } from '../stock-fields.ts';
import { seenRevision } from './purchase-orders.ts';

const deliverySchema = z.object({
  id: z.string(),
  number: z.string(),
  supplier_id: z.string().nullable(),
  supplier_name: z.string(),
  order_id: z.string().nullable(),
  bill_id: z.string().nullable(),
  reference: z.string(),
  date,
  note: z.string(),
  lines: z.array(
    z.object({
      ...lineFields,
      returned: z.number(),
      kept: z.number(),
      cost: money.describe("Of what was kept, with its share of the bill's tax and charges"),
      place_id: z.string(),
      batch: z.string().nullable(),
      expires_on: date.nullable(),
    }),
  ),
  total: money.describe('As received'),
  cost: money,
  reversed: z.boolean(),
  replaced_by: z.string().nullable(),
  created_at: instant,
});
export type SupplierDeliveryView = z.output<typeof deliverySchema>;

const detailSchema = deliverySchema.extend({
  staff_name: z.string(),
  order_number: z.string().nullable(),
  returns: z.array(
    z.object({
      id: z.string(),
      number: z.string(),
      date,
      reason: z.string(),
      lines: z.array(z.object({ name: z.string(), quantity: z.number(), unit: z.string() })),
      credit: money,
      reversed: z.boolean(),
    }),
  ),
});
export type SupplierDeliveryDetail = z.output<typeof detailSchema>;

const billSchema = z.object({
  id: z.string(),
  supplier_id: z.string(),
  supplier_name: z.string(),
  number: z.string(),
  date,
  due_on: date,
  goods: money,
  tax: money,
  charges: money,
  discount: money,
  total: money,
  returned: money,
  unpaid: money.describe('Payments clear the oldest debts first'),
  tax_claimed: z.boolean(),
  note: z.string(),
  reversed: z.boolean(),
});
export type SupplierBillView = z.output<typeof billSchema>;

const billDetailSchema = billSchema.extend({
  lines: z.array(
    z.object({ ...lineFields, delivery_id: z.string(), delivery_number: z.string(), received_price: money }),
  ),
});
export type SupplierBillDetail = z.output<typeof billDetailSchema>;

const rises = { price_rises: z.array(priceRiseSchema) };
const lineIndex = whole(0, PURCHASING_LIMITS.lines - 1).describe("Its place among the delivery's lines, from 0");
const wholeAmount = amount.optional().describe('For the whole line, in place of a price');

const receivedLines = listOf(
  lineInput.extend({
    amount: wholeAmount,
    place_id: id.optional().describe('Left out, where the ingredient is usually kept'),
    batch: batchCode.optional(),
    expires_on: date.optional().describe("Left out, by the ingredient's shelf life"),
  }),
);

const particulars = {
  supplier_id: id.nullish().describe('With no supplier and no order, it was bought at the market and paid for there'),
  reference: reference.optional().describe("The number on the supplier's challan"),
  date: date.optional(),
  note: note.optional(),
};

export const listSupplierDeliveries = endpoint({
  method: 'GET',
  path: '/api/purchasing/deliveries',
  summary: 'What this outlet has received, newest first',
  access: 'stock.read',
  query: z.object({ ...paging, supplier_id: id.optional(), order_id: id.optional(), unbilled: queryFlag.optional() }),
  response: deliverySchema,
  list: true,
});

export const receiveGoods = endpoint({
  method: 'POST',
  path: '/api/purchasing/deliveries',
  summary: 'Receive a delivery into stock, with or without an order',
  access: 'stock.record',
  body: z.object({ ...particulars, order_id: id.optional(), order_revision: seenRevision, lines: receivedLines }),
  response: deliverySchema.extend(rises),
  created: true,
});

export const getSupplierDelivery = endpoint({
  method: 'GET',
  path: '/api/purchasing/deliveries/:id',
  summary: 'One delivery, with its returns',
  access: 'stock.read',
  response: detailSchema,
});

export const correctSupplierDelivery = endpoint({
  method: 'POST',
  path: '/api/purchasing/deliveries/:id/correct',
  summary: 'Reverse a delivery that was typed wrong, and answer with the one that replaces it, if any',
  access: 'stock.record',
  body: z.object({ ...particulars, reason, lines: receivedLines.optional().describe('Left out when nothing came') }),
  response: deliverySchema.extend(rises),
});

export const returnGoods = endpoint({
  method: 'POST',
  path: '/api/purchasing/deliveries/:id/returns',
  summary: 'Send part of a delivery back',
  access: 'stock.record',
  body: z.object({
    reason,
    lines: listOf(z.object({ line: lineIndex, quantity: positiveStockAmount.describe("In the line's unit") })),
  }),
  response: detailSchema,
  created: true,
});

export const reverseReturn = endpoint({
  method: 'POST',
  path: '/api/purchasing/returns/:id/reverse',
  summary: 'Take back a mistaken return',
  access: 'stock.record',
  body: z.object({ reason }),
  response: detailSchema,
});

export const listSupplierBills = endpoint({
  method: 'GET',
  path: '/api/purchasing/bills',
  summary: "Suppliers' bills to this outlet, the last entered first",
  access: 'suppliers.pay',
  query: z.object({ ...paging, supplier_id: id.optional() }),
  response: billSchema,
  list: true,
});

export const enterSupplierBill = endpoint({
  method: 'POST',
  path: '/api/purchasing/bills',
  summary: "Enter a supplier's bill for what was kept of some deliveries",
  access: 'suppliers.pay',
  body: z.object({
    supplier_id: id,
    number: reference.min(1, 'Required'),
    date: date.optional(),
    due_on: date.optional().describe("Left out, by the supplier's terms"),
    delivery_ids: listOf(id, PURCHASING_LIMITS.deliveriesOnBill),
    lines: z
      .array(
        z.object({
          delivery_id: id,
          line: lineIndex,
          price: amount.optional(),
          amount: wholeAmount,
          taxed: flag.optional().describe('False keeps the tax off its cost'),
        }),
      )
      .max(PURCHASING_LIMITS.linesOnBill, `At most ${PURCHASING_LIMITS.linesOnBill}`)
      .optional()
      .describe('Only those that differ from the delivery'),
    tax: amount.optional(),
    charges: amount.optional(),
    discount: amount.optional(),
    total: amount.optional().describe('As printed. The bill is refused if it does not add up to this'),
    tax_claimed: flag.optional().describe("The tax is claimed back, and so is no part of the stock's cost"),
    note: note.optional(),
  }),
  response: billDetailSchema.extend(rises),
  created: true,
});

export const getSupplierBill = endpoint({
  method: 'GET',
  path: '/api/purchasing/bills/:id',
  summary: "One supplier's bill",
  access: 'suppliers.pay',
  response: billDetailSchema,
});

export const reverseSupplierBill = endpoint({
  method: 'POST',
  path: '/api/purchasing/bills/:id/reverse',
  summary: 'Take back a mistaken bill. Its deliveries wait for another, and its number is free again',
  access: 'suppliers.pay',
  body: z.object({ reason }),
  response: billDetailSchema,
});
