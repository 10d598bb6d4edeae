import { lineKey, placesThatMayExplain } from '../../../domain/counts/count.ts';
import type { Figure } from '../../../domain/counts/usage.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { costOf } from '../../../domain/stock/cost.ts';
import { formatQuantity, toAmount } from '../../../domain/stock/quantity.ts';
import type { CountReview, ReviewLine } from '../../../protocol/routes/counts.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { movementsFrom, quantityAt } from '../stock/movements.ts';
import { headingOf, slotsOf } from './sheet.ts';
import { type Count, type CountedRow, countView } from './store.ts';

const keyOf = (line: CountedRow): string => lineKey(line.ingredient_id, line.place_id);
const NOTHING: Figure = { quantity: 0, valueMinor: 0 };

/** What was counted, less what the books have for that place at that moment. */
export async function differencesNow(
  scope: Scope,
  outletId: string,
  lines: readonly CountedRow[],
): Promise<{ line: CountedRow; quantity: number }[]> {
  const moments = lines.map((line) => ({
    ingredientId: line.ingredient_id,
    placeId: line.place_id,
    at: line.counted_at,
  }));
  const booked = await quantityAt(scope, outletId, moments);
  return lines.map((line, index) => ({ line, quantity: line.quantity - (booked[index] ?? 0) }));
}

/** With the ledger's corrections, so that a sale which arrives after the approval stops showing as a shortage. */
async function differencesPosted(scope: Scope, count: Count): Promise<Map<string, Figure>> {
  const posted = new Map<string, Figure>();
  for (const movement of await movementsFrom(scope, count.outlet_id, [count.id])) {
    if (movement.kind !== 'count') continue;
    const key = lineKey(movement.ingredientId, movement.placeId);
    const { quantity, valueMinor } = posted.get(key) ?? NOTHING;
    posted.set(key, { quantity: quantity + movement.quantity, valueMinor: valueMinor + movement.valueMinor });
  }
  return posted;
}

export async function reviewOf(scope: Scope, count: Count): Promise<CountReview> {
  const [slots, balances, nameOf, places] = await slotsOf(scope, count);
  // A discarded count is never set against the books again: that would read every movement since.
  const counted = slots.flatMap(({ line, ...slot }) => (line && count.status !== 'discarded' ? { ...slot, line } : []));
  const differences = count.status === 'approved' ? await differencesPosted(scope, count) : new Map<string, Figure>();
  const unposted = count.status === 'open' ? counted.map(({ line }) => line) : [];
  for (const { line, quantity } of await differencesNow(scope, count.outlet_id, unposted)) {
    differences.set(keyOf(line), { quantity, valueMinor: costOf(quantity, balances.of(line.ingredient_id).rate) });
  }

  const countedKeys = new Set(counted.map(({ line }) => keyOf(line)));
  // One place's shortage and another's surplus of the same thing are no loss.
  const byIngredient = new Map<string, number>();
  for (const { line } of counted) {
    const valueMinor = differences.get(keyOf(line))?.valueMinor ?? 0;
    byIngredient.set(line.ingredient_id, (byIngredient.get(line.ingredient_id) ?? 0) + valueMinor);
  }

  const lines = counted.map((slot): ReviewLine => {
    const { ingredient, line } = slot;
    const { quantity, valueMinor } = differences.get(keyOf(line)) ?? NOTHING;
    const doubts =
      count.status === 'open' ? placesThatMayExplain(balances.of(ingredient.id), line.place_id, quantity) : [];
    return {
      ...headingOf(slot),
      counted: toAmount(ingredient, line.quantity),
      expected: toAmount(ingredient, line.quantity - quantity),
      difference: toAmount(ingredient, quantity),
      difference_value: toMajor(valueMinor),
      difference_text: formatQuantity(ingredient, quantity),
      counted_text: formatQuantity(ingredient, line.quantity),
      expected_text: formatQuantity(ingredient, line.quantity - quantity),
      first_text: line.first_quantity === null || line.recount ? null : formatQuantity(ingredient, line.first_quantity),
      counted_at: line.counted_at,
      counted_by: nameOf(line.counted_by),
      recount: line.recount === 1 && count.status === 'open',
      uncounted_in: places
        .filter(({ id }) => doubts.includes(id) && !countedKeys.has(lineKey(ingredient.id, id)))
        .map(({ name }) => name),
    };
  });
  const agrees = (line: ReviewLine): number => Number(line.difference === 0);
  const total = (part: (valueMinor: number) => number): number => toMajor(sumBy([...byIngredient.values()], part));
  return {
    ...countView(count, nameOf),
    lines: lines.sort((a, b) => agrees(a) - agrees(b) || a.difference_value - b.difference_value),
    lines_uncounted: count.status === 'open' ? slots.length - counted.length : null,
    short_value: total((value) => Math.max(0, -value)),
    over_value: total((value) => Math.max(0, value)),
    difference_value: total((value) => value),
  };
}
