import type { MenuItem, MenuOption } from '../../../domain/menu/menu.ts';
import { WHOLE_PPM } from '../../../domain/money/arithmetic.ts';
import { inMakingOrder } from '../../../domain/recipes/batches.ts';
import { followingMenu } from '../../../domain/recipes/portions.ts';
import {
  type BatchRecipe,
  bookOf,
  type ItemRecipe,
  isBlank,
  type OptionRecipe,
  RECIPE_LIMITS,
  type Recipe,
  type RecipeLine,
  type Removal,
} from '../../../domain/recipes/recipe.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { formatQuantity, toMillionths } from '../../../domain/stock/quantity.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import { loadItems, loadOptionGroups } from '../menu/queries.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { findIngredients, ingredientAmong, quantityOf } from '../stock/ingredients.ts';
import { loadBook, startVersion, writeRecipes } from './book.ts';
import { reviewEveryOutlet } from './stock-outs.ts';

export interface AmountInput {
  quantity: number | string;
  /** Left out, the ingredient's own. */
  unit?: string | undefined;
}

export interface LineInput extends AmountInput {
  item_id: string;
}

/** With neither `ingredients` nor `times`, the portion goes back to taking what its dish does. */
export interface PortionInput {
  portion_id: string;
  ingredients?: readonly LineInput[] | null | undefined;
  times?: number | null | undefined;
}

/** What is left out stays as it was, and so does a portion that is not named. */
export type RecipeChange = { id: string; ingredients?: readonly LineInput[] | undefined } & (
  | { kind: 'item'; not_needed?: boolean | undefined; portions?: readonly PortionInput[] | undefined }
  | {
      kind: 'option';
      not_needed?: boolean | undefined;
      removes?:
        | readonly { item_id: string; quantity?: number | null | undefined; unit?: string | undefined }[]
        | undefined;
    }
  | { kind: 'batch'; yield?: AmountInput | undefined; made_as_sold?: boolean | undefined }
);

type ChangeTo<Kind> = Extract<RecipeChange, { kind: Kind }>;
type Ingredients = ReadonlyMap<string, Ingredient>;

function usable(ingredients: Ingredients, id: string, field: string): Ingredient {
  const ingredient = ingredientAmong(ingredients, id, field);
  if (ingredient.archived) throw badInput(field, `${ingredient.name} is archived. Restore it first`);
  return ingredient;
}

function lineOf(ingredient: Ingredient, input: AmountInput, field: string, most: number): RecipeLine {
  const { quantity: amount, unit = ingredient.unit } = input;
  const quantity = quantityOf(ingredient, amount, unit, `${field}.unit`);
  if (quantity === 0) throw badInput(`${field}.quantity`, `The quantity of ${ingredient.name} must be above zero`);
  if (quantity > most) {
    throw badInput(`${field}.quantity`, `At most ${formatQuantity(ingredient, most)} of ${ingredient.name}`);
  }
  return { ingredientId: ingredient.id, quantity, unit };
}

/** An ingredient may come twice, as butter does in a marinade and for basting. */
function linesOf(
  ingredients: Ingredients,
  inputs: readonly LineInput[],
  field: string,
  most: number = RECIPE_LIMITS.dishQuantity,
): RecipeLine[] {
  if (inputs.length > RECIPE_LIMITS.lines) throw badInput(field, `At most ${RECIPE_LIMITS.lines} ingredients`);
  return inputs.map((input, index) =>
    lineOf(usable(ingredients, input.item_id, `${field}.${index}.item_id`), input, `${field}.${index}`, most),
  );
}

/** Giving it a recipe says that it needs one. */
function needMark(wanted: boolean | undefined, was: true | undefined, isFilled: boolean): { notNeeded?: true } {
  if (wanted && isFilled) throw badInput('not_needed', 'Something that needs no recipe can have no ingredients');
  return (wanted ?? (was && !isFilled)) ? { notNeeded: true } : {};
}

function timesPpmOf(times: number, field: string): number {
  const ppm = toMillionths(times);
  if (ppm && ppm <= RECIPE_LIMITS.times * WHOLE_PPM) return ppm;
  throw badInput(field, `Must be above zero and at most ${RECIPE_LIMITS.times}, with at most six decimals`);
}

function itemRecipe(
  item: MenuItem,
  was: ItemRecipe | undefined,
  change: ChangeTo<'item'>,
  all: Ingredients,
): ItemRecipe {
  const blank: ItemRecipe = { kind: 'item', id: item.id, name: item.name, lines: [], portions: [] };
  const { notNeeded, ...recipe } = followingMenu((!change.not_needed && was) || blank, item);
  if (change.ingredients) recipe.lines = linesOf(all, change.ingredients, 'ingredients');
  for (const [index, { portion_id, ingredients, times }] of (change.portions ?? []).entries()) {
    const field = `portions.${index}`;
    const portion = recipe.portions.find(({ id, gone }) => id === portion_id && !gone);
    if (!portion) throw badInput(`${field}.portion_id`, `${item.name} has no such portion`);
    if (ingredients?.length && times) throw badInput(`${field}.times`, 'Give ingredients or times, not both');
    delete portion.lines;
    delete portion.timesPpm;
    if (ingredients?.length) portion.lines = linesOf(all, ingredients, `${field}.ingredients`);
    else if (typeof times === 'number') portion.timesPpm = timesPpmOf(times, `${field}.times`);
  }
  return { ...recipe, ...needMark(change.not_needed, notNeeded, !isBlank(recipe)) };
}

function optionRecipe(
  { id, name }: MenuOption,
  was: OptionRecipe | undefined,
  change: ChangeTo<'option'>,
  all: Ingredients,
): OptionRecipe {
  const kept = change.not_needed ? undefined : was;
  const removes = change.removes?.map(({ item_id, quantity, unit }, index): Removal => {
    const ingredient = usable(all, item_id, `removes.${index}.item_id`);
    if (typeof quantity !== 'number') return { ingredientId: item_id };
    return lineOf(ingredient, { quantity, unit }, `removes.${index}`, RECIPE_LIMITS.dishQuantity);
  });
  const lines = change.ingredients ? linesOf(all, change.ingredients, 'ingredients') : (kept?.lines ?? []);
  const recipe: OptionRecipe = { kind: 'option', id, name, lines, removes: removes ?? kept?.removes ?? [] };
  return { ...recipe, ...needMark(change.not_needed, kept?.notNeeded, !isBlank(recipe)) };
}

function batchRecipe(was: BatchRecipe | undefined, change: ChangeTo<'batch'>, all: Ingredients): BatchRecipe {
  const made = usable(all, change.id, 'id');
  const most = RECIPE_LIMITS.batchQuantity;
  const yields = change.yield ? lineOf(made, change.yield, 'yield', most) : was?.yields;
  if (!yields) throw badInput('yield', `Say how much ${made.name} one batch makes`);
  const lines = change.ingredients ? linesOf(all, change.ingredients, 'ingredients', most) : (was?.lines ?? []);
  return {
    kind: 'batch',
    id: made.id,
    name: made.name,
    lines,
    yields: { quantity: yields.quantity, unit: yields.unit },
    ...((change.made_as_sold ?? was?.madeAsSold) && { madeAsSold: true }),
  };
}

/** Those just changed go first, so that a cycle is told from the one that closed it. */
function checkNesting(recipes: readonly Recipe[], all: Ingredients): void {
  const sorted = inMakingOrder(bookOf(recipes.filter((recipe) => !isBlank(recipe))).batches);
  if ('cycle' in sorted) {
    const names = sorted.cycle.map((id) => all.get(id)?.name).join(' → ');
    throw clash('ingredients', 'recipe_cycle', `A sub-recipe cannot go into itself: ${names}`);
  }
  if (sorted.depth > RECIPE_LIMITS.depth) {
    throw clash('ingredients', 'limit_reached', `Sub-recipes can be at most ${RECIPE_LIMITS.depth} deep`);
  }
}

/** All of them or none. It takes the tenant and then outlets, so it cannot be called while one is held. */
export async function saveRecipes(scope: Scope, changes: readonly RecipeChange[], nowMs: number): Promise<void> {
  if (changes.length === 0) return;
  await lockTenant(scope);
  const itemIds = changes.flatMap(({ kind, id }) => (kind === 'item' ? id : []));
  const [book, all, items, groups] = await Promise.all([
    loadBook(scope),
    findIngredients(scope),
    loadItems(scope, itemIds),
    loadOptionGroups(scope),
  ]);
  const itemsById = new Map(items.map((item) => [item.id, item]));
  const options = new Map(groups.flatMap((group) => group.options).map((option) => [option.id, option]));
  const saved = new Map<string, Recipe>();

  function changed(change: RecipeChange): Recipe {
    const { id } = change;
    const earlier = bookOf([saved.get(`${change.kind} ${id}`) ?? []].flat());
    if (change.kind === 'batch') return batchRecipe(earlier.batches.get(id) ?? book.batches.get(id), change, all);
    if (change.kind === 'option') {
      const option = options.get(id);
      if (!option) throw notFound('That option');
      return optionRecipe(option, earlier.options.get(id) ?? book.options.get(id), change, all);
    }
    const item = itemsById.get(id);
    if (!item) throw notFound('That menu item');
    return itemRecipe(item, earlier.items.get(id) ?? book.items.get(id), change, all);
  }

  for (const change of changes) saved.set(`${change.kind} ${change.id}`, changed(change));
  checkNesting([...saved.values(), ...[...book.batches.values()].filter(({ id }) => !saved.has(`batch ${id}`))], all);
  await writeRecipes(scope, [...saved.values()]);
  await startVersion(scope, nowMs);
  await reviewEveryOutlet(scope, nowMs);
}
