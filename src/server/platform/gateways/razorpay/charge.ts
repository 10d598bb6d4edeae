import { z } from 'zod';
import type { Charge, ChargeOutcome } from '../gateway.ts';
import { labelsOfCharge } from '../labels.ts';
import type { ReportFault } from '../refusals.ts';
import { faultOf, orRejection, type Razorpay, Rejection } from './client.ts';
import { collectionOf, type Mandate, type Order, orderSchema, type Payment, paymentSchema } from './entities.ts';

const PENDING: ChargeOutcome = { state: 'pending' };
const MAX_NOTE_LENGTH = 256;

/** Takes a payment that the account's settings left authorised, which Razorpay would give back in three days. */
export async function captured(razorpay: Razorpay, payment: Payment): Promise<Payment> {
  const { id, status, amount, currency } = payment;
  if (status !== 'authorized') return payment;
  const answer = await orRejection(razorpay('POST', `/payments/${id}/capture`, paymentSchema, { amount, currency }));
  return answer instanceof Rejection ? razorpay('GET', `/payments/${id}`, paymentSchema) : answer;
}

/** Oldest first, so that two servers which each made an order agree on which one to pay. */
async function ordersOf(razorpay: Razorpay, charge: Charge): Promise<Order[]> {
  const query = new URLSearchParams({ receipt: charge.id, count: '100' });
  const { items } = await razorpay('GET', `/orders?${query}`, collectionOf(orderSchema));
  // The filter is documented as "contains".
  const own = items.filter(({ receipt }) => receipt === charge.id);
  return own.sort((a, b) => a.created_at - b.created_at || (a.id < b.id ? -1 : 1));
}

/** Null while no payment has been tried. */
async function outcomeSoFar(razorpay: Razorpay, orders: Order[]): Promise<ChargeOutcome | null> {
  const lists = await Promise.all(
    orders.map(({ id }) => razorpay('GET', `/orders/${id}/payments`, collectionOf(paymentSchema))),
  );
  const payments = lists.flatMap(({ items }) => items);
  const taken = payments.find((payment) => payment.captured) ?? payments.find(({ status }) => status === 'authorized');
  if (taken) return (await captured(razorpay, taken)).captured ? { state: 'paid', reference: taken.id } : PENDING;
  if (payments.some(({ status }) => status !== 'failed' && status !== 'refunded')) return PENDING;
  if (payments[0]) return { state: 'failed', reason: payments[0].error_description ?? 'Your card was declined.' };
  if (orders.some(({ attempts, notes }) => attempts > 0 || notes.pangat_debit)) return PENDING;
  const reason = orders[0]?.notes.pangat_refusal;
  return typeof reason === 'string' ? { state: 'failed', reason } : null;
}

async function debit(razorpay: Razorpay, charge: Charge, order: Order): Promise<ChargeOutcome> {
  const { amountMinor: amount, currency, description } = charge;
  const mandate: Mandate = JSON.parse(charge.token);
  const notes = labelsOfCharge(charge);
  const payment = { ...mandate, amount, currency, description, notes, order_id: order.id, recurring: true };
  const answer = await orRejection(razorpay('POST', '/payments/create/recurring', z.object({}), payment));
  // A rejection may only mean that another server was first.
  const outcome = await outcomeSoFar(razorpay, await ordersOf(razorpay, charge));
  if (outcome) return outcome;
  if (!(answer instanceof Rejection)) {
    // Accepted but not listed yet, so nothing else would stop the next turn from asking again.
    await razorpay('PATCH', `/orders/${order.id}`, orderSchema, { notes: { ...notes, pangat_debit: 'accepted' } });
    return PENDING;
  }

  // No payment records this failure. Unrecorded, asking again might take money for a bill since paid another way.
  const reason = answer.message.slice(0, MAX_NOTE_LENGTH);
  await razorpay('PATCH', `/orders/${order.id}`, orderSchema, { notes: { ...notes, pangat_refusal: reason } });
  return { state: 'failed', reason };
}

/** Razorpay has no idempotency key for payments. One order stands for the charge, and an order is paid only once. */
async function advance(razorpay: Razorpay, report: ReportFault, charge: Charge): Promise<ChargeOutcome> {
  let orders = await ordersOf(razorpay, charge);
  if (orders.length === 0) {
    const { id: receipt, amountMinor: amount, currency } = charge;
    const order = { amount, currency, receipt, payment_capture: true, notes: labelsOfCharge(charge) };
    const answer = await orRejection(razorpay('POST', '/orders', orderSchema, order));
    if (answer instanceof Rejection) {
      if (answer.field === 'amount') return { state: 'failed', reason: answer.message };
      report(answer.message);
    }
    // Only an order that every server can find is paid.
    orders = await ordersOf(razorpay, charge);
  }
  if (!orders[0]) return PENDING;
  return (await outcomeSoFar(razorpay, orders)) ?? debit(razorpay, charge, orders[0]);
}

export function chargeWithRazorpay(razorpay: Razorpay, report: ReportFault, charge: Charge): Promise<ChargeOutcome> {
  return advance(razorpay, report, charge).catch((error) => {
    report(faultOf(error));
    return PENDING;
  });
}

export async function lookUpAtRazorpay(
  razorpay: Razorpay,
  report: ReportFault,
  charge: Charge,
): Promise<ChargeOutcome> {
  try {
    return (await outcomeSoFar(razorpay, await ordersOf(razorpay, charge))) ?? PENDING;
  } catch (error) {
    report(faultOf(error));
    return PENDING;
  }
}
