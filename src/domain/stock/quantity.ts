import { type Measured, nameKey, type Pack } from './ingredient.ts';
import {
  dimensionOf,
  LARGE_UNITS,
  MAX_QUANTITY,
  measureNamed,
  ONE,
  SMALL_UNITS,
  scaleQuantity,
  sizeOf,
} from './units.ts';

export type Converted = { quantity: number; fault?: undefined } | { quantity?: undefined; fault: string };

/** 0.25 or "0.25" becomes 250,000. Null for a negative number, more than six decimals, or anything else. */
export function toMillionths(amount: number | string): number | null {
  const [, whole = '', fraction = ''] = /^(\d{0,10})(?:\.(\d*))?$/.exec(String(amount).trim()) ?? [];
  const decimals = fraction.replace(/0+$/, '');
  if (whole + fraction === '' || decimals.length > 6) return null;
  const millionths = Number(whole + decimals.padEnd(6, '0'));
  return millionths > MAX_QUANTITY ? null : millionths;
}

export function pluralOf(unit: string): string {
  if (/[^a-z]$/i.test(unit) || /[^s]s$/i.test(unit) || (measureNamed(unit) && unit !== 'piece')) return unit;
  return /(ss|x|ch|sh)$/i.test(unit) ? `${unit}es` : `${unit}s`;
}

/** On a screen "4 l" reads as 41. */
export function unitLabel(unit: string): string {
  return unit === 'l' ? 'L' : unit;
}

function packNamed({ packs }: Measured, unit: string): Pack | undefined {
  const key = nameKey(unit);
  const measure = measureNamed(unit);
  return (
    packs.find(({ name }) => nameKey(name) === key) ??
    packs.find(({ name }) => nameKey(pluralOf(name)) === key || (measure !== null && measureNamed(name) === measure))
  );
}

/** The quantity in one of a unit or pack. Null when the ingredient cannot be measured in it. */
export function unitSize(ingredient: Measured, unit: string): number | null {
  const measure = measureNamed(unit);
  if (measure && dimensionOf(measure) === dimensionOf(ingredient.unit)) return sizeOf(measure);
  return packNamed(ingredient, unit)?.quantity ?? null;
}

/** What to offer in a list of units: its own first, the other of its kind, then its packs. */
export function unitsOf({ unit, packs }: Measured): string[] {
  const dimension = dimensionOf(unit);
  return [...new Set([unit, LARGE_UNITS[dimension], SMALL_UNITS[dimension], ...packs.map(({ name }) => name)])];
}

/** The one way from a decimal that somebody wrote to a quantity. */
export function toQuantity(ingredient: Measured, amount: number | string, unit: string = ingredient.unit): Converted {
  const { name } = ingredient;
  const size = unitSize(ingredient, unit);
  if (size === null) {
    const known = unitsOf(ingredient).join(', ');
    return { fault: `Cannot convert ${unit} to ${ingredient.unit} for ${name}. It is measured in: ${known}` };
  }
  const millionths = toMillionths(amount);
  if (millionths === null) {
    return { fault: `The quantity of ${name} must be a number from 0 to 1,000,000,000 with at most six decimals` };
  }
  const quantity = scaleQuantity(size, millionths, ONE);
  if (quantity > MAX_QUANTITY) return { fault: `${amount} ${unit} of ${name} is more than can be kept` };
  if (quantity === 0 && millionths > 0) return { fault: `${amount} ${unit} of ${name} is too little to record` };
  return { quantity };
}

function knownSize(ingredient: Measured, unit: string): number {
  const size = unitSize(ingredient, unit);
  if (size === null) throw new Error(`${ingredient.name} is not measured in ${unit}`);
  return size;
}

/** For the wire and for display only: a decimal of that unit, to six places. */
export function toAmount(ingredient: Measured, quantity: number, unit: string = ingredient.unit): number {
  return scaleQuantity(quantity, ONE, knownSize(ingredient, unit)) / ONE;
}

/** Undoes `toAmount`, for an amount that the server worked out. It may be negative. */
export function fromAmount(ingredient: Measured, amount: number, unit: string = ingredient.unit): number {
  return scaleQuantity(knownSize(ingredient, unit), Math.round(amount * ONE), ONE);
}

/** The unit that a person counts and prices it in. */
export function shownUnit({ unit, shownIn }: Measured): string {
  return shownIn ?? unit;
}

function readableUnit(ingredient: Measured, quantity: number): string {
  if (ingredient.shownIn) return ingredient.shownIn;
  if (quantity === 0) return ingredient.unit;
  const dimension = dimensionOf(ingredient.unit);
  return (Math.abs(quantity) < sizeOf(LARGE_UNITS[dimension]) ? SMALL_UNITS : LARGE_UNITS)[dimension];
}

/** "2.5 kg", "250 g", "12 pegs". Without a unit, it takes the pack that it is shown in or whichever reads best. */
export function formatQuantity(ingredient: Measured, quantity: number, unit?: string): string {
  const chosen = unit ?? readableUnit(ingredient, quantity);
  const amount = Math.abs(toAmount(ingredient, quantity, chosen));
  const places = amount < 0.01 ? 6 : ingredient.packs.some(({ name }) => name === chosen) ? 2 : 3;
  const shown = Number(amount.toFixed(places));
  return `${quantity < 0 ? '−' : ''}${shown} ${shown === 1 ? unitLabel(chosen) : pluralOf(unitLabel(chosen))}`;
}
