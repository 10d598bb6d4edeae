import { sql } from 'kysely';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { type Balance, emptyBalance } from '../../../domain/stock/balance.ts';
import { changeBatches } from '../../../domain/stock/batches.ts';
import { costOf } from '../../../domain/stock/cost.ts';
import type { Movement } from '../../../domain/stock/movement.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { balancesOf } from './balances.ts';
import { findIngredients } from './ingredients.ts';
import { movementIn } from './movements.ts';

const BATCH = 5000;

async function* allMovements(scope: Scope, outletId: string): AsyncGenerator<Movement> {
  let last = { ingredient_id: '', sequence: 0 };
  for (;;) {
    const rows = await scope
      .select('stock_movements')
      .selectAll()
      .where('outlet_id', '=', outletId)
      .where(sql<boolean>`(ingredient_id, sequence) > (${last.ingredient_id}, ${last.sequence})`)
      .orderBy('ingredient_id')
      .orderBy('sequence')
      .limit(BATCH)
      .execute();
    yield* rows.map(movementIn);
    if (rows.length < BATCH) return;
    last = rows.at(-1) ?? last;
  }
}

function placesText({ places }: Balance): string {
  return String(
    Object.entries(places)
      .filter(([, quantity]) => quantity !== 0)
      .sort(),
  );
}

function balanceFault(stored: Balance, added: Balance): string | null {
  if (stored.sequence !== added.sequence) return 'last movement is not the one that its balance recorded';
  if (stored.quantity !== added.quantity) return 'stock on hand is not the sum of its movements';
  if (stored.valueMinor !== added.valueMinor) return 'value is not the sum of its movements';
  if (stored.valueMinor !== costOf(stored.quantity, stored.rate))
    return 'value is not its quantity at its average cost';
  if (placesText(stored) !== placesText(added)) return 'stock by place is not the sum of its movements';
  if (JSON.stringify(stored.batches) !== JSON.stringify(added.batches))
    return 'batches are not the sum of its movements';
  const isOverdrawn = stored.batches.some(({ quantity }) => quantity < 0);
  if (isOverdrawn || sumBy(stored.batches, ({ quantity }) => quantity) > Math.max(0, stored.quantity)) {
    return 'batches do not fit what is on hand';
  }
  return null;
}

/** The first way in which an outlet's balances, batches or daily sums disagree with its movements; null for none. */
export async function stockFault(scope: Scope, outletId: string): Promise<string | null> {
  const [balances, days] = await Promise.all([
    balancesOf(scope, outletId),
    scope.select('stock_days').selectAll().where('outlet_id', '=', outletId).execute(),
  ]);
  const about = async (id: string, fault: string): Promise<string> =>
    `in the stock of ${(await findIngredients(scope, [id])).get(id)?.name ?? id}, the ${fault}`;

  const unexplained = new Map(days.map((day) => [`${day.ingredient_id} ${day.business_date} ${day.kind}`, day]));
  const added = new Map(balances.all.map(({ ingredientId }) => [ingredientId, emptyBalance(ingredientId)]));
  for await (const movement of allMovements(scope, outletId)) {
    const { ingredientId: id, sequence, placeId, quantity, valueMinor, businessDate, kind } = movement;
    const sum = added.get(id) ?? emptyBalance(id);
    added.set(id, sum);
    sum.sequence += 1;
    sum.quantity += quantity;
    sum.valueMinor += valueMinor;
    sum.places[placeId] = (sum.places[placeId] ?? 0) + quantity;
    if (movement.batches.length > 0) sum.batches = changeBatches(sum.batches, movement.batches);
    if (sequence !== sum.sequence) return about(id, `movement numbered ${sum.sequence} is missing`);
    if (movement.quantityAfter !== sum.quantity) return about(id, `movement numbered ${sequence} was altered`);
    const day = unexplained.get(`${id} ${businessDate} ${kind}`);
    if (!day) return about(id, `total for ${businessDate} is missing`);
    day.quantity -= quantity;
    day.value_minor -= valueMinor;
  }
  for (const [id, sum] of added) {
    const fault = balanceFault(balances.of(id), sum);
    if (fault) return about(id, fault);
  }
  const wrong = days.find(({ quantity, value_minor }) => quantity !== 0 || value_minor !== 0);
  return wrong ? about(wrong.ingredient_id, `total for ${wrong.business_date} is not the sum of its movements`) : null;
}
