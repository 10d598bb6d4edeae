import { rootOf } from '../../../domain/order/order.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { dishList, FOOD_LABELS, type FoodFate } from '../../../domain/payouts/claim.ts';
import { settleCancelled } from '../../../domain/recipes/takings.ts';
import type { Request } from '../../workflows/counter.ts';
import { findOrder } from '../orders/queries.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { openTally } from './tally.ts';

/** Makes stock agree with what a manager says became of a platform's cancelled order. They may say it again. */
export function settleFood({ scope, caller, nowMs }: Request, orderId: string, food: FoodFate): Promise<void> {
  return withOutlet(scope, caller.outletId, async (outlet) => {
    if (outlet.recipesVersion === null) return;
    const order = await findOrder(scope, outlet.id, orderId);
    const lineIds = [...new Set(order.lines.map(rootOf))];
    const tally = await openTally(outlet, lineIds);
    const takings = lineIds.flatMap(tally.takingsOf).filter((taking) => taking.orderId === orderId);
    const reason = `${food === 'wasted' ? order.cancelReason : FOOD_LABELS[food]} (${dishList(order)})`;
    tally.add(
      takings.flatMap((taking) => settleCancelled(taking, food === 'wasted')),
      { orderId, stamp: stampAt(nowMs, outlet.settings), staffId: caller.staffId, reason },
    );
    await tally.save(nowMs);
  });
}
