import { numberText, type OrderLine } from '../../../domain/purchasing/documents.ts';
import { OPEN_STATES } from '../../../domain/purchasing/order-state.ts';
import type { Scope } from '../../platform/database/scope.ts';

/** An ingredient that any outlet is waiting for has to stay as it is. */
export async function inOpenOrder(scope: Scope, ingredientId: string): Promise<string | null> {
  const orders = await scope
    .select('purchase_orders')
    .select(['number', 'lines'])
    .where('status', 'in', OPEN_STATES)
    .execute();
  const order = orders.find(({ lines }) =>
    (JSON.parse(lines) as OrderLine[]).some((line) => line.ingredientId === ingredientId),
  );
  return order ? `the open purchase order ${numberText('order', order.number)}` : null;
}
