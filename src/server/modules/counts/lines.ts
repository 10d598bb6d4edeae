import { sql } from 'kysely';
import { COUNT_LIMITS, lineKey, momentOf, totalOf } from '../../../domain/counts/count.ts';
import type { CountedLine } from '../../../protocol/routes/counts.ts';
import { instantOf } from '../../platform/clock.ts';
import { inBatches, replacing } from '../../platform/database/scope.ts';
import { badInput, clash, limitReached, notFound } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { type Balances, balancesOf } from '../stock/balances.ts';
import { findIngredients, ingredientAmong } from '../stock/ingredients.ts';
import { placeAmong, placesOf } from '../stock/places.ts';
import { type Act, type Count, changeCount, countedLines, findOpenCount, type Line } from './store.ts';

type Named = Pick<CountedLine, 'item_id' | 'place_id'>;

function placeOf(count: Count, balances: Balances, { item_id, place_id }: Named): string {
  return place_id ?? count.place_id ?? balances.of(item_id).homePlaceId;
}

async function writeLines({ scope }: OutletTx, count: Count, lines: Line[]): Promise<Count> {
  if (lines.length === 0) return count;
  const columns = replacing('quantity', 'amounts', 'counted_at', 'counted_by', 'recount', 'first_quantity');
  await inBatches(lines, (batch) =>
    scope
      .insert('stock_count_lines', batch)
      .onConflict((row) => row.columns(['tenant_id', 'count_id', 'ingredient_id', 'place_id']).doUpdateSet(columns)),
  );
  return changeCount(scope, count, { revision: count.revision + 1 });
}

export async function saveLines(
  outlet: OutletTx,
  id: string,
  { lines, sent_at }: { lines: readonly CountedLine[]; sent_at?: string | undefined },
  { staffId, nowMs }: Act,
): Promise<Count> {
  const { scope } = outlet;
  const count = await findOpenCount(scope, outlet.id, id);
  const ids = lines.map(({ item_id }) => item_id);
  const ofCount = scope.select('stock_count_lines').where('count_id', '=', id);
  const [ingredients, balances, places, stored, { size }] = await Promise.all([
    findIngredients(scope, ids),
    balancesOf(scope, outlet.id, ids),
    placesOf(scope, outlet.id),
    ofCount.selectAll().where('ingredient_id', 'in', ids).execute(),
    ofCount.select(sql<number>`count(*)`.as('size')).executeTakeFirstOrThrow(),
  ]);
  const known = new Map<string, Line>(stored.map((line) => [lineKey(line.ingredient_id, line.place_id), line]));
  const changed = new Map<string, Line>();

  for (const [index, given] of lines.entries()) {
    const field = (name: string): string => `lines.${index}.${name}`;
    const ingredient = ingredientAmong(ingredients, given.item_id, field('item_id'));
    const placeId = placeOf(count, balances, given);
    const key = lineKey(ingredient.id, placeId);
    const before = known.get(key);
    const isCleared = given.amounts.length === 0;
    // A line must stay removable after its place is archived.
    if (!isCleared || !before) placeAmong(places, placeId, field('place_id'));
    const isCovered =
      count.place_id === null || [count.place_id, balances.of(ingredient.id).homePlaceId].includes(placeId);
    if (!isCovered && !before) {
      throw badInput(field('place_id'), `This count is only of ${count.name}`);
    }
    const total = totalOf(ingredient, given.amounts);
    if (total.fault !== undefined) throw badInput(field('amounts'), total.fault);
    if (ingredient.archived && total.quantity > 0) {
      throw clash(field('item_id'), 'ingredient_archived', `${ingredient.name} is archived. Restore it to count it`);
    }
    const moment = momentOf(nowMs, given.counted_at, sent_at);
    if (moment.fault !== undefined) throw badInput(field('counted_at'), moment.fault);
    const countedAt = instantOf(moment.atMs);
    if (before && before.counted_at > countedAt) continue;

    const line: Line = {
      count_id: id,
      ingredient_id: ingredient.id,
      place_id: placeId,
      quantity: isCleared ? null : total.quantity,
      amounts: JSON.stringify(given.amounts.map(({ quantity, unit = ingredient.unit }) => ({ quantity, unit }))),
      counted_at: countedAt,
      counted_by: staffId,
      recount: 0,
      first_quantity: before?.first_quantity ?? null,
    };
    known.set(key, line);
    changed.set(key, line);
  }
  if (size + known.size - stored.length > COUNT_LIMITS.lines) {
    throw limitReached('lines', COUNT_LIMITS.lines, 'lines in a count');
  }
  return writeLines(outlet, count, [...changed.values()]);
}

/** The figure stands until another replaces it, so a recount that nobody does loses nothing. */
export async function markForRecount(outlet: OutletTx, id: string, named: readonly Named[]): Promise<Count> {
  const { scope } = outlet;
  const count = await findOpenCount(scope, outlet.id, id);
  const ids = named.map(({ item_id }) => item_id);
  const [balances, lines] = await Promise.all([balancesOf(scope, outlet.id, ids), countedLines(scope, id)]);
  const counted = new Map(lines.map((line) => [lineKey(line.ingredient_id, line.place_id), line]));
  const marked = new Map<string, Line>();
  for (const [index, one] of named.entries()) {
    const key = lineKey(one.item_id, placeOf(count, balances, one));
    const line = counted.get(key);
    if (!line) throw notFound('That counted line', `lines.${index}.item_id`);
    marked.set(key, { ...line, recount: 1, first_quantity: line.quantity });
  }
  return writeLines(outlet, count, [...marked.values()]);
}
