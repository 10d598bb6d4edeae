import { sumBy } from '../../../domain/money/arithmetic.ts';
import { type Currency, formatMoney } from '../../../domain/money/currency.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { dateText } from '../../../domain/printing/wording.ts';
import type { Balance } from '../../../domain/stock/balance.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import type { MovementKind, NewMovement, Place } from '../../../domain/stock/movement.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { MAX_QUANTITY } from '../../../domain/stock/units.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { Notes } from '../../platform/files/notes.ts';
import { newId } from '../../platform/ids.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { balancesOf } from '../stock/balances.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { postMovements } from '../stock/ledger.ts';
import { NOT_A_SALE } from '../stock/movements.ts';
import { placesOf } from '../stock/places.ts';
import { type Lot, lotIn } from './opening-row.ts';
import { type PlaceBook, placeBook } from './places.ts';
import { byName, type Entry, ingredientNamed, lookUp, type Planner, tryRow } from './plan.ts';
import type { StockFile } from './reading/read-stock-file.ts';

interface Line extends Lot {
  row: number;
  place: Place | undefined;
}

type Move = Pick<NewMovement, 'ingredientId' | 'kind' | 'quantity'> &
  Partial<NewMovement> & { place?: Place | undefined };

/** After any of these, a figure in a file may already be in the ledger. */
const STOCKED_BY: MovementKind[] = ['opening', 'count', 'purchase', 'made', 'transfer_in'];

/** For each ingredient whose stock has been started, how much was entered as its opening. */
async function openings(scope: Scope, outletId: string): Promise<Map<string, number>> {
  const kinds = scope.select('stock_movements').where('outlet_id', '=', outletId).where(NOT_A_SALE);
  const [started, opened] = await Promise.all([
    kinds.select('ingredient_id').distinct().where('kind', 'in', STOCKED_BY).execute(),
    kinds.select(['ingredient_id', 'quantity']).where('kind', '=', 'opening').execute(),
  ]);
  const totals = new Map(started.map(({ ingredient_id }) => [ingredient_id, 0]));
  for (const { ingredient_id: id, quantity } of opened) totals.set(id, (totals.get(id) ?? 0) + quantity);
  return totals;
}

/** Opening stock is entered once, so an ingredient with one bad row waits whole for the mended file. */
function linesByIngredient(
  file: StockFile,
  all: Iterable<Ingredient>,
  places: PlaceBook,
  notes: Notes,
): Map<Ingredient, Line[]> {
  const known = byName(all);
  const groups = new Map<Ingredient, Line[]>();
  const spoilt = new Map<Ingredient | undefined, number>();
  for (const row of file.rows) {
    const { number, cells } = row;
    const named = lookUp(known, cells.ingredient);
    if (named && !row.isRagged && !cells.quantity && !cells.unit_cost && !cells.value) {
      notes.add('A row with no quantity is passed over', number);
      continue;
    }
    const line = tryRow(notes, row, () => ({
      ...lotIn(ingredientNamed(known, cells.ingredient), row, file),
      row: number,
      place: cells.place ? places.named(cells.place, number) : undefined,
    }));
    if (!line) spoilt.set(named, number);
    else if (named)
      groups
        .set(named, groups.get(named) ?? [])
        .get(named)
        ?.push(line);
    if (line && cells.batch && !line.batch) notes.add('A batch with no expiry date is left out', number);
  }
  for (const [ingredient, lines] of groups) {
    const bad = spoilt.get(ingredient);
    if (bad === undefined) continue;
    for (const { row } of lines) notes.skip(row, `${ingredient.name} is left out until row ${bad} is mended.`);
    groups.delete(ingredient);
  }
  return groups;
}

function movesOf({ id: ingredientId }: Ingredient, lines: readonly Line[], held: Balance): Move[] {
  const lots = lines.filter(({ quantity }) => quantity > 0);
  const rate = lines.find((line) => line.rate !== null)?.rate ?? null;
  // With none in stock a cost is still kept, so that dishes can be costed before the first delivery.
  if (lots.length === 0 && rate !== null && held.rate === null) {
    return [{ ingredientId, kind: 'revaluation', quantity: 0, reason: 'First cost', revalue: { rate } }];
  }
  return lots.map(({ quantity, costMinor, batch, place }) => ({
    ingredientId,
    kind: 'opening',
    quantity,
    costMinor,
    batch,
    place,
  }));
}

function detailOf(ingredient: Ingredient, lines: readonly Line[], currency: Currency): string {
  const described = lines.slice(0, 10).map(({ quantity, costMinor, place, batch }) => {
    const parts = [
      formatQuantity(ingredient, quantity),
      costMinor !== null && `worth ${formatMoney(costMinor, currency)}`,
      place && `in ${place.name}`,
      batch && `use by ${dateText(batch.expiresOn)}`,
    ];
    return parts.filter(Boolean).join(', ');
  });
  return [...described, ...(lines.length > 10 ? [`${lines.length - 10} more`] : [])].join(' · ');
}

export const planOpeningStock: Planner = async ({ scope, caller, nowMs }, file, notes) => {
  const { outletId, staffId } = caller;
  // The lock outlasts this call, so two imports at once cannot both find an ingredient unopened.
  const settings = await withOutlet(scope, outletId, async (outlet) => outlet.settings);
  const [all, balances, existing, opened] = await Promise.all([
    findIngredients(scope),
    balancesOf(scope, outletId),
    placesOf(scope, outletId),
    openings(scope, outletId),
  ]);
  const { at, businessDate } = stampAt(nowMs, settings);
  const places = placeBook(existing, notes);
  const entries: Entry[] = [];
  const moves: Move[] = [];
  for (const [ingredient, lines] of linesByIngredient(file, all.values(), places, notes)) {
    const { id, name } = ingredient;
    const [held, total, row] = [balances.of(id), sumBy(lines, ({ quantity }) => quantity), lines[0]?.row ?? 0];
    const isThere = total === opened.get(id) || total === Math.max(0, held.quantity);
    const refusal =
      (total > MAX_QUANTITY && `That is more ${name} than can be kept.`) ||
      (!isThere &&
        opened.has(id) &&
        `${name} has been stocked here already, and has ${formatQuantity(ingredient, held.quantity)}. Count it to correct it.`);
    if (refusal) {
      for (const line of lines) notes.skip(line.row, refusal);
      continue;
    }
    const own = isThere && total > 0 ? [] : movesOf(ingredient, lines, held);
    moves.push(...own);
    entries.push({
      row,
      name,
      action: own.length > 0 ? 'create' : 'unchanged',
      detail: detailOf(ingredient, lines, settings.currency),
    });
    if (own.length === 0) continue;
    if (held.quantity < 0) notes.add('What has been used already is taken off the opening stock', row);
    if (lines.length > 1) notes.add('Rows of one ingredient are added together', row);
    if (held.rate === null && lines.every(({ rate }) => rate === null))
      notes.add('With no cost, it is worth nothing until its first delivery', row);
    for (const line of lines)
      if (line.batch && line.batch.expiresOn < businessDate) notes.add('It has expired already', line.row);
  }

  const carryOut = (): Promise<unknown> =>
    withOutlet(scope, outletId, async (outlet) => {
      await places.open(
        outlet,
        moves.map(({ place }) => place),
      );
      const common = { at, businessDate, staffId, source: { kind: 'import', id: newId() } } as const;
      const movements = moves.map(({ place, ...move }) => ({ ...move, ...common, placeId: place?.id }));
      return postMovements(outlet, movements, nowMs);
    });
  return { entries, carryOut };
};
