import { scale, WHOLE_PPM } from '../money/arithmetic.ts';
import { toPercent } from '../money/codec.ts';
import { formatMoney } from '../money/currency.ts';
import type { Days } from './period.ts';
import { type BillingCurrency, type Cycle, MONTHS_IN } from './plans.ts';

/** What comes off each month. */
export type Offer = { percentPpm: number } | { amountMinor: number; currency: BillingCurrency };

/** A redeemed code. It is counted in months and not invoices, so a month's offer is never a year's on a yearly plan. */
export interface Promo {
  code: string;
  offer: Offer;
  /** Null for ever. */
  monthsLeft: number | null;
}

/** The part of a promo that one period took. */
export interface Discount {
  code: string;
  offer: Offer;
  months: number;
}

export function appliesIn(offer: Offer, currency: BillingCurrency): boolean {
  return !('currency' in offer) || offer.currency === currency;
}

/** "20% off for 3 months". */
export function describeOffer(offer: Offer, months: number | null): string {
  const off =
    'percentPpm' in offer
      ? `${toPercent(offer.percentPpm)}% off`
      : `${formatMoney(offer.amountMinor, offer.currency)} off${months === 1 ? '' : ' a month'}`;
  return months === null ? off : `${off} for ${months} ${months === 1 ? 'month' : 'months'}`;
}

/** A new period's discount, and what remains of the promo. */
export function drawOn(
  promo: Promo | null,
  cycle: Cycle,
  currency: BillingCurrency,
): { discount: Discount | null; promo: Promo | null } {
  if (!promo || !appliesIn(promo.offer, currency)) return { discount: null, promo };
  const { code, offer, monthsLeft } = promo;
  const months = Math.min(monthsLeft ?? MONTHS_IN[cycle], MONTHS_IN[cycle]);
  const discount = { code, offer, months };
  if (monthsLeft === null) return { discount, promo };
  return { discount, promo: monthsLeft > months ? { ...promo, monthsLeft: monthsLeft - months } : null };
}

/** A period that is cut short hands back the whole months that it did not use. */
export function handBack(promo: Promo | null, discount: Discount | null, days: Days): Promo | null {
  const months = discount ? Math.floor((discount.months * days.left) / days.of) : 0;
  if (!discount || months === 0) return promo;
  if (!promo) return { code: discount.code, offer: discount.offer, monthsLeft: months };
  if (promo.code !== discount.code || promo.monthsLeft === null) return promo;
  return { ...promo, monthsLeft: promo.monthsLeft + months };
}

/** What comes off `grossMinor`, which is the price of those days. */
export function discountMinor(discount: Discount | null, cycle: Cycle, days: Days, grossMinor: number): number {
  if (!discount) return 0;
  const { offer, months } = discount;
  if ('percentPpm' in offer) return scale(grossMinor, offer.percentPpm * months, WHOLE_PPM * MONTHS_IN[cycle]);
  const priceOfThoseMonths = scale(grossMinor, months, MONTHS_IN[cycle]);
  return Math.min(priceOfThoseMonths, scale(offer.amountMinor * months, days.left, days.of));
}
