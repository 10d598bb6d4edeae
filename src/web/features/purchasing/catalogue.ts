import { useMemo, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { minorOf } from '../../../domain/money/codec.ts';
import type { Offer, Price } from '../../../domain/purchasing/prices.ts';
import type { Place } from '../../../domain/stock/movement.ts';
import { ONE } from '../../../domain/stock/units.ts';
import { listOffers, listSuppliers, type SupplierView } from '../../../protocol/routes/suppliers.ts';
import { useList } from '../../platform/queries.ts';
import { type StockItem, useIngredients, usePlaces } from '../../platform/stock.ts';
import type { Loadable } from '../../ui/loaded.tsx';

/** What a form needs to fill in and check its lines. */
export interface Catalogue {
  ingredients: StockItem[];
  places: Place[];
  suppliers: SupplierView[];
  offers: Offer[];
}

export function priceOf({ unit, unit_size, price }: { unit: string; unit_size: number; price: number }): Price {
  return { unit, unitQuantity: Math.round(unit_size * ONE), priceMinor: minorOf(price) };
}

export function useCatalogue(): Loadable<Catalogue> {
  const [ingredients, places, suppliers, offers] = [
    useIngredients(),
    usePlaces(),
    useList(listSuppliers),
    useList(listOffers),
  ];
  const data = useMemo(
    () =>
      ingredients.data &&
      places.data &&
      suppliers.data &&
      offers.data && {
        ingredients: ingredients.data,
        places: places.data.filter(({ archived }) => !archived),
        suppliers: suppliers.data,
        offers: offers.data.map((offer) => ({
          ...priceOf(offer),
          supplierId: offer.supplier_id,
          ingredientId: offer.item_id,
          boughtAt: offer.bought_at,
        })),
      },
    [ingredients.data, places.data, suppliers.data, offers.data],
  );
  const all = [ingredients, places, suppliers, offers];
  return { data, error: all.find(({ error }) => error)?.error ?? null, refetch: () => all.map((one) => one.refetch()) };
}

export function supplierOptions(
  suppliers: readonly SupplierView[],
  chosenId: string,
): { value: string; label: string }[] {
  return suppliers
    .filter(({ id, archived }) => !archived || id === chosenId)
    .map(({ id, name }) => ({ value: id, label: name }));
}

/** One key while a form is open, so that a second tap, or trying again after a lost answer, records nothing twice. */
export function useOnceHeaders(): Record<string, string> {
  return useState(() => ({ 'Idempotency-Key': uuid() }))[0];
}
