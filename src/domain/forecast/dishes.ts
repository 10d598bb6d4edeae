import { groupBy } from '../floor/group-by.ts';
import { sumBy } from '../money/arithmetic.ts';
import { credibilities, dayNumber, weekdayOf, weightedMean } from './statistics.ts';
import type { TradingDay } from './terms.ts';

/** Trading days that the mix of dishes is learnt from. */
export const MIX_DAYS = 56;
const HALF_LIFE_DAYS = 14;
/** A dish that has not sold for this many trading days is taken to be off. */
const GONE_AFTER_DAYS = 28;
/** A day is a freak beyond so many times the next best of its weekday, and so many units more. */
const FREAK = { times: 2.5, units: 5 };

interface Sold {
  weekday: number;
  orders: number;
  units: number;
  weight: number;
}

export interface DishRate {
  /** Units for each order. */
  on(date: string): number;
  /** A day's variance over its mean: 1 when guests each take one, by chance. */
  dispersion: number;
}

function rateOf(days: readonly Sold[]): number {
  return weightedMean(
    days,
    ({ units, orders }) => units / orders,
    ({ orders, weight }) => orders * weight,
  );
}

/** Judged within a weekday, so that Sunday's biryani is no freak. */
function tamed(days: readonly Sold[]): Sold[] {
  const [best, next] = days.toSorted((a, b) => b.units / b.orders - a.units / a.orders);
  if (!best || !next) return [...days];
  const usual = (next.units / next.orders) * best.orders;
  return days.map((day) =>
    day === best && best.units > FREAK.times * usual + FREAK.units ? { ...day, units: usual } : day,
  );
}

/** `days` are in order, and `unitsOn` is by date. A new dish counts from its first sale. */
export function dishRate(days: readonly TradingDay[], unitsOn: ReadonlyMap<string, number>): DishRate | null {
  const hasSold = ({ date }: TradingDay): boolean => (unitsOn.get(date) ?? 0) > 0;
  if (!days.slice(-GONE_AFTER_DAYS).some(hasSold)) return null;
  const first = days.findIndex(hasSold);
  // One that sold in the first week was most likely on the menu before it.
  const sold = days.slice(first < 7 ? 0 : first).map(({ date, orders }, place, all) => ({
    weekday: weekdayOf(dayNumber(date)),
    orders,
    units: Math.max(0, unitsOn.get(date) ?? 0),
    weight: 0.5 ** ((all.length - place) / HALF_LIFE_DAYS),
  }));
  const weekdays = [...groupBy(sold, ({ weekday }) => weekday)].map(([weekday, own]) => {
    const kept = tamed(own);
    return { weekday, kept, mean: rateOf(kept) };
  });
  const all = weekdays.flatMap(({ kept }) => kept);
  const overall = rateOf(all);
  const scatter = sumBy(weekdays, ({ kept, mean }) => sumBy(kept, ({ units, orders }) => (units - mean * orders) ** 2));
  const spare = all.length - weekdays.length;
  const daily = weightedMean(all, ({ units }) => units);
  const dispersion = spare >= 7 && daily > 0 ? scatter / spare / daily : 1;
  const trust = credibilities(
    weekdays.map(({ kept, mean }) => ({
      mean,
      variance:
        (dispersion * overall * sumBy(kept, ({ orders, weight }) => orders * weight ** 2)) /
        sumBy(kept, ({ orders, weight }) => orders * weight) ** 2,
    })),
  );
  const rates = new Map(
    weekdays.map(({ weekday, mean }, place) => [weekday, overall + (mean - overall) * (trust[place] ?? 0)]),
  );
  return { on: (date) => rates.get(weekdayOf(dayNumber(date))) ?? overall, dispersion };
}
