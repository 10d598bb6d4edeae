import { z } from 'zod';
import { MENU_LIMITS } from '../../domain/menu/menu.ts';
import { RECIPE_LIMITS } from '../../domain/recipes/recipe.ts';
import { endpoint } from '../endpoint.ts';
import { date, deleted, expecting, flag, id, instant, money, paging } from '../fields.ts';
import { positiveStockAmount, stockFigure, stockUnit } from '../stock-fields.ts';

const measure = z.object({ quantity: z.number(), unit: z.string() });
const named = { item_id: z.string().describe('An ingredient'), name: z.string() };
const lineSchema = measure.extend(named);
export type RecipeLineView = z.output<typeof lineSchema>;

const status = z.enum(['set', 'missing', 'not_needed']);
const unpriced = z.array(z.string()).describe('Ingredients that have no cost at this outlet yet, and count as nothing');

const figures = {
  status,
  cost: money.nullable().describe("At this outlet's average costs. Null while a recipe is missing"),
  price: money.describe("This outlet's usual price, less any tax in it"),
  margin: money.nullable(),
  food_cost_percent: z.number().nullable(),
  unpriced,
};

const portionSchema = z.object({
  portion_id: z.string(),
  name: z.string(),
  ingredients: z.array(lineSchema).nullable().describe("Its own, in place of the dish's"),
  times: z.number().nullable().describe("So many of the dish's recipe. With neither, it takes the dish's as it is"),
  parts_cost: money.describe("What a combo's parts add to its cost"),
  ...figures,
});
export type PortionRecipeView = z.output<typeof portionSchema>;

const recipeSchema = z.object({
  id: z.string().describe("The menu item's"),
  menu_item_id: z.string(),
  name: z.string(),
  category: z.string(),
  by_weight: z.boolean().describe('Its recipe, cost and price are for one kilogram'),
  not_needed: z.boolean(),
  ingredients: z.array(lineSchema),
  parts: z.array(z.object({ menu_item_id: z.string(), name: z.string(), quantity: z.int(), has_recipe: z.boolean() })),
  portions: z.array(portionSchema),
  ...figures,
});
export type RecipeView = z.output<typeof recipeSchema>;

const optionSchema = z.object({
  id: z.string(),
  name: z.string(),
  group: z.string(),
  status,
  not_needed: z.boolean(),
  ingredients: z.array(lineSchema),
  removes: z.array(z.object({ ...named, quantity: z.number().nullable(), unit: z.string().nullable() })),
  cost: money.nullable().describe('Of what it adds'),
  price: money,
  unpriced,
});
export type OptionRecipeView = z.output<typeof optionSchema>;

const subRecipeSchema = z.object({
  id: z.string().describe('The ingredient that it makes'),
  name: z.string(),
  yield: measure,
  made_as_sold: z.boolean(),
  ingredients: z.array(lineSchema),
  cost: money.describe('Of one batch'),
  unpriced,
});
export type SubRecipeView = z.output<typeof subRecipeSchema>;

const batchSchema = z.object({
  id: z.string(),
  ...named,
  unit: z.string(),
  planned: stockFigure,
  made: stockFigure,
  yield_percent: z.number().describe('What was made, out of what was planned'),
  cost: money,
  business_date: date,
  created_at: instant,
  staff_name: z.string(),
});
export type BatchView = z.output<typeof batchSchema>;

const missingSchema = z.object({
  id: z.string(),
  kind: z.enum(['item', 'option']),
  name: z.string(),
  detail: z.string().describe("A dish's category or the portions that lack a recipe, or an option's group"),
  sold: z.int().nullable().describe('With no recipe. Options are counted only once the restaurant has some recipe'),
  in_part: z.literal(true).optional().describe('Its other portions have recipes'),
  state: z.enum(['missing', 'added_since', 'off_the_menu']),
});
export type MissingView = z.output<typeof missingSchema>;

const keySchema = z.object({
  id: z.string(),
  name: z.string(),
  stops_sales: z.boolean(),
  dishes: z.int().describe('How many items need it'),
  stopped: z.array(z.string()).describe('The items that are sold out here for lack of it'),
});
export type KeyIngredientView = z.output<typeof keySchema>;

const amountOf = z.object(
  { quantity: positiveStockAmount, unit: stockUnit.optional() },
  expecting('a quantity and unit'),
);

function listOf<Line extends z.ZodType>(line: Line): z.ZodArray<Line> {
  return z.array(line, expecting('a list')).max(RECIPE_LIMITS.lines, `At most ${RECIPE_LIMITS.lines} ingredients`);
}

const lines = listOf(amountOf.extend({ item_id: id }));
const notNeeded = flag.optional().describe('It takes no stock, and is not listed as missing. This clears its recipe');

function saysSomething(body: object): boolean {
  return Object.values(body).some((value) => value !== undefined);
}
const REQUIRED = { path: ['ingredients'], error: 'Required' };

export const getRecipe = endpoint({
  method: 'GET',
  path: '/api/menu/:id/recipe',
  summary:
    "A menu item's recipe, with each portion's cost and margin at this outlet. The item's are its first portion's",
  access: 'stock.read',
  response: recipeSchema,
});

export const setRecipe = endpoint({
  method: 'PUT',
  path: '/api/menu/:id/recipe',
  summary: "Set a menu item's recipe, for every outlet",
  access: 'stock.manage',
  body: z
    .object({
      ingredients: lines.optional().describe('An empty list removes it'),
      not_needed: notNeeded,
      portions: z
        .array(
          z.object({
            portion_id: id,
            ingredients: lines.nullish(),
            times: positiveStockAmount.max(RECIPE_LIMITS.times, `At most ${RECIPE_LIMITS.times}`).nullish(),
          }),
          expecting('a list'),
        )
        .max(MENU_LIMITS.portionsPerItem, `At most ${MENU_LIMITS.portionsPerItem} portions`)
        .optional()
        .describe('A portion that is not named stays as it was'),
    })
    .refine(saysSomething, REQUIRED),
  response: recipeSchema,
});

export const listRecipes = endpoint({
  method: 'GET',
  path: '/api/recipes/dishes',
  summary: 'Every dish that this outlet sells, with its recipe, cost and margin',
  access: 'stock.read',
  query: z.object(paging),
  response: recipeSchema,
  list: true,
});

export const listOptionRecipes = endpoint({
  method: 'GET',
  path: '/api/recipes/options',
  summary: 'Every option, with what it adds to a dish and takes away',
  access: 'stock.read',
  query: z.object(paging),
  response: optionSchema,
  list: true,
});

export const setOptionRecipe = endpoint({
  method: 'PUT',
  path: '/api/recipes/options/:id',
  summary: "Set an option's recipe, for every outlet",
  access: 'stock.manage',
  body: z
    .object({
      ingredients: lines.optional(),
      removes: listOf(z.object({ item_id: id, quantity: positiveStockAmount.nullish(), unit: stockUnit.optional() }))
        .optional()
        .describe('Without a quantity, all of it is left out'),
      not_needed: notNeeded,
    })
    .refine(saysSomething, REQUIRED),
  response: optionSchema,
});

export const listMissingRecipes = endpoint({
  method: 'GET',
  path: '/api/recipes/missing',
  summary: 'Dishes and options that have no recipe or were sold without one, most sold first',
  access: 'stock.read',
  query: z.object({ ...paging, from: date.optional().describe('Left out, 30 days up to `to`'), to: date.optional() }),
  response: missingSchema,
  list: true,
});

export const listSubRecipes = endpoint({
  method: 'GET',
  path: '/api/recipes/sub-recipes',
  summary: 'Ingredients that are made in batches, by name',
  access: 'stock.read',
  query: z.object(paging),
  response: subRecipeSchema,
  list: true,
});

export const setSubRecipe = endpoint({
  method: 'PUT',
  path: '/api/recipes/sub-recipes/:id',
  summary: 'Say how a batch of an ingredient is made, for every outlet',
  access: 'stock.manage',
  body: z
    .object({
      ingredients: lines.min(1, 'Add an ingredient').optional(),
      yield: amountOf.optional(),
      made_as_sold: flag.optional().describe('No batches are recorded: whatever uses it takes its ingredients'),
    })
    .refine(saysSomething, REQUIRED),
  response: subRecipeSchema,
});

export const removeSubRecipe = endpoint({
  method: 'DELETE',
  path: '/api/recipes/sub-recipes/:id',
  summary: 'Remove a sub-recipe. Its ingredient and stock stay',
  access: 'stock.manage',
  response: deleted,
});

export const recordBatch = endpoint({
  method: 'POST',
  path: '/api/recipes/sub-recipes/:id/batches',
  summary: 'Make a batch at this outlet. What comes out takes the cost of what went in',
  access: 'stock.record',
  body: z.object({
    planned: amountOf.optional().describe('It decides what goes in. Left out, one batch'),
    made: amountOf.optional().describe('What came out. Left out, what was planned'),
    used: lines.min(1, 'Add an ingredient').optional().describe("What really went in, in place of the recipe's"),
    expires_on: date.optional().describe('Left out, by its shelf life'),
  }),
  response: batchSchema,
  created: true,
});

export const listBatches = endpoint({
  method: 'GET',
  path: '/api/recipes/batches',
  summary: 'Batches made at this outlet, latest first',
  access: 'stock.read',
  query: z.object(paging),
  response: batchSchema,
  list: true,
});

export const listKeyIngredients = endpoint({
  method: 'GET',
  path: '/api/recipes/key-ingredients',
  summary: "The dishes' ingredients, and whether running out of each stops this outlet selling them",
  access: 'stock.read',
  query: z.object(paging),
  response: keySchema,
  list: true,
});

export const setKeyIngredient = endpoint({
  method: 'PUT',
  path: '/api/recipes/key-ingredients/:id',
  summary: 'Choose whether running out of an ingredient marks its dishes sold out at this outlet',
  access: 'stock.manage',
  body: z.object({ stops_sales: flag }),
  response: keySchema,
});
