import type { Menu, MenuItem, OptionGroup, Portion } from './menu.ts';

export type OwnPrice = Pick<Portion, 'priceMinor' | 'typePricesMinor'>;

/** How one outlet departs from the master for an item or an option group. What is left out follows the master. */
export interface Override {
  /** By portion or option. One replaces all of the master's prices for it, so that two currencies never mix. */
  prices?: Record<string, OwnPrice>;
  onMenu?: boolean;
  taxRatePpm?: number;
  station?: string;
}

/** One outlet's, by the id of the item or option group. */
export type Overrides = ReadonlyMap<string, Override>;

export function withOnMenu({ offMenu: _was, ...item }: MenuItem, onMenu: boolean): MenuItem {
  return onMenu ? item : { ...item, offMenu: true };
}

export function itemAt(item: MenuItem, override: Override | undefined): MenuItem {
  if (!override) return item;
  return {
    ...withOnMenu(item, override.onMenu ?? !item.offMenu),
    taxRatePpm: override.taxRatePpm ?? item.taxRatePpm,
    station: override.station ?? item.station,
    portions: item.portions.map((one) => ({ ...one, ...override.prices?.[one.id] })) as MenuItem['portions'],
  };
}

export function groupAt(group: OptionGroup, override: Override | undefined): OptionGroup {
  if (!override) return group;
  const { prices } = override;
  return {
    ...group,
    options: group.options.map((one) => ({ ...one, priceMinor: prices?.[one.id]?.priceMinor ?? one.priceMinor })),
  };
}

/** A combo cannot be made where one of its parts is off the menu. The parts must be among `items`. */
export function withCombosFollowing(items: readonly MenuItem[]): MenuItem[] {
  const off = new Set(items.filter((item) => item.offMenu).map((item) => item.id));
  return items.map((item) => (item.combo.some((part) => off.has(part.itemId)) ? withOnMenu(item, false) : item));
}

/** Every item stays, and those that the outlet does not sell are marked `offMenu`. */
export function menuAt(master: Menu, overrides: Overrides): Menu {
  return {
    categories: master.categories,
    items: withCombosFollowing(master.items.map((item) => itemAt(item, overrides.get(item.id)))),
    optionGroups: master.optionGroups.map((group) => groupAt(group, overrides.get(group.id))),
  };
}

/** What a till or a guest is shown. A category goes too, if this is what emptied it. */
export function onSale(menu: Menu): Menu {
  const items = menu.items.filter((item) => !item.offMenu);
  if (items.length === menu.items.length) return menu;
  const [had, has] = [menu.items, items].map((list) => new Set(list.map((item) => item.categoryId)));
  return { ...menu, items, categories: menu.categories.filter(({ id }) => has?.has(id) || !had?.has(id)) };
}

/** The portions and options on sale that still carry the master's figure. Open prices and free options need none. */
export function pricesNotSet(master: Menu, overrides: Overrides): string[] {
  const { items } = onSale(menuAt(master, overrides));
  const offered = new Set(items.flatMap((item) => item.optionGroupIds));
  const unset = (id: string, priced: readonly { id: string; priceMinor: number }[]): string[] =>
    priced.filter((one) => one.priceMinor > 0 && !overrides.get(id)?.prices?.[one.id]).map((one) => one.id);
  return [
    ...items.filter((item) => item.pricedBy !== 'open').flatMap((item) => unset(item.id, item.portions)),
    ...master.optionGroups.filter(({ id }) => offered.has(id)).flatMap((group) => unset(group.id, group.options)),
  ];
}
