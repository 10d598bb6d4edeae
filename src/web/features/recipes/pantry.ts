import { useMemo } from 'react';
import { type Cost, coster } from '../../../domain/recipes/costs.ts';
import { addNeeds } from '../../../domain/recipes/needs.ts';
import type { BatchRecipe, Needs, RecipeLine } from '../../../domain/recipes/recipe.ts';
import { toQuantity } from '../../../domain/stock/quantity.ts';
import { listSubRecipes, type RecipeLineView, type SubRecipeView } from '../../../protocol/routes/recipes.ts';
import type { Reader } from '../../platform/form.ts';
import { useList } from '../../platform/queries.ts';
import { newRow, type Row } from '../../platform/rows.ts';
import { readQuantity, type StockItem, useIngredients } from '../../platform/stock.ts';
import type { Loadable } from '../../ui/loaded.tsx';
import type { QuantityDraft } from '../../ui/stock/quantity-field.tsx';

export type LineDraft = Row<QuantityDraft & { id: string }>;

/** What an editor needs to cost a draft as it is typed, by the server's own rule. */
export interface Pantry {
  all: StockItem[];
  byId: ReadonlyMap<string, StockItem>;
  subRecipes: SubRecipeView[];
  cost(needs: Needs): Cost;
}

export function draftsOf(
  lines: readonly (Pick<RecipeLineView, 'item_id'> & { quantity: number | null; unit: string | null })[],
): LineDraft[] {
  return lines.map(({ item_id, quantity, unit }) =>
    newRow({ id: item_id, amount: `${quantity ?? ''}`, unit: unit ?? '' }),
  );
}

/** Zero for what cannot be read yet. */
export function quantityIn(ingredient: StockItem | undefined, { amount, unit }: QuantityDraft): number {
  return (ingredient && toQuantity(ingredient, amount, unit || ingredient.unit).quantity) || 0;
}

export function needsOf({ byId }: Pick<Pantry, 'byId'>, lines: readonly LineDraft[]): Needs {
  const pairs = lines.map((line) => [line.id, quantityIn(byId.get(line.id), line)] as const);
  return addNeeds(new Map(), pairs);
}

export function readLine(read: Reader, path: string, { byId }: Pantry, line: LineDraft): Omit<RecipeLineView, 'name'> {
  const ingredient = byId.get(line.id);
  const unit = line.unit || (ingredient?.unit ?? '');
  const quantity = ingredient ? readQuantity(read, `${path}.quantity`, ingredient, { ...line, unit }) : 0;
  return { item_id: line.id, quantity, unit };
}

export function readLines(
  read: Reader,
  path: string,
  pantry: Pantry,
  lines: readonly LineDraft[],
): Omit<RecipeLineView, 'name'>[] {
  return lines.map((line, index) => readLine(read, `${path}.${index}`, pantry, line));
}

function pantryOf(all: StockItem[], subRecipes: SubRecipeView[]): Pantry {
  const byId = new Map(all.map((item) => [item.id, item]));
  const lineOf = ({ item_id, quantity, unit }: Omit<RecipeLineView, 'name'>): RecipeLine => ({
    ...{ ingredientId: item_id, unit },
    quantity: quantityIn(byId.get(item_id), { amount: String(quantity), unit }),
  });
  const batches = subRecipes
    .filter(({ id }) => byId.has(id))
    .map(({ id, name, ingredients, yield: made, made_as_sold }): [string, BatchRecipe] => [
      id,
      {
        kind: 'batch',
        id,
        name,
        lines: ingredients.map(lineOf),
        yields: lineOf({ item_id: id, ...made }),
        ...(made_as_sold && { madeAsSold: true }),
      },
    ]);
  return { all, byId, subRecipes, cost: coster(new Map(batches), (id) => byId.get(id)?.rate ?? null) };
}

export function usePantry(): Loadable<Pantry> {
  const [items, subRecipes] = [useIngredients(), useList(listSubRecipes)];
  return {
    data: useMemo(
      () => items.data && subRecipes.data && pantryOf(items.data, subRecipes.data),
      [items.data, subRecipes.data],
    ),
    error: items.error ?? subRecipes.error,
    refetch: () => Promise.all([items.refetch(), subRecipes.refetch()]),
  };
}
