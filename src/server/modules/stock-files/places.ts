import { MENU_LIMITS } from '../../../domain/menu/menu.ts';
import { STOCK_LIMITS } from '../../../domain/stock/ingredient.ts';
import type { Place } from '../../../domain/stock/movement.ts';
import type { Notes } from '../../platform/files/notes.ts';
import { quoted } from '../../platform/files/table.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { addPlace } from '../stock/edit-place.ts';
import { byName, fitting, keyOf, RowFault } from './plan.ts';

export interface PlaceBook {
  /** A place that is not there yet has an empty id. */
  named(name: string, row: number): Place;
  /** Adds those of them that are new, and gives each its id. */
  open(outlet: OutletTx, used: readonly (Place | undefined)[]): Promise<void>;
}

export function placeBook(existing: readonly Place[], notes: Notes): PlaceBook {
  const places = byName(existing);
  return {
    named(name, row) {
      const place = places.get(keyOf(name)) ?? {
        id: '',
        name: fitting(name, MENU_LIMITS.nameLength, 'place'),
        archived: false,
      };
      if (place.archived) throw new RowFault(`The storage place ${place.name} is archived`);
      if (!places.has(keyOf(name)) && places.size >= STOCK_LIMITS.places) {
        throw new RowFault(`An outlet can have at most ${STOCK_LIMITS.places} storage places`);
      }
      if (place.id === '') notes.add(`${quoted(place.name)} is a new storage place`, row);
      places.set(keyOf(name), place);
      return place;
    },
    async open(outlet, used) {
      for (const place of used) if (place?.id === '') place.id = (await addPlace(outlet, place.name)).id;
    },
  };
}
