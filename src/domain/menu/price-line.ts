import { sumBy } from '../money/arithmetic.ts';
import { type Dish, type NewLine, ORDER_LIMITS } from '../order/order.ts';
import { withPortion } from '../order/tickets.ts';
import { conflict, invalid, isViolation, missing, type Violation } from '../order/violation.ts';
import type { Stamp } from '../outlet/business-date.ts';
import type { OutletSettings } from '../outlet/outlet.ts';
import {
  type Category,
  DEFAULT_CATEGORY,
  DEFAULT_STATION,
  forTheCook,
  type Menu,
  type MenuItem,
  type MenuOption,
  type OptionGroup,
  type OrderType,
  type Portion,
} from './menu.ts';
import { quickNotesOf, secondNoteOf } from './quick-notes.ts';
import { awaitedMenus, bestPrice, hoursInWords, type Schedule, schedulesOver } from './schedule.ts';
import { type Typed, unitPrice } from './unit-price.ts';

/** A menu, or the part of one that a sale needs, ready for look-ups. */
export interface Catalogue {
  items: Map<string, MenuItem>;
  categories: Map<string, Category>;
  optionGroups: Map<string, OptionGroup>;
  soldOut: Set<string>;
}

export interface Choice extends Typed {
  lineId: string;
  itemId: string;
  /** Null takes the first portion. */
  portionId: string | null;
  optionIds: string[];
  quantity: number;
  note: string;
  /** Left out, it is made from the one-tap notes that `note` names. */
  secondNote?: string | undefined;
  seat?: number | undefined;
  course?: number | undefined;
  held?: boolean | undefined;
}

export function catalogueOf(menu: Menu, soldOut: readonly string[]): Catalogue {
  const byId = <T extends { id: string }>(list: T[]): Map<string, T> => new Map(list.map((one) => [one.id, one]));
  return {
    items: byId(menu.items),
    categories: byId(menu.categories),
    optionGroups: byId(menu.optionGroups),
    soldOut: new Set(soldOut),
  };
}

export function portionPrice(portion: Portion, orderType: OrderType): number {
  return portion.typePricesMinor[orderType] ?? portion.priceMinor;
}

/** A combo is sold out as soon as any of its parts is. */
export function isSoldOut(item: MenuItem, catalogue: Catalogue): boolean {
  return catalogue.soldOut.has(item.id) || item.combo.some((part) => catalogue.soldOut.has(part.itemId));
}

export function stationOf(item: MenuItem, catalogue: Catalogue): string {
  return item.station ?? catalogue.categories.get(item.categoryId)?.station ?? DEFAULT_STATION;
}

export function optionGroupsOf(item: MenuItem, catalogue: Catalogue): OptionGroup[] {
  return item.optionGroupIds.flatMap((id) => catalogue.optionGroups.get(id) ?? []);
}

function chosenOptions(item: MenuItem, optionIds: string[], catalogue: Catalogue): MenuOption[] | Violation {
  const chosen: MenuOption[] = [];
  for (const group of optionGroupsOf(item, catalogue)) {
    const options = group.options.filter((option) => optionIds.includes(option.id));
    if (options.length < group.min) {
      return invalid('option_ids', 'too_few_options', `${item.name} needs at least ${group.min} from ${group.name}`);
    }
    if (options.length > group.max) {
      return invalid('option_ids', 'too_many_options', `${item.name} takes at most ${group.max} from ${group.name}`);
    }
    chosen.push(...options);
  }
  if (chosen.length === optionIds.length) return chosen;
  return invalid('option_ids', 'unknown_option', `An option is repeated, or is not offered with ${item.name}`);
}

function dishOf(item: MenuItem, portion: Portion, perUnit: number, catalogue: Catalogue): Dish {
  const secondName = item.secondName && withPortion(item.secondName, portion.name);
  return {
    name: withPortion(item.name, portion.name),
    ...forTheCook({ secondName, prepMinutes: item.prepMinutes }),
    station: stationOf(item, catalogue),
    perUnit,
  };
}

export function dishesOf(item: MenuItem, portion: Portion, catalogue: Catalogue): Dish[] {
  const parts = item.combo.flatMap((part): Dish[] => {
    const dish = catalogue.items.get(part.itemId);
    if (!dish) return [];
    const size = dish.portions.find(({ id }) => id === part.portionId) ?? dish.portions[0];
    return [{ ...dishOf(dish, size, part.quantity, catalogue), menuItemId: dish.id }];
  });
  return parts.length > 0 ? parts : [dishOf(item, portion, 1, catalogue)];
}

export function taxRateOf(item: MenuItem, settings: OutletSettings): number {
  if (item.taxClass === 'exempt') return 0;
  return item.taxRatePpm ?? (item.taxClass === 'alcohol' ? settings.alcoholTaxPpm : null) ?? settings.defaultTaxPpm;
}

/** `over` is the schedules over the item. */
export function whyNotOnSale(item: MenuItem, over: Schedule[], catalogue: Catalogue, at: Stamp): Violation | null {
  if (item.offMenu) return conflict('menu_item_id', 'not_sold_here', `${item.name} is not on the menu here`);
  if (isSoldOut(item, catalogue)) return conflict('menu_item_id', 'sold_out', `${item.name} is sold out`);
  const hours = awaitedMenus(over, at).map((menu) => `${menu.name} (${hoursInWords(menu)})`);
  if (hours.length === 0) return null;
  return conflict('menu_item_id', 'out_of_hours', `${item.name} is sold only during ${hours.join(' or ')}`);
}

function servingOf(choice: Choice, settings: OutletSettings): Pick<NewLine, 'secondNote' | 'seat' | 'course' | 'held'> {
  const { note, seat, course, held } = choice;
  const secondNote = choice.secondNote || secondNoteOf(note, quickNotesOf(settings));
  return {
    ...(secondNote && { secondNote: secondNote.slice(0, ORDER_LIMITS.noteLength).toWellFormed() }),
    ...(seat && { seat }),
    ...(course && { course }),
    ...(held && { held }),
  };
}

/** Turns what a guest chose into a line, at this hour's price and today's tax rate. */
export function priceLine(
  choice: Choice,
  orderType: OrderType,
  catalogue: Catalogue,
  settings: OutletSettings,
  at: Stamp,
): NewLine | Violation {
  const item = catalogue.items.get(choice.itemId);
  if (!item) return missing('menu_item_id', 'That menu item');
  const over = schedulesOver(item, orderType, settings.schedules);
  const refusal = whyNotOnSale(item, over, catalogue, at);
  if (refusal) return refusal;
  const portion = item.portions.find(({ id }) => choice.portionId === null || id === choice.portionId);
  if (!portion) return invalid('portion_id', 'unknown_portion', `${item.name} has no such portion`);
  const options = chosenOptions(item, choice.optionIds, catalogue);
  if (isViolation(options)) return options;
  const listed = bestPrice(portionPrice(portion, orderType), portion, over, at);
  const unit = unitPrice(item, portion, listed, choice, settings.currency);
  if (isViolation(unit)) return unit;
  const { priceMinor, ...sold } = unit;
  return {
    id: choice.lineId,
    menuItemId: item.id,
    name: item.name,
    ...sold,
    options,
    category: catalogue.categories.get(item.categoryId)?.name ?? DEFAULT_CATEGORY,
    diet: item.diet,
    note: choice.note,
    quantity: choice.quantity,
    unitPriceMinor: priceMinor + sumBy(options, (option) => option.priceMinor),
    taxClass: item.taxClass,
    taxRatePpm: taxRateOf(item, settings),
    discount: null,
    dishes: dishesOf(item, { ...portion, name: sold.portionName }, catalogue),
    ...(item.packingMinor && orderType !== 'dine_in' && { packingMinor: item.packingMinor }),
    ...servingOf(choice, settings),
  };
}
