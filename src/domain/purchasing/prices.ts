import { scale, WHOLE_PPM } from '../money/arithmetic.ts';
import type { Measured } from '../stock/ingredient.ts';
import { unitSize } from '../stock/quantity.ts';
import { sizeOf } from '../stock/units.ts';

/** What one unit or pack costs. It keeps the pack's size as it was then, since a pack can be edited. */
export interface Price {
  unit: string;
  unitQuantity: number;
  priceMinor: number;
}

/** Vegetables move a little every day, so less than this is not news. */
export const RISE_WORTH_TELLING_PPM = 50_000;

export function amountAt(price: Pick<Price, 'unitQuantity' | 'priceMinor'>, quantity: number): number {
  return scale(price.priceMinor, quantity, price.unitQuantity);
}

/** The same price for a unit as it is now. A pack that the ingredient no longer has gives way to its own unit. */
export function priceIn(ingredient: Measured, price: Price, unit: string = price.unit): Price {
  const size = unitSize(ingredient, unit);
  const unitQuantity = size ?? sizeOf(ingredient.unit);
  return { unit: size === null ? ingredient.unit : unit, unitQuantity, priceMinor: amountAt(price, unitQuantity) };
}

/** How much dearer `now` is for the same quantity, whatever the packs. Null when that is not worth telling. */
export function risePpm(before: Omit<Price, 'unit'>, now: Omit<Price, 'unit'>): number | null {
  const was = BigInt(before.priceMinor) * BigInt(now.unitQuantity);
  const is = BigInt(now.priceMinor) * BigInt(before.unitQuantity);
  if (was === 0n) return null;
  const rise = Number(((is - was) * BigInt(WHOLE_PPM)) / was);
  return rise >= RISE_WORTH_TELLING_PPM ? rise : null;
}

export function riseText(ppm: number): string {
  return `${Math.round(ppm / 10_000)}%`;
}

/** An ingredient's latest price from one supplier, or from the market when that is null. */
export interface Offer extends Price {
  supplierId: string | null;
  ingredientId: string;
  /** When it was last delivered; null if it has only been listed. */
  boughtAt: string | null;
}

function cheaperFirst(one: Price, other: Price): number {
  return Number(
    BigInt(one.priceMinor) * BigInt(other.unitQuantity) - BigInt(other.priceMinor) * BigInt(one.unitQuantity),
  );
}

/** Of one ingredient's offers, the one last bought, or else the cheapest. */
export function usualOffer<One extends Offer>(offers: readonly One[]): One | undefined {
  return offers.toSorted(
    (one, other) => (other.boughtAt ?? '').localeCompare(one.boughtAt ?? '') || cheaperFirst(one, other),
  )[0];
}

/** What a new price is compared with: this supplier's last, or else what the ingredient usually costs. */
export function lastPrice<One extends Offer>(
  offers: readonly One[],
  supplierId: string | null,
  ingredientId: string,
): One | undefined {
  const own = offers.filter((offer) => offer.ingredientId === ingredientId);
  return own.find((offer) => offer.supplierId === supplierId) ?? usualOffer(own);
}
