import { addDays } from '../../../domain/outlet/business-date.ts';
import { type DeliveryLine, keptOf } from '../../../domain/purchasing/documents.ts';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import type { MovementKind } from '../../../domain/stock/movement.ts';
import { divide } from '../../../domain/stock/units.ts';
import { inBatches } from '../../platform/database/scope.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { NOT_A_SALE } from '../stock/movements.ts';
import type { Delivery } from './deliveries.ts';

/** These come in at a price of their own, and when taken back they leave at it. */
const PRICED: MovementKind[] = ['opening', 'purchase', 'return', 'made', 'transfer_in'];
const BOUNDLESS = Number.MAX_SAFE_INTEGER;

/** Stock that came in later thins a delivery's part in the average. Once the shelf has been empty it has none. */
function diluted(pool: number, { quantity, after }: { quantity: number; after: number }): number {
  const before = after - quantity;
  if (quantity < 0 && after <= 0) return pool;
  if (before <= 0 || (pool / before) * after >= BOUNDLESS) return BOUNDLESS;
  return divide(BigInt(pool) * BigInt(after), BigInt(before));
}

/**
 * For each line, the quantity over which a change in its cost is spread to give the change in today's average. Without
 * it, a month's bill for daily milk would put thirty deliveries' tax on the one that is on the shelf.
 */
export async function poolsOf(outlet: OutletTx, deliveries: readonly Delivery[]): Promise<Map<DeliveryLine, number>> {
  const [earliest] = deliveries.map(({ business_date }) => business_date).sort();
  if (earliest === undefined) return new Map();
  const ids = [...new Set(deliveries.flatMap(({ lines }) => lines.map((line) => line.ingredientId)))];
  const rows = await inBatches(ids, (batch) =>
    outlet.scope
      .select('stock_movements')
      .select(['ingredient_id', 'source_id', 'quantity', 'quantity_after as after'])
      .where('outlet_id', '=', outlet.id)
      .where(NOT_A_SALE)
      .where('kind', 'in', PRICED)
      // What was entered later may be dated earlier.
      .where('business_date', '>=', addDays(earliest, -PURCHASING_LIMITS.backdateDays))
      .where('ingredient_id', 'in', batch)
      .where('quantity', '!=', 0)
      .orderBy('sequence'),
  );
  const byIngredient = new Map(ids.map((id) => [id, [] as typeof rows]));
  for (const row of rows) byIngredient.get(row.ingredient_id)?.push(row);
  return new Map(
    deliveries.flatMap(({ id, lines }) =>
      lines.map((line): [DeliveryLine, number] => {
        const all = byIngredient.get(line.ingredientId) ?? [];
        const later = all.slice(all.findIndex((row) => row.source_id === id)).filter((row) => row.source_id !== id);
        const pool = later.reduce(diluted, line.pooledQuantity - line.returnedQuantity);
        return [line, Math.max(pool, keptOf(line))];
      }),
    ),
  );
}
