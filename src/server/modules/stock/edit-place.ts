import { nameKey, STOCK_LIMITS } from '../../../domain/stock/ingredient.ts';
import { MAIN_PLACE, type Place } from '../../../domain/stock/movement.ts';
import { replacing } from '../../platform/database/scope.ts';
import { clash, limitReached, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { balancesOf, setLevels } from './balances.ts';
import { placesOf } from './places.ts';

async function write(outlet: OutletTx, places: readonly Place[], place: Place): Promise<Place> {
  const namesake = places.find(({ id, name }) => id !== place.id && nameKey(name) === nameKey(place.name));
  if (namesake) {
    throw clash(
      'name',
      'name_taken',
      `There is already ${namesake.archived ? 'an archived' : 'a'} place called ${namesake.name}`,
    );
  }
  await outlet.scope
    .insert('stock_places', [{ ...place, outlet_id: outlet.id, archived: Number(place.archived) }])
    .onConflict((row) => row.columns(['tenant_id', 'outlet_id', 'id']).doUpdateSet(replacing('name', 'archived')))
    .execute();
  return place;
}

export async function addPlace(outlet: OutletTx, name: string): Promise<Place> {
  const places = await placesOf(outlet.scope, outlet.id);
  if (places.length >= STOCK_LIMITS.places) throw limitReached('name', STOCK_LIMITS.places, 'storage places');
  return write(outlet, places, { id: newId(), name, archived: false });
}

/** What was kept there is kept in the main place from now on. */
async function vacate(outlet: OutletTx, place: Place): Promise<void> {
  if (place.id === MAIN_PLACE) throw clash('archived', 'place_in_use', `${place.name} is the main place, which stays`);
  const { all } = await balancesOf(outlet.scope, outlet.id);
  if (all.some(({ places }) => place.id in places)) {
    throw clash('archived', 'place_in_use', `${place.name} still has stock. Move it, or count it to zero, first`);
  }
  const homeless = all.filter(({ homePlaceId }) => homePlaceId === place.id);
  await setLevels(
    outlet,
    homeless.map(({ ingredientId }) => ({ ingredientId, homePlaceId: MAIN_PLACE })),
  );
}

export async function changePlace(
  outlet: OutletTx,
  id: string,
  change: { name?: string | undefined; archived?: boolean | undefined },
): Promise<Place> {
  const places = await placesOf(outlet.scope, outlet.id);
  const place = places.find((other) => other.id === id);
  if (!place) throw notFound('That storage place');
  const { name = place.name, archived = place.archived } = change;
  if (archived && !place.archived) await vacate(outlet, place);
  return write(outlet, places, { id, name, archived });
}
