import { MENU_LIMITS } from '../../../domain/menu/menu.ts';
import { inMakingOrder } from '../../../domain/recipes/batches.ts';
import { type BatchRecipe, RECIPE_LIMITS, type RecipeBook } from '../../../domain/recipes/recipe.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { measureNamed } from '../../../domain/stock/units.ts';
import type { Notes } from '../../platform/files/notes.ts';
import { clash } from '../../platform/http/refusal.ts';
import { keptIn, newIngredient } from './ingredient-row.ts';
import { isTotal, keyOf, RowFault, tryRow } from './plan.ts';
import type { Cells, FileRow, StockFile } from './reading/read-stock-file.ts';
import { splitAmount } from './reading/written.ts';
import { addRow, type Context, type Draft } from './recipe-rows.ts';
import { findSubject, portionNamed, readType, type Subject } from './recipe-subjects.ts';

function measureYielded(cells: Cells, { units }: StockFile): ReturnType<typeof measureNamed> {
  return cells.yield ? measureNamed(splitAmount(cells.yield)?.unit || (units.yield ?? '')) : null;
}

/** A gravy is seldom in a list of raw materials, so a sub-recipe with a yield brings its own ingredient. */
export function ingredientsToMake(
  rows: readonly FileRow[],
  { file, ingredients }: Context,
  onMenu: (name: string) => Subject[],
): Ingredient[] {
  const made = new Map<string, Ingredient>();
  for (const { cells } of rows) {
    const { dish = '', type = '' } = cells;
    const measure = measureYielded(cells, file);
    const isSubRecipe = (readType(type) ?? (onMenu(dish).length === 0 ? 'batch' : null)) === 'batch';
    const isNew =
      dish !== '' && dish.length <= MENU_LIMITS.nameLength && !ingredients.has(keyOf(dish)) && !made.has(keyOf(dish));
    if (measure && isSubRecipe && isNew) made.set(keyOf(dish), newIngredient(dish, keptIn(measure)));
  }
  return [...made.values()];
}

function drop(draft: Draft, reason: string, notes: Notes): void {
  for (const row of draft.rows) notes.skip(row, reason);
}

/** A recipe short of one line would understate cost and use, so one bad row leaves out all of its dish. */
export function draftsIn(rows: readonly FileRow[], namesakes: (name: string) => Subject[], context: Context): Draft[] {
  const { file, ingredients, notes } = context;
  const drafts = new Map<Subject, Draft>();
  for (const row of rows) {
    const { number, cells } = row;
    // A heading, or a dish in the template that was left unfilled.
    if (!row.isRagged && !cells.ingredient && !cells.quantity && !cells.times && !cells.effect) continue;
    const isSum = cells.ingredient
      ? isTotal(cells.ingredient) && !ingredients.has(keyOf(cells.ingredient))
      : isTotal(cells.dish);
    const found = tryRow(notes, { number, cells }, () => {
      if (isSum) throw new RowFault('It is a total');
      if (!cells.dish) throw new RowFault('It names no dish');
      return findSubject(namesakes, cells, measureYielded(cells, file) !== null);
    });
    if (!found) continue;
    const { subject, portion } = found;
    const draft: Draft = drafts.get(subject) ?? { subject, rows: [], parts: new Map(), removes: [] };
    drafts.set(subject, draft);
    const isRead = tryRow(notes, row, () => {
      addRow(draft, portionNamed(subject, portion), row, context);
      return draft.rows.push(number);
    });
    if (!isRead) draft.badRow ??= number;
  }
  return [...drafts.values()].filter((draft) => {
    if (draft.badRow) drop(draft, `${draft.subject.name} is left out until row ${draft.badRow} is mended.`, notes);
    return !draft.badRow;
  });
}

/** Leaves out sub-recipes that have no yield, or that would go into themselves. */
export function makeable(drafts: readonly Draft[], book: RecipeBook, notes: Notes): Draft[] {
  const dropped = new Set<Draft>();
  const batches = new Map<string, BatchRecipe>(book.batches);
  const imported = new Map<string, Draft>();
  const refuse = (draft: Draft, reason: string): void => {
    drop(draft, reason, notes);
    dropped.add(draft);
  };
  for (const draft of drafts.filter(({ subject }) => subject.kind === 'batch')) {
    const { id, name } = draft.subject;
    const yields = draft.yields ?? book.batches.get(id)?.yields;
    if (!yields) {
      refuse(draft, `${name} is not on the menu. As a sub-recipe it needs a yield, such as "5 kg".`);
      continue;
    }
    batches.set(id, { kind: 'batch', id, name, yields, lines: draft.parts.get(null)?.lines ?? [] });
    imported.set(id, draft);
  }

  let sorted = inMakingOrder(batches);
  for (; 'cycle' in sorted; sorted = inMakingOrder(batches)) {
    const names = sorted.cycle.slice(0, RECIPE_LIMITS.depth + 1).map((id) => batches.get(id)?.name);
    const culprits = [...new Set(sorted.cycle)].flatMap((id) => imported.get(id) ?? []);
    if (culprits.length === 0) throw new Error('The stored sub-recipes have a cycle');
    for (const draft of culprits) {
      const { id } = draft.subject;
      refuse(draft, `A sub-recipe cannot go into itself: ${names.join(' → ')}.`);
      imported.delete(id);
      const was = book.batches.get(id);
      if (was) batches.set(id, was);
      else batches.delete(id);
    }
  }
  if (sorted.depth > RECIPE_LIMITS.depth)
    throw clash('file', 'limit_reached', `Sub-recipes can be at most ${RECIPE_LIMITS.depth} deep`);
  return drafts.filter((draft) => !dropped.has(draft));
}
