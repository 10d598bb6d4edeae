export const RECIPE_LIMITS = {
  lines: 100,
  /** A portion is at most this many of its dish. */
  times: 100,
  /** In millionths of a gram, millilitre or piece: 100 kg in a dish or option, and 100 tonnes in a batch. */
  dishQuantity: 100_000_000_000,
  batchQuantity: 100_000_000_000_000,
  /** Sub-recipes within sub-recipes. */
  depth: 10,
  formerNames: 10,
  formerPortions: 12,
} as const;

/** In millionths of a gram, millilitre or piece, by ingredient. */
export type Needs = Map<string, number>;

export interface RecipeLine {
  ingredientId: string;
  quantity: number;
  /** The unit or pack that it was typed in, and is shown in. */
  unit: string;
}

/** With neither `lines` nor `timesPpm`, it takes what its dish does. */
export interface PortionRecipe {
  id: string;
  /** A sold line has only its portion's name, and may come from a till that has not heard of a renaming. */
  name: string;
  formerNames: string[];
  lines?: RecipeLine[];
  timesPpm?: number;
  /** It has left the menu. */
  gone?: true;
}

interface Common {
  /** Of its menu item, its option, or the ingredient that it makes. */
  id: string;
  name: string;
  lines: RecipeLine[];
}

/** For one of a dish, or one kilogram of a dish that is weighed. A combo's is in addition to its parts'. */
export interface ItemRecipe extends Common {
  kind: 'item';
  notNeeded?: true;
  weighed?: true;
  portions: PortionRecipe[];
}

/** Without a quantity, all of it is left out. */
export type Removal = RecipeLine | { ingredientId: string };

export interface OptionRecipe extends Common {
  kind: 'option';
  notNeeded?: true;
  removes: Removal[];
}

/** A sub-recipe: its lines make so much of an ingredient. */
export interface BatchRecipe extends Common {
  kind: 'batch';
  yields: Omit<RecipeLine, 'ingredientId'>;
  /** Nobody records its batches and it has no stock: whatever uses it takes its ingredients. */
  madeAsSold?: true;
}

export type Recipe = ItemRecipe | OptionRecipe | BatchRecipe;

export interface RecipeBook {
  items: ReadonlyMap<string, ItemRecipe>;
  options: ReadonlyMap<string, OptionRecipe>;
  batches: ReadonlyMap<string, BatchRecipe>;
}

export function bookOf(recipes: Iterable<Recipe>): RecipeBook {
  const [items, options, batches] = [new Map(), new Map(), new Map()];
  for (const recipe of recipes) ({ item: items, option: options, batch: batches })[recipe.kind].set(recipe.id, recipe);
  return { items, options, batches };
}

export function ingredientIdsOf(recipe: Recipe): string[] {
  const ids = (lines: readonly Removal[]): string[] => lines.map(({ ingredientId }) => ingredientId);
  if (recipe.kind === 'batch') return [recipe.id, ...ids(recipe.lines)];
  if (recipe.kind === 'option') return ids([...recipe.lines, ...recipe.removes]);
  return ids([...recipe.lines, ...recipe.portions.flatMap(({ lines = [], gone }) => (gone ? [] : lines))]);
}

/** One that says nothing is not kept. */
export function isBlank(recipe: Recipe): boolean {
  if (recipe.lines.length > 0) return false;
  if (recipe.kind === 'batch') return true;
  if (recipe.notNeeded) return false;
  if (recipe.kind === 'option') return recipe.removes.length === 0;
  return recipe.portions.every(({ lines, timesPpm, gone }) => gone || (!lines && !timesPpm));
}
