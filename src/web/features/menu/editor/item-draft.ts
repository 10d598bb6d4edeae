import type { z } from 'zod';
import {
  DEFAULT_CATEGORY,
  type Diet,
  ORDER_TYPES,
  type OrderType,
  type PricedBy,
  type TaxClass,
} from '../../../../domain/menu/menu.ts';
import { createMenuItem, type MenuItemView } from '../../../../protocol/routes/menu.ts';
import { amountText, type Form, readBody } from '../../../platform/form.ts';
import { newRow, type Row } from '../../../platform/rows.ts';
import type { MenuView } from '../use-menu.ts';

export const COMMON_ALLERGENS = [
  'Gluten',
  'Milk',
  'Egg',
  'Peanuts',
  'Tree nuts',
  'Soy',
  'Sesame',
  'Mustard',
  'Fish',
  'Shellfish',
];

export type PortionRow = Row<{ id?: string; name: string; price: string; prices: Partial<Record<OrderType, string>> }>;
export type PartRow = Row<{ menu_item_id: string; portion_id: string; quantity: string }>;

export interface ItemDraft {
  name: string;
  category: string;
  description: string;
  short_code: string;
  diet: Diet | 'none';
  /** Those among the common ones, spelt as they were saved. */
  allergens: string[];
  /** The rest, as typed, with commas between. */
  otherAllergens: string;
  tax_class: TaxClass;
  tax_rate: string;
  station: string;
  on_menu: boolean;
  second_name: string;
  prep_minutes: string;
  priced_by: PricedBy;
  packing_charge: string;
  portions: PortionRow[];
  byOrderType: boolean;
  option_group_ids: string[];
  combo: PartRow[];
  /** The address of the saved picture, or a new one still to upload. */
  picture: string | Blob | null;
}

export interface ItemFormProps {
  form: Form<ItemDraft>;
}
export type ItemMenuProps = ItemFormProps & { menu: MenuView };

export function sameAllergen(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function newPortion(name = ''): PortionRow {
  return newRow({ name, price: '', prices: {} });
}

export function blankDraft(category: string): ItemDraft {
  return {
    name: '',
    category,
    description: '',
    short_code: '',
    diet: 'none',
    allergens: [],
    otherAllergens: '',
    tax_class: 'standard',
    tax_rate: '',
    station: '',
    on_menu: true,
    second_name: '',
    prep_minutes: '',
    priced_by: 'unit',
    packing_charge: '',
    portions: [newPortion()],
    byOrderType: false,
    option_group_ids: [],
    combo: [],
    picture: null,
  };
}

export function draftOf(item: MenuItemView): ItemDraft {
  const isCommon = (allergen: string): boolean => COMMON_ALLERGENS.some((common) => sameAllergen(common, allergen));
  return {
    name: item.name,
    category: item.category,
    description: item.description,
    short_code: item.short_code ?? '',
    diet: item.diet ?? 'none',
    allergens: item.allergens.filter(isCommon),
    otherAllergens: item.allergens.filter((allergen) => !isCommon(allergen)).join(', '),
    tax_class: item.tax_class,
    tax_rate: String(item.tax_rate ?? ''),
    station: item.station ?? '',
    on_menu: item.on_menu,
    second_name: item.second_name ?? '',
    prep_minutes: String(item.prep_minutes ?? ''),
    priced_by: item.priced_by,
    packing_charge: item.packing_charge > 0 ? amountText(item.packing_charge) : '',
    portions: item.portions.map(({ id, name, price, prices }) =>
      newRow({
        id,
        name,
        price: amountText(price),
        prices: Object.fromEntries(Object.entries(prices).map(([type, amount]) => [type, amountText(amount)])),
      }),
    ),
    byOrderType: item.portions.some(({ prices }) => Object.keys(prices).length > 0),
    option_group_ids: item.option_group_ids,
    combo: item.combo.map((part) =>
      newRow({ ...part, portion_id: part.portion_id ?? '', quantity: String(part.quantity) }),
    ),
    picture: item.picture_url,
  };
}

export function bodyOf(draft: ItemDraft): z.input<typeof createMenuItem.body> {
  return readBody(createMenuItem.body, (read) => ({
    name: draft.name,
    category: draft.category.trim() || DEFAULT_CATEGORY,
    description: draft.description,
    short_code: draft.short_code.trim() || null,
    diet: draft.diet === 'none' ? null : draft.diet,
    allergens: [...draft.allergens, ...draft.otherAllergens.split(',').flatMap((allergen) => allergen.trim() || [])],
    tax_class: draft.tax_class,
    tax_rate: draft.tax_rate.trim() && draft.tax_class !== 'exempt' ? read.percent('tax_rate', draft.tax_rate) : null,
    station: draft.station.trim() || null,
    on_menu: draft.on_menu,
    second_name: draft.second_name.trim() || null,
    prep_minutes: draft.prep_minutes.trim() ? read.whole('prep_minutes', draft.prep_minutes) : null,
    priced_by: draft.priced_by,
    packing_charge: read.amount('packing_charge', draft.packing_charge.trim() || '0'),
    portions: draft.portions.map(({ id, name, price, prices }, index) => {
      const path = `portions.${index}`;
      if (draft.portions.length > 1 && name.trim() === '') read.refuse(`${path}.name`, 'Required');
      const types = draft.byOrderType ? ORDER_TYPES.filter((type) => prices[type]?.trim()) : [];
      const typePrices = types.map((type) => [type, read.amount(`${path}.prices.${type}`, prices[type] ?? '')]);
      const listed = draft.priced_by === 'open' ? price.trim() || '0' : price;
      return { id, name, price: read.amount(`${path}.price`, listed), prices: Object.fromEntries(typePrices) };
    }),
    option_group_ids: draft.option_group_ids,
    combo: draft.combo.map((part, index) => ({
      menu_item_id: part.menu_item_id,
      portion_id: part.portion_id || null,
      quantity: read.whole(`combo.${index}.quantity`, part.quantity),
    })),
  }));
}
