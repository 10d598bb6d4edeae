import { inputsFor, makingOrder } from '../recipes/batches.ts';
import type { BatchRecipe, Needs } from '../recipes/recipe.ts';

export interface ToMake {
  recipe: BatchRecipe;
  needed: number;
  onHand: number;
  quantity: number;
}

/**
 * From what everything would take if made from scratch, takes off the sub-recipes on hand and all that would have gone
 * into them. Gives what to make, in order, and the bought ingredients that are still needed.
 */
export function lessOnHand(
  batches: ReadonlyMap<string, BatchRecipe>,
  fromScratch: { raw: Needs; made: Needs },
  onHandOf: (ingredientId: string) => number,
): { make: ToMake[]; raw: Needs } {
  const left = new Map([...fromScratch.raw, ...fromScratch.made]);
  const make: ToMake[] = [];
  for (const recipe of makingOrder(batches).toReversed()) {
    const [whole, needed] = [fromScratch.made.get(recipe.id) ?? 0, left.get(recipe.id) ?? 0];
    left.delete(recipe.id);
    const onHand = onHandOf(recipe.id);
    const quantity = Math.max(0, needed - onHand);
    if (needed > 0) make.unshift({ recipe, needed, onHand, quantity });
    // The difference of two roundings, so that a batch that is not made leaves no crumb behind.
    const still = inputsFor(recipe, quantity);
    for (const [id, all] of inputsFor(recipe, whole)) left.set(id, (left.get(id) ?? 0) - all + (still.get(id) ?? 0));
  }
  return { make, raw: new Map([...left].filter(([, quantity]) => quantity > 0)) };
}
