import { z } from 'zod';
import { MENU_LIMITS } from '../../domain/menu/menu.ts';
import { CHANGE_LIMITS } from '../../domain/menu/planned-change.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { endpoint } from '../endpoint.ts';
import { amount, expecting, flag, id, line, money, percent } from '../fields.ts';
import { typePrices, typePricesSchema } from './menu.ts';

const overrideEdit = z.object({
  id: id.describe('An item or an option group'),
  prices: z
    .array(
      z.object({
        id: id.describe('One of its portions or options'),
        price: amount.nullable(),
        prices: typePrices
          .optional()
          .describe("A portion's prices by order type. The master's are not used beside `price`"),
      }),
      expecting('a list'),
    )
    .max(MENU_LIMITS.optionsPerGroup)
    .optional(),
  on_menu: flag.nullish(),
  tax_rate: percent.nullish(),
  station: line(50).nullish(),
});
export type OverrideEdit = z.output<typeof overrideEdit>;

const overrideEdits = z
  .array(overrideEdit, expecting('a list'))
  .max(CHANGE_LIMITS.edits, `At most ${CHANGE_LIMITS.edits} at once`);

const overrideSchema = z.object({
  id: z.string(),
  prices: z.array(z.object({ id: z.string(), price: money, prices: typePricesSchema })),
  on_menu: z.boolean().nullable(),
  tax_rate: z.number().nullable(),
  station: z.string().nullable(),
});
export type OverrideView = z.output<typeof overrideSchema>;

const outletMenuSchema = z.object({
  outlet_id: z.string(),
  currency_code: z.enum(CURRENCY_CODES),
  master_currency_code: z.enum(CURRENCY_CODES).describe("The first outlet's"),
  prices_not_set: z
    .array(z.string())
    .describe("In another currency than the master's: the portions and options that still sell at the master's figure"),
  overrides: z.array(overrideSchema),
});
export type OutletMenu = z.output<typeof outletMenuSchema>;

export const getOutletMenu = endpoint({
  method: 'GET',
  path: '/api/outlets/:id/menu',
  summary: 'Where an outlet departs from the master menu',
  access: 'restaurant.read',
  response: outletMenuSchema,
});

export const updateOutletMenu = endpoint({
  method: 'PUT',
  path: '/api/outlets/:id/menu',
  summary: "Change an outlet's overrides. What is left out stays, and null follows the master again",
  access: 'menu.manage',
  byOutlet: true,
  body: z.object({ overrides: overrideEdits }),
  response: outletMenuSchema,
});

export const updateOutletMenus = endpoint({
  method: 'PUT',
  path: '/api/outlet-menus',
  summary: 'Change the overrides of several outlets, all or none',
  access: 'menu.manage',
  byOutlet: true,
  body: z.object({
    outlets: z
      .array(z.object({ id, overrides: overrideEdits }), expecting('a list'))
      .max(CHANGE_LIMITS.outlets, `At most ${CHANGE_LIMITS.outlets} at once`),
  }),
  response: z.object({ outlet_ids: z.array(z.string()) }),
});

const standingSchema = z.object({
  master_currency_code: z.enum(CURRENCY_CODES),
  may_change_master: z.boolean(),
  outlets: z.array(z.object({ id: z.string(), overrides: z.int(), prices_not_set: z.int() })),
});
export type MenuStanding = z.output<typeof standingSchema>;

export const getMenuStanding = endpoint({
  method: 'GET',
  path: '/api/outlet-menus',
  summary: 'For each of your outlets, how many overrides it has and how many prices it has yet to set',
  access: 'restaurant.read',
  response: standingSchema,
});
