import { z } from 'zod';
import { DIETS } from '../../domain/menu/menu.ts';
import { endpoint } from '../endpoint.ts';
import { money, paging } from '../fields.ts';
import { login } from './auth.ts';

export const openDemo = endpoint({
  method: 'POST',
  path: '/api/demo',
  summary: 'Make a private demo restaurant with 90 days of generated sales, and sign in to it',
  access: 'public',
  response: login.response,
  created: true,
});

const publicItemSchema = z.object({
  id: z.string(),
  name: z.string(),
  category: z.string(),
  price: money,
  diet: z.enum(DIETS).nullable(),
  allergens: z.array(z.string()),
  portions: z.array(z.object({ name: z.string(), price: money })),
});
export type PublicMenuItem = z.output<typeof publicItemSchema>;

export const listPublicMenu = endpoint({
  method: 'GET',
  path: '/api/v1/restaurants/:id/menu/public',
  summary: 'A menu that anybody may read. Only restaurant 1, Demo Restaurant, has one',
  access: 'public',
  query: z.object(paging),
  response: publicItemSchema,
  list: true,
});
