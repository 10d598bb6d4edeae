import { z } from 'zod';
import { DIETS, MENU_LIMITS, ORDER_TYPES, PRICED_BY, TAX_CLASSES } from '../../domain/menu/menu.ts';
import { endpoint } from '../endpoint.ts';
import {
  amount,
  deleted,
  flag,
  id,
  line,
  money,
  name,
  oneOf,
  paging,
  paragraph,
  percent,
  queryFlag,
  whole,
} from '../fields.ts';

export const MAX_PICTURE_BYTES = 2 * 1024 * 1024;

export const master = queryFlag.optional().describe("The master menu, without this outlet's overrides");
export const forMaster = queryFlag
  .optional()
  .describe("Without it, a value that is this outlet's own leaves the master's as it is");

export const typePrices = z.partialRecord(z.enum(ORDER_TYPES), amount);

const itemFields = z.object({
  name,
  second_name: line().nullable().describe("The name in the cook's language, for kitchen tickets"),
  price: amount.describe("The first portion's price. Needed unless `portions` is sent"),
  prices: typePrices.describe("The first portion's prices by order type"),
  priced_by: oneOf(PRICED_BY).describe('`open` takes its price at each sale. With `weight`, prices are for a kilogram'),
  packing_charge: amount.describe('For each unit that is taken away or delivered'),
  category: line().describe('By name; a new name makes the category'),
  description: paragraph(MENU_LIMITS.descriptionLength),
  short_code: line(MENU_LIMITS.shortCodeLength).nullable(),
  diet: oneOf(DIETS).nullable(),
  allergens: z.array(line(50).min(1, 'Required')).max(MENU_LIMITS.allergensPerItem),
  tax_class: oneOf(TAX_CLASSES),
  tax_rate: percent.nullable(),
  station: line(50).nullable(),
  prep_minutes: whole(1, MENU_LIMITS.prepMinutes)
    .nullable()
    .describe("The target time. Null takes the outlet's `kitchen_late_minutes`"),
  on_menu: flag.describe('False keeps it, unsold, at every outlet that does not say otherwise'),
  available: flag.describe('False is sold out, at this outlet'),
  portions: z
    .array(z.object({ id: id.optional(), name: line(), price: amount, prices: typePrices.optional() }))
    .min(1, 'An item has at least one portion')
    .max(MENU_LIMITS.portionsPerItem),
  option_group_ids: z.array(id).max(MENU_LIMITS.groupsPerItem),
  combo: z
    .array(z.object({ menu_item_id: id, portion_id: id.nullish(), quantity: whole(1, 99).default(1) }))
    .max(MENU_LIMITS.partsPerCombo),
});
const itemChange = itemFields.partial();
export type MenuItemChange = z.output<typeof itemChange>;

export const typePricesSchema = z.partialRecord(z.enum(ORDER_TYPES), money);

export const itemSchema = z.object({
  id: z.string(),
  name: z.string(),
  second_name: z.string().nullable(),
  price: money,
  prices: typePricesSchema,
  priced_by: z.enum(PRICED_BY),
  packing_charge: money,
  category: z.string(),
  category_id: z.string(),
  description: z.string(),
  short_code: z.string().nullable(),
  diet: z.enum(DIETS).nullable(),
  allergens: z.array(z.string()),
  picture_url: z.string().nullable(),
  tax_class: z.enum(TAX_CLASSES),
  tax_rate: z.number().nullable(),
  station: z.string().nullable(),
  prep_minutes: z.int().nullable(),
  on_menu: z.boolean(),
  available: z.boolean(),
  portions_left: z.int().nullable().describe("Today's count at this outlet. Null when it is not counted"),
  portions: z.array(z.object({ id: z.string(), name: z.string(), price: money, prices: typePricesSchema })),
  option_group_ids: z.array(z.string()),
  combo: z.array(z.object({ menu_item_id: z.string(), portion_id: z.string().nullable(), quantity: z.int() })),
});
export type MenuItemView = z.output<typeof itemSchema>;

export const listMenuItems = endpoint({
  method: 'GET',
  path: '/api/menu',
  summary: 'What this outlet sells, at its prices, with what is sold out',
  access: 'restaurant.read',
  query: z.object({ ...paging, category: line().optional(), master }),
  response: itemSchema,
  list: true,
});

export const getMenuItem = endpoint({
  method: 'GET',
  path: '/api/menu/:id',
  summary: "One menu item, at this outlet's prices",
  access: 'restaurant.read',
  query: z.object({ master }),
  response: itemSchema,
});

export const createMenuItem = endpoint({
  method: 'POST',
  path: '/api/menu',
  summary: 'Add a menu item',
  access: 'menu.manage',
  body: itemChange.required({ name: true }),
  response: itemSchema,
  created: true,
});

export const updateMenuItem = endpoint({
  method: 'PUT',
  path: '/api/menu/:id',
  summary: 'Change an item of the master menu. Lines already ordered keep their name, price and tax',
  access: 'menu.manage',
  query: z.object({ master: forMaster }),
  body: itemChange,
  response: itemSchema,
});

export const deleteMenuItem = endpoint({
  method: 'DELETE',
  path: '/api/menu/:id',
  summary: 'Remove a menu item that no combo uses',
  access: 'menu.manage',
  response: deleted,
});

export const setAvailability = endpoint({
  method: 'PUT',
  path: '/api/menu/:id/availability',
  summary: 'Mark an item sold out at this outlet, or back on sale',
  access: 'menu.sold_out',
  devices: true,
  body: z.object({ available: flag }),
  response: itemSchema,
});

export const setPicture = endpoint({
  method: 'PUT',
  path: '/api/menu/:id/picture',
  summary: "Set an item's picture: PNG, JPEG or WebP, at most 2 MB",
  access: 'menu.manage',
  upload: { maxBytes: MAX_PICTURE_BYTES },
  response: itemSchema,
});

export const removePicture = endpoint({
  method: 'DELETE',
  path: '/api/menu/:id/picture',
  summary: "Remove an item's picture",
  access: 'menu.manage',
  response: itemSchema,
});

export const getPicture = endpoint({
  method: 'GET',
  path: '/api/pictures/:restaurantId/:id',
  summary: 'A picture, at the unguessable address that `picture_url` gives',
  access: 'public',
  download: ['image/png', 'image/jpeg', 'image/webp'],
});
