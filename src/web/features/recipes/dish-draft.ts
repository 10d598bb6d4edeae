import type { z } from 'zod';
import { WHOLE_PPM } from '../../../domain/money/arithmetic.ts';
import { addNeeds } from '../../../domain/recipes/needs.ts';
import { likelyTimesPpm } from '../../../domain/recipes/portions.ts';
import type { Needs } from '../../../domain/recipes/recipe.ts';
import { toMillionths } from '../../../domain/stock/quantity.ts';
import { type RecipeView, setRecipe } from '../../../protocol/routes/recipes.ts';
import { readBody } from '../../platform/form.ts';
import { draftsOf, type LineDraft, needsOf, type Pantry, readLines } from './pantry.ts';

export interface PortionDraft {
  isOwn: boolean;
  times: string;
  lines: LineDraft[];
}

export interface DishDraft {
  not_needed: boolean;
  ingredients: LineDraft[];
  /** In the order of the dish's. */
  portions: PortionDraft[];
}

/** A new recipe is written for the full portion, or else the first, and the others start at what their names imply. */
export function dishDraftOf({ not_needed, ingredients, portions }: RecipeView): DishDraft {
  const base = portions.find(({ name }) => /^full$/i.test(name)) ?? portions[0];
  const guess = (name: string): number =>
    ((ingredients.length === 0 && likelyTimesPpm(base?.name ?? '', name)) || WHOLE_PPM) / WHOLE_PPM;
  return {
    not_needed,
    ingredients: draftsOf(ingredients),
    portions: portions.map(({ name, times, ingredients: own }) => ({
      isOwn: own !== null,
      times: String(times ?? guess(name)),
      lines: draftsOf(own ?? []),
    })),
  };
}

export function portionNeedsOf(pantry: Pantry, draft: DishDraft, { isOwn, lines, times }: PortionDraft): Needs {
  if (draft.not_needed) return new Map();
  if (isOwn) return needsOf(pantry, lines);
  return addNeeds(new Map(), needsOf(pantry, draft.ingredients), toMillionths(times) ?? 0, WHOLE_PPM);
}

export function dishBody(pantry: Pantry, dish: RecipeView, draft: DishDraft): z.input<typeof setRecipe.body> {
  if (draft.not_needed) return { not_needed: true };
  return readBody(setRecipe.body, (read) => ({
    not_needed: false,
    ingredients: readLines(read, 'ingredients', pantry, draft.ingredients),
    portions: draft.portions.map(({ isOwn, times, lines }, index) => {
      const [portion_id, path] = [dish.portions[index]?.portion_id ?? '', `portions.${index}`];
      if (isOwn && lines.length === 0) read.refuse(`${path}.ingredients`, 'Add an ingredient');
      if (isOwn) return { portion_id, ingredients: readLines(read, `${path}.ingredients`, pantry, lines) };
      const ppm = toMillionths(times);
      if (!ppm) read.refuse(`${path}.times`, 'Enter a number such as 0.5 or 2');
      return { portion_id, times: ppm && ppm !== WHOLE_PPM && draft.ingredients.length > 0 ? ppm / WHOLE_PPM : null };
    }),
  }));
}
