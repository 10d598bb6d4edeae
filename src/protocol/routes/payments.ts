import { z } from 'zod';
import { PAYMENT_METHODS } from '../../domain/order/order.ts';
import { endpoint } from '../endpoint.ts';
import { amount, date, id, instant, money, note, oneOf, paging, positiveAmount } from '../fields.ts';

export const paymentSchema = z.object({
  id: z.string(),
  order_id: z.string(),
  bill_id: z.string(),
  method: z.enum(PAYMENT_METHODS),
  amount: money,
  tendered: money,
  change: money,
  tip: money,
  refunded: money,
  refunds: z.array(
    z.object({
      id: z.string(),
      amount: money,
      reason: z.string(),
      credit_note_number: z.string().nullable(),
      created_at: instant,
    }),
  ),
  business_date: date,
  created_at: instant,
});
export type PaymentView = z.output<typeof paymentSchema>;

export const createPayment = endpoint({
  method: 'POST',
  path: '/api/payments',
  summary: 'Record money taken outside a gateway. The payment that covers a bill settles it',
  access: 'payments.take',
  body: z.object({
    order_id: id,
    bill_id: id.optional(),
    method: oneOf(PAYMENT_METHODS),
    amount: positiveAmount,
    tendered: amount.nullish(),
    tip: amount.nullish(),
  }),
  response: paymentSchema,
  created: true,
});

export const getPayment = endpoint({
  method: 'GET',
  path: '/api/payments/:id',
  summary: 'One payment',
  access: 'orders.read',
  response: paymentSchema,
});

export const listOrderPayments = endpoint({
  method: 'GET',
  path: '/api/payments/order/:orderId',
  summary: "An order's payments",
  access: 'orders.read',
  query: z.object(paging),
  response: paymentSchema,
  list: true,
});

export const refundPayment = endpoint({
  method: 'POST',
  path: '/api/payments/:id/refund',
  summary: 'Refund part or all of a payment. On a settled bill this issues a credit note',
  access: 'payments.refund',
  devices: true,
  approvable: true,
  body: z.object({ amount: positiveAmount, reason: note.nullish() }),
  response: paymentSchema,
});
