import { stockCost } from '../../../domain/purchasing/bills.ts';
import type { Cost, DeliveryLine } from '../../../domain/purchasing/documents.ts';
import type { NewMovement } from '../../../domain/stock/movement.ts';
import { instantOf } from '../../platform/clock.ts';
import { clash } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { postMovements } from '../stock/ledger.ts';
import { type Actor, dateUpToToday } from './actor.ts';
import { type Bill, findBill } from './bills.ts';
import { type Delivery, lineOf, saveDelivery, shelvesAt } from './deliveries.ts';
import { reverseEntry } from './entries.ts';
import { forgetPrices } from './offers.ts';
import { poolsOf } from './pools.ts';

/** Puts deliveries on a bill, or takes them off a reversed one, and corrects their lines' costs and the stock's. */
export async function recost(
  outlet: OutletTx,
  bill: Bill,
  deliveries: readonly Delivery[],
  costs: ReadonlyMap<DeliveryLine, Cost>,
  actor: Actor,
): Promise<void> {
  const [shelfOf, pools] = await Promise.all([shelvesAt(outlet), poolsOf(outlet, deliveries)]);
  const [stands, isClaimed] = [bill.reversed_at === null, bill.tax_claimed === 1];
  const common = {
    kind: 'revaluation',
    quantity: 0,
    at: instantOf(actor.nowMs),
    businessDate: dateUpToToday(outlet, actor),
    staffId: actor.staffId,
    source: { kind: 'bill', id: bill.id },
    reason: `Bill ${bill.number}${stands ? '' : ' reversed'}`,
  } as const;
  const movements = [...costs].flatMap(([line, cost]): NewMovement[] => {
    const differenceMinor = stockCost(cost, isClaimed) - stockCost(line, isClaimed);
    const revalue = { delivered: pools.get(line) ?? line.pooledQuantity, differenceMinor };
    return differenceMinor === 0 ? [] : [{ ...common, ...shelfOf(line), revalue }];
  });
  await postMovements(outlet, movements, actor.nowMs);
  await Promise.all(
    deliveries.map((delivery) => {
      const lines = delivery.lines.map((line) => ({ ...line, ...costs.get(line) }));
      return saveDelivery(outlet, { ...delivery, lines, bill_id: stands ? bill.id : null });
    }),
  );
}

export async function takeBackBill(outlet: OutletTx, id: string, reason: string, actor: Actor): Promise<void> {
  const { bill, lines, deliveries } = await findBill(outlet.scope, outlet.id, id);
  if (bill.reversed_at !== null)
    throw clash('id', 'already_reversed', `Bill ${bill.number} has been taken back already`);
  const costs = new Map<DeliveryLine, Cost>();
  for (const delivery of deliveries) {
    for (const billed of lines.filter(({ deliveryId }) => deliveryId === delivery.id)) {
      const line = lineOf(delivery, billed.line);
      if (line.quantity - line.returnedQuantity !== billed.quantity) {
        throw clash(
          'id',
          'delivery_returned',
          `Some ${line.name} was returned at this bill's price. Take the return back first`,
        );
      }
      costs.set(line, { costMinor: billed.earlierMinor, taxMinor: 0 });
    }
  }
  const reversed_at = instantOf(actor.nowMs);
  await recost(outlet, { ...bill, reversed_at }, deliveries, costs, actor);
  await Promise.all([
    outlet.scope
      .update('supplier_bills')
      .set({ reversed_at })
      .where('outlet_id', '=', outlet.id)
      .where('id', '=', id)
      .execute(),
    reverseEntry(outlet, id, reason, actor),
    forgetPrices(outlet, id),
  ]);
}
