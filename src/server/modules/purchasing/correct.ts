import type { z } from 'zod';
import { type DeliveryLine, numberText } from '../../../domain/purchasing/documents.ts';
import { costOf } from '../../../domain/stock/cost.ts';
import type { NewMovement } from '../../../domain/stock/movement.ts';
import type { correctSupplierDelivery } from '../../../protocol/routes/supplier-deliveries.ts';
import { instantOf } from '../../platform/clock.ts';
import { clash } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { balancesOf } from '../stock/balances.ts';
import { postMovements } from '../stock/ledger.ts';
import type { Actor } from './actor.ts';
import { type Delivery, findDelivery, requireStanding, saveDelivery, shelvesAt } from './deliveries.ts';
import { reverseEntry } from './entries.ts';
import { forgetPrices } from './offers.ts';
import { findOrder, moveOrder } from './orders.ts';
import { poolsOf } from './pools.ts';
import { arrivalTime, bookDelivery, type Received, requireOrdersSupplier, withReceived } from './receive.ts';
import { findSupplier } from './suppliers.ts';

function requireUntouched(delivery: Delivery): void {
  const number = numberText('delivery', delivery.number);
  requireStanding(delivery);
  if (delivery.bill_id !== null)
    throw clash('id', 'delivery_billed', `${number} is on a bill. Take the bill back first`);
  if (delivery.lines.some((line) => line.returnedQuantity > 0)) {
    throw clash('id', 'delivery_returned', `Some of ${number} was returned. Take the return back first`);
  }
}

/**
 * Stock leaves at the average, which a wrong price has moved. So the delivery is first repriced to the average before
 * it, and only then taken out. Both bear its own time, so that a count taken since is corrected and stock is not.
 */
async function takeOutOfStock(outlet: OutletTx, delivery: Delivery, reason: string, actor: Actor): Promise<void> {
  const [shelfOf, pools] = await Promise.all([shelvesAt(outlet), poolsOf(outlet, [delivery])]);
  const { id, arrived_at: at, business_date: businessDate, lines } = delivery;
  const common = {
    kind: 'purchase',
    at,
    businessDate,
    staffId: actor.staffId,
    source: { kind: 'delivery', id },
    reason,
  } as const;
  const repricing = (line: DeliveryLine): NewMovement[] => {
    const differenceMinor = costOf(line.quantity, line.rateBefore) - line.amountMinor;
    if (line.rateBefore === null || differenceMinor === 0) return [];
    const revalue = { delivered: pools.get(line) ?? line.pooledQuantity, differenceMinor };
    return [{ ...common, ...shelfOf(line), quantity: 0, revalue }];
  };
  await postMovements(outlet, lines.flatMap(repricing), actor.nowMs);

  const balances = await balancesOf(
    outlet.scope,
    outlet.id,
    lines.map((line) => line.ingredientId),
  );
  const leaving = lines.map((line): NewMovement => {
    const held = balances.of(line.ingredientId);
    const costMinor = line.rateBefore === null ? line.amountMinor : costOf(line.quantity, line.rateBefore);
    // Stock that came since has moved the average again, and what stays must keep that stock's cost.
    const isMixed = held.quantity > line.quantity && costOf(line.quantity, held.rate) !== costMinor;
    return { ...common, ...shelfOf(line), quantity: -line.quantity, costMinor: isMixed ? costMinor : null };
  });
  await postMovements(outlet, leaving, actor.nowMs);
}

/** With no lines, it answers with the delivery that it reversed. */
export async function correctDelivery(
  outlet: OutletTx,
  id: string,
  correction: z.output<typeof correctSupplierDelivery.body>,
  actor: Actor,
): Promise<Received> {
  const { scope } = outlet;
  const wrong = await findDelivery(scope, outlet.id, id);
  requireUntouched(wrong);
  const order = wrong.order_id === null ? null : await findOrder(scope, outlet.id, wrong.order_id);
  const {
    reason,
    lines,
    supplier_id = wrong.supplier_id,
    reference = wrong.reference,
    note = wrong.note,
    date = wrong.business_date,
  } = correction;
  requireOrdersSupplier(order, supplier_id);
  const supplier = supplier_id === null ? null : await findSupplier(scope, supplier_id, 'supplier_id');
  const when = date === wrong.business_date ? { date, at: wrong.arrived_at } : arrivalTime(outlet, date, actor);

  await takeOutOfStock(outlet, wrong, `${numberText('delivery', wrong.number)} reversed: ${reason}`, actor);
  await Promise.all([reverseEntry(outlet, id, reason, actor), forgetPrices(outlet, id)]);
  const right = lines && (await bookDelivery(outlet, { supplier, order, ...when }, { lines, reference, note }, actor));

  const reversed = { ...wrong, reversed_at: instantOf(actor.nowMs), replaced_by: right?.delivery.id ?? null };
  await saveDelivery(outlet, reversed);
  if (order) {
    const without = withReceived(order.lines, wrong.lines, -1);
    await moveOrder(outlet, order, 'correct', { lines: withReceived(without, right?.delivery.lines ?? [], 1) });
  }
  return right ?? { delivery: reversed, rises: [] };
}
