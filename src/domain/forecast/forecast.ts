import { sumBy } from '../money/arithmetic.ts';
import { addDays } from '../outlet/business-date.ts';
import { type Day, type Expected, fitModel, type MarkOn, markFinder, numbered } from './model.ts';
import { dayNumber, FOUR_IN_FIVE, quantile, weekdayOf } from './statistics.ts';
import type { HistoryState, Mark, TradingDay } from './terms.ts';

export const ENOUGH_DAYS = 28;
const STALE_AFTER_DAYS = 14;
/** Enough to reach a yearly holiday twice. */
const DAYS_RECALLED = 800;
const WEEKS_TRIED = 12;
const LEAST_DAYS_FITTED = 14;
const LEAST_DAYS_TRIED = 7;
/** Stands in for the errors that a short history has not yet shown. */
const USUAL_MISS = { deviation: 0.3, days: 4 };
/** The variance that each day past the first week adds. */
const DRIFT = 0.0005;
/** A holiday has few like it to be judged by. */
const HOLIDAY_VARIANCE = 0.2 ** 2;
const WIDEST_MISS = Math.log(4);

export interface Range {
  low: number;
  high: number;
}

export interface ForecastDay extends Expected {
  date: string;
  ordersRange: Range;
  totalRange: Range;
}

/** A past day, beside what would have been said of it up to a week before. */
export interface Trial {
  actual: Day;
  expected: Expected;
  /** The same weekday's sales when it last opened. */
  lastWeekMinor: number;
}

export interface Forecast {
  days: ForecastDay[];
  history: { state: HistoryState; days: number; lastDate: string | null };
  /** Both errors are WAPE, as a fraction. */
  accuracy: { error: number; lastWeekError: number; trials: Trial[] } | null;
}

/** The model is fitted afresh before each of the latest weeks, so no trial has seen its own answer. */
function trialsOf(history: readonly Day[], markOn: MarkOn): Trial[] {
  const weeks: Trial[][] = [];
  let known = history;
  while (weeks.length < WEEKS_TRIED) {
    const start = (known.at(-1)?.day ?? 0) - 6;
    const week = known.filter(({ day }) => day >= start);
    known = known.slice(0, known.length - week.length);
    if (known.length < LEAST_DAYS_FITTED) break;
    const expect = fitModel(known, markOn);
    weeks.unshift(
      week.flatMap((actual) => {
        if (markOn(actual.day)?.kind === 'closed') return [];
        const lastWeek = known.findLast(({ day }) => weekdayOf(day) === weekdayOf(actual.day));
        return [{ actual, expected: expect(actual.day), lastWeekMinor: lastWeek?.totalMinor ?? 0 }];
      }),
    );
  }
  return weeks.flat();
}

/** From the tenth and the ninetieth percentile of past misses, widened by `variance`. */
function ranger(trials: readonly Trial[], figure: 'orders' | 'totalMinor'): (mid: number, variance: number) => Range {
  const misses = trials
    .filter(({ expected }) => expected[figure] > 0)
    .map(({ actual, expected }) => Math.log(actual[figure] / expected[figure]));
  const reach = (miss: number): number =>
    (Math.max(0, miss) * misses.length + FOUR_IN_FIVE * USUAL_MISS.deviation * USUAL_MISS.days) /
    (misses.length + USUAL_MISS.days);
  const [down, up] = [reach(-quantile(misses, 0.1)), reach(quantile(misses, 0.9))];
  return (mid, variance) => {
    const factor = (miss: number): number =>
      Math.exp(Math.min(WIDEST_MISS, Math.sqrt(miss ** 2 + FOUR_IN_FIVE ** 2 * variance)));
    return { low: mid / factor(down), high: mid * factor(up) };
  };
}

function accuracyOf(trials: Trial[]): Forecast['accuracy'] {
  if (trials.length < LEAST_DAYS_TRIED) return null;
  const errorOf = (said: (trial: Trial) => number): number =>
    sumBy(trials, (trial) => Math.abs(trial.actual.totalMinor - said(trial))) /
    sumBy(trials, ({ actual }) => actual.totalMinor);
  return {
    error: errorOf(({ expected }) => expected.totalMinor),
    lastWeekError: errorOf(({ lastWeekMinor }) => lastWeekMinor),
    trials,
  };
}

export interface Asked {
  from: string;
  days: number;
  /** Nothing from this date on is finished. Default: `from`. */
  today?: string;
  /** Spares the trials, which are most of the work. The range is then only a usual one, and there is no accuracy. */
  untried?: boolean;
}

/** Days of `sold` from `from` or `today` on are ignored. A day that is absent from it was closed. */
export function forecast(sold: readonly TradingDay[], marks: readonly Mark[], asked: Asked): Forecast {
  const first = dayNumber(asked.from);
  const unknownFrom = Math.min(first, dayNumber(asked.today ?? asked.from));
  const history = numbered(sold)
    .filter(({ day }) => day < unknownFrom)
    .slice(-DAYS_RECALLED);
  const markOn = markFinder(marks);
  const expect = fitModel(history, markOn);
  const trials = asked.untried ? [] : trialsOf(history, markOn);
  const [ordersRange, totalRange] = [ranger(trials, 'orders'), ranger(trials, 'totalMinor')];
  const last = history.at(-1);

  const days = Array.from({ length: asked.days }, (_, ahead): ForecastDay => {
    const expected = expect(first + ahead);
    const variance = DRIFT * Math.max(0, first + ahead - (last?.day ?? 0) - 7) + (expected.mark ? HOLIDAY_VARIANCE : 0);
    return {
      ...expected,
      date: addDays(asked.from, ahead),
      ordersRange: ordersRange(expected.orders, variance),
      totalRange: totalRange(expected.totalMinor, variance),
    };
  });
  const isStale = unknownFrom - (last?.day ?? 0) > STALE_AFTER_DAYS;
  const state = !last ? 'none' : history.length < ENOUGH_DAYS ? 'short' : isStale ? 'stale' : 'enough';
  return { days, history: { state, days: history.length, lastDate: last?.date ?? null }, accuracy: accuracyOf(trials) };
}
