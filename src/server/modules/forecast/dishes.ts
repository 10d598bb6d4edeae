import { dishRate, MIX_DAYS } from '../../../domain/forecast/dishes.ts';
import { ONE_UNIT } from '../../../domain/insight/entry.ts';
import { sum } from '../../../domain/money/arithmetic.ts';
import type { ItemsView } from '../../../protocol/routes/forecast.ts';
import { loadOutletMenu, nameKey } from '../menu/queries.ts';
import { dailyUnits } from '../sales-facts/daily-units.ts';
import { historyView, type Outlook } from './outlook.ts';

interface Dish {
  /** Null for an imported dish that the menu does not have. */
  itemId: string | null;
  name: string;
  portion: string;
  isWeighed: boolean;
}

export interface DishForecast extends Dish {
  byDay: number[];
  quantity: number;
  dispersion: number;
}

/** Imported sales join the menu's item of their name. What has left the menu is not forecast. */
async function unitsSold({ scope, outletId, latest }: Outlook): Promise<(Dish & { units: Map<string, number> })[]> {
  const [sold, { items }] = await Promise.all([dailyUnits(scope, latest(MIX_DAYS)), loadOutletMenu(scope, outletId)]);
  const byId = new Map(items.map((item) => [item.id, item]));
  const byName = new Map(items.map((item) => [nameKey(item.name), item]));
  const dishes = new Map<string, Dish & { units: Map<string, number> }>();
  for (const one of sold) {
    const item = byId.get(one.itemId ?? '') ?? byName.get(nameKey(one.name));
    if (item ? item.offMenu : one.itemId !== null) continue;
    const size = item?.portions.find(({ name }) => one.portion === '' || nameKey(name) === nameKey(one.portion));
    const portion = item?.portions.length === 1 ? '' : (size?.name ?? one.portion);
    const named = { itemId: item?.id ?? null, name: item?.name ?? one.name, portion };
    const key = JSON.stringify(named);
    const dish = dishes.get(key) ?? { ...named, isWeighed: item?.pricedBy === 'weight', units: new Map() };
    dishes.set(key, dish);
    for (const [date, quantity] of one.quantities) {
      dish.units.set(date, (dish.units.get(date) ?? 0) + quantity / ONE_UNIT);
    }
  }
  return [...dishes.values()];
}

/** Most first. */
export async function dishesAhead(outlook: Outlook): Promise<DishForecast[]> {
  const days = outlook.sold.slice(-MIX_DAYS);
  return (await unitsSold(outlook))
    .flatMap(({ units, ...dish }) => {
      const rate = dishRate(days, units);
      if (!rate) return [];
      const byDay = outlook.days.map(({ date, orders }) => orders * rate.on(date));
      return [{ ...dish, byDay, quantity: sum(byDay), dispersion: rate.dispersion }];
    })
    .filter(({ quantity }) => quantity > 0)
    .sort((a, b) => b.quantity - a.quantity || a.name.localeCompare(b.name));
}

export function toTenth(value: number): number {
  return Math.round(value * 10) / 10;
}

export async function itemsView(outlook: Outlook): Promise<ItemsView> {
  return {
    history: historyView(outlook),
    dates: outlook.days.map(({ date }) => date),
    items: (await dishesAhead(outlook)).map(({ itemId, name, portion, quantity, byDay }) => ({
      menu_item_id: itemId,
      name,
      portion,
      quantity: toTenth(quantity),
      by_day: byDay.map(toTenth),
    })),
  };
}
