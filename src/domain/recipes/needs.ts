import type { MenuItem } from '../menu/menu.ts';
import { scale, WHOLE_PPM } from '../money/arithmetic.ts';
import type { NewLine } from '../order/order.ts';
import { portionCalled } from './portions.ts';
import type { ItemRecipe, Needs, PortionRecipe, RecipeBook, RecipeLine } from './recipe.ts';

const GRAMS_PER_KG = 1_000;

/** Something sold that has no recipe, and how many of it are in one unit of the line. */
export interface Gap {
  kind: 'item' | 'option';
  id: string;
  /** Empty for an option, and for a dish in one size. */
  portionName: string;
  name: string;
  perUnit: number;
}

export function addNeeds(total: Needs, more: Iterable<readonly [string, number]>, times = 1, per = 1): Needs {
  for (const [id, quantity] of more) total.set(id, (total.get(id) ?? 0) + scale(quantity, times, per));
  return total;
}

export function needsIn(lines: readonly RecipeLine[], times = 1, per = 1): Needs {
  const pairs = lines.map(({ ingredientId, quantity }) => [ingredientId, quantity] as const);
  return addNeeds(new Map(), pairs, times, per);
}

/** Null when it has no recipe, and empty when it needs none. */
export function portionNeeds(recipe: ItemRecipe | undefined, portion: PortionRecipe | undefined): Needs | null {
  if (!recipe) return null;
  if (recipe.notNeeded) return new Map();
  if (portion?.lines) return needsIn(portion.lines);
  return recipe.lines.length > 0 ? needsIn(recipe.lines, portion?.timesPpm ?? WHOLE_PPM, WHOLE_PPM) : null;
}

export function ownNeeds(book: RecipeBook, itemId: string, portionId: string): Needs | null {
  const recipe = book.items.get(itemId);
  return portionNeeds(
    recipe,
    recipe?.portions.find(({ id }) => id === portionId),
  );
}

/** `lacking` is the items in it that have no recipe. */
export interface DishNeeds {
  needs: Needs;
  lacking: MenuItem[];
}

export function partsNeeds(book: RecipeBook, menu: ReadonlyMap<string, MenuItem>, item: MenuItem): DishNeeds {
  const found: DishNeeds = { needs: new Map(), lacking: [] };
  for (const part of item.combo) {
    const dish = menu.get(part.itemId);
    if (!dish) continue;
    const inPart = ownNeeds(book, dish.id, part.portionId ?? dish.portions[0].id);
    if (inPart) addNeeds(found.needs, inPart, part.quantity);
    else found.lacking.push(dish);
  }
  return found;
}

/** One of a portion, as the menu has it today. */
export function dishNeeds(
  book: RecipeBook,
  menu: ReadonlyMap<string, MenuItem>,
  item: MenuItem,
  portionId: string,
): DishNeeds {
  const own = ownNeeds(book, item.id, portionId);
  if (item.combo.length === 0) return { needs: own ?? new Map(), lacking: own ? [] : [item] };
  const { needs, lacking } = partsNeeds(book, menu, item);
  return { needs: addNeeds(needs, own ?? []), lacking };
}

/** A weighed line's portion name ends in its weight and rate. */
function soldPortionName({ portionName, grams }: NewLine): string {
  return grams ? portionName.replace(/(^|, )[\d.]+ k?g at .+\/kg$/, '') : portionName;
}

/** What one unit of a sold line takes, from the line alone, since the menu may have changed since it was priced. */
export function lineNeeds(book: RecipeBook, line: NewLine): { needs: Needs; gaps: Gap[] } {
  const needs: Needs = new Map();
  const gaps: Gap[] = [];
  const isCombo = line.dishes.some(({ menuItemId }) => menuItemId !== undefined);

  const recipe = book.items.get(line.menuItemId);
  const portionName = soldPortionName(line);
  const own = portionNeeds(recipe, recipe && portionCalled(recipe, (name) => name === portionName));
  if (own) addNeeds(needs, own, line.grams ?? GRAMS_PER_KG, GRAMS_PER_KG);
  else if (!isCombo) gaps.push({ kind: 'item', id: line.menuItemId, portionName, name: line.name, perUnit: 1 });

  for (const { menuItemId: id, name, perUnit } of line.dishes) {
    if (id === undefined) continue;
    const part = book.items.get(id);
    const portion =
      part && portionCalled(part, (size) => (size === '' ? name === part.name : name.endsWith(` (${size})`)));
    const inPart = portionNeeds(part, portion);
    if (inPart) addNeeds(needs, inPart, perUnit);
    else gaps.push({ kind: 'item', id, portionName: portion?.name ?? '', name, perUnit });
  }

  // What an option takes away comes out of the dish, and never out of what another option adds.
  const options = line.options.flatMap(({ id }) => book.options.get(id) ?? []);
  for (const removal of options.flatMap(({ removes }) => removes)) {
    const left = 'quantity' in removal ? (needs.get(removal.ingredientId) ?? 0) - removal.quantity : 0;
    needs.set(removal.ingredientId, Math.max(left, 0));
  }
  for (const option of options) addNeeds(needs, needsIn(option.lines));
  for (const { id, name } of line.options) {
    if (!book.options.has(id)) gaps.push({ kind: 'option', id, portionName: '', name, perUnit: 1 });
  }
  return { needs: new Map([...needs].filter(([, quantity]) => quantity > 0)), gaps };
}
