import { type Measured, nameKey } from '../../../domain/stock/ingredient.ts';
import { toQuantity, unitSize, unitsOf } from '../../../domain/stock/quantity.ts';
import { dimensionOf, measureNamed, SMALL_UNITS, scaleQuantity } from '../../../domain/stock/units.ts';
import { type DecimalStyle, settleFigure } from '../../platform/files/figures.ts';
import { quoted } from '../../platform/files/table.ts';
import { RowFault } from './plan.ts';
import { type Amount, isContainer, measureBeforeContainer, splitAmount, splitPack } from './reading/written.ts';

/** Where a cell is, and how its file writes decimals. */
export interface Spot {
  decimal: DecimalStyle | undefined;
  row: number;
}

export interface Reading {
  quantity: number;
  /** One that the ingredient knows by this name. */
  unit: string;
}

export function amountIn(cell: string): Amount {
  const amount = splitAmount(cell);
  if (!amount) throw new RowFault(`${quoted(cell)} is not a quantity`);
  return amount;
}

/** The quantity in one of a unit, a pack, or a pack spelt out as "15 l tin". */
export function oneOf(ingredient: Measured, written: string, spot: Spot): Reading {
  const text = unitSize(ingredient, written) === null ? (measureBeforeContainer(written) ?? written) : written;
  const [size, measure] = [unitSize(ingredient, text), measureNamed(text)];
  if (size !== null) {
    if (measure && dimensionOf(measure) === dimensionOf(ingredient.unit)) return { quantity: size, unit: measure };
    const packs = ingredient.packs.filter(({ quantity }) => quantity === size);
    const pack = packs.find(({ name }) => nameKey(text).startsWith(nameKey(name))) ?? packs[0];
    return { quantity: size, unit: pack?.name ?? text };
  }
  // Not the "l 250 ml" of "1 l 250 ml", nor "tins 5 l", which may be sums.
  const pack = /^\d|\bof \d|\(\d/.test(text) ? splitPack(text) : null;
  if (pack && measureNamed(pack.size.unit) && (pack.name === '' || isContainer(pack.name))) {
    const reading = measureOut(ingredient, pack.size, ingredient.unit, spot);
    if (reading.quantity > 0) return reading;
  }
  const known = unitsOf(ingredient).join(', ');
  throw new RowFault(
    `Cannot convert ${quoted(text)} to ${ingredient.unit} for ${ingredient.name}. It is measured in: ${known}`,
  );
}

/** An amount's own unit comes before the row's. */
export function measureOut(ingredient: Measured, amount: Amount, rowUnit: string, spot: Spot): Reading {
  const { figure, over } = amount;
  const one = oneOf(ingredient, amount.unit || rowUnit, spot);
  const decimal = settleFigure(figure, spot.decimal, spot.row);
  if (figure.negative && Number(decimal) > 0) throw new RowFault(`The quantity of ${ingredient.name} is below zero`);
  const { name, unit } = ingredient;
  const counted = one.quantity === unitSize(ingredient, one.unit) ? one.unit : 'pack';
  const { quantity, fault } = toQuantity(
    { name, unit, packs: [{ name: counted, quantity: one.quantity }] },
    decimal,
    counted,
  );
  if (fault !== undefined) throw new RowFault(fault);
  return { quantity: scaleQuantity(quantity, 1, over), unit: one.unit };
}

/** The unit asked for if six decimals of it say the quantity exactly, and otherwise the smallest, which always does. */
export function exactly(ingredient: Measured, quantity: number, wanted: string): { amount: number; unit: string } {
  const size = unitSize(ingredient, wanted);
  const amount = size === null ? 0 : scaleQuantity(quantity, 1e6, size) / 1e6;
  if (toQuantity(ingredient, amount, wanted).quantity === quantity) return { amount, unit: wanted };
  return { amount: quantity / 1e6, unit: SMALL_UNITS[dimensionOf(ingredient.unit)] };
}

/** A fourth decimal keeps 1.125 from reading as a thousand and more. */
export function plainly(amount: number | string): string {
  return String(amount).replace(/^[1-9]\d{0,2}\.\d{3}$/, '$&0');
}

export function exactText(ingredient: Measured, quantity: number, wanted: string): string {
  const { amount, unit } = exactly(ingredient, quantity, wanted);
  return `${plainly(amount)} ${unit}`;
}

const DAYS_IN = { d: 1, w: 7, m: 30, y: 365 } as const;

/** "3", "15 days", "Net 30", "6 months". */
export function daysIn(cell: string): number | null {
  const [, count, period = 'd'] =
    /^(?:net ?)?(\d{1,4})(?:[.,]00?)? ?(d|days?|weeks?|wks?|months?|years?|yrs?)?\.?(?: credit)?$/i.exec(cell) ?? [];
  return count === undefined ? null : Number(count) * DAYS_IN[period.charAt(0).toLowerCase() as keyof typeof DAYS_IN];
}
