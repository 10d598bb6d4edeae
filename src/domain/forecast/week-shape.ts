import { sumBy } from '../money/arithmetic.ts';
import type { Reading } from './level.ts';
import { clamp, credibilities, median, WEEKDAYS, weekdayOf, weightedMean } from './statistics.ts';

/** Readings either side that make a day's surroundings. */
const REACH = 7;
const HALF_LIFE_READINGS = 84;
const CLIP_DEVIATIONS = 2.5;
/** Stands in for what a few days cannot show. */
const USUAL_NOISE = { deviation: 0.15, readings: 2 };
const MEDIAN_TO_DEVIATION = 1.4826;

export interface WeekShape {
  /** What a day's weekday adds to the logarithm. */
  of(day: number): number;
  /** The variance of an ordinary day about the level and the shape. */
  noise: number;
}

/** The median about a place, which a step passes through and a freak day does not. */
export function surroundings(values: readonly number[], place: number): number {
  // Sorted by insertion, since this runs for every day of every fit and a library sort was most of a forecast's time.
  const near = values.slice(Math.max(0, place - REACH), place + REACH + 1);
  for (let next = 1; next < near.length; next++) {
    const value = near[next] as number;
    let at = next;
    for (; at > 0 && (near[at - 1] as number) > value; at--) near[at] = near[at - 1] as number;
    near[at] = value;
  }
  return ((near[(near.length - 1) >> 1] ?? 0) + (near[near.length >> 1] ?? 0)) / 2;
}

/** Each weekday against the mean of the week about it. A median there would jump between a six-day week's two middles. */
function roughShape(readings: readonly Reading[]): number[] {
  const byWeekday = WEEKDAYS.map((): number[] => []);
  for (const [place, { day, value }] of readings.entries()) {
    const week = readings.slice(Math.max(0, place - 3), place + 4).filter((other) => Math.abs(other.day - day) <= 3);
    byWeekday[weekdayOf(day)]?.push(value - sumBy(week, (other) => other.value) / week.length);
  }
  return byWeekday.map(median);
}

/** Each reading less its surroundings, which are judged with the shape so far taken out. */
function departures(readings: readonly Reading[], shape: readonly number[]): { value: number; weight: number }[][] {
  const flat = readings.map(({ day, value }) => value - (shape[weekdayOf(day)] ?? 0));
  const byWeekday = WEEKDAYS.map((): { value: number; weight: number }[] => []);
  for (const [place, { day, value }] of readings.entries()) {
    const weight = Math.exp((Math.LN2 * (place - readings.length)) / HALF_LIFE_READINGS);
    byWeekday[weekdayOf(day)]?.push({ value: value - surroundings(flat, place), weight });
  }
  return byWeekday;
}

/** From how each week's change differs from the day before's, which no shape, trend or single step disturbs. */
function noiseOf(readings: readonly Reading[]): number {
  const latest = new Map<number, number>();
  const changes = readings.flatMap(({ day, value }) => {
    const before = latest.get(weekdayOf(day));
    latest.set(weekdayOf(day), value);
    return before === undefined ? [] : [value - before];
  });
  const jumps = changes.slice(1).map((change, place) => Math.abs(change - (changes[place] ?? 0)));
  const seen = ((MEDIAN_TO_DEVIATION * median(jumps)) / 2) ** 2;
  const usual = USUAL_NOISE.deviation ** 2;
  return (seen * jumps.length + usual * USUAL_NOISE.readings) / (jumps.length + USUAL_NOISE.readings);
}

export function weekShape(readings: readonly Reading[]): WeekShape {
  const noise = noiseOf(readings);
  const reach = CLIP_DEVIATIONS * Math.sqrt(noise);
  const seen = departures(readings, roughShape(readings)).flatMap((days, weekday) => {
    if (days.length === 0) return [];
    const middle = median(days.map(({ value }) => value));
    const mean = weightedMean(
      days,
      ({ value }) => clamp(value, middle - reach, middle + reach),
      ({ weight }) => weight,
    );
    const variance = (noise * sumBy(days, ({ weight }) => weight ** 2)) / sumBy(days, ({ weight }) => weight) ** 2;
    return [{ weekday, mean, variance }];
  });
  const centre = weightedMean(seen, ({ mean }) => mean);
  const trust = credibilities(seen);
  const shape = new Map(seen.map(({ weekday, mean }, place) => [weekday, (mean - centre) * (trust[place] ?? 0)]));
  return { of: (day) => shape.get(weekdayOf(day)) ?? 0, noise };
}
