import { z } from 'zod';
import { MENU_LIMITS, ORDER_TYPES } from '../../domain/menu/menu.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import type { FactBody } from '../../domain/order/command.ts';
import type { Envelope } from '../../domain/order/commands/rule.ts';
import { ORDER_LIMITS, PAYMENT_METHODS } from '../../domain/order/order.ts';
import { line, note, quantity } from '../fields.ts';
import { customer, discount, documentId, invoice, minor, newLine, ppm, pricing, stamp } from './documents.ts';

/** A till may come back after a release, so a change of shape takes a new version and an upgrade from the old. */
export const FACT_VERSION = 1;

/** `sequence` counts a device's commands from 1, with no gaps. */
export type Fact = FactBody & Envelope & { sequence: number; version: typeof FACT_VERSION };

const envelope = z.object({
  id: documentId.max(60),
  sequence: z.int().min(1),
  version: z.literal(FACT_VERSION),
  orderId: documentId,
  staffId: documentId,
  approvedBy: documentId.nullable(),
  stamp,
});

const details = z.object({ table: z.object({ id: documentId, name: line() }).nullable(), ...customer });

export const factSchema = z.discriminatedUnion('type', [
  envelope.extend({
    type: z.literal('order.open'),
    orderType: z.enum(ORDER_TYPES),
    token: line(),
    billId: documentId,
    currency: z.enum(CURRENCY_CODES),
    pricing,
    serviceChargePpm: ppm,
    ...details.shape,
  }),
  envelope.extend({ type: z.literal('order.change_details'), details: details.partial() }),
  envelope.extend({
    type: z.literal('order.send_round'),
    billId: documentId,
    lines: z.array(newLine).min(1).max(ORDER_LIMITS.lines),
  }),
  envelope.extend({ type: z.literal('order.void_line'), lineId: documentId, quantity, reason: note }),
  envelope.extend({
    type: z.literal('order.set_discount'),
    billId: documentId,
    lineId: documentId.nullable(),
    discount: discount.nullable(),
  }),
  envelope.extend({ type: z.literal('order.set_service_charge'), billId: documentId, ratePpm: ppm }),
  envelope.extend({ type: z.literal('order.complete') }),
  envelope.extend({ type: z.literal('order.cancel'), reason: note }),
  envelope.extend({
    type: z.literal('payment.take'),
    billId: documentId,
    payment: z.object({
      id: documentId,
      method: z.enum(PAYMENT_METHODS),
      amountMinor: minor.min(1),
      tipMinor: minor,
      tenderedMinor: minor,
    }),
  }),
  envelope.extend({ type: z.literal('invoice.issue'), billId: documentId, invoice }),
  envelope.extend({
    type: z.literal('kitchen.move'),
    itemIds: z.array(documentId).max(ORDER_LIMITS.lines * MENU_LIMITS.partsPerCombo),
    to: z.enum(['preparing', 'ready', 'served']),
  }),
  envelope.extend({
    type: z.literal('kitchen.acknowledge'),
    ticketId: documentId,
    alerts: z.array(line(1_000)).max(ORDER_LIMITS.tickets),
  }),
]) satisfies z.ZodType<Fact>;
