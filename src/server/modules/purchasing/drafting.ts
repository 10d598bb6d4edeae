import type { z } from 'zod';
import type { OrderLine, PurchaseLine } from '../../../domain/purchasing/documents.ts';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import { OPEN_STATES } from '../../../domain/purchasing/order-state.ts';
import type { createPurchaseOrder, updatePurchaseOrder } from '../../../protocol/routes/purchase-orders.ts';
import { inBatches } from '../../platform/database/scope.ts';
import { badInput, clash, limitReached } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { type Actor, dateUpToToday, nextNumber } from './actor.ts';
import { activeIngredient, type LineInput, readLine } from './lines.ts';
import { offersAt } from './offers.ts';
import { findOrder, moveOrder, type PurchaseOrder, requireUnchanged } from './orders.ts';
import { activeSupplier } from './suppliers.ts';

interface NewOrder extends Partial<Pick<PurchaseOrder, 'expected_on' | 'note'>> {
  supplier_id: string;
  lines: readonly PurchaseLine[];
}

function awaited(lines: readonly PurchaseLine[]): OrderLine[] {
  return lines.map((line) => ({ ...line, receivedQuantity: 0 }));
}

/** Only the supplier's own price is filled in, since the supplier will read the order. */
async function readLines(
  { scope, id }: OutletTx,
  supplierId: string,
  inputs: readonly LineInput[],
): Promise<PurchaseLine[]> {
  const ids = inputs.map(({ item_id }) => item_id);
  const [ingredients, offers] = await Promise.all([findIngredients(scope, ids), offersAt(scope, id, ids)]);
  return inputs.map((input, index) => {
    const path = `lines.${index}`;
    const ingredient = activeIngredient(ingredients, input.item_id, `${path}.item_id`);
    if (ids.indexOf(input.item_id) < index)
      throw badInput(`${path}.item_id`, `${ingredient.name} is on this order twice`);
    const offer = offers.find((one) => one.supplierId === supplierId && one.ingredientId === ingredient.id);
    return readLine(ingredient, input, offer, path).line;
  });
}

export async function addOrders(outlet: OutletTx, drafts: readonly NewOrder[], actor: Actor): Promise<PurchaseOrder[]> {
  const { scope, settings } = outlet;
  if (settings.closedAt) throw clash('outlet_id', 'outlet_closed', `${settings.name} is closed, and places no orders`);
  const [first, open] = await Promise.all([
    nextNumber(outlet, 'purchase_orders'),
    scope
      .select('purchase_orders')
      .select('id')
      .where('outlet_id', '=', outlet.id)
      .where('status', 'in', OPEN_STATES)
      .execute(),
  ]);
  if (open.length + drafts.length > PURCHASING_LIMITS.openOrders)
    throw limitReached('lines', PURCHASING_LIMITS.openOrders, 'open purchase orders');
  const orders = drafts.map(
    ({ supplier_id, lines, expected_on = null, note = '' }, index): PurchaseOrder => ({
      outlet_id: outlet.id,
      id: newId(),
      number: first + index,
      supplier_id,
      status: 'draft',
      revision: 0,
      lines: awaited(lines),
      business_date: dateUpToToday(outlet, actor),
      expected_on,
      note,
      staff_id: actor.staffId,
      sent_at: null,
      mailed_to: null,
      mail_id: null,
    }),
  );
  const rows = orders.map((order) => ({ ...order, lines: JSON.stringify(order.lines) }));
  await inBatches(rows, (batch) => scope.insert('purchase_orders', batch));
  return orders;
}

function requireNotBefore(orderedOn: string, expectedOn: string | null | undefined): void {
  if (expectedOn && expectedOn < orderedOn)
    throw badInput('expected_on', `Must not be before the order, on ${orderedOn}`);
}

export async function draftOrder(
  outlet: OutletTx,
  draft: z.output<typeof createPurchaseOrder.body>,
  actor: Actor,
): Promise<PurchaseOrder> {
  const supplier = await activeSupplier(outlet.scope, draft.supplier_id);
  requireNotBefore(dateUpToToday(outlet, actor), draft.expected_on);
  const [order] = await addOrders(
    outlet,
    [{ ...draft, lines: await readLines(outlet, supplier.id, draft.lines) }],
    actor,
  );
  return order as PurchaseOrder;
}

export async function editOrder(
  outlet: OutletTx,
  id: string,
  change: z.output<typeof updatePurchaseOrder.body>,
): Promise<PurchaseOrder> {
  const order = await findOrder(outlet.scope, outlet.id, id);
  requireUnchanged(order, change.revision, 'revision');
  const { expected_on = order.expected_on, note = order.note } = change;
  requireNotBefore(order.business_date, expected_on);
  const lines = awaited(await readLines(outlet, order.supplier_id, change.lines));
  return moveOrder(outlet, order, 'edit', { lines, expected_on, note, sent_at: null, mailed_to: null, mail_id: null });
}
