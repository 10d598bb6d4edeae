import type { OptionRecipeView, RecipeView, SubRecipeView } from '../../../protocol/routes/recipes.ts';
import { forbidden } from '../../platform/auth/caller.ts';
import { reachesMasterMenu } from '../../platform/auth/master-menu.ts';
import type { Request } from '../../workflows/counter.ts';
import { recordEvent } from '../audit/record.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { type Costing, loadCosting } from './costs.ts';
import { type RecipeChange, saveRecipes } from './save-recipes.ts';

type View = RecipeView | OptionRecipeView | SubRecipeView;

function listed(lines: readonly { name: string; quantity: number | null; unit: string | null }[]): string {
  return lines.map(({ name, quantity, unit }) => (quantity === null ? name : `${name} ${quantity} ${unit}`)).join(', ');
}

/** Stored quantities are millionths, so the log takes a recipe as a person reads it. */
function inWords(view: View | null): Map<string, string> {
  if (!view) return new Map();
  const words = new Map([
    ['Ingredients', 'not_needed' in view && view.not_needed ? 'None needed' : listed(view.ingredients)],
  ]);
  if ('yield' in view) words.set('Makes', `${view.yield.quantity} ${view.yield.unit}`);
  if ('yield' in view) words.set('Made', view.made_as_sold ? 'As it is sold' : 'In batches');
  if ('removes' in view) words.set('Takes away', listed(view.removes));
  for (const { name, ingredients, times } of 'portions' in view ? view.portions : []) {
    words.set(`Portion ${name}`.trim(), times ? `${times} × the dish` : listed(ingredients ?? []));
  }
  return words;
}

/** Saves one recipe for a person, logs what changed, and returns it as `find` sees it. */
export async function editRecipe<Found extends View | null>(
  request: Request,
  change: RecipeChange,
  find: (costing: Costing) => Found,
): Promise<Found> {
  const { scope, caller, nowMs } = request;
  await lockTenant(scope);
  const before = find(await loadCosting(scope, caller.outletId));
  if (!(await reachesMasterMenu(scope, caller)))
    throw forbidden('Recipes are shared with outlets where you do not work');
  await saveRecipes(scope, [change], nowMs);
  const after = find(await loadCosting(scope, caller.outletId));
  const [was, now] = [inWords(before), inWords(after)];
  const particulars = [...new Set([...was.keys(), ...now.keys()])]
    .map((label) => ({ label, before: was.get(label) || null, after: now.get(label) || null }))
    .filter((field) => field.before !== field.after);
  if (particulars.length > 0) {
    const [action, subject] = [after ? 'Changed a recipe' : 'Removed a sub-recipe', (after ?? before)?.name ?? ''];
    await recordEvent(request, { kind: 'menu', action, subject, particulars });
  }
  return after;
}
