import { forecast } from '../src/domain/forecast/forecast.ts';
import { median } from '../src/domain/forecast/statistics.ts';
import { sumBy } from '../src/domain/money/arithmetic.ts';
import { addDays } from '../src/domain/outlet/business-date.ts';

const WARM_UP_DAYS = 28;

/**
 * Forecasts the next week from an origin that moves on `every` days at a time. The baselines skip weeks in which that
 * weekday was closed, so a closure does not count against them afterwards.
 */
export function backTest(days, { every = 1, from = addDays(days[0].date, WARM_UP_DAYS) } = {}) {
  const sold = new Map(days.map(({ date, totalMinor }) => [date, totalMinor]));
  const trials = [];
  for (let origin = from; addDays(origin, 6) <= days.at(-1).date; origin = addDays(origin, every)) {
    for (const [ahead, day] of forecast(days, [], { from: origin, days: 7 }).days.entries()) {
      const weeks = Array.from({ length: 16 }, (_, week) => sold.get(addDays(day.date, -7 * (week + 1))) ?? 0);
      const open = weeks.filter((total) => total > 0);
      const said = { model: day.totalMinor, lastWeek: open[0] ?? 0, median16: median(open) };
      trials.push({ ahead: ahead + 1, actual: sold.get(day.date) ?? 0, ...said, ...day.totalRange });
    }
  }
  return trials;
}

/** WAPE over the days with sales, and the share of those that fell within the range. */
export function score(all) {
  const trials = all.filter(({ actual }) => actual > 0);
  const wape = (name) => sumBy(trials, (one) => Math.abs(one.actual - one[name])) / sumBy(trials, (one) => one.actual);
  const within = trials.filter(({ low, actual, high }) => low <= actual && actual <= high);
  return {
    model: wape('model'),
    lastWeek: wape('lastWeek'),
    median16: wape('median16'),
    coverage: within.length / trials.length,
  };
}
