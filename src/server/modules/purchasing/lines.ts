import type { z } from 'zod';
import { MAX_AMOUNT_MINOR, toMajor } from '../../../domain/money/codec.ts';
import type { PurchaseLine } from '../../../domain/purchasing/documents.ts';
import { amountAt, type Price, priceIn } from '../../../domain/purchasing/prices.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { unitSize, unitsOf } from '../../../domain/stock/quantity.ts';
import { dimensionOf, LARGE_UNITS, ONE, SMALL_UNITS, scaleQuantity, sizeOf } from '../../../domain/stock/units.ts';
import type { lineFields, lineInput } from '../../../protocol/purchasing-fields.ts';
import { badInput, clash } from '../../platform/http/refusal.ts';
import { ingredientAmong, quantityOf } from '../stock/ingredients.ts';

export type LineInput = z.output<typeof lineInput>;
export type LineView = z.output<z.ZodObject<typeof lineFields>>;

export function activeIngredient(found: ReadonlyMap<string, Ingredient>, id: string, field: string): Ingredient {
  const ingredient = ingredientAmong(found, id, field);
  if (ingredient.archived)
    throw clash(field, 'ingredient_archived', `${ingredient.name} is archived. Restore it first`);
  return ingredient;
}

/** Spelt as the ingredient has it, so that "Kgs" is kept as kg. */
export function unitOf(ingredient: Ingredient, typed: string | undefined, field: string): Omit<Price, 'priceMinor'> {
  const given = typed ?? ingredient.unit;
  const unitQuantity = quantityOf(ingredient, 1, given, field);
  const known = unitsOf(ingredient);
  const unit = known.includes(given) ? given : known.find((one) => unitSize(ingredient, one) === unitQuantity);
  return { unit: unit ?? given, unitQuantity };
}

export function checkedAmount(minor: number, name: string, field: string): number {
  if (minor <= MAX_AMOUNT_MINOR) return minor;
  throw badInput(field, `${name} would come to more than ${toMajor(MAX_AMOUNT_MINOR)}. Check its quantity and price`);
}

/** A price and a line's amount, from whichever of the two was typed. */
export function charged(
  line: Pick<PurchaseLine, 'name' | 'quantity' | 'unitQuantity'>,
  typed: { price?: number; amount?: number },
  path: string,
): { priceMinor: number; amountMinor: number } | null {
  const { name, quantity, unitQuantity } = line;
  if (typed.amount !== undefined) {
    if (typed.price !== undefined) throw badInput(`${path}.amount`, `Give a price or an amount for ${name}, not both`);
    const priceMinor = checkedAmount(scaleQuantity(typed.amount, unitQuantity, quantity), name, `${path}.amount`);
    return { priceMinor, amountMinor: typed.amount };
  }
  if (typed.price === undefined) return null;
  const amountMinor = amountAt({ unitQuantity, priceMinor: typed.price }, quantity);
  return { priceMinor: typed.price, amountMinor: checkedAmount(amountMinor, name, `${path}.price`) };
}

/** ₹45 a kilo is no whole number of paise a gram, so such a line is kept in kilos. */
function unitToPriceIn(
  ingredient: Ingredient,
  typed: Omit<Price, 'priceMinor'>,
  basis: Omit<Price, 'unit'>,
): Omit<Price, 'priceMinor'> {
  const isExact = (BigInt(basis.priceMinor) * BigInt(typed.unitQuantity)) % BigInt(basis.unitQuantity) === 0n;
  const dimension = dimensionOf(ingredient.unit);
  if (isExact || typed.unit !== SMALL_UNITS[dimension]) return typed;
  return { unit: LARGE_UNITS[dimension], unitQuantity: sizeOf(LARGE_UNITS[dimension]) };
}

/** With no price typed it takes the one that is known. The amount is null when there is neither. */
export function readLine(
  ingredient: Ingredient,
  input: LineInput & { amount?: number },
  known: Price | undefined,
  path: string,
): { line: PurchaseLine; amountMinor: number | null } {
  const typed = unitOf(ingredient, input.unit, `${path}.unit`);
  const quantity = quantityOf(ingredient, input.quantity, typed.unit, `${path}.quantity`);
  const basis = input.amount === undefined ? known : { priceMinor: input.amount, unitQuantity: quantity };
  const unit = input.price === undefined && basis ? unitToPriceIn(ingredient, typed, basis) : typed;
  const line = { ingredientId: ingredient.id, name: ingredient.name, ...unit, quantity };
  const usual = { price: known && priceIn(ingredient, known, unit.unit).priceMinor };
  const charge = charged(line, input, path) ?? charged(line, usual, path);
  return { line: { ...line, priceMinor: charge?.priceMinor ?? 0 }, amountMinor: charge?.amountMinor ?? null };
}

/** A quantity as a decimal of a line's unit. */
export function inUnits({ unitQuantity }: Pick<Price, 'unitQuantity'>, quantity: number): number {
  return scaleQuantity(quantity, ONE, unitQuantity) / ONE;
}

export function lineView(line: PurchaseLine, amountMinor: number = amountAt(line, line.quantity)): LineView {
  return {
    item_id: line.ingredientId,
    name: line.name,
    unit: line.unit,
    unit_size: line.unitQuantity / ONE,
    quantity: inUnits(line, line.quantity),
    price: toMajor(line.priceMinor),
    amount: toMajor(amountMinor),
  };
}
