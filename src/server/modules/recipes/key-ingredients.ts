import { leastNeeds, stoppedBy } from '../../../domain/recipes/running-out.ts';
import type { KeyIngredientView } from '../../../protocol/routes/recipes.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { Request } from '../../workflows/counter.ts';
import { lockTenant, withOutlet } from '../outlets/with-outlet.ts';
import { startVersion } from './book.ts';
import { loadCosting } from './costs.ts';
import { reviewStockOuts } from './stock-outs.ts';

/** Every ingredient, by name. */
export async function keyIngredientViews(scope: Scope, outletId: string): Promise<KeyIngredientView[]> {
  const [{ book, menu, ingredients, balances }, keys, marks] = await Promise.all([
    loadCosting(scope, outletId),
    scope.select('key_ingredients').select('ingredient_id').where('outlet_id', '=', outletId).execute(),
    scope.select('stock_outs').select('item_id').where('outlet_id', '=', outletId).where('overruled', '=', 0).execute(),
  ]);
  const onHand = new Map(keys.map(({ ingredient_id: id }) => [id, balances.of(id).quantity]));
  const marked = new Set(marks.map(({ item_id }) => item_id));
  const views = new Map<string, KeyIngredientView>();
  for (const { id, name } of ingredients.values()) {
    views.set(id, { id, name, stops_sales: onHand.has(id), dishes: 0, stopped: [] });
  }
  for (const item of menu.items) {
    const recipe = book.items.get(item.id);
    if (!recipe || item.offMenu) continue;
    for (const id of new Set(leastNeeds(book.batches, recipe).flatMap((needs) => [...needs.keys()]))) {
      const view = views.get(id);
      if (view) view.dishes += 1;
    }
    for (const id of marked.has(item.id) ? stoppedBy(book.batches, recipe, onHand) : [])
      views.get(id)?.stopped.push(item.name);
  }
  return [...views.values()];
}

export async function chooseKeyIngredient(
  { scope, caller, nowMs }: Request,
  id: string,
  isKey: boolean,
): Promise<void> {
  const row = { outlet_id: caller.outletId, ingredient_id: id };
  await lockTenant(scope);
  await (isKey
    ? scope.insert('key_ingredients', [row]).onConflict((existing) => existing.doNothing())
    : scope.delete('key_ingredients').where('outlet_id', '=', row.outlet_id).where('ingredient_id', '=', id)
  ).execute();
  await startVersion(scope, nowMs);
  await withOutlet(scope, caller.outletId, (outlet) => reviewStockOuts(outlet, nowMs));
}
