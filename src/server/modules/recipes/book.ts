import { bookOf, isBlank, type Recipe, type RecipeBook } from '../../../domain/recipes/recipe.ts';
import { instantOf } from '../../platform/clock.ts';
import { inBatches, replacing, type Scope } from '../../platform/database/scope.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';

const CACHED_RESTAURANTS = 200;

/** All that a sale needs to know. It is shared between calls, and so never changed. */
export interface Kitchen extends RecipeBook {
  version: string;
  /** By outlet. */
  keyIngredients: ReadonlyMap<string, ReadonlySet<string>>;
}

const cache = new Map<string, Kitchen>();

export async function loadBook(scope: Scope): Promise<RecipeBook> {
  const rows = await scope.select('recipes').select('document').execute();
  return bookOf(rows.map(({ document }): Recipe => JSON.parse(document)));
}

export async function loadRecipes<Kind extends Recipe['kind']>(
  scope: Scope,
  kind: Kind,
  ids: readonly string[],
): Promise<Extract<Recipe, { kind: Kind }>[]> {
  const query = scope
    .select('recipes')
    .select('document')
    .where('kind', '=', kind as Recipe['kind']);
  const rows = await inBatches(ids, (batch) => query.where('subject_id', 'in', batch));
  return rows.map(({ document }) => JSON.parse(document));
}

async function loadKitchen(scope: Scope, version: string): Promise<Kitchen> {
  const [book, keys] = await Promise.all([loadBook(scope), scope.select('key_ingredients').selectAll().execute()]);
  const keyIngredients = new Map<string, Set<string>>();
  for (const { outlet_id, ingredient_id } of keys) {
    keyIngredients.set(outlet_id, (keyIngredients.get(outlet_id) ?? new Set<string>()).add(ingredient_id));
  }
  return { ...book, version, keyIngredients };
}

/** Null for a restaurant that has never had a recipe. It runs no query unless the recipes have changed. */
export async function kitchenOf({ scope, recipesVersion }: OutletTx): Promise<Kitchen | null> {
  if (recipesVersion === null) return null;
  const known = cache.get(scope.tenantId);
  const kitchen = known?.version === recipesVersion ? known : await loadKitchen(scope, recipesVersion);
  // A map keeps its keys in the order they were put in, so the first is the one least lately used.
  cache.delete(scope.tenantId);
  cache.set(scope.tenantId, kitchen);
  if (cache.size > CACHED_RESTAURANTS) cache.delete(cache.keys().next().value ?? '');
  return kitchen;
}

// Whoever writes holds the tenant, and ends with a new version.

export async function startVersion(scope: Scope, nowMs: number): Promise<void> {
  await scope
    .insert('recipe_books', [{ version: newId(), started_at: instantOf(nowMs) }])
    .onConflict((existing) => existing.column('tenant_id').doUpdateSet(replacing('version')))
    .execute();
}

export async function nextVersion(scope: Scope): Promise<void> {
  await scope.update('recipe_books').set({ version: newId() }).execute();
}

export async function writeRecipes(scope: Scope, recipes: readonly Recipe[]): Promise<void> {
  const rows = recipes
    .filter((recipe) => !isBlank(recipe))
    .map((recipe) => ({ kind: recipe.kind, subject_id: recipe.id, document: JSON.stringify(recipe) }));
  await Promise.all([
    inBatches(rows, (batch) =>
      scope
        .insert('recipes', batch)
        .onConflict((row) => row.columns(['tenant_id', 'kind', 'subject_id']).doUpdateSet(replacing('document'))),
    ),
    ...(['item', 'option', 'batch'] as const).map((kind) =>
      inBatches(
        recipes.flatMap((recipe) => (recipe.kind === kind && isBlank(recipe) ? recipe.id : [])),
        (ids) => scope.delete('recipes').where('kind', '=', kind).where('subject_id', 'in', ids),
      ),
    ),
  ]);
}
