import { WHOLE_PPM } from '../../../domain/money/arithmetic.ts';
import type { Recipe, RecipeBook, RecipeLine, Removal } from '../../../domain/recipes/recipe.ts';
import { type Ingredient, STOCK_LIMITS } from '../../../domain/stock/ingredient.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { forbidden } from '../../platform/auth/caller.ts';
import { reachesMasterMenu } from '../../platform/auth/master-menu.ts';
import { limitReached } from '../../platform/http/refusal.ts';
import { loadMenu } from '../menu/queries.ts';
import { loadBook } from '../recipes/book.ts';
import { type LineInput, type RecipeChange, saveRecipes } from '../recipes/save-recipes.ts';
import { findIngredients, ingredientAmong } from '../stock/ingredients.ts';
import { saveIngredients } from '../stock/save-ingredients.ts';
import { byName, type Entry, keyOf, type Planner } from './plan.ts';
import { exactly } from './quantities.ts';
import { draftsIn, ingredientsToMake, makeable } from './recipe-drafts.ts';
import { type Draft, filledDown } from './recipe-rows.ts';
import { EFFECT_LABELS, namesakesOf, type Subject, subjectsOf } from './recipe-subjects.ts';

type Ingredients = ReadonlyMap<string, Ingredient>;

export function recipeOf(book: RecipeBook, { kind, id }: Subject): Recipe | undefined {
  return { item: book.items, option: book.options, batch: book.batches }[kind].get(id);
}

function sameLines(one: readonly Removal[] = [], other: readonly Removal[] = []): boolean {
  const text = (lines: readonly Removal[]): string =>
    lines.map((line) => `${line.ingredientId} ${'quantity' in line ? line.quantity : ''}`).join();
  return text(one) === text(other);
}

/** A dish's own lines, and each portion's, change only if the file has rows for them. */
function isUnchanged({ parts, removes, notNeeded, yields }: Draft, was: Recipe): boolean {
  const own = parts.get(null)?.lines;
  if (was.kind === 'batch') return sameLines(own, was.lines) && (yields ?? was.yields).quantity === was.yields.quantity;
  if (notNeeded || was.notNeeded) return notNeeded === was.notNeeded;
  if (was.kind === 'option') return sameLines(own, was.lines) && sameLines(removes, was.removes);
  return [...parts].every(([portion, { lines, timesPpm }]) => {
    if (!portion) return sameLines(lines, was.lines);
    const held = was.portions.find(({ id }) => id === portion.id);
    return sameLines(lines, held?.lines) && timesPpm === held?.timesPpm;
  });
}

function changeOf({ subject: { kind, id }, parts, removes, notNeeded, yields }: Draft, all: Ingredients): RecipeChange {
  const input = ({ ingredientId, quantity, unit: wanted }: RecipeLine): LineInput & { quantity: number } => {
    const { amount, unit } = exactly(ingredientAmong(all, ingredientId), quantity, wanted);
    return { item_id: ingredientId, quantity: amount, unit };
  };
  const ingredients = parts.get(null)?.lines.map(input);
  if (kind === 'batch') return { kind, id, ingredients, yield: yields && input({ ...yields, ingredientId: id }) };
  if (notNeeded) return { kind, id, not_needed: true };
  if (kind === 'option') {
    const removed = removes.map((line) => ('quantity' in line ? input(line) : { item_id: line.ingredientId }));
    return { kind, id, ingredients: ingredients ?? [], removes: removed };
  }
  const portions = [...parts].flatMap(([portion, { lines, timesPpm }]) =>
    portion ? { portion_id: portion.id, ingredients: lines.map(input), times: timesPpm && timesPpm / WHOLE_PPM } : [],
  );
  return { kind, id, ingredients, portions };
}

function detailOf({ subject, parts, removes, notNeeded, yields }: Draft, all: Ingredients): string {
  const words = (line: Removal): string => {
    const ingredient = ingredientAmong(all, line.ingredientId);
    return 'quantity' in line ? `${formatQuantity(ingredient, line.quantity)} ${ingredient.name}` : ingredient.name;
  };
  const described = [
    notNeeded && EFFECT_LABELS.not_needed,
    yields && `Makes ${formatQuantity(ingredientAmong(all, subject.id), yields.quantity)}`,
    ...[...parts].map(([portion, { lines, timesPpm }]) => {
      const takes = timesPpm ? `${timesPpm / WHOLE_PPM} × the dish` : lines.map(words).join(', ');
      return portion ? `${portion.name}: ${takes}` : takes;
    }),
    removes.length > 0 && `${EFFECT_LABELS.removes} ${removes.map(words).join(', ')}`,
  ];
  return described.filter(Boolean).join(' · ');
}

export const planRecipes: Planner = async ({ scope, caller, nowMs }, file, notes) => {
  if (!(await reachesMasterMenu(scope, caller)))
    throw forbidden('Recipes are shared with outlets where you do not work');
  const [menu, all, book] = await Promise.all([loadMenu(scope), findIngredients(scope), loadBook(scope)]);
  const rows = filledDown(file.rows);
  const ingredients = byName(all.values());
  const context = { file, ingredients, notes };
  const offered = ingredientsToMake(rows, context, namesakesOf(subjectsOf(menu, [])));
  if (all.size + offered.length > STOCK_LIMITS.ingredients)
    throw limitReached('file', STOCK_LIMITS.ingredients, 'ingredients');
  for (const made of offered) {
    all.set(made.id, made);
    ingredients.set(keyOf(made.name), made);
  }
  const active = [...all.values()].filter(({ archived }) => !archived);
  const drafts = makeable(draftsIn(rows, namesakesOf(subjectsOf(menu, active)), context), book, notes);

  const usedAt = new Map<string, number>();
  const changed: Draft[] = [];
  const entries = drafts.map((draft): Entry => {
    const {
      subject,
      parts,
      removes,
      rows: [row = 0],
    } = draft;
    const lines = [...removes, ...[...parts.values()].flatMap((part) => part.lines)];
    for (const id of [subject.id, ...lines.map(({ ingredientId }) => ingredientId)])
      usedAt.set(id, usedAt.get(id) ?? row);
    for (const { lines: own } of parts.values()) {
      if (new Set(own.map(({ ingredientId }) => ingredientId)).size < own.length)
        notes.add('An ingredient comes twice in one recipe, and both count', row);
    }
    const was = recipeOf(book, subject);
    const action = was ? (isUnchanged(draft, was) ? 'unchanged' : 'update') : 'create';
    if (action !== 'unchanged') changed.push(draft);
    return { row, name: subject.name, action, detail: detailOf(draft, all) };
  });
  const added = offered.filter(({ id }) => usedAt.has(id));
  for (const { id, name } of added)
    notes.add(`${name} is added as an ingredient that is made in batches`, usedAt.get(id) ?? 0);

  async function carryOut(): Promise<void> {
    await saveIngredients(scope, added);
    const changes = changed.map((draft) => changeOf(draft, all));
    await saveRecipes(scope, changes, nowMs);
  }
  return { entries, carryOut };
};
