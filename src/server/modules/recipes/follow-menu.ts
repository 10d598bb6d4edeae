import { isDeepStrictEqual } from 'node:util';
import type { MenuItem } from '../../../domain/menu/menu.ts';
import { followingMenu } from '../../../domain/recipes/portions.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadRecipes, nextVersion, writeRecipes } from './book.ts';

/** Sold lines name their portions, so recipes must hear of every renaming. The caller holds the tenant. */
export async function renameInRecipes(scope: Scope, items: readonly MenuItem[]): Promise<void> {
  const byId = new Map(items.map((item) => [item.id, item]));
  const changed = (await loadRecipes(scope, 'item', [...byId.keys()])).flatMap((recipe) => {
    const item = byId.get(recipe.id);
    const next = item ? followingMenu(recipe, item) : recipe;
    return isDeepStrictEqual(next, recipe) ? [] : next;
  });
  if (changed.length === 0) return;
  await writeRecipes(scope, changed);
  await nextVersion(scope);
}
