import { HOUR_MS } from '../../domain/durations.ts';
import { addDays } from '../../domain/outlet/business-date.ts';
import type { Goods } from '../../protocol/routes/transfers.ts';
import { findIngredients } from '../modules/stock/ingredients.ts';
import { receiving } from '../modules/transfers/receive.ts';
import { request, sendUnasked } from '../modules/transfers/start.ts';
import { type TransferCall, takeStep } from '../modules/transfers/take-step.ts';
import type { Scope } from '../platform/database/scope.ts';
import type { DemoChain } from './branch.ts';
import { GRAVY } from './larder.ts';

/** One transfer that came short and waits to be settled, and one request that waits to be sent. */
export async function seedTransfers(
  scope: Scope,
  { outletId, branchId, clerk, today, nowMs }: DemoChain,
): Promise<void> {
  const all = [...(await findIngredients(scope)).values()];
  const goods = (amounts: Record<string, number>): Goods =>
    all.flatMap(({ id, name }) => (amounts[name] ? { item_id: id, quantity: amounts[name] } : []));
  const at = (id: string, hoursAgo: number): TransferCall => ({
    scope,
    caller: { outletId: id, staffId: clerk.staffId, name: clerk.name },
    nowMs: nowMs - hoursAgo * HOUR_MS,
  });

  const lines = goods({ Chicken: 4, Milk: 3 });
  const { id } = await sendUnasked(at(outletId, 2), { to_outlet_id: branchId, lines, note: '' });
  const spilt = goods({ Milk: 2.5 }).map((line) => ({ ...line, reason: 'A pouch burst' }));
  await takeStep(at(branchId, 1), id, 'receive', '', receiving(spilt, undefined));
  await request(at(branchId, 0.5), {
    from_outlet_id: outletId,
    lines: goods({ [GRAVY.name]: 12, Khoya: 1, Paneer: 2 }),
    needed_on: addDays(today, 1),
    note: 'Before lunch, please',
  });
}
