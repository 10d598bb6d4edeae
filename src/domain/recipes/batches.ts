import { addNeeds, needsIn } from './needs.ts';
import type { BatchRecipe, Needs } from './recipe.ts';

export type Batches = ReadonlyMap<string, BatchRecipe>;

/**
 * Sub-recipes, each after all that go into it, with how deep they nest. Or, if one goes into itself, the ingredients
 * on the way round, with the first again at the end.
 */
export function inMakingOrder(batches: Batches): { order: BatchRecipe[]; depth: number } | { cycle: string[] } {
  const depths = new Map<string, number>();
  const order: BatchRecipe[] = [];
  for (const start of batches.values()) {
    // By hand and not by recursion, since an import may bring a chain of any length.
    const path = depths.has(start.id) ? [] : [start];
    for (let recipe = path.at(-1); recipe; recipe = path.at(-1)) {
      const inputs = recipe.lines.flatMap(({ ingredientId }) => batches.get(ingredientId) ?? []);
      const next = inputs.find(({ id }) => !depths.has(id));
      if (next && path.includes(next)) return { cycle: [...path.slice(path.indexOf(next)), next].map(({ id }) => id) };
      if (next) {
        path.push(next);
        continue;
      }
      depths.set(recipe.id, 1 + Math.max(0, ...inputs.map(({ id }) => depths.get(id) ?? 0)));
      order.push(recipe);
      path.pop();
    }
  }
  return { order, depth: Math.max(0, ...depths.values()) };
}

export function makingOrder(batches: Batches): BatchRecipe[] {
  const sorted = inMakingOrder(batches);
  return 'order' in sorted ? sorted.order : [];
}

/** What goes into so much of a made ingredient, by plan. */
export function inputsFor(recipe: BatchRecipe, quantity: number): Needs {
  return needsIn(recipe.lines, quantity, recipe.yields.quantity);
}

/** Parts what is needed into what must be made, in the order to make it, and the bought ingredients for all of it. */
export function brokenDown(inOrder: readonly BatchRecipe[], needs: Needs): { raw: Needs; made: Needs } {
  const raw = new Map(needs);
  const made: [string, number][] = [];
  for (const recipe of inOrder.toReversed()) {
    const quantity = raw.get(recipe.id);
    if (!quantity) continue;
    raw.delete(recipe.id);
    made.unshift([recipe.id, quantity]);
    addNeeds(raw, inputsFor(recipe, quantity));
  }
  return { raw, made: new Map(made) };
}

const unstocked = new WeakMap<Batches, BatchRecipe[]>();

/** What leaves stock for these needs: a sub-recipe that is made as it is sold gives way to what goes into it. */
export function takenFor(batches: Batches, needs: Needs): Needs {
  const inOrder = unstocked.get(batches) ?? makingOrder(batches).filter(({ madeAsSold }) => madeAsSold);
  unstocked.set(batches, inOrder);
  return inOrder.length === 0 ? needs : brokenDown(inOrder, needs).raw;
}
