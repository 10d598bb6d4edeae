import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { type DeliveryLine, keptOf, numberText, type ReturnLine } from '../../../domain/purchasing/documents.ts';
import type { BatchKey } from '../../../domain/stock/batches.ts';
import type { SupplierDeliveryDetail, SupplierDeliveryView } from '../../../protocol/routes/supplier-deliveries.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { everyoneEver } from '../staff/staff.ts';
import { placesOf } from '../stock/places.ts';
import { inUnits, lineView } from './lines.ts';
import { findOrder } from './orders.ts';
import { type SupplierNames, supplierNames } from './suppliers.ts';

export type Delivery = Omit<Rows['supplier_deliveries'], 'lines'> & { lines: DeliveryLine[] };

export function deliveryIn(row: Rows['supplier_deliveries']): Delivery {
  return { ...row, lines: JSON.parse(row.lines) };
}

export async function findDeliveries(scope: Scope, outletId: string, ids: readonly string[]): Promise<Delivery[]> {
  const rows = await scope
    .select('supplier_deliveries')
    .selectAll()
    .where('outlet_id', '=', outletId)
    .where('id', 'in', ids)
    .orderBy('number')
    .execute();
  return rows.map(deliveryIn);
}

export async function findDelivery(scope: Scope, outletId: string, id: string): Promise<Delivery> {
  const [delivery] = await findDeliveries(scope, outletId, [id]);
  if (!delivery) throw notFound('That delivery');
  return delivery;
}

export function requireStanding({ number, reversed_at }: Delivery, field = 'id'): void {
  if (reversed_at !== null)
    throw clash(field, 'already_reversed', `${numberText('delivery', number)} has been reversed`);
}

export function lineOf({ lines, number }: Delivery, index: number, field = 'line'): DeliveryLine {
  const line = lines[index];
  if (!line) throw badInput(field, `${numberText('delivery', number)} has no line ${index}. They count from 0`);
  return line;
}

export async function saveDelivery(
  outlet: OutletTx,
  { id, lines, bill_id, reversed_at, replaced_by }: Delivery,
): Promise<void> {
  const cost_minor = sumBy(lines, (line) => line.costMinor);
  await outlet.scope
    .update('supplier_deliveries')
    .set({ lines: JSON.stringify(lines), cost_minor, bill_id, reversed_at, replaced_by })
    .where('outlet_id', '=', outlet.id)
    .where('id', '=', id)
    .execute();
}

export type Shelf = (line: DeliveryLine) => { ingredientId: string; placeId: string | null; batch: BatchKey | null };

/** Where each line went. If that place has since been archived, the ingredient's usual one stands in. */
export async function shelvesAt({ scope, id }: OutletTx): Promise<Shelf> {
  const open = new Set((await placesOf(scope, id)).filter(({ archived }) => !archived).map((place) => place.id));
  return ({ ingredientId, placeId, batch, expiresOn }) => ({
    ingredientId,
    placeId: open.has(placeId) ? placeId : null,
    batch: expiresOn === null ? null : { code: batch ?? '', expiresOn },
  });
}

export function deliveryView(delivery: Delivery, nameOf: SupplierNames): SupplierDeliveryView {
  const { id, supplier_id, order_id, bill_id, reference, note, lines, replaced_by, created_at } = delivery;
  return {
    id,
    number: numberText('delivery', delivery.number),
    supplier_id,
    supplier_name: nameOf(supplier_id),
    order_id,
    bill_id,
    reference,
    date: delivery.business_date,
    note,
    lines: lines.map((line) => ({
      ...lineView(line, line.amountMinor),
      returned: inUnits(line, line.returnedQuantity),
      kept: inUnits(line, keptOf(line)),
      cost: toMajor(line.costMinor),
      place_id: line.placeId,
      batch: line.batch,
      expires_on: line.expiresOn,
    })),
    total: toMajor(sumBy(lines, (line) => line.amountMinor)),
    cost: toMajor(sumBy(lines, (line) => line.costMinor)),
    reversed: delivery.reversed_at !== null,
    replaced_by,
    created_at,
  };
}

export async function deliveryDetail(scope: Scope, outletId: string, id: string): Promise<SupplierDeliveryDetail> {
  const delivery = await findDelivery(scope, outletId, id);
  const [nameOf, staff, order, returns] = await Promise.all([
    supplierNames(scope),
    everyoneEver(scope),
    delivery.order_id === null ? null : findOrder(scope, outletId, delivery.order_id),
    scope
      .select('supplier_returns')
      .selectAll()
      .where('outlet_id', '=', outletId)
      .where('delivery_id', '=', id)
      .orderBy('number')
      .execute(),
  ]);
  return {
    ...deliveryView(delivery, nameOf),
    staff_name: staff.find((one) => one.id === delivery.staff_id)?.name ?? '',
    order_number: order && numberText('order', order.number),
    returns: returns.map((row) => {
      const lines: ReturnLine[] = JSON.parse(row.lines);
      return {
        id: row.id,
        number: numberText('return', row.number),
        date: row.business_date,
        reason: row.reason,
        lines: lines.map(({ line: index, quantity }) => {
          const line = lineOf(delivery, index);
          return { name: line.name, unit: line.unit, quantity: inUnits(line, quantity) };
        }),
        credit: toMajor(sumBy(lines, (line) => line.costMinor)),
        reversed: row.reversed_at !== null,
      };
    }),
  };
}
