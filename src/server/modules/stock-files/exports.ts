import { WHOLE_PPM } from '../../../domain/money/arithmetic.ts';
import type { Recipe, Removal } from '../../../domain/recipes/recipe.ts';
import type { Balance } from '../../../domain/stock/balance.ts';
import { changeBatches, firstOf } from '../../../domain/stock/batches.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { unitSize } from '../../../domain/stock/quantity.ts';
import { ONE } from '../../../domain/stock/units.ts';
import type { StockField, StockFileKind } from '../../../domain/stock-files/fields.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadMenu } from '../menu/queries.ts';
import { allSuppliers } from '../purchasing/suppliers.ts';
import { loadBook } from '../recipes/book.ts';
import { balancesOf } from '../stock/balances.ts';
import { findIngredients, ingredientAmong } from '../stock/ingredients.ts';
import { placesOf } from '../stock/places.ts';
import { recipeOf } from './import-recipes.ts';
import { packsText } from './ingredient-row.ts';
import { keyOf } from './plan.ts';
import { exactly, exactText } from './quantities.ts';
import { EFFECT_LABELS, namesakesOf, type Subject, subjectsOf, TYPE_LABELS } from './recipe-subjects.ts';

export type ExportRow = Partial<Record<StockField, string | number | null>>;
type Exporter = (scope: Scope, outletId: string, isTemplate: boolean) => Promise<ExportRow[]>;

const SAMPLE_INGREDIENTS: ExportRow[] = [
  { ingredient: 'Paneer', category: 'Dairy', unit: 'kg', shelf_life: 3, par: 10, reorder_at: 4, place: 'Cold room' },
  { ingredient: 'Sunflower oil', category: 'Dry goods', unit: 'l', packs: 'tin = 15 l', par: '3 tins' },
  { ingredient: 'Whisky', category: 'Bar', unit: 'ml', packs: 'bottle = 750 ml; peg = 30 ml', shown_in: 'peg' },
];
const SAMPLE_SUPPLIERS: ExportRow[] = [
  { supplier: 'Sample Dairy', email: 'orders@example.com', address: '1 Sample Street', terms: 15 },
];

async function stockOf(
  scope: Scope,
  outletId: string,
): Promise<{ ingredient: Ingredient; held: Balance; placeName(id: string): string }[]> {
  const [all, balances, places] = await Promise.all([
    findIngredients(scope),
    balancesOf(scope, outletId),
    placesOf(scope, outletId),
  ]);
  const placeName = (id: string): string => places.find((place) => place.id === id)?.name ?? '';
  return [...all.values()]
    .filter(({ archived }) => !archived)
    .map((ingredient) => ({ ingredient, held: balances.of(ingredient.id), placeName }));
}

const ingredients: Exporter = async (scope, outletId, isTemplate) => {
  if (isTemplate) return SAMPLE_INGREDIENTS;
  return (await stockOf(scope, outletId)).map(({ ingredient, held, placeName }) => {
    const { name, category, unit, shownIn, shelfLifeDays } = ingredient;
    const level = (quantity: number | null): string | number | null => {
      if (quantity === null) return null;
      const exact = exactly(ingredient, quantity, unit);
      return exact.unit === unit ? exact.amount : exactText(ingredient, quantity, unit);
    };
    const levels = { par: level(held.par), reorder_at: level(held.reorderAt), place: placeName(held.homePlaceId) };
    return {
      ingredient: name,
      category,
      unit,
      packs: packsText(ingredient),
      shown_in: shownIn,
      shelf_life: shelfLifeDays,
      ...levels,
    };
  });
};

/** The ledger does not say which batch is in which place, so they are dealt out in turn. */
function lotsOf(held: Balance): { placeId: string; quantity: number; batch?: string; expiry?: string }[] {
  const places = Object.entries(held.places);
  const shelves = places.some(([, quantity]) => quantity < 0) ? [[held.homePlaceId, held.quantity] as const] : places;
  let batches = held.batches;
  return shelves.flatMap(([placeId, total]) => {
    const dated = firstOf(batches, total);
    batches = changeBatches(
      batches,
      dated.map((batch) => ({ ...batch, quantity: -batch.quantity })),
    );
    const undated = dated.reduce((left, { quantity }) => left - quantity, total);
    const lots = dated.map(({ quantity, code, expiresOn }) => ({ placeId, quantity, batch: code, expiry: expiresOn }));
    return undated > 0 ? [...lots, { placeId, quantity: undated }] : lots;
  });
}

const openingStock: Exporter = async (scope, outletId, isTemplate) =>
  (await stockOf(scope, outletId)).flatMap(({ ingredient, held, placeName }): ExportRow[] => {
    const { name, unit } = ingredient;
    if (isTemplate) return [{ ingredient: name, unit, place: placeName(held.homePlaceId) }];
    const size = (unitSize(ingredient, unit) ?? ONE) / ONE;
    const common = { ingredient: name, unit, unit_cost: held.rate ? (held.rate * size) / (100 * ONE) : null };
    if (held.quantity <= 0) return [{ ...common, quantity: 0 }];
    return lotsOf(held).map(({ placeId, quantity, ...batch }) => {
      const exact = exactly(ingredient, quantity, unit);
      const written = exact.unit === unit ? exact.amount : exactText(ingredient, quantity, unit);
      return { ...common, ...batch, quantity: written, place: placeName(placeId) };
    });
  });

function recipeRows(recipe: Recipe, { portions }: Subject, all: ReadonlyMap<string, Ingredient>): ExportRow[] {
  const row = (line: Removal): ExportRow => {
    const ingredient = ingredientAmong(all, line.ingredientId);
    const exact = 'quantity' in line ? exactly(ingredient, line.quantity, line.unit) : undefined;
    return { ingredient: ingredient.name, quantity: exact?.amount, unit: exact?.unit };
  };
  const own = recipe.lines.map(row);
  if (recipe.kind === 'batch') {
    const yields = exactText(ingredientAmong(all, recipe.id), recipe.yields.quantity, recipe.yields.unit);
    return own.map((line) => ({ ...line, yield: yields }));
  }
  if (recipe.notNeeded) return [{ effect: EFFECT_LABELS.not_needed }];
  if (recipe.kind === 'option')
    return [...own, ...recipe.removes.map((line) => ({ ...row(line), effect: EFFECT_LABELS.removes }))];
  const ofPortions = portions.flatMap(({ id, name: portion }): ExportRow[] => {
    const { lines = [], timesPpm } = recipe.portions.find((one) => one.id === id) ?? {};
    return timesPpm ? [{ portion, times: timesPpm / WHOLE_PPM }] : lines.map((line) => ({ ...row(line), portion }));
  });
  return [...own, ...ofPortions];
}

const recipes: Exporter = async (scope, _outletId, isTemplate) => {
  const [menu, all, book] = await Promise.all([loadMenu(scope), findIngredients(scope), loadBook(scope)]);
  const subjects = subjectsOf(
    menu,
    [...book.batches.keys()].flatMap((id) => all.get(id) ?? []),
  );
  const namesakes = namesakesOf(subjects);
  return subjects.flatMap((subject): ExportRow[] => {
    const { kind, id, name, category } = subject;
    const isTwin = namesakes(name).some(
      (other) => other !== subject && other.kind === kind && keyOf(other.category) === keyOf(category),
    );
    const common = { dish: name, type: TYPE_LABELS[kind], category, id: isTwin ? id : null };
    const recipe = recipeOf(book, subject);
    if (isTemplate) return recipe ? [] : [common];
    return recipe ? recipeRows(recipe, subject, all).map((row) => ({ ...common, ...row })) : [];
  });
};

const suppliers: Exporter = async (scope, _outletId, isTemplate) => {
  if (isTemplate) return SAMPLE_SUPPLIERS;
  const active = (await allSuppliers(scope)).filter(({ archived_at }) => archived_at === null);
  return active.map(({ name, contact, phone, email, gstin, address, terms_days, note }) => ({
    supplier: name,
    contact,
    phone,
    email,
    gstin,
    address,
    terms: terms_days,
    note,
  }));
};

export const EXPORTERS: Record<StockFileKind, Exporter> = {
  ingredients,
  'opening-stock': openingStock,
  recipes,
  suppliers,
};
