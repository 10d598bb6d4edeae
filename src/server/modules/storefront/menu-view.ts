import { groupBy } from '../../../domain/floor/group-by.ts';
import type { MenuItem, OrderType } from '../../../domain/menu/menu.ts';
import { leftOf } from '../../../domain/menu/portions.ts';
import { catalogueOf, portionPrice, whyNotOnSale } from '../../../domain/menu/price-line.ts';
import type { Shelf } from '../../../domain/menu/price-round.ts';
import { bestPrice, type Schedule, schedulesOver } from '../../../domain/menu/schedule.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { withPortion } from '../../../domain/order/tickets.ts';
import type { ShopItem, ShopMenu } from '../../../protocol/routes/storefront.ts';
import { loadMenuOnSale, loadSoldOut } from '../menu/queries.ts';
import type { Front } from './front.ts';
import { isForGuests, shelfAt } from './shelf.ts';

function whyUnavailable(item: MenuItem, over: Schedule[], { catalogue, at, left }: Shelf): ShopItem['unavailable'] {
  const violation = whyNotOnSale(item, over, catalogue, at);
  if (violation?.code === 'out_of_hours') return { code: 'out_of_hours', message: violation.message };
  return violation || leftOf(item, left) === 0 ? { code: 'sold_out', message: `${item.name} is sold out` } : null;
}

function partsOf({ combo }: MenuItem, { catalogue }: Shelf): string[] {
  return combo.flatMap(({ itemId, portionId, quantity }) => {
    const part = catalogue.items.get(itemId);
    if (!part) return [];
    const name = withPortion(part.name, (part.portions.find(({ id }) => id === portionId) ?? part.portions[0]).name);
    return quantity > 1 ? `${quantity} × ${name}` : name;
  });
}

function itemView(item: MenuItem, orderType: OrderType, shelf: Shelf): ShopItem {
  const over = schedulesOver(item, orderType, shelf.settings.schedules);
  const { id, name, description, diet, allergens } = item;
  return {
    ...{ id, name, description, diet, allergens },
    picture_url: item.pictureUrl,
    portions: item.portions.map((portion) => {
      const usualMinor = portionPrice(portion, orderType);
      const { priceMinor, offer = null } = bestPrice(usualMinor, portion, over, shelf.at);
      const usual_price = offer === null ? null : toMajor(usualMinor);
      return { id: portion.id, name: portion.name, price: toMajor(priceMinor), usual_price, offer };
    }),
    option_group_ids: item.optionGroupIds,
    includes: partsOf(item, shelf),
    unavailable: whyUnavailable(item, over, shelf),
    left: leftOf(item, shelf.left),
  };
}

export async function menuView(front: Front, orderType: OrderType, atMs: number): Promise<ShopMenu> {
  const [menu, soldOut] = await Promise.all([
    loadMenuOnSale(front.scope, front.id),
    loadSoldOut(front.scope, front.id),
  ]);
  const shelf = await shelfAt(front, catalogueOf(menu, soldOut), atMs);
  const items = menu.items.filter((item) => isForGuests(front, item, orderType));
  const byCategory = groupBy(items, ({ categoryId }) => categoryId);
  const groupIds = new Set(items.flatMap(({ optionGroupIds }) => optionGroupIds));
  return {
    categories: menu.categories
      .filter(({ id }) => byCategory.has(id))
      .map(({ id, name }) => ({
        id,
        name,
        items: (byCategory.get(id) ?? []).map((item) => itemView(item, orderType, shelf)),
      })),
    option_groups: menu.optionGroups
      .filter(({ id }) => groupIds.has(id))
      .map(({ id, name, min, max, options }) => ({
        ...{ id, name, min, max },
        options: options.map((option) => ({ id: option.id, name: option.name, price: toMajor(option.priceMinor) })),
      })),
  };
}
