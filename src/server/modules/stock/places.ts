import { MAIN_PLACE, type Place } from '../../../domain/stock/movement.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash, notFound } from '../../platform/http/refusal.ts';

/** The main place first, then the rest as they were added, archived ones too. */
export async function placesOf(scope: Scope, outletId: string): Promise<Place[]> {
  const rows = await scope.select('stock_places').selectAll().where('outlet_id', '=', outletId).orderBy('id').execute();
  const places = rows.map(({ id, name, archived }) => ({ id, name, archived: archived === 1 }));
  const main = places.find(({ id }) => id === MAIN_PLACE) ?? { id: MAIN_PLACE, name: 'Main store', archived: false };
  return [main, ...places.filter((place) => place !== main)];
}

/** One that can hold stock, or a refusal on that field. */
export function placeAmong(places: readonly Place[], id: string, field = 'place_id'): Place {
  const place = places.find((other) => other.id === id);
  if (!place) throw notFound('That storage place', field);
  if (place.archived) throw clash(field, 'place_archived', `${place.name} is archived, and holds no stock`);
  return place;
}
