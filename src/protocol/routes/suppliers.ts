import { z } from 'zod';
import { ENTRY_KINDS, PAYMENT_WAYS } from '../../domain/purchasing/documents.ts';
import { PURCHASING_LIMITS } from '../../domain/purchasing/limits.ts';
import { gstinFault } from '../../domain/tax/gstin.ts';
import { endpoint } from '../endpoint.ts';
import {
  amount,
  date,
  deleted,
  email,
  expecting,
  flag,
  id,
  instant,
  line,
  money,
  name,
  note,
  oneOf,
  paging,
  paragraph,
  phone,
  positiveAmount,
  statementPeriod,
  whole,
} from '../fields.ts';
import { priceFields, reason, reference } from '../purchasing-fields.ts';
import { stockUnit } from '../stock-fields.ts';

const supplierSchema = z.object({
  id: z.string(),
  name: z.string(),
  contact: z.string(),
  phone: z.string(),
  email: z.string().nullable(),
  gstin: z.string().nullable(),
  address: z.string(),
  terms_days: z.int(),
  note: z.string(),
  archived: z.boolean(),
});
export type SupplierView = z.output<typeof supplierSchema>;

const offerSchema = z.object({
  ...priceFields,
  supplier_id: z.string().nullable().describe('Null for the market'),
  date,
  bought_at: instant.nullable(),
});
export type OfferView = z.output<typeof offerSchema>;

const duesSchema = z.object({
  id: z.string().describe("The supplier's"),
  name: z.string(),
  balance: money.describe('What this outlet owes. Below zero when it has paid ahead'),
  opening_balance: money,
  unbilled: money.describe('Deliveries with no bill yet, paid for or not'),
  overdue: money,
  ageing: z.object({ days_0_30: money, days_31_60: money, days_61_90: money, days_over_90: money }),
  oldest_unpaid: z.object({ date, days: z.int() }).nullable(),
});
export type DuesView = z.output<typeof duesSchema>;

const statementSchema = z.object({
  supplier: supplierSchema,
  from: date,
  to: date,
  opening_balance: money,
  lines: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(ENTRY_KINDS),
      record_id: z.string().describe('The delivery, return, bill or payment'),
      is_reversal: z.boolean(),
      reversed: z.boolean(),
      description: z.string(),
      date,
      amount: money.describe('Above zero when it adds to what is owed'),
      balance: money,
      note: z.string(),
      staff_name: z.string(),
    }),
  ),
  closing_balance: money,
});
export type SupplierStatement = z.output<typeof statementSchema>;

const paymentSchema = z.object({ id: z.string(), amount: money, balance: money.describe('Owed after it') });
export type SupplierPayment = z.output<typeof paymentSchema>;

export const supplierDetails = z.object({
  name,
  contact: line().optional(),
  phone: phone.optional(),
  email: email.nullish(),
  gstin: line(30)
    .toUpperCase()
    .superRefine((value, context) => {
      const message = gstinFault(value);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .nullish(),
  address: paragraph(PURCHASING_LIMITS.addressLength).optional(),
  terms_days: whole(0, PURCHASING_LIMITS.termsDays).optional().describe('Days to pay a bill in'),
  note: note.optional(),
});

const withOpening = supplierDetails.extend({
  opening_balance: amount.optional().describe('What this outlet owed from before. A change adds an entry'),
  opening_date: date.optional().describe('Since when. Only the first one counts'),
});

export const listSuppliers = endpoint({
  method: 'GET',
  path: '/api/purchasing/suppliers',
  summary: 'Suppliers by name, archived ones too',
  access: 'stock.read',
  query: z.object(paging),
  response: supplierSchema,
  list: true,
});

export const createSupplier = endpoint({
  method: 'POST',
  path: '/api/purchasing/suppliers',
  summary: 'Add a supplier, for every outlet',
  access: 'purchasing.manage',
  body: withOpening,
  response: supplierSchema,
  created: true,
});

export const getSupplier = endpoint({
  method: 'GET',
  path: '/api/purchasing/suppliers/:id',
  summary: 'One supplier',
  access: 'stock.read',
  response: supplierSchema,
});

export const updateSupplier = endpoint({
  method: 'PUT',
  path: '/api/purchasing/suppliers/:id',
  summary: 'Change, archive or restore a supplier',
  access: 'purchasing.manage',
  body: withOpening.extend({ archived: flag.describe('It takes no new orders, but can still be paid') }).partial(),
  response: supplierSchema,
});

export const listOffers = endpoint({
  method: 'GET',
  path: '/api/purchasing/offers',
  summary: 'What each supplier sells this outlet, in which pack and at what latest price',
  access: 'stock.read',
  query: z.object({ ...paging, supplier_id: id.optional() }),
  response: offerSchema,
  list: true,
});

export const saveOffer = endpoint({
  method: 'POST',
  path: '/api/purchasing/suppliers/:id/offers',
  summary: "Set a supplier's pack and price for an ingredient",
  access: 'purchasing.manage',
  body: z.object({ item_id: id, unit: stockUnit.optional(), price: amount }),
  response: offerSchema,
});

export const removeOffer = endpoint({
  method: 'DELETE',
  path: '/api/purchasing/suppliers/:id/offers/:ingredientId',
  summary: 'Say that a supplier no longer sells an ingredient',
  access: 'purchasing.manage',
  response: deleted,
});

export const listPrices = endpoint({
  method: 'GET',
  path: '/api/purchasing/prices',
  summary: "An ingredient's prices at this outlet from every supplier, newest first",
  access: 'stock.read',
  query: z.object({ ...paging, item_id: id }),
  response: offerSchema.extend({ id: z.string(), source: z.enum(['list', 'delivery', 'bill']), source_id: z.string() }),
  list: true,
});

export const listDues = endpoint({
  method: 'GET',
  path: '/api/purchasing/dues',
  summary: 'What this outlet owes each supplier, and for how long',
  access: 'suppliers.pay',
  query: z.object({ ...paging, supplier_id: id.optional() }),
  response: duesSchema,
  list: true,
});

export const paySupplier = endpoint({
  method: 'POST',
  path: '/api/purchasing/suppliers/:id/payments',
  summary: 'Record money paid to a supplier. It clears the oldest debts first',
  access: 'suppliers.pay',
  body: z.object({
    amount: positiveAmount,
    method: oneOf(PAYMENT_WAYS),
    date: date.optional(),
    reference: reference.optional(),
    advance: flag.optional().describe('Lets it be more than is owed'),
    seen_balance: z.number(expecting('a number')).optional().describe('It is refused if the balance is no longer this'),
  }),
  response: paymentSchema,
  created: true,
});

export const reversePayment = endpoint({
  method: 'POST',
  path: '/api/purchasing/payments/:id/reverse',
  summary: 'Take back a mistaken payment. Both entries stay on the statement',
  access: 'suppliers.pay',
  body: z.object({ reason }),
  response: paymentSchema,
});

export const getSupplierStatement = endpoint({
  method: 'GET',
  path: '/api/purchasing/suppliers/:id/statement',
  summary: "A supplier's account with this outlet between two dates",
  access: 'suppliers.pay',
  query: statementPeriod,
  response: statementSchema,
});

export const downloadSupplierStatement = endpoint({
  method: 'GET',
  path: '/api/purchasing/suppliers/:id/statement/download',
  summary: "A supplier's statement as an A4 PDF or as CSV",
  access: 'suppliers.pay',
  query: statementPeriod.extend({ format: oneOf(['pdf', 'csv']).default('pdf') }),
  download: ['application/pdf', 'text/csv'],
});
