import { lineKey, placesToCount } from '../../../domain/counts/count.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import type { Place } from '../../../domain/stock/movement.ts';
import { toAmount } from '../../../domain/stock/quantity.ts';
import type { CountSheet, SheetLine } from '../../../protocol/routes/counts.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadBook } from '../recipes/book.ts';
import { type Balances, balancesOf } from '../stock/balances.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { placesOf } from '../stock/places.ts';
import { type Count, type CountedRow, countedLines, countView, type NameOf, namesOfStaff } from './store.ts';

export interface Slot {
  ingredient: Ingredient;
  place: Place;
  line: CountedRow | undefined;
}

/** All that a count covers, and whatever else was found, by place, category and name. */
export async function slotsOf(scope: Scope, count: Count): Promise<[Slot[], Balances, NameOf, Place[]]> {
  const [ingredients, balances, places, lines, nameOf, { batches }] = await Promise.all([
    findIngredients(scope),
    balancesOf(scope, count.outlet_id),
    placesOf(scope, count.outlet_id),
    countedLines(scope, count.id),
    namesOfStaff(scope),
    loadBook(scope),
  ]);
  const counted = new Map(lines.map((line) => [lineKey(line.ingredient_id, line.place_id), line]));
  const coverage = { placeId: count.place_id, category: count.category };
  const listed = [...ingredients.values()]
    .sort((a, b) => a.category.localeCompare(b.category))
    .map((ingredient) => {
      const isStocked = !batches.get(ingredient.id)?.madeAsSold;
      return { ingredient, due: placesToCount(coverage, ingredient, balances.of(ingredient.id), isStocked) };
    });
  const isOwn = ({ id }: Place): number => Number(id === count.place_id);
  const slots = places
    .toSorted((a, b) => isOwn(b) - isOwn(a))
    .flatMap((place) =>
      listed.flatMap(({ ingredient, due }) => {
        const line = counted.get(lineKey(ingredient.id, place.id));
        return line || (due.includes(place.id) && !place.archived) ? { ingredient, place, line } : [];
      }),
    );
  return [slots, balances, nameOf, places];
}

type Heading = Pick<SheetLine, 'item_id' | 'name' | 'category' | 'unit' | 'place_id' | 'place_name'>;

export function headingOf({ ingredient: { id, name, category, unit }, place }: Slot): Heading {
  return { item_id: id, name, category, unit, place_id: place.id, place_name: place.name };
}

export async function sheetOf(scope: Scope, count: Count): Promise<CountSheet> {
  const [slots, balances, nameOf] = await slotsOf(scope, count);
  const lines = slots.map((slot): SheetLine => {
    const { ingredient, place, line } = slot;
    return {
      ...headingOf(slot),
      packs: ingredient.packs.map(({ name, quantity }) => ({ name, quantity: toAmount(ingredient, quantity) })),
      shown_in: ingredient.shownIn,
      on_hand: count.blind ? null : toAmount(ingredient, balances.of(ingredient.id).places[place.id] ?? 0),
      amounts: line ? JSON.parse(line.amounts) : [],
      counted_at: line?.counted_at ?? null,
      counted_by: line ? nameOf(line.counted_by) : null,
      recount: line?.recount === 1,
    };
  });
  return { ...countView(count, nameOf), lines };
}
