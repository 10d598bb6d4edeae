import { z } from 'zod';
import { PURCHASING_LIMITS } from '../../domain/purchasing/limits.ts';
import { ORDER_STATES } from '../../domain/purchasing/order-state.ts';
import { endpoint } from '../endpoint.ts';
import { date, flag, id, instant, money, note, oneOf, paging, whole } from '../fields.ts';
import { lineFields, lineInput, listOf } from '../purchasing-fields.ts';
import { stockFigure } from '../stock-fields.ts';

const orderSchema = z.object({
  id: z.string(),
  number: z.string(),
  supplier_id: z.string(),
  supplier_name: z.string(),
  status: z.enum(ORDER_STATES),
  revision: z.int().describe('Rises when its lines change or are received'),
  date,
  expected_on: date.nullable(),
  note: z.string(),
  lines: z.array(z.object({ ...lineFields, received: z.number(), due: z.number() })),
  total: money.describe('Before tax'),
  sent_at: instant.nullable(),
  mailed_to: z.string().nullable(),
});
export type PurchaseOrderView = z.output<typeof orderSchema>;

export const suggestedSchema = z.object({
  supplier_id: z.string().nullable().describe('Null for what no supplier sells'),
  supplier_name: z.string().nullable(),
  lines: z.array(
    z.object({ ...lineFields, stock_unit: z.string(), on_hand: stockFigure, par: stockFigure, on_order: stockFigure }),
  ),
  total: money,
});
export type SuggestedView = z.output<typeof suggestedSchema>;

export const seenRevision = whole(0, 1_000_000).optional().describe('It is refused if the order has changed since');

const contents = z.object({ lines: listOf(lineInput), expected_on: date.nullish(), note: note.optional() });

export const listPurchaseOrders = endpoint({
  method: 'GET',
  path: '/api/purchasing/orders',
  summary: "This outlet's purchase orders, newest first",
  access: 'stock.read',
  query: z.object({ ...paging, status: oneOf(['open', ...ORDER_STATES]).optional(), supplier_id: id.optional() }),
  response: orderSchema,
  list: true,
});

export const createPurchaseOrder = endpoint({
  method: 'POST',
  path: '/api/purchasing/orders',
  summary: 'Draft a purchase order',
  access: 'purchasing.manage',
  body: contents.extend({ supplier_id: id }),
  response: orderSchema,
  created: true,
});

export const getPurchaseOrder = endpoint({
  method: 'GET',
  path: '/api/purchasing/orders/:id',
  summary: 'One purchase order',
  access: 'stock.read',
  response: orderSchema.extend({
    mail_status: z.enum(['waiting', 'sent', 'failed']).nullable().describe('Of its last email, for 30 days'),
  }),
});

export const updatePurchaseOrder = endpoint({
  method: 'PUT',
  path: '/api/purchasing/orders/:id',
  summary: 'Change a purchase order of which nothing has come. One that was sent becomes a draft again',
  access: 'purchasing.manage',
  body: contents.extend({ revision: seenRevision }),
  response: orderSchema,
});

export const sendPurchaseOrder = endpoint({
  method: 'POST',
  path: '/api/purchasing/orders/:id/send',
  summary: 'Mail a purchase order to its supplier as a PDF, or mark it as sent some other way',
  access: 'purchasing.manage',
  body: z.object({ by: oneOf(['email', 'hand']), again: flag.optional().describe('Mails one that was mailed before') }),
  response: orderSchema.extend({
    mail: z.enum(['queued', 'held', 'none']).describe('Held when no relay is set up. A demo sends none'),
  }),
});

export const closePurchaseOrder = endpoint({
  method: 'POST',
  path: '/api/purchasing/orders/:id/close',
  summary: 'Stop waiting for the rest of a purchase order',
  access: 'stock.record',
  response: orderSchema,
});

export const cancelPurchaseOrder = endpoint({
  method: 'POST',
  path: '/api/purchasing/orders/:id/cancel',
  summary: 'Cancel a purchase order of which nothing has come',
  access: 'purchasing.manage',
  response: orderSchema,
});

export const downloadPurchaseOrder = endpoint({
  method: 'GET',
  path: '/api/purchasing/orders/:id/pdf',
  summary: 'A purchase order as an A4 PDF',
  access: 'stock.read',
  download: ['application/pdf'],
});

export const getSuggestion = endpoint({
  method: 'GET',
  path: '/api/purchasing/suggestion',
  summary: 'What to buy to reach par levels, less what is on order, in whole packs and by supplier',
  access: 'stock.read',
  response: z.object({ suppliers: z.array(suggestedSchema), items_with_par: z.int() }),
});

export const orderSuggestion = endpoint({
  method: 'POST',
  path: '/api/purchasing/suggestion/orders',
  summary: 'Turn the suggestion into draft orders',
  access: 'purchasing.manage',
  body: z.object({
    supplier_ids: listOf(id, PURCHASING_LIMITS.suppliers).optional().describe('Left out, all of them'),
  }),
  response: z.object({ orders: z.array(orderSchema) }),
  created: true,
});
