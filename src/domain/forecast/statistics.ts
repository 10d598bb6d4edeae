import { DAY_MS } from '../durations.ts';
import { sumBy } from '../money/arithmetic.ts';

export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6] as const;

/** A normal variable is within this many deviations of its mean four times in five. */
export const FOUR_IN_FIVE = 1.2816;

export function dayNumber(date: string): number {
  return Math.round(Date.parse(date) / DAY_MS);
}

/** From 0, which is Monday. */
export function weekdayOf(day: number): number {
  return (((day + 3) % 7) + 7) % 7;
}

/** Interpolated, and 0 of nothing. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = (sorted.length - 1) * share;
  const [below = 0, above = 0] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function weightedMean<Item>(
  items: readonly Item[],
  value: (item: Item) => number,
  weight: (item: Item) => number = () => 1,
): number {
  const whole = sumBy(items, weight);
  return whole > 0 ? sumBy(items, (item) => value(item) * weight(item)) / whole : 0;
}

/** How far to believe each group's own mean: not at all when the groups differ no more than their noise would have them. */
export function credibilities(groups: readonly { mean: number; variance: number }[]): number[] {
  const centre = weightedMean(groups, ({ mean }) => mean);
  const scatter = sumBy(groups, ({ mean }) => (mean - centre) ** 2) / Math.max(1, groups.length - 1);
  const real = Math.max(0, scatter - weightedMean(groups, ({ variance }) => variance));
  return groups.map(({ variance }) => (real > 0 ? real / (real + variance) : 0));
}
