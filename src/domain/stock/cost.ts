import { MAX_AMOUNT_MINOR } from '../money/codec.ts';
import { divide, ONE } from './units.ts';

/** A rate is a whole number of millionths of a minor unit for a gram, a millilitre or a piece. */
const SCALE = BigInt(ONE) * 1_000_000n;
export const MAX_RATE = 1e15;
/** The most that one ingredient at one outlet can be worth. */
export const MAX_VALUE_MINOR = 100 * MAX_AMOUNT_MINOR;

export interface Costed {
  quantity: number;
  /** Null until some of it has come in at a price. */
  rate: number | null;
}

/** What a quantity costs, rounded once. What has no cost yet is worth nothing. */
export function costOf(quantity: number, rate: number | null): number {
  return rate === null ? 0 : divide(BigInt(quantity) * BigInt(rate), SCALE);
}

/** The rate at which a quantity above zero costs this much. */
export function rateOf(costMinor: number, quantity: number): number {
  return divide(BigInt(costMinor) * SCALE, BigInt(quantity));
}

/** With nothing on hand, less than nothing, or no cost yet, there is nothing to average with and the new price stands. */
export function averageRate(held: Costed, quantity: number, costMinor: number): number {
  if (held.rate === null || held.quantity <= 0) return rateOf(costMinor, quantity);
  const worth = BigInt(held.quantity) * BigInt(held.rate) + BigInt(costMinor) * SCALE;
  return divide(worth, BigInt(held.quantity) + BigInt(quantity));
}

/** A delivery turned out dearer or cheaper. Only as much of it as can still be on hand moves the rate. */
export function correctedRate(held: Costed, delivered: number, differenceMinor: number): number {
  return Math.max(0, (held.rate ?? 0) + rateOf(differenceMinor, Math.max(held.quantity, delivered)));
}

/**
 * Stock leaves at what it came in for, as a return does, so the average moves back. It never passes a rate that the
 * ingredient has lately had: the last spoonful must not carry the whole difference.
 */
export function rateWithout(
  held: Costed,
  pastRates: readonly number[],
  quantity: number,
  costMinor: number,
): number | null {
  const { rate } = held;
  if (rate === null) return null;
  if (held.quantity <= quantity) return rateOf(costMinor, quantity) === rate ? (pastRates.at(-1) ?? rate) : rate;
  const average = averageRate(held, -quantity, -costMinor);
  return Math.min(Math.max(average, Math.min(rate, ...pastRates)), Math.max(rate, ...pastRates));
}
