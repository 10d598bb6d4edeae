import type { Recipe } from '../../../../domain/recipes/recipe.ts';
import type { Flag, Json } from './columns.ts';

export type RecipesShared = object;

export interface RecipesRows {
  /** One row, from the restaurant's first recipe on. */
  recipe_books: {
    /** Random, so that neither a change undone nor a restored backup can give one version two meanings. */
    version: string;
    started_at: string;
  };
  recipes: { kind: Recipe['kind']; subject_id: string; document: Json };
  /** What each fired line took, so that a void gives back just that. */
  stock_takings: { outlet_id: string; line_id: string; round_id: string; document: Json };
  /** What was sold with no recipe. */
  recipe_gaps: {
    outlet_id: string;
    business_date: string;
    kind: 'item' | 'option';
    subject_id: string;
    portion_name: string;
    name: string;
    units: number;
  };
  made_batches: {
    outlet_id: string;
    id: string;
    ingredient_id: string;
    planned: number;
    made: number;
    cost_minor: number;
    business_date: string;
    created_at: string;
    staff_name: string;
  };
  /** Ingredients whose running out stops an outlet selling the dishes that need them. */
  key_ingredients: { outlet_id: string; ingredient_id: string };
  /** Items so stopped. They are apart from people's own marks, so that neither lifts the other. */
  stock_outs: { outlet_id: string; item_id: string; overruled: Flag };
}

export const RECIPES_TABLES = {
  recipe_books: true,
  recipes: true,
  stock_takings: true,
  recipe_gaps: true,
  made_batches: true,
  key_ingredients: true,
  stock_outs: true,
} satisfies Record<keyof RecipesRows, true>;
