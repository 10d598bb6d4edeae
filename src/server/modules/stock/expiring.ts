import { toMajor } from '../../../domain/money/codec.ts';
import { daysLeft } from '../../../domain/stock/batches.ts';
import { costOf } from '../../../domain/stock/cost.ts';
import { toAmount } from '../../../domain/stock/quantity.ts';
import type { ExpiringBatch } from '../../../protocol/routes/stock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { balancesOf } from './balances.ts';
import { findIngredients } from './ingredients.ts';

/** Every dated batch at the outlet, the earliest to expire first. */
export async function datedBatches(scope: Scope, outletId: string, today: string): Promise<ExpiringBatch[]> {
  const [ingredients, balances] = await Promise.all([findIngredients(scope), balancesOf(scope, outletId)]);
  return [...ingredients.values()]
    .flatMap((ingredient) => {
      const { id, name, unit } = ingredient;
      const { batches, rate } = balances.of(id);
      return batches.map(({ code, expiresOn, quantity }) => ({
        id: `${id} ${expiresOn} ${code}`.trim(),
        item_id: id,
        name,
        unit,
        code,
        quantity: toAmount(ingredient, quantity),
        value: toMajor(costOf(quantity, rate)),
        expires_on: expiresOn,
        days_left: daysLeft(expiresOn, today),
      }));
    })
    .sort((a, b) => a.days_left - b.days_left);
}
