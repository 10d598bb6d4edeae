import { type Batches, takenFor } from './batches.ts';
import { portionNeeds } from './needs.ts';
import type { ItemRecipe, Needs } from './recipe.ts';

/** What must be on hand to sell each portion. Any weight may be asked of a weighed dish, so any stock will do. */
export function leastNeeds(batches: Batches, recipe: ItemRecipe): Needs[] {
  return recipe.portions
    .filter(({ gone }) => !gone)
    .map((portion): Needs => takenFor(batches, portionNeeds(recipe, portion) ?? new Map()))
    .map((needs) => (recipe.weighed ? new Map([...needs.keys()].map((id) => [id, 1])) : needs));
}

/** The key ingredients that stop an item, which is when not one of its portions can be made. `onHand` has only those. */
export function stoppedBy(batches: Batches, recipe: ItemRecipe, onHand: ReadonlyMap<string, number>): string[] {
  const short = leastNeeds(batches, recipe).map((needs) =>
    [...needs].flatMap(([id, quantity]) => ((onHand.get(id) ?? quantity) < quantity ? id : [])),
  );
  return short.every((ids) => ids.length > 0) ? [...new Set(short.flat())] : [];
}
