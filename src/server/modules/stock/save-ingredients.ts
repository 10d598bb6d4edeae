import { type Ingredient, ingredientFault, nameKey, STOCK_LIMITS } from '../../../domain/stock/ingredient.ts';
import { dimensionOf } from '../../../domain/stock/units.ts';
import { type Caller, forbidden } from '../../platform/auth/caller.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, replacing, type Scope } from '../../platform/database/scope.ts';
import { badInput, clash, limitReached } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { lockTenant, withOutlet } from '../outlets/with-outlet.ts';
import { INGREDIENT_GUARDS } from './guards.ts';
import { findIngredients } from './ingredients.ts';

/** With the id of one that exists, the fields given replace its own. */
export type IngredientDraft = Pick<Ingredient, 'name' | 'unit'> & Partial<Ingredient>;

const BLANK = { category: '', packs: [], shownIn: null, shelfLifeDays: null, archived: false };
const REPLACED = replacing('name', 'name_key', 'category', 'unit', 'packs', 'shown_in', 'shelf_life_days', 'archived');

function rowOf(ingredient: Ingredient): Rows['ingredients'] {
  const { id, name, category, unit, packs, shownIn: shown_in, shelfLifeDays: shelf_life_days, archived } = ingredient;
  const stored = { name_key: nameKey(name), packs: JSON.stringify(packs), archived: Number(archived) };
  return { id, name, category, unit, shown_in, shelf_life_days, ...stored };
}

/** Somebody kept to some outlets may change an ingredient only while no other outlet keeps it. */
export async function requireOwnIngredients(
  scope: Scope,
  { outletIds }: Caller,
  changing: readonly Ingredient[],
): Promise<void> {
  if (outletIds === null) return;
  const query = scope.select('stock_balances').select('ingredient_id').where('outlet_id', 'not in', outletIds).limit(1);
  const [kept] = await inBatches(
    changing.map(({ id }) => id),
    (ids) => query.where('ingredient_id', 'in', ids),
  );
  const shared = changing.find(({ id }) => id === kept?.ingredient_id);
  if (shared)
    throw forbidden(`${shared.name} is kept by outlets where you do not work, so you may change only its levels here`);
}

async function checkChange(scope: Scope, was: Ingredient, now: Ingredient): Promise<void> {
  const remeasured = dimensionOf(was.unit) !== dimensionOf(now.unit);
  if (!remeasured && (was.archived || !now.archived)) return;
  const [field, change] = remeasured ? ['unit', `change from ${was.unit} to ${now.unit}`] : ['archived', 'be archived'];
  const refuse = (why: string): never => {
    throw clash(field, 'ingredient_in_use', `${was.name} cannot ${change}: ${why}`);
  };
  // Movements are written under an outlet's lock alone, and none may slip in between the check and the change.
  for (const { id } of await scope.select('outlets').select('id').orderBy('id').execute()) {
    await withOutlet(scope, id, async () => undefined);
  }
  for (const guard of INGREDIENT_GUARDS) {
    const use = await guard(scope, was.id);
    if (use !== null) refuse(`it is in ${use}`);
  }
  const balances = await scope.select('stock_balances').selectAll().where('ingredient_id', '=', was.id).execute();
  if (!remeasured) {
    if (balances.some(({ quantity }) => quantity !== 0))
      refuse('an outlet still has stock of it. Count it to zero first');
  } else if (balances.some(({ sequence }) => sequence > 0)) {
    refuse(`its stock has been recorded in ${was.unit}`);
  } else if (balances.some(({ par, reorder_at }) => par !== null || reorder_at !== null)) {
    refuse(`an outlet has levels for it in ${was.unit}. Clear them first`);
  }
}

/** Adds and changes ingredients, all or none, and returns them in order. It takes the tenant: call it before `withOutlet`. */
export async function saveIngredients(scope: Scope, drafts: readonly IngredientDraft[]): Promise<Ingredient[]> {
  await lockTenant(scope);
  const all = await findIngredients(scope);
  const holders = new Map([...all.values()].map((ingredient) => [nameKey(ingredient.name), ingredient]));
  const saved: Ingredient[] = [];
  for (const draft of drafts) {
    const id = draft.id ?? newId();
    const was = all.get(id);
    const ingredient = { ...BLANK, ...was, ...draft, id };
    const fault = ingredientFault(ingredient);
    if (fault) throw badInput(fault.field, fault.message);
    const holder = holders.get(nameKey(ingredient.name));
    if (holder && holder.id !== id) {
      const which = holder.archived ? 'an archived ingredient' : 'an ingredient';
      throw clash('name', 'name_taken', `There is already ${which} called ${holder.name}`);
    }
    if (was) await checkChange(scope, was, ingredient);
    holders.set(nameKey(ingredient.name), ingredient);
    all.set(id, ingredient);
    saved.push(ingredient);
  }
  if (all.size > STOCK_LIMITS.ingredients) throw limitReached('name', STOCK_LIMITS.ingredients, 'ingredients');
  const rows = new Map(saved.map((ingredient) => [ingredient.id, rowOf(ingredient)]));
  await inBatches([...rows.values()], (batch) =>
    scope.insert('ingredients', batch).onConflict((row) => row.columns(['tenant_id', 'id']).doUpdateSet(REPLACED)),
  );
  return saved;
}
