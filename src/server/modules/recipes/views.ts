import type { MenuItem, MenuOption, OptionGroup } from '../../../domain/menu/menu.ts';
import { WHOLE_PPM } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { withPortion } from '../../../domain/order/tickets.ts';
import { foodCostPercent } from '../../../domain/recipes/costs.ts';
import { needsIn, partsNeeds } from '../../../domain/recipes/needs.ts';
import type { BatchRecipe, RecipeLine } from '../../../domain/recipes/recipe.ts';
import { fromAmount, toAmount, unitSize } from '../../../domain/stock/quantity.ts';
import { divide } from '../../../domain/stock/units.ts';
import type {
  BatchView,
  OptionRecipeView,
  PortionRecipeView,
  RecipeLineView,
  RecipeView,
  SubRecipeView,
} from '../../../protocol/routes/recipes.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { ingredientAmong } from '../stock/ingredients.ts';
import { type Costing, type DishCost, portionCosts } from './costs.ts';

type Ingredients = Costing['ingredients'];

/** In the unit that it was typed in, unless that was a pack which has since gone or no longer measures it exactly. */
function lineView(ingredients: Ingredients, { ingredientId, quantity, unit: typed }: RecipeLine): RecipeLineView {
  const ingredient = ingredientAmong(ingredients, ingredientId);
  const isExact = (unit: string): boolean =>
    unitSize(ingredient, unit) !== null &&
    fromAmount(ingredient, toAmount(ingredient, quantity, unit), unit) === quantity;
  const unit = [typed, ingredient.unit, 'g', 'ml'].find(isExact) ?? ingredient.unit;
  return { item_id: ingredientId, name: ingredient.name, quantity: toAmount(ingredient, quantity, unit), unit };
}

function linesView({ ingredients }: Costing, lines: readonly RecipeLine[] = []): RecipeLineView[] {
  return lines.map((line) => lineView(ingredients, line));
}

function namesOf({ ingredients }: Costing, ids: readonly string[]): string[] {
  return ids.map((id) => ingredientAmong(ingredients, id).name);
}

type Figures = Pick<PortionRecipeView, 'status' | 'cost' | 'price' | 'margin' | 'food_cost_percent' | 'unpriced'>;

function figuresOf(costing: Costing, { status, costMinor, netPriceMinor, unpriced }: DishCost): Figures {
  const isKnown = costMinor !== null;
  return {
    status,
    cost: isKnown ? toMajor(costMinor) : null,
    price: toMajor(netPriceMinor),
    margin: isKnown && netPriceMinor > 0 ? toMajor(netPriceMinor - costMinor) : null,
    food_cost_percent: isKnown ? foodCostPercent(costMinor, netPriceMinor) : null,
    unpriced: namesOf(costing, unpriced),
  };
}

export function recipeView(costing: Costing, item: MenuItem): RecipeView {
  const { book, items, menu } = costing;
  const recipe = book.items.get(item.id);
  const costs = portionCosts(costing, item);
  const parts = partsNeeds(book, items, item);
  const partsCost = toMajor(costing.cost(parts.needs).costMinor);
  return {
    ...{ id: item.id, menu_item_id: item.id, name: item.name, by_weight: item.pricedBy === 'weight' },
    category: menu.categories.find(({ id }) => id === item.categoryId)?.name ?? '',
    not_needed: recipe?.notNeeded ?? false,
    ingredients: linesView(costing, recipe?.lines),
    parts: item.combo.map(({ itemId, portionId, quantity }) => {
      const dish = items.get(itemId);
      const size = dish?.portions.find(({ id }) => id === portionId) ?? dish?.portions[0];
      const has_recipe = !parts.lacking.some(({ id }) => id === itemId);
      return { menu_item_id: itemId, name: withPortion(dish?.name ?? '', size?.name ?? ''), quantity, has_recipe };
    }),
    portions: costs.map((cost) => {
      const { lines, timesPpm } = recipe?.portions.find(({ id }) => id === cost.portionId) ?? {};
      return {
        ...{ portion_id: cost.portionId, name: cost.portionName, parts_cost: partsCost },
        ingredients: lines ? linesView(costing, lines) : null,
        times: timesPpm ? timesPpm / WHOLE_PPM : null,
        ...figuresOf(costing, cost),
      };
    }),
    ...figuresOf(costing, costs[0] as DishCost),
  };
}

export function optionView(costing: Costing, group: OptionGroup, option: MenuOption): OptionRecipeView {
  const recipe = costing.book.options.get(option.id);
  const { costMinor, unpriced } = costing.cost(needsIn(recipe?.lines ?? []));
  return {
    ...{ id: option.id, name: option.name, group: group.name, price: toMajor(option.priceMinor) },
    status: recipe ? (recipe.notNeeded ? 'not_needed' : 'set') : 'missing',
    not_needed: recipe?.notNeeded ?? false,
    ingredients: linesView(costing, recipe?.lines),
    removes: (recipe?.removes ?? []).map((removal) => {
      if ('quantity' in removal) return lineView(costing.ingredients, removal);
      const { id, name } = ingredientAmong(costing.ingredients, removal.ingredientId);
      return { item_id: id, name, quantity: null, unit: null };
    }),
    cost: recipe ? toMajor(costMinor) : null,
    unpriced: namesOf(costing, unpriced),
  };
}

export function optionViews(costing: Costing): OptionRecipeView[] {
  return costing.menu.optionGroups.flatMap((group) => group.options.map((one) => optionView(costing, group, one)));
}

export function subRecipeView(costing: Costing, { id, yields, lines, madeAsSold }: BatchRecipe): SubRecipeView {
  const { name, quantity, unit } = lineView(costing.ingredients, { ingredientId: id, ...yields });
  const { costMinor, unpriced } = costing.cost(needsIn(lines));
  return {
    ...{ id, name, yield: { quantity, unit }, ingredients: linesView(costing, lines) },
    made_as_sold: madeAsSold ?? false,
    ...{ cost: toMajor(costMinor), unpriced: namesOf(costing, unpriced) },
  };
}

export function batchView(ingredients: Ingredients, row: Rows['made_batches']): BatchView {
  const ingredient = ingredientAmong(ingredients, row.ingredient_id);
  const { id, planned, made, business_date, created_at, staff_name } = row;
  return {
    ...{ id, item_id: ingredient.id, name: ingredient.name, unit: ingredient.unit },
    ...{ planned: toAmount(ingredient, planned), made: toAmount(ingredient, made) },
    yield_percent: divide(BigInt(made) * 1000n, BigInt(planned)) / 10,
    ...{ cost: toMajor(row.cost_minor), business_date, created_at, staff_name },
  };
}
