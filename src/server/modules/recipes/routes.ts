import { addDays, stampAt } from '../../../domain/outlet/business-date.ts';
import {
  getRecipe,
  listKeyIngredients,
  listMissingRecipes,
  listOptionRecipes,
  listRecipes,
  type OptionRecipeView,
  type RecipeView,
  setKeyIngredient,
  setOptionRecipe,
  setRecipe,
} from '../../../protocol/routes/recipes.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';
import { type Route, reportRoute, route } from '../../platform/http/route.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { findIngredient } from '../stock/ingredients.ts';
import { batchRoutes } from './batch-routes.ts';
import { type Costing, loadCosting } from './costs.ts';
import { editRecipe } from './edit.ts';
import { chooseKeyIngredient, keyIngredientViews } from './key-ingredients.ts';
import { missingRecipes } from './missing.ts';
import { optionView, optionViews, recipeView } from './views.ts';

const USUAL_DAYS = 30;

function dishIn(costing: Costing, id: string): RecipeView {
  const item = costing.items.get(id);
  if (!item) throw notFound('That menu item');
  return recipeView(costing, item);
}

function optionIn(costing: Costing, id: string): OptionRecipeView {
  for (const group of costing.menu.optionGroups) {
    const option = group.options.find((one) => one.id === id);
    if (option) return optionView(costing, group, option);
  }
  throw notFound('That option');
}

export const recipeRoutes: Route[] = [
  route(getRecipe, async ({ scope, caller, params }) => dishIn(await loadCosting(scope, caller.outletId), params.id)),

  route(setRecipe, (call) => {
    const { id } = call.params;
    return editRecipe(call, { kind: 'item', id, ...call.body }, (costing) => dishIn(costing, id));
  }),

  reportRoute(listRecipes, async ({ scope, caller, query }) => {
    const costing = await loadCosting(scope, caller.outletId);
    const onSale = costing.menu.items.filter(({ offMenu }) => !offMenu);
    const { items, nextCursor } = sliceOf(onSale, query);
    return { items: items.map((item) => recipeView(costing, item)), nextCursor };
  }),

  reportRoute(listOptionRecipes, async ({ scope, caller, query }) =>
    sliceOf(optionViews(await loadCosting(scope, caller.outletId)), query),
  ),

  route(setOptionRecipe, (call) => {
    const { id } = call.params;
    return editRecipe(call, { kind: 'option', id, ...call.body }, (costing) => optionIn(costing, id));
  }),

  reportRoute(listMissingRecipes, async ({ scope, caller, query, nowMs }) => {
    const to = query.to ?? stampAt(nowMs, await loadSettings(scope, caller.outletId)).businessDate;
    const from = query.from ?? addDays(to, 1 - USUAL_DAYS);
    if (from > to) throw badInput('from', 'The start must not be after the end');
    return sliceOf(await missingRecipes(scope, caller.outletId, from, to), query);
  }),

  reportRoute(listKeyIngredients, async ({ scope, caller, query }) => {
    const views = await keyIngredientViews(scope, caller.outletId);
    return sliceOf(
      views.filter(({ dishes, stops_sales }) => dishes > 0 || stops_sales),
      query,
    );
  }),

  route(setKeyIngredient, async (call) => {
    const { id, name } = await findIngredient(call.scope, call.params.id);
    await chooseKeyIngredient(call, id, call.body.stops_sales);
    const view = (await keyIngredientViews(call.scope, call.caller.outletId)).find((one) => one.id === id);
    if (!view) throw notFound(name);
    return view;
  }),

  ...batchRoutes,
];
