import { COUNT_LIMITS, type Coverage } from '../../../domain/counts/count.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { NewMovement } from '../../../domain/stock/movement.ts';
import { instantOf } from '../../platform/clock.ts';
import { clash, limitReached, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { postMovements } from '../stock/ledger.ts';
import { placeAmong, placesOf } from '../stock/places.ts';
import { differencesNow } from './review.ts';
import { type Act, type Count, changeCount, countedLines, findOpenCount } from './store.ts';

export async function openCount(
  { scope, id: outletId }: OutletTx,
  { placeId, category, blind }: Coverage & { blind: boolean },
  { staffId, nowMs }: Act,
): Promise<Count> {
  const [places, ingredients, open] = await Promise.all([
    placesOf(scope, outletId),
    findIngredients(scope),
    scope.select('stock_counts').select('id').where('outlet_id', '=', outletId).where('status', '=', 'open').execute(),
  ]);
  if (open.length >= COUNT_LIMITS.open) throw limitReached('id', COUNT_LIMITS.open, 'open counts at an outlet');
  if (category !== null && ![...ingredients.values()].some((ingredient) => ingredient.category === category)) {
    throw notFound(`The category “${category}”`, 'category');
  }
  const words = [placeId && placeAmong(places, placeId).name, category === '' ? 'No category' : category];
  const count: Count = {
    id: newId(),
    outlet_id: outletId,
    name: words.filter(Boolean).join(', ') || 'Everything',
    place_id: placeId,
    category,
    blind: Number(blind),
    status: 'open',
    revision: 0,
    started_at: instantOf(nowMs),
    started_by: staffId,
    closed_at: null,
    closed_by: null,
  };
  await scope.insert('stock_counts', [count]).execute();
  return count;
}

/**
 * Each line is booked at the moment it was counted. If a later count of the same thing has been approved already, the
 * ledger takes this difference back out of that one, so that a shortage which both saw is booked once.
 */
export async function approve(outlet: OutletTx, id: string, { staffId, nowMs }: Act, seen?: number): Promise<Count> {
  const { scope } = outlet;
  const count = await findOpenCount(scope, outlet.id, id);
  if (seen !== undefined && seen !== count.revision) {
    throw clash('revision', 'count_changed', 'Somebody has changed this count since you reviewed it. Look again');
  }
  const lines = await countedLines(scope, id);
  if (lines.length === 0) throw clash('id', 'count_empty', 'Nothing has been counted yet');
  const movements = (await differencesNow(scope, outlet.id, lines)).map(
    ({ line, quantity }): NewMovement => ({
      ingredientId: line.ingredient_id,
      placeId: line.place_id,
      kind: 'count',
      quantity,
      at: line.counted_at,
      businessDate: stampAt(Date.parse(line.counted_at), outlet.settings).businessDate,
      staffId: line.counted_by,
      source: { kind: 'count', id },
    }),
  );
  await postMovements(outlet, movements, nowMs);
  return changeCount(scope, count, { status: 'approved', closed_at: instantOf(nowMs), closed_by: staffId });
}

export async function discard({ scope, id: outletId }: OutletTx, id: string, { staffId, nowMs }: Act): Promise<Count> {
  const count = await findOpenCount(scope, outletId, id);
  return changeCount(scope, count, { status: 'discarded', closed_at: instantOf(nowMs), closed_by: staffId });
}
