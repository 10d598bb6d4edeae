import type { MenuItem } from '../../../domain/menu/menu.ts';
import type { OwnPrice } from '../../../domain/menu/overrides.ts';
import { toMajor, toPercent } from '../../../domain/money/codec.ts';
import type { MenuItemView } from '../../../protocol/routes/menu.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadLeftToday } from '../portions/counts.ts';
import { itemsAt, loadCategories, loadSoldOut } from './queries.ts';

/** Whether an item is on sale depends on the outlet and the day. */
export interface Viewer {
  scope: Scope;
  caller: { outletId: string };
  nowMs: number;
}

export function pricesOf({ priceMinor, typePricesMinor }: OwnPrice): Pick<MenuItemView, 'price' | 'prices'> {
  const prices = Object.entries(typePricesMinor).map(([type, minor]) => [type, toMajor(minor)]);
  return { price: toMajor(priceMinor), prices: Object.fromEntries(prices) };
}

export async function itemPresenter({ scope, caller, nowMs }: Viewer): Promise<(item: MenuItem) => MenuItemView> {
  const [categories, soldOutIds, left] = await Promise.all([
    loadCategories(scope),
    loadSoldOut(scope, caller.outletId),
    loadLeftToday(scope, caller.outletId, nowMs),
  ]);
  const categoryNames = new Map(categories.map(({ id, name }) => [id, name]));
  const soldOut = new Set(soldOutIds);
  return (item) => ({
    id: item.id,
    name: item.name,
    second_name: item.secondName ?? null,
    ...pricesOf(item.portions[0]),
    priced_by: item.pricedBy ?? 'unit',
    packing_charge: toMajor(item.packingMinor ?? 0),
    category: categoryNames.get(item.categoryId) ?? '',
    category_id: item.categoryId,
    description: item.description,
    short_code: item.shortCode,
    diet: item.diet,
    allergens: item.allergens,
    picture_url: item.pictureUrl,
    tax_class: item.taxClass,
    tax_rate: item.taxRatePpm === null ? null : toPercent(item.taxRatePpm),
    station: item.station,
    prep_minutes: item.prepMinutes ?? null,
    on_menu: !item.offMenu,
    available: !soldOut.has(item.id) && left.get(item.id) !== 0,
    portions_left: left.get(item.id) ?? null,
    portions: item.portions.map((portion) => ({ id: portion.id, name: portion.name, ...pricesOf(portion) })),
    option_group_ids: item.optionGroupIds,
    combo: item.combo.map((part) => ({
      menu_item_id: part.itemId,
      portion_id: part.portionId,
      quantity: part.quantity,
    })),
  });
}

export async function masterView(viewer: Viewer, item: MenuItem): Promise<MenuItemView> {
  return (await itemPresenter(viewer))(item);
}

/** A master item, as the viewer's outlet sells it. */
export async function itemView(viewer: Viewer, item: MenuItem): Promise<MenuItemView> {
  const [here = item] = await itemsAt(viewer.scope, viewer.caller.outletId, [item]);
  return masterView(viewer, here);
}
