import { isDeepStrictEqual } from 'node:util';
import type { Balance, Levels } from '../../../domain/stock/balance.ts';
import { type Ingredient, STOCK_LIMITS } from '../../../domain/stock/ingredient.ts';
import type { Place } from '../../../domain/stock/movement.ts';
import { formatQuantity, pluralOf, unitLabel } from '../../../domain/stock/quantity.ts';
import { limitReached } from '../../platform/http/refusal.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { balancesOf, setLevels } from '../stock/balances.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { placesOf } from '../stock/places.ts';
import { requireOwnIngredients, saveIngredients } from '../stock/save-ingredients.ts';
import { ingredientIn, packsText } from './ingredient-row.ts';
import { placeBook } from './places.ts';
import { byName, type Entry, isTotal, keyOf, onceEach, type Planner, RowFault, tryRow } from './plan.ts';
import { amountIn, measureOut, type Spot } from './quantities.ts';
import type { Cells, StockFile } from './reading/read-stock-file.ts';

type Thresholds = Pick<Levels, 'par' | 'reorderAt'>;

interface Planned {
  row: number;
  was: Ingredient | undefined;
  ingredient: Ingredient;
  levels: Thresholds;
  place: Place | undefined;
  isEdited: boolean;
  isRelevelled: boolean;
}

function levelsIn(ingredient: Ingredient, cells: Cells, { units }: StockFile, held: Balance, spot: Spot): Thresholds {
  const level = (field: 'par' | 'reorder_at'): number | undefined => {
    const cell = cells[field];
    const unit = units[field] ?? cells.unit ?? ingredient.unit;
    return cell === undefined ? undefined : measureOut(ingredient, amountIn(cell), unit, spot).quantity;
  };
  const [given, reorderAt] = [level('par'), level('reorder_at') ?? held.reorderAt];
  // Other programs write 0 for no par level.
  const par = given || held.par;
  if (par !== null && reorderAt !== null && reorderAt > par) {
    throw new RowFault(`The reorder level is above the par level of ${formatQuantity(ingredient, par)}`);
  }
  return { par, reorderAt };
}

/** "DAIRY" is the category "Dairy", if that came first. */
function oneSpelling(existing: readonly string[]): (text: string) => string {
  const spellings = new Map(existing.map((text) => [keyOf(text), text]));
  return (text) => {
    const first = spellings.get(keyOf(text)) ?? text;
    spellings.set(keyOf(text), first);
    return first;
  };
}

function entryOf({ row, was, ingredient, levels, place, isEdited, isRelevelled }: Planned): Entry {
  const { name, unit, category, shelfLifeDays } = ingredient;
  const parts = [
    `In ${unitLabel(pluralOf(unit))}`,
    category,
    packsText(ingredient),
    levels.par !== null && `par ${formatQuantity(ingredient, levels.par)}`,
    levels.reorderAt !== null && `reorder at ${formatQuantity(ingredient, levels.reorderAt)}`,
    shelfLifeDays !== null && `keeps ${shelfLifeDays} ${shelfLifeDays === 1 ? 'day' : 'days'}`,
    place?.name,
  ];
  const change = isEdited || isRelevelled ? 'update' : 'unchanged';
  return { row, name, action: was ? change : 'create', detail: parts.filter(Boolean).join(' · ') };
}

export const planIngredients: Planner = async ({ scope, caller }, file, notes) => {
  const [all, balances, existing] = await Promise.all([
    findIngredients(scope),
    balancesOf(scope, caller.outletId),
    placesOf(scope, caller.outletId),
  ]);
  const [known, places, refuseRepeat] = [byName(all.values()), placeBook(existing, notes), onceEach()];
  const spelt = oneSpelling([...all.values()].map(({ category }) => category));
  const planned = file.rows.flatMap(
    (row) =>
      tryRow(notes, row, (): Planned => {
        const { number, cells } = row;
        if (!cells.ingredient) throw new RowFault('It has no name');
        const was = known.get(keyOf(cells.ingredient));
        if (!was && !cells.unit && isTotal(cells.ingredient)) throw new RowFault('It is a total');
        if (was?.archived) throw new RowFault(`${was.name} is archived. Restore it first`);
        const spot = { decimal: file.decimal, row: number };
        const ingredient = ingredientIn(cells.ingredient, cells, was, spot, notes);
        if (ingredient.category !== was?.category) ingredient.category = spelt(ingredient.category);
        const held = balances.of(ingredient.id);
        const levels = levelsIn(ingredient, cells, file, held, spot);
        const place = cells.place ? places.named(cells.place, number) : undefined;
        refuseRepeat(cells.ingredient, row);
        const isMoved = place !== undefined && place.id !== held.homePlaceId;
        const isRelevelled = isMoved || levels.par !== held.par || levels.reorderAt !== held.reorderAt;
        return {
          row: number,
          was,
          ingredient,
          levels,
          place,
          isRelevelled,
          isEdited: !isDeepStrictEqual(ingredient, was),
        };
      }) ?? [],
  );
  if (all.size + planned.filter(({ was }) => !was).length > STOCK_LIMITS.ingredients) {
    throw limitReached('file', STOCK_LIMITS.ingredients, 'ingredients');
  }
  const edited = planned.filter(({ isEdited }) => isEdited);
  const relevelled = planned.filter(({ isRelevelled }) => isRelevelled);
  await requireOwnIngredients(
    scope,
    caller,
    edited.flatMap(({ was }) => was ?? []),
  );

  async function carryOut(): Promise<void> {
    await saveIngredients(
      scope,
      edited.map(({ ingredient }) => ingredient),
    );
    await withOutlet(scope, caller.outletId, async (outlet) => {
      await places.open(
        outlet,
        relevelled.map(({ place }) => place),
      );
      const changes = relevelled.map(({ ingredient, levels, place }) => ({
        ingredientId: ingredient.id,
        ...levels,
        ...(place && { homePlaceId: place.id }),
      }));
      await setLevels(outlet, changes);
    });
  }
  return { entries: planned.map(entryOf), carryOut };
};
