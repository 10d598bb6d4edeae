import { sumBy } from '../money/arithmetic.ts';
import { quantile } from './statistics.ts';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
/** A weekday's own hours count for half once it has this many orders. */
const ORDERS_FOR_HALF = 30;
/** Of past hours, the share that were no busier for each person than the usual pace. */
const PACE_SHARE = 0.8;
const LEAST_HOURS_FOR_PACE = 20;
/** An hour with less than this needs nobody. */
const SOME_ORDERS = 0.5;

export const STAFFING_HINTS = ['short', 'spare'] as const;

export interface HourSold {
  weekday: number;
  hour: number;
  orders: number;
}

export interface HourPlan {
  hour: number;
  orders: number;
  /** Half an hour's work counts as half a person. */
  people: number;
}

/** Each hour's share of a weekday's orders, from midnight. All 0 when no order has a time. */
export function hourShares(sold: readonly HourSold[], weekday: number): number[] {
  const count = (some: readonly HourSold[]): number => sumBy(some, ({ orders }) => orders);
  const own = sold.filter((one) => one.weekday === weekday);
  return HOURS.map((hour) => {
    const at = (some: readonly HourSold[]): number => count(some.filter((one) => one.hour === hour));
    return (at(own) + (ORDERS_FOR_HALF * at(sold)) / (count(sold) || 1)) / (count(own) + ORDERS_FOR_HALF);
  });
}

/** A shift that ends no later than it starts runs past midnight. Times are `HH:MM`. */
export function peopleByHour(shifts: readonly { startTime: string; endTime: string }[]): number[] {
  const hoursOf = (time: string): number => Number(time.slice(0, 2)) + Number(time.slice(3, 5)) / 60;
  return HOURS.map((hour) =>
    sumBy(shifts, ({ startTime, endTime }) => {
      const [start, end] = [hoursOf(startTime), hoursOf(endTime) + (endTime <= startTime ? 24 : 0)];
      return sumBy([hour, hour + 24], (from) => Math.max(0, Math.min(end, from + 1) - Math.max(start, from)));
    }),
  );
}

/** Orders for each person in an hour, as this outlet has staffed its busier hours. */
export function usualPace(past: readonly HourPlan[]): number | null {
  const paces = past
    .filter(({ orders, people }) => people >= 1 && orders >= SOME_ORDERS)
    .map(({ orders, people }) => orders / people);
  return paces.length < LEAST_HOURS_FOR_PACE ? null : quantile(paces, PACE_SHARE);
}

export function staffingHint(
  { orders, people }: HourPlan,
  pace: number | null,
): { needed: number | null; hint: (typeof STAFFING_HINTS)[number] | null } {
  if (orders < SOME_ORDERS) return { needed: pace === null ? null : 0, hint: null };
  if (pace === null) return { needed: null, hint: people === 0 ? 'short' : null };
  const needed = Math.max(1, Math.round(orders / pace));
  return { needed, hint: needed - people >= 1 ? 'short' : people - needed >= 2 ? 'spare' : null };
}
