import { stampAt } from '../../../domain/outlet/business-date.ts';
import { addNeeds } from '../../../domain/recipes/needs.ts';
import {
  listBatches,
  listSubRecipes,
  recordBatch,
  removeSubRecipe,
  type SubRecipeView,
  setSubRecipe,
} from '../../../protocol/routes/recipes.ts';
import { pageOf, sliceOf } from '../../platform/http/paging.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';
import { type Route, reportRoute, route } from '../../platform/http/route.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { findIngredients, ingredientAmong, quantityOf } from '../stock/ingredients.ts';
import { type Costing, loadCosting } from './costs.ts';
import { editRecipe } from './edit.ts';
import { makeBatch } from './make-batch.ts';
import type { AmountInput } from './save-recipes.ts';
import { batchView, subRecipeView } from './views.ts';

function subRecipeIn(costing: Costing, id: string): SubRecipeView | null {
  ingredientAmong(costing.ingredients, id, 'id');
  const recipe = costing.book.batches.get(id);
  return recipe ? subRecipeView(costing, recipe) : null;
}

export const batchRoutes: Route[] = [
  reportRoute(listSubRecipes, async ({ scope, caller, query }) => {
    const costing = await loadCosting(scope, caller.outletId);
    const recipes = [...costing.ingredients.keys()].flatMap((id) => costing.book.batches.get(id) ?? []);
    const { items, nextCursor } = sliceOf(recipes, query);
    return { items: items.map((recipe) => subRecipeView(costing, recipe)), nextCursor };
  }),

  route(setSubRecipe, async (call) => {
    const { id } = call.params;
    const saved = await editRecipe(call, { kind: 'batch', id, ...call.body }, (costing) => subRecipeIn(costing, id));
    if (!saved) throw badInput('ingredients', 'Add an ingredient');
    return saved;
  }),

  route(removeSubRecipe, async (call) => {
    const { id } = call.params;
    if (!subRecipeIn(await loadCosting(call.scope, call.caller.outletId), id)) throw notFound('That sub-recipe');
    await editRecipe(call, { kind: 'batch', id, ingredients: [] }, (costing) => subRecipeIn(costing, id));
    return { id, deleted: true as const };
  }),

  route(recordBatch, ({ scope, caller, params: { id }, body, nowMs }) =>
    withOutlet(scope, caller.outletId, async (outlet) => {
      const ingredients = await findIngredients(scope, [id, ...(body.used ?? []).map(({ item_id }) => item_id)]);
      const ingredient = ingredientAmong(ingredients, id, 'id');
      const read = (field: string, input?: AmountInput): number | undefined =>
        input && quantityOf(ingredient, input.quantity, input.unit, `${field}.unit`);
      const used = body.used?.map(({ item_id, quantity, unit }, index) => {
        const input = ingredientAmong(ingredients, item_id, `used.${index}.item_id`);
        if (item_id === id) throw badInput(`used.${index}.item_id`, `${input.name} cannot go into itself`);
        return [item_id, quantityOf(input, quantity, unit, `used.${index}.unit`)] as const;
      });
      if (body.expires_on && body.expires_on < stampAt(nowMs, outlet.settings).businessDate) {
        throw badInput('expires_on', 'That date has passed');
      }
      const making = {
        ...{ ingredientId: id, planned: read('planned', body.planned), made: read('made', body.made) },
        ...{ used: used && addNeeds(new Map(), used), expiresOn: body.expires_on },
      };
      return batchView(ingredients, await makeBatch(outlet, making, caller, nowMs));
    }),
  ),

  route(listBatches, async ({ scope, caller, query: { limit, cursor } }) => {
    let query = scope.select('made_batches').selectAll().where('outlet_id', '=', caller.outletId);
    if (cursor) query = query.where('id', '<', cursor);
    const rows = await query
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    const ids = rows.map(({ ingredient_id }) => ingredient_id);
    const ingredients = await findIngredients(scope, ids);
    return pageOf(
      rows,
      limit,
      ({ id }) => id,
      (row) => batchView(ingredients, row),
    );
  }),
];
