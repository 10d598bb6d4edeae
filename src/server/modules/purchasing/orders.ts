import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { numberText, type OrderLine } from '../../../domain/purchasing/documents.ts';
import {
  OPEN_STATES,
  type OrderAct,
  STATE_NAMES,
  stateAfter,
  stillDue,
} from '../../../domain/purchasing/order-state.ts';
import { amountAt } from '../../../domain/purchasing/prices.ts';
import type { PurchaseOrderView } from '../../../protocol/routes/purchase-orders.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash, notFound } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { inUnits, lineView } from './lines.ts';
import type { SupplierNames } from './suppliers.ts';

export type PurchaseOrder = Omit<Rows['purchase_orders'], 'lines'> & { lines: OrderLine[] };

const DONE: Record<OrderAct, string> = {
  edit: 'changed',
  send: 'sent',
  receive: 'received',
  correct: 'corrected',
  close: 'closed short',
  cancel: 'cancelled',
};

export function orderIn(row: Rows['purchase_orders']): PurchaseOrder {
  return { ...row, lines: JSON.parse(row.lines) };
}

export async function findOrder(scope: Scope, outletId: string, id: string, field = 'id'): Promise<PurchaseOrder> {
  const row = await scope
    .select('purchase_orders')
    .selectAll()
    .where('outlet_id', '=', outletId)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound('That purchase order', field);
  return orderIn(row);
}

export async function openOrders(scope: Scope, outletId: string): Promise<PurchaseOrder[]> {
  const rows = await scope
    .select('purchase_orders')
    .selectAll()
    .where('outlet_id', '=', outletId)
    .where('status', 'in', OPEN_STATES)
    .execute();
  return rows.map(orderIn);
}

export function requireUnchanged(order: PurchaseOrder, seen: number | undefined, field: string): void {
  if (seen === undefined || seen === order.revision) return;
  const message = `${numberText('order', order.number)} has been changed or received since you opened it. Look at it again`;
  throw clash(field, 'order_changed', message);
}

/** The only way that an order changes. */
export async function moveOrder(
  outlet: OutletTx,
  order: PurchaseOrder,
  act: OrderAct,
  change: Partial<Pick<PurchaseOrder, 'lines' | 'expected_on' | 'note' | 'sent_at' | 'mailed_to' | 'mail_id'>> = {},
): Promise<PurchaseOrder> {
  const lines = change.lines ?? order.lines;
  const status = stateAfter(order.status, act, lines);
  if (status === null) {
    const state = `${numberText('order', order.number)} is marked “${STATE_NAMES[order.status]}”`;
    throw clash('status', 'invalid_transition', `${state}, so it cannot be ${DONE[act]}`);
  }
  const changed = { ...change, status, revision: order.revision + (change.lines ? 1 : 0) };
  await outlet.scope
    .update('purchase_orders')
    .set({ ...changed, lines: JSON.stringify(lines) })
    .where('outlet_id', '=', outlet.id)
    .where('id', '=', order.id)
    .execute();
  return { ...order, ...changed };
}

export function orderView(order: PurchaseOrder, nameOf: SupplierNames): PurchaseOrderView {
  const { id, supplier_id, status, revision, expected_on, note, sent_at, mailed_to, lines } = order;
  return {
    id,
    number: numberText('order', order.number),
    supplier_id,
    supplier_name: nameOf(supplier_id),
    status,
    revision,
    date: order.business_date,
    expected_on,
    note,
    lines: lines.map((line) => ({
      ...lineView(line),
      received: inUnits(line, line.receivedQuantity),
      due: OPEN_STATES.includes(status) ? inUnits(line, stillDue(line)) : 0,
    })),
    total: toMajor(sumBy(lines, (line) => amountAt(line, line.quantity))),
    sent_at,
    mailed_to,
  };
}
