import { useMemo } from 'react';
import { minorOf } from '../../domain/money/codec.ts';
import type { Balance } from '../../domain/stock/balance.ts';
import type { Ingredient, Measured } from '../../domain/stock/ingredient.ts';
import type { Place } from '../../domain/stock/movement.ts';
import { fromAmount, toAmount, toQuantity } from '../../domain/stock/quantity.ts';
import { listStockItems, listStockPlaces, type StockItemView } from '../../protocol/routes/stock.ts';
import type { QuantityDraft } from '../ui/stock/quantity-field.tsx';
import type { ApiError } from './api.ts';
import type { Reader } from './form.ts';
import { useList } from './queries.ts';

/** An ingredient with its stock at this outlet, in the domain's whole numbers. */
export interface StockItem
  extends Ingredient,
    Pick<Balance, 'rate' | 'valueMinor' | 'par' | 'reorderAt' | 'homePlaceId' | 'places' | 'batches'> {
  onHand: number;
  low: boolean;
  hasMoved: boolean;
}

export interface StockQuery<Data> {
  data: Data | undefined;
  error: ApiError | null;
  isPending: boolean;
  refetch: () => unknown;
}

export function stockItemOf(view: StockItemView): StockItem {
  const { id, name, category, unit, archived, rate, low } = view;
  const read = (amount: number, of = unit): number => fromAmount({ name, unit, packs: [] }, amount, of);
  return {
    id,
    name,
    category,
    unit,
    archived,
    rate,
    low,
    packs: view.packs.map((pack) => ({ name: pack.name, quantity: read(pack.quantity, pack.unit) })),
    shownIn: view.shown_in,
    shelfLifeDays: view.shelf_life_days,
    onHand: read(view.on_hand),
    valueMinor: minorOf(view.value),
    par: view.par === null ? null : read(view.par),
    reorderAt: view.reorder_at === null ? null : read(view.reorder_at),
    homePlaceId: view.place_id,
    places: Object.fromEntries(view.places.map(({ place_id, quantity }) => [place_id, read(quantity)])),
    batches: view.batches.map(({ code, expires_on, quantity }) => ({
      code,
      expiresOn: expires_on,
      quantity: read(quantity),
    })),
    hasMoved: view.has_moved,
  };
}

/** All of them by name, archived ones too, since old records name those. The picker does not offer them. */
export function useIngredients(): StockQuery<StockItem[]> {
  const { data, error, isPending, refetch } = useList(listStockItems);
  return { data: useMemo(() => data?.map(stockItemOf), [data]), error, isPending, refetch };
}

/** The main place first, archived ones too. */
export function usePlaces(): StockQuery<Place[]> {
  return useList(listStockPlaces);
}

/** Inside `readBody`: the amount to send beside the draft's unit. */
export function readQuantity(
  read: Reader,
  path: string,
  ingredient: Measured,
  { amount, unit }: QuantityDraft,
): number {
  const { fault } = toQuantity(ingredient, amount, unit);
  if (fault === undefined) return Number(amount);
  read.refuse(path, amount.trim() === '' ? 'Required' : fault);
  return 0;
}

/** A quantity as a field shows it. */
export function quantityDraft(ingredient: Measured, quantity: number, unit: string): QuantityDraft {
  return { amount: String(toAmount(ingredient, quantity, unit)), unit };
}
