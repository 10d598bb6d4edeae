import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { Levels } from '../../../domain/stock/balance.ts';
import type { Ingredient, Measured, Pack } from '../../../domain/stock/ingredient.ts';
import { formatQuantity, toAmount } from '../../../domain/stock/quantity.ts';
import { dimensionOf } from '../../../domain/stock/units.ts';
import type { createStockItem, updateStockItem } from '../../../protocol/routes/stock.ts';
import { badInput } from '../../platform/http/refusal.ts';
import type { Request } from '../../workflows/counter.ts';
import { lockTenant, type OutletTx, withOutlet } from '../outlets/with-outlet.ts';
import { balancesOf, setLevels } from './balances.ts';
import { postOpening } from './entries.ts';
import { findIngredient, quantityOf } from './ingredients.ts';
import { type IngredientDraft, requireOwnIngredients, saveIngredients } from './save-ingredients.ts';

type Change = z.output<typeof updateStockItem.body>;

function packsOf({ name, unit }: Measured, given: NonNullable<Change['packs']>): Pack[] {
  const packs: Pack[] = [];
  for (const [index, pack] of given.entries()) {
    const quantity = quantityOf({ name, unit, packs }, pack.quantity, pack.unit, `packs.${index}.quantity`);
    packs.push({ name: pack.name, quantity });
  }
  return packs;
}

function draftOf(was: IngredientDraft, change: Change): IngredientDraft {
  const { name = was.name, unit = was.unit, category, shelf_life_days, archived } = change;
  if (!change.packs && was.packs?.length && dimensionOf(unit) !== dimensionOf(was.unit)) {
    throw badInput('packs', `The packs of ${name} are in ${was.unit}. Give them again in ${unit}, or remove them`);
  }
  const packs = change.packs ? packsOf({ name, unit, packs: [] }, change.packs) : (was.packs ?? []);
  const stillShownIn = packs.find((pack) => pack.name === was.shownIn)?.name ?? null;
  return {
    ...was,
    name,
    unit,
    packs,
    shownIn: change.shown_in === undefined ? stillShownIn : change.shown_in,
    ...(category !== undefined && { category }),
    ...(shelf_life_days !== undefined && { shelfLifeDays: shelf_life_days }),
    ...(archived !== undefined && { archived }),
  };
}

async function save({ scope }: Request, draft: IngredientDraft): Promise<Ingredient> {
  const [saved] = await saveIngredients(scope, [draft]);
  return saved as Ingredient;
}

async function changeLevels(outlet: OutletTx, ingredient: Ingredient, change: Change): Promise<void> {
  const level = (amount: number | null, unit: string | undefined, field: string): number | null =>
    amount === null ? null : quantityOf(ingredient, amount, unit, field);
  const levels: Partial<Levels> = {
    ...(change.par !== undefined && { par: level(change.par, change.par_unit, 'par') }),
    ...(change.reorder_at !== undefined && { reorderAt: level(change.reorder_at, change.reorder_unit, 'reorder_at') }),
    ...(change.place_id !== undefined && { homePlaceId: change.place_id }),
  };
  const balance = (await balancesOf(outlet.scope, outlet.id, [ingredient.id])).of(ingredient.id);
  if (Object.entries(levels).every(([key, value]) => balance[key as keyof Levels] === value)) return;
  const { par, reorderAt } = { ...balance, ...levels };
  if (par !== null && reorderAt !== null && reorderAt > par) {
    throw badInput(
      'reorder_at',
      `The reorder level must not be above the par level of ${formatQuantity(ingredient, par)}`,
    );
  }
  await setLevels(outlet, [{ ingredientId: ingredient.id, ...levels }]);
}

export async function addItem(request: Request, body: z.output<typeof createStockItem.body>): Promise<Ingredient> {
  const ingredient = await save(request, draftOf({ name: body.name, unit: body.unit }, body));
  await withOutlet(request.scope, request.caller.outletId, async (outlet) => {
    await changeLevels(outlet, ingredient, body);
    const quantity = quantityOf(ingredient, body.on_hand ?? 0, body.opening_unit, 'on_hand');
    await postOpening(request, outlet, ingredient, quantity, { ...body, unit: body.opening_unit });
  });
  return ingredient;
}

export async function changeItem(request: Request, id: string, change: Change): Promise<Ingredient> {
  const { scope, caller } = request;
  await lockTenant(scope);
  const was = await findIngredient(scope, id);
  const draft = draftOf(was, change);
  const isEdited = !isDeepStrictEqual(draft, was);
  if (isEdited) await requireOwnIngredients(scope, caller, [was]);
  const ingredient = isEdited ? await save(request, draft) : was;
  await withOutlet(scope, caller.outletId, async (outlet) => {
    const { quantity } = (await balancesOf(scope, outlet.id, [id])).of(id);
    // A program may send back all that it read, which is no attempt to edit.
    if (change.on_hand !== undefined && change.on_hand !== toAmount(was, quantity)) {
      throw badInput(
        'on_hand',
        'Stock on hand is never edited. Record a count, a delivery or waste',
        'on_hand_read_only',
      );
    }
    await changeLevels(outlet, ingredient, change);
  });
  return ingredient;
}
