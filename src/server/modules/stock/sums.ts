import { sql } from 'kysely';
import type { Movement, MovementKind } from '../../../domain/stock/movement.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';

export interface Holding {
  quantity: number;
  valueMinor: number;
}

/** Signed as its movements are. */
export interface MovementSum extends Holding {
  ingredientId: string;
  kind: MovementKind;
}

const SUMS = [sql<number>`sum(quantity)`.as('quantity'), sql<number>`sum(value_minor)`.as('valueMinor')] as const;

export function addToDays(outlet: OutletTx, movements: readonly Movement[]): Promise<unknown> {
  const days = new Map<string, Rows['stock_days']>();
  for (const { businessDate, ingredientId, kind, quantity, valueMinor } of movements) {
    const key = `${businessDate} ${ingredientId} ${kind}`;
    const named = { outlet_id: outlet.id, business_date: businessDate, ingredient_id: ingredientId, kind };
    const day = days.get(key) ?? { ...named, quantity: 0, value_minor: 0 };
    day.quantity += quantity;
    day.value_minor += valueMinor;
    days.set(key, day);
  }
  return inBatches([...days.values()], (rows) =>
    outlet.scope.insert('stock_days', rows).onConflict((row) =>
      row.columns(['tenant_id', 'outlet_id', 'business_date', 'ingredient_id', 'kind']).doUpdateSet({
        quantity: sql`stock_days.quantity + excluded.quantity`,
        value_minor: sql`stock_days.value_minor + excluded.value_minor`,
      }),
    ),
  );
}

/** One sum for each ingredient and kind of movement, between two business dates, both included. */
export function movementSums(scope: Scope, outletId: string, from: string, to: string): Promise<MovementSum[]> {
  return scope
    .select('stock_days')
    .select(['ingredient_id as ingredientId', 'kind', ...SUMS])
    .where('outlet_id', '=', outletId)
    .where('business_date', '>=', from)
    .where('business_date', '<=', to)
    .groupBy(['ingredient_id', 'kind'])
    .execute();
}

/** By ingredient, at the end of a business date. It works back from now, so the dates most asked for are the quickest. */
export async function holdingsOn(scope: Scope, outletId: string, date: string): Promise<Map<string, Holding>> {
  const [now, since] = await Promise.all([
    scope
      .select('stock_balances')
      .select(['ingredient_id', 'quantity', 'value_minor'])
      .where('outlet_id', '=', outletId)
      .execute(),
    scope
      .select('stock_days')
      .select(['ingredient_id', ...SUMS])
      .where('outlet_id', '=', outletId)
      .where('business_date', '>', date)
      .groupBy('ingredient_id')
      .execute(),
  ]);
  const later = new Map(since.map((row) => [row.ingredient_id, row]));
  return new Map(
    now.map(({ ingredient_id: id, quantity, value_minor }) => [
      id,
      {
        quantity: quantity - (later.get(id)?.quantity ?? 0),
        valueMinor: value_minor - (later.get(id)?.valueMinor ?? 0),
      },
    ]),
  );
}
