import { sumBy } from '../../../domain/money/arithmetic.ts';
import { stillDue } from '../../../domain/purchasing/order-state.ts';
import type { Balance } from '../../../domain/stock/balance.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { openOrders } from '../purchasing/orders.ts';
import { transfersOf } from '../transfers/store.ts';

// What to buy and what to request go by the same figures, so that one shortage is not filled twice.

/** Stock below zero is none, and so is what has expired. */
export function usable({ quantity, batches }: Balance, today: string): number {
  return Math.max(0, quantity - sumBy(batches, (batch) => (batch.expiresOn < today ? batch.quantity : 0)));
}

/** What an outlet has ordered, requested or been sent and has yet to receive, by ingredient. */
export async function awaitedAt(scope: Scope, outletId: string): Promise<Map<string, number>> {
  const [orders, transfers] = await Promise.all([
    openOrders(scope, outletId),
    transfersOf(scope, outletId, { open: true }),
  ]);
  const totals = new Map<string, number>();
  const add = (id: string, quantity: number): unknown => totals.set(id, (totals.get(id) ?? 0) + quantity);
  for (const line of orders.flatMap(({ lines }) => lines)) add(line.ingredientId, stillDue(line));
  for (const { lines } of transfers.filter(({ toId, status }) => toId === outletId && status !== 'unsettled')) {
    for (const { ingredientId, requested = 0, sent = requested } of lines) add(ingredientId, sent);
  }
  return totals;
}
