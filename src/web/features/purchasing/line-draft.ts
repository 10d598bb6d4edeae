import { minorOf, toMajor, toMinor } from '../../../domain/money/codec.ts';
import { amountAt, type Price, priceIn } from '../../../domain/purchasing/prices.ts';
import { shownUnit, toAmount, toQuantity, unitSize } from '../../../domain/stock/quantity.ts';
import { dimensionOf, LARGE_UNITS, ONE, SMALL_UNITS, scaleQuantity, sizeOf } from '../../../domain/stock/units.ts';
import { amountText, type Reader } from '../../platform/form.ts';
import { newRow, type Row } from '../../platform/rows.ts';
import { readQuantity, type StockItem } from '../../platform/stock.ts';
import type { QuantityDraft } from '../../ui/stock/quantity-field.tsx';
import { priceOf } from './catalogue.ts';

export type LineDraft = Row<{
  ingredient: StockItem;
  quantity: QuantityDraft;
  price: string;
  /** Null unless it was typed in place of the price. */
  total: string | null;
  batch: string;
  expires_on: string;
  place_id: string;
  /** What the order is still waiting for, and at what price. */
  ordered?: { quantity: number; price: Price };
}>;

export interface Figures {
  quantity: number | undefined;
  price: Price | null;
  amountMinor: number | null;
}

export function minorText(minor: number): string {
  return amountText(toMajor(minor));
}

/** 500 g of what is kept in kilos is still priced by the kilo. */
export function priceUnit({
  ingredient,
  quantity,
}: Pick<LineDraft, 'ingredient' | 'quantity'>): Omit<Price, 'priceMinor'> {
  const dimension = dimensionOf(ingredient.unit);
  const unit =
    quantity.unit === SMALL_UNITS[dimension] && ingredient.unit === LARGE_UNITS[dimension]
      ? ingredient.unit
      : quantity.unit;
  return { unit, unitQuantity: unitSize(ingredient, unit) ?? sizeOf(ingredient.unit) };
}

/** As much as can be read of what is typed so far. */
export function figuresOf(line: LineDraft): Figures {
  const { quantity } = toQuantity(line.ingredient, line.quantity.amount, line.quantity.unit);
  const unit = priceUnit(line);
  if (line.total !== null) {
    const amountMinor = toMinor(line.total);
    const price =
      amountMinor !== null && quantity
        ? { ...unit, priceMinor: scaleQuantity(amountMinor, unit.unitQuantity, quantity) }
        : null;
    return { quantity, price, amountMinor };
  }
  const priceMinor = toMinor(line.price);
  const price = priceMinor === null ? null : { ...unit, priceMinor };
  return { quantity, price, amountMinor: price && quantity !== undefined ? amountAt(price, quantity) : null };
}

function priced(line: Pick<LineDraft, 'ingredient' | 'quantity'>, known: Price | null | undefined): string {
  return known?.priceMinor ? minorText(amountAt(known, priceUnit(line).unitQuantity)) : '';
}

export function newLine(ingredient: StockItem, known: Price | undefined, amount?: number): LineDraft {
  const unit = known ? priceIn(ingredient, known).unit : shownUnit(ingredient);
  const quantity = { unit, amount: amount === undefined ? '' : String(toAmount(ingredient, amount, unit)) };
  return newRow({
    ingredient,
    quantity,
    price: priced({ ingredient, quantity }, known),
    total: null,
    batch: '',
    expires_on: '',
    place_id: '',
  });
}

interface SavedLine {
  item_id: string;
  unit: string;
  unit_size: number;
  price: number;
  quantity: number;
  amount: number;
}

/** Nothing for a line whose ingredient is unknown. */
export function savedLine(
  ingredients: readonly StockItem[],
  saved: SavedLine,
  units: number = saved.quantity,
): LineDraft[] {
  const ingredient = ingredients.find(({ id }) => id === saved.item_id);
  if (!ingredient) return [];
  const price = priceOf(saved);
  const line = newLine(ingredient, price, scaleQuantity(price.unitQuantity, Math.round(units * ONE), ONE));
  const wasByTotal =
    units === saved.quantity && saved.amount > 0 && figuresOf(line).amountMinor !== minorOf(saved.amount);
  return [wasByTotal ? { ...line, total: amountText(saved.amount) } : line];
}

/** A change of unit carries the price along: ₹140 a litre becomes ₹2,100 a tin. */
export function withQuantity(line: LineDraft, quantity: QuantityDraft): Partial<LineDraft> {
  if (quantity.unit === line.quantity.unit) return { quantity };
  return { quantity, price: priced({ ...line, quantity }, figuresOf(line).price) };
}

/** Inside `readBody`. */
export function readLine(
  read: Reader,
  line: LineDraft,
  path: string,
): { item_id: string; quantity: number; unit: string; price?: number; amount?: number } {
  const { ingredient } = line;
  const { unit } = priceUnit(line);
  const typed = readQuantity(read, `${path}.quantity`, ingredient, line.quantity);
  const quantity = unit === line.quantity.unit ? typed : toAmount(ingredient, figuresOf(line).quantity ?? 0, unit);
  const goods = { item_id: ingredient.id, quantity, unit };
  if (line.total !== null) return { ...goods, amount: read.amount(`${path}.amount`, line.total) };
  return { ...goods, price: read.amount(`${path}.price`, line.price) };
}
