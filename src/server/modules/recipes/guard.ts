import { ingredientIdsOf, type Recipe } from '../../../domain/recipes/recipe.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadMenu } from '../menu/queries.ts';
import { loadBook } from './book.ts';

/** The recipe of a dish or option that has left the menu is kept for tills' late sales, and holds nothing up. */
export async function recipeUsing(scope: Scope, ingredientId: string): Promise<string | null> {
  const [book, menu] = await Promise.all([loadBook(scope), loadMenu(scope)]);
  const uses = (recipe: Recipe | undefined): boolean => !!recipe && ingredientIdsOf(recipe).includes(ingredientId);
  const user =
    menu.items.find(({ id }) => uses(book.items.get(id))) ??
    menu.optionGroups.flatMap(({ options }) => options).find(({ id }) => uses(book.options.get(id))) ??
    [...book.batches.values()].find(uses);
  return user ? `the recipe for ${user.name}` : null;
}
