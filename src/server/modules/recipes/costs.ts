import { calculateBill } from '../../../domain/bill/calculate-bill.ts';
import type { Menu, MenuItem } from '../../../domain/menu/menu.ts';
import { taxRateOf } from '../../../domain/menu/price-line.ts';
import { type OutletSettings, pricingOf } from '../../../domain/outlet/outlet.ts';
import { brokenDown, makingOrder, takenFor } from '../../../domain/recipes/batches.ts';
import { type Cost, coster } from '../../../domain/recipes/costs.ts';
import { addNeeds, dishNeeds } from '../../../domain/recipes/needs.ts';
import { portionCalled } from '../../../domain/recipes/portions.ts';
import type { Needs, RecipeBook } from '../../../domain/recipes/recipe.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { ONE } from '../../../domain/stock/units.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadAllItems, loadOutletMenu } from '../menu/queries.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { type Balances, balancesOf } from '../stock/balances.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { loadBook } from './book.ts';

/** The recipes as one outlet would cook and price them. */
export interface Costing {
  book: RecipeBook;
  menu: Menu;
  items: ReadonlyMap<string, MenuItem>;
  settings: OutletSettings;
  ingredients: ReadonlyMap<string, Ingredient>;
  balances: Balances;
  cost(needs: Needs): Cost;
}

export interface DishCost {
  itemId: string;
  portionId: string;
  name: string;
  portionName: string;
  /** `missing` also for a combo with a part that has none. */
  status: 'set' | 'missing' | 'not_needed';
  /** For one, or for a kilogram of a weighed dish. Null while the recipe is missing. */
  costMinor: number | null;
  netPriceMinor: number;
  /** Ingredients that have no cost yet. */
  unpriced: string[];
}

export async function loadCosting(scope: Scope, outletId: string): Promise<Costing> {
  const [book, menu, settings, ingredients, balances] = await Promise.all([
    loadBook(scope),
    loadOutletMenu(scope, outletId),
    loadSettings(scope, outletId),
    findIngredients(scope),
    balancesOf(scope, outletId),
  ]);
  const items = new Map(menu.items.map((item) => [item.id, item]));
  return {
    book,
    menu,
    items,
    settings,
    ingredients,
    balances,
    cost: coster(book.batches, (id) => balances.of(id).rate),
  };
}

/** By the bill's own arithmetic, which knows what a composition dealer or an exempt dish is charged. */
function netOfTax(item: MenuItem, unitPriceMinor: number, settings: OutletSettings): number {
  const pricing = pricingOf(settings);
  if (!pricing.pricesIncludeTax) return unitPriceMinor;
  const taxed = { taxClass: item.taxClass, taxRatePpm: taxRateOf(item, settings) };
  const line = { id: item.id, quantity: 1, unitPriceMinor, discount: null, ...taxed };
  return unitPriceMinor - calculateBill([line], { discount: null, serviceChargePpm: 0 }, pricing).taxMinor;
}

export function portionCosts({ book, items, settings, cost }: Costing, item: MenuItem): DishCost[] {
  return item.portions.map(({ id: portionId, name: portionName, priceMinor }) => {
    const { needs, lacking } = dishNeeds(book, items, item, portionId);
    const { costMinor, unpriced } = cost(needs);
    return {
      ...{ itemId: item.id, portionId, name: item.name, portionName, unpriced },
      status: lacking.length > 0 ? 'missing' : needs.size === 0 ? 'not_needed' : 'set',
      costMinor: lacking.length > 0 ? null : costMinor,
      netPriceMinor: netOfTax(item, priceMinor, settings),
    };
  });
}

/** Every portion of every item, in the menu's order, at the outlet's average costs and its own prices. */
export async function dishCosts(scope: Scope, outletId: string): Promise<DishCost[]> {
  const costing = await loadCosting(scope, outletId);
  return costing.menu.items.flatMap((item) => portionCosts(costing, item));
}

export interface Wanted {
  itemId: string;
  /** Its id or its name. Left out or unknown, the first. */
  portion?: string | null | undefined;
  /** It may be a fraction. Of a weighed dish, kilograms. */
  quantity: number;
}

export interface Requirements {
  /** What selling them would take from stock: ingredients as the recipes name them, stocked sub-recipes among them. */
  direct: Needs;
  /** The same with every sub-recipe made from scratch: bought ingredients, and what to make, in order. */
  raw: Needs;
  made: { ingredientId: string; quantity: number; batches: number }[];
  /** Items that have no recipe, or are not on the menu. */
  lacking: string[];
}

export async function needsOf(scope: Scope, wanted: readonly Wanted[]): Promise<Requirements> {
  const [book, all] = await Promise.all([loadBook(scope), loadAllItems(scope)]);
  const items = new Map(all.map((item) => [item.id, item]));
  const direct: Needs = new Map();
  const lacking = new Set<string>();
  for (const { itemId, portion, quantity } of wanted) {
    const [item, recipe] = [items.get(itemId), book.items.get(itemId)];
    if (!item) {
      lacking.add(itemId);
      continue;
    }
    const size =
      item.portions.find(({ id, name }) => id === portion || name === portion) ??
      (recipe && portionCalled(recipe, (name) => name === portion));
    const dish = dishNeeds(book, items, item, (size ?? item.portions[0]).id);
    addNeeds(direct, dish.needs, Math.round(quantity * ONE), ONE);
    for (const { id } of dish.lacking) lacking.add(id);
  }
  const { raw, made } = brokenDown(makingOrder(book.batches), direct);
  const toMake = [...made].map(([ingredientId, quantity]) => {
    const perBatch = book.batches.get(ingredientId)?.yields.quantity ?? quantity;
    return { ingredientId, quantity, batches: quantity / perBatch };
  });
  return { direct: takenFor(book.batches, direct), raw, made: toMake, lacking: [...lacking] };
}
