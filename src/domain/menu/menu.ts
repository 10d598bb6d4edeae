export const ORDER_TYPES = ['dine_in', 'takeaway', 'delivery'] as const;
export type OrderType = (typeof ORDER_TYPES)[number];

export const DIETS = ['veg', 'egg', 'non_veg'] as const;
export type Diet = (typeof DIETS)[number];

/** Alcohol is outside GST and takes VAT; an exempt item takes no tax whatever the rates. */
export const TAX_CLASSES = ['standard', 'alcohol', 'exempt'] as const;
export type TaxClass = (typeof TAX_CLASSES)[number];

/** An open price is typed at each sale. The price of a weighed item is for one kilogram. */
export const PRICED_BY = ['unit', 'open', 'weight'] as const;
export type PricedBy = (typeof PRICED_BY)[number];

export const DEFAULT_CATEGORY = 'Uncategorised';
export const DEFAULT_STATION = 'Kitchen';

export const MENU_LIMITS = {
  items: 10_000,
  categories: 1_000,
  optionGroups: 500,
  portionsPerItem: 12,
  groupsPerItem: 20,
  optionsPerGroup: 100,
  partsPerCombo: 20,
  allergensPerItem: 20,
  nameLength: 200,
  descriptionLength: 2_000,
  shortCodeLength: 20,
  prepMinutes: 240,
  grams: 100_000,
  portionsLeft: 9_999,
  countedItems: 2_000,
  schedules: 50,
  scheduleNameLength: 60,
  targetsPerSchedule: 500,
  quickNotes: 30,
  quickNoteLength: 40,
} as const;

export interface Portion {
  id: string;
  /** Empty for an item that comes in one size. */
  name: string;
  priceMinor: number;
  /** Prices that replace `priceMinor` for an order type. */
  typePricesMinor: Partial<Record<OrderType, number>>;
}

export interface ComboPart {
  itemId: string;
  portionId: string | null;
  quantity: number;
}

/** What the kitchen is told of an item besides its name. It is copied to each dish and ticket, and frozen there. */
export interface ForTheCook {
  /** The name in the cook's language. On a dish or a ticket it has the portion after it, as `name` has. */
  secondName?: string;
  /** How long it should take. Without one, the outlet's `kitchenLateMinutes` holds. */
  prepMinutes?: number;
}

/** Only what is set, since a document that has been through JSON must equal one that has not. */
export function forTheCook({ secondName, prepMinutes }: ForTheCook): ForTheCook {
  return { ...(secondName ? { secondName } : {}), ...(prepMinutes ? { prepMinutes } : {}) };
}

export interface MenuItem extends ForTheCook {
  id: string;
  name: string;
  categoryId: string;
  description: string;
  shortCode: string | null;
  diet: Diet | null;
  allergens: string[];
  pictureUrl: string | null;
  taxClass: TaxClass;
  /** Null takes the outlet's rate for the tax class. */
  taxRatePpm: number | null;
  /** Null takes the category's station. */
  station: string | null;
  /** Never empty; the first is the default. */
  portions: [Portion, ...Portion[]];
  optionGroupIds: string[];
  /** A combo is billed as one line, and each part goes to its own station. */
  combo: ComboPart[];
  /** Left out for the usual price by the unit. */
  pricedBy?: Exclude<PricedBy, 'unit'>;
  /** For each unit that is taken away or delivered. */
  packingMinor?: number;
  /** Kept, but not sold or shown to guests. An outlet's override may say otherwise. */
  offMenu?: true;
}

export interface Category {
  id: string;
  name: string;
  station: string | null;
}

export interface MenuOption {
  id: string;
  name: string;
  priceMinor: number;
}

export interface OptionGroup {
  id: string;
  name: string;
  min: number;
  max: number;
  options: MenuOption[];
}

/** Categories and items are in display order. */
export interface Menu {
  categories: Category[];
  items: MenuItem[];
  optionGroups: OptionGroup[];
}
