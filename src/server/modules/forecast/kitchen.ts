import { lessOnHand, type ToMake } from '../../../domain/forecast/prep.ts';
import { FOUR_IN_FIVE } from '../../../domain/forecast/statistics.ts';
import type { Needs } from '../../../domain/recipes/recipe.ts';
import { shownUnit, toAmount } from '../../../domain/stock/quantity.ts';
import type { PrepView, PurchaseView } from '../../../protocol/routes/forecast.ts';
import { loadAllItems } from '../menu/queries.ts';
import { suggestedView, suggestOrder } from '../purchasing/suggest.ts';
import { loadBook } from '../recipes/book.ts';
import { needsOf } from '../recipes/costs.ts';
import { balancesOf } from '../stock/balances.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { usable } from '../stock/supply.ts';
import { type DishForecast, dishesAhead, toTenth } from './dishes.ts';
import { historyView, type Outlook } from './outlook.ts';

/** How far a day's orders stray from their forecast, beyond what chance does to each dish. */
const DAY_DEVIATION = 0.15;

interface Cooking {
  dishes: DishForecast[];
  make: ToMake[];
  raw: Needs;
  onHandOf(ingredientId: string): number;
  withoutRecipe: string[];
}

async function cookingFor(outlook: Outlook): Promise<Cooking> {
  const { scope, outletId, first } = outlook;
  const dishes = await dishesAhead(outlook);
  const wanted = dishes.flatMap(({ itemId, portion, quantity }) => (itemId ? [{ itemId, portion, quantity }] : []));
  const [needs, book, balances, items] = await Promise.all([
    needsOf(scope, wanted),
    loadBook(scope),
    balancesOf(scope, outletId),
    loadAllItems(scope),
  ]);
  const onHandOf = (id: string): number => usable(balances.of(id), first.date);
  const made = new Map(needs.made.map(({ ingredientId, quantity }) => [ingredientId, quantity]));
  const lacking = [
    ...items.filter(({ id }) => needs.lacking.includes(id)),
    ...dishes.filter(({ itemId }) => itemId === null),
  ];
  return {
    ...lessOnHand(book.batches, { raw: needs.raw, made }, onHandOf),
    dishes,
    onHandOf,
    withoutRecipe: [...new Set(lacking.map(({ name }) => name))],
  };
}

function dishView({
  itemId,
  name,
  portion,
  isWeighed,
  quantity,
  dispersion,
}: DishForecast): PrepView['dishes'][number] {
  const high = quantity + FOUR_IN_FIVE * Math.sqrt(dispersion * quantity + (DAY_DEVIATION * quantity) ** 2);
  const round = isWeighed ? toTenth : Math.round;
  return { menu_item_id: itemId, name, portion, quantity: round(quantity), high: round(high) };
}

export async function prepView(outlook: Outlook): Promise<PrepView> {
  const { date, closed, orders } = outlook.first;
  const [cooking, ingredients] = await Promise.all([cookingFor(outlook), findIngredients(outlook.scope)]);

  function stocked(id: string, needed: number): PrepView['ingredients'] {
    const ingredient = ingredients.get(id);
    if (!ingredient) return [];
    const [onHand, unit] = [cooking.onHandOf(id), shownUnit(ingredient)];
    const amount = (quantity: number): number => toAmount(ingredient, quantity, unit);
    const figures = { needed: amount(needed), on_hand: amount(onHand), short: amount(Math.max(0, needed - onHand)) };
    return [{ item_id: id, name: ingredient.name, unit, ...figures }];
  }

  return {
    history: historyView(outlook),
    date,
    closed,
    orders: Math.round(orders),
    dishes: cooking.dishes.map(dishView).filter(({ high }) => high > 0),
    batches: cooking.make.flatMap(({ recipe, needed, quantity }) =>
      stocked(recipe.id, needed).map((line) => ({
        ...line,
        batches: Math.ceil((10 * quantity) / recipe.yields.quantity) / 10,
      })),
    ),
    ingredients: [...cooking.raw]
      .flatMap(([id, needed]) => stocked(id, needed))
      .sort((a, b) => Number(b.short > 0) - Number(a.short > 0) || a.name.localeCompare(b.name)),
    without_recipe: cooking.withoutRecipe,
  };
}

function listed(raw: Needs): { ingredientId: string; quantity: number }[] {
  return [...raw].map(([ingredientId, quantity]) => ({ ingredientId, quantity }));
}

export async function needsAhead(outlook: Outlook): Promise<ReturnType<typeof listed>> {
  return listed((await cookingFor(outlook)).raw);
}

export async function purchaseView(outlook: Outlook): Promise<PurchaseView> {
  const { scope, outletId, today, first, days } = outlook;
  const { raw, withoutRecipe } = await cookingFor(outlook);
  const suggested = await suggestOrder(scope, outletId, listed(raw), today);
  return {
    history: historyView(outlook),
    from: first.date,
    to: (days.at(-1) ?? first).date,
    suppliers: suggested.map((group) => {
      const view = suggestedView(group);
      const uses = group.items.map(({ ingredient, position }) => toAmount(ingredient, position.extra));
      return { ...view, lines: view.lines.map((line, place) => ({ ...line, forecast_use: uses[place] ?? 0 })) };
    }),
    without_recipe: withoutRecipe,
  };
}
