import type { Ingredient, Measured } from '../../../domain/stock/ingredient.ts';
import { toQuantity } from '../../../domain/stock/quantity.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';

function ingredientIn(row: Rows['ingredients']): Ingredient {
  const { id, name, category, unit, shown_in: shownIn, shelf_life_days: shelfLifeDays } = row;
  return {
    id,
    name,
    category,
    unit,
    packs: JSON.parse(row.packs),
    shownIn,
    shelfLifeDays,
    archived: row.archived === 1,
  };
}

/** By id, archived ones too. Without `ids` it is all of them, in order of name. An unknown id is left out. */
export async function findIngredients(scope: Scope, ids?: readonly string[]): Promise<Map<string, Ingredient>> {
  const query = scope.select('ingredients').selectAll();
  const rows = await (ids
    ? inBatches([...new Set(ids)], (batch) => query.where('id', 'in', batch))
    : query.orderBy('name_key').execute());
  return new Map(rows.map((row) => [row.id, ingredientIn(row)]));
}

/** One of those found, or a 404 on that field. */
export function ingredientAmong(found: ReadonlyMap<string, Ingredient>, id: string, field = 'item_id'): Ingredient {
  const ingredient = found.get(id);
  if (!ingredient) throw notFound('That ingredient', field);
  return ingredient;
}

export async function findIngredient(scope: Scope, id: string, field = 'id'): Promise<Ingredient> {
  return ingredientAmong(await findIngredients(scope, [id]), id, field);
}

/** `toQuantity`, or a 400 on that field which names the ingredient and both units. */
export function quantityOf(
  ingredient: Measured,
  amount: number | string,
  unit: string | undefined,
  field: string,
): number {
  const converted = toQuantity(ingredient, amount, unit);
  if (converted.fault !== undefined) throw badInput(field, converted.fault);
  return converted.quantity;
}
