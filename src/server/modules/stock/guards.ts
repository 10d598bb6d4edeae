import type { Scope } from '../../platform/database/scope.ts';
import { openCountWith } from '../counts/store.ts';
import { inOpenOrder } from '../purchasing/guard.ts';
import { recipeUsing } from '../recipes/guard.ts';
import { transferUsing } from '../transfers/store.ts';

/** Says what uses an ingredient, to finish "Paneer is in …": "the recipe for Paneer Tikka". Null when nothing does. */
export type IngredientGuard = (scope: Scope, ingredientId: string) => Promise<string | null>;

/** Asked, under the tenant's lock, before an ingredient is archived or changes its kind of unit. */
export const INGREDIENT_GUARDS: readonly IngredientGuard[] = [recipeUsing, inOpenOrder, transferUsing, openCountWith];
