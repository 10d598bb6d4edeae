import { z } from 'zod';
import { MENU_LIMITS } from '../../domain/menu/menu.ts';
import { endpoint } from '../endpoint.ts';
import { amount, deleted, id, line, money, name, paging, whole } from '../fields.ts';
import { forMaster, master } from './menu.ts';

const categoryFields = z.object({ name, station: line(50).nullish() });

const categorySchema = z.object({
  id: z.string(),
  name: z.string(),
  station: z.string().nullable(),
  item_count: z.int(),
});
export type CategoryView = z.output<typeof categorySchema>;

export const listCategories = endpoint({
  method: 'GET',
  path: '/api/menu/categories',
  summary: 'Categories, in display order',
  access: 'restaurant.read',
  query: z.object(paging),
  response: categorySchema,
  list: true,
});

export const createCategory = endpoint({
  method: 'POST',
  path: '/api/menu/categories',
  summary: 'Add a category',
  access: 'menu.manage',
  body: categoryFields,
  response: categorySchema,
  created: true,
});

export const updateCategory = endpoint({
  method: 'PUT',
  path: '/api/menu/categories/:id',
  summary: 'Rename a category, route it to a station, or move it to a `position` counted from 0',
  access: 'menu.manage',
  body: categoryFields.extend({ position: whole(0, MENU_LIMITS.categories) }).partial(),
  response: categorySchema,
});

export const deleteCategory = endpoint({
  method: 'DELETE',
  path: '/api/menu/categories/:id',
  summary: 'Remove an empty category',
  access: 'menu.manage',
  response: deleted,
});

const groupFields = z.object({
  name,
  min: whole(0, MENU_LIMITS.optionsPerGroup).optional().describe('Default 0'),
  max: whole(1, MENU_LIMITS.optionsPerGroup).optional().describe('Default: all of them'),
  options: z
    .array(z.object({ id: id.optional(), name, price: amount.optional() }))
    .min(1, 'A group has at least one option')
    .max(MENU_LIMITS.optionsPerGroup),
});
const groupChange = groupFields.partial();
export type OptionGroupChange = z.output<typeof groupChange>;

const groupSchema = z.object({
  id: z.string(),
  name: z.string(),
  min: z.int(),
  max: z.int(),
  options: z.array(z.object({ id: z.string(), name: z.string(), price: money })),
});
export type OptionGroupView = z.output<typeof groupSchema>;

export const listOptionGroups = endpoint({
  method: 'GET',
  path: '/api/menu/option-groups',
  summary: 'Option groups',
  access: 'restaurant.read',
  query: z.object({ ...paging, master }),
  response: groupSchema,
  list: true,
});

export const createOptionGroup = endpoint({
  method: 'POST',
  path: '/api/menu/option-groups',
  summary: 'Add an option group',
  access: 'menu.manage',
  body: groupFields,
  response: groupSchema,
  created: true,
});

export const updateOptionGroup = endpoint({
  method: 'PUT',
  path: '/api/menu/option-groups/:id',
  summary: 'Change an option group',
  access: 'menu.manage',
  query: z.object({ master: forMaster }),
  body: groupChange,
  response: groupSchema,
});

export const deleteOptionGroup = endpoint({
  method: 'DELETE',
  path: '/api/menu/option-groups/:id',
  summary: 'Remove an option group, from its items too',
  access: 'menu.manage',
  response: deleted,
});
