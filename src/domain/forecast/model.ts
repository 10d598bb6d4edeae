import { closingDays } from './closing-days.ts';
import { levelAhead, type Reading } from './level.ts';
import { clamp, dayNumber, median, weekdayOf } from './statistics.ts';
import type { EffectBasis, Mark, TradingDay } from './terms.ts';
import { surroundings, weekShape } from './week-shape.ts';

/** Ordinary days that the level and the shape are learnt from. */
const DAYS_FITTED = 182;
/** Days of a holiday's name that its effect is learnt from. */
const HOLIDAYS_RECALLED = 30;
/** Other holidays are a weak guide: this many of them count for half. */
const OTHER_HOLIDAYS_FOR_HALF = 3;
/** However wild the history, no ordinary day goes further beyond its extremes, and no learnt holiday further from it. */
const FURTHEST = { day: Math.log(2), holiday: Math.log(10) };

export interface Day extends TradingDay {
  day: number;
}

export interface Expected {
  /** Neither is rounded. */
  orders: number;
  totalMinor: number;
  closed: boolean;
  mark: (Pick<Mark, 'name' | 'kind'> & { factor: number; basis: EffectBasis }) | null;
}

export type MarkOn = (day: number) => Mark | undefined;

export function numbered(history: readonly TradingDay[]): Day[] {
  return history
    .filter(({ orders, totalMinor }) => orders > 0 && totalMinor > 0)
    .map(({ date, orders, totalMinor }) => ({ date, orders, totalMinor, day: dayNumber(date) }))
    .sort((a, b) => a.day - b.day);
}

export function markFinder(marks: readonly Mark[]): MarkOn {
  const byDay = new Map<number, Mark>();
  for (const mark of marks) {
    for (let day = dayNumber(mark.from), last = dayNumber(mark.to); day <= last; day++) byDay.set(day, mark);
  }
  return (day) => byDay.get(day);
}

interface Series {
  /** The logarithm expected on an ordinary day after the history. */
  ahead(day: number): number;
  /** How far a past marked day lay above the ordinary days about it. */
  lift(marked: Day): number;
}

function fitSeries(ordinary: readonly Day[], figure: (day: Day) => number): Series {
  const all = ordinary.map((one): Reading => ({ day: one.day, value: Math.log(figure(one)) }));
  const shape = weekShape(all.slice(-DAYS_FITTED));
  const flat = all.map(({ day, value }) => ({ day, value: value - shape.of(day) }));
  const values = flat.map(({ value }) => value);
  const level = levelAhead(flat.slice(-DAYS_FITTED), shape.noise);
  const lastDay = all.at(-1)?.day ?? 0;
  const seen = all.map(({ value }) => value);
  const [least, most] = [Math.min(...seen) - FURTHEST.day, Math.max(...seen) + FURTHEST.day];
  return {
    ahead: (day) => clamp(level(day - lastDay) + shape.of(day), least, most),
    lift(marked) {
      const place = all.findLastIndex(({ day }) => day < marked.day);
      return Math.log(figure(marked)) - shape.of(marked.day) - surroundings(values, Math.max(0, place));
    },
  };
}

/** "Diwali 2026" learns from "diwali". */
function occasionOf({ name }: Mark): string {
  return name
    .toLowerCase()
    .replace(/\b(19|20)\d\d\b/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Orders and sales are each fitted alone, so a history that counts its orders another way does not upset sales. */
export function fitModel(history: readonly Day[], markOn: MarkOn): (day: number) => Expected {
  const unmarked = history.filter(({ day }) => !markOn(day));
  const ordinary = unmarked.length > 0 ? unmarked : history;
  const orders = fitSeries(ordinary, (one) => one.orders);
  const sales = fitSeries(ordinary, (one) => one.totalMinor);
  const shut = closingDays(
    history.slice(-DAYS_FITTED).map(({ day }) => day),
    (day) => markOn(day) !== undefined,
  );
  const holidays = history.flatMap((one) => {
    const mark = markOn(one.day);
    return mark?.kind === 'holiday' ? [{ ...one, occasion: occasionOf(mark) }] : [];
  });

  function effectOf(mark: Mark): { orders: number; sales: number; basis: EffectBasis } {
    if (mark.kind === 'closed') return { orders: 0, sales: 0, basis: 'given' };
    if (mark.changePercent !== null) {
      const given = 1 + mark.changePercent / 100;
      return { orders: given, sales: given, basis: 'given' };
    }
    const name = occasionOf(mark);
    const same = holidays.filter(({ occasion }) => occasion === name);
    const like = (same.length > 0 ? same : holidays).slice(-HOLIDAYS_RECALLED);
    const occasions = new Set(like.map(({ occasion }) => occasion)).size;
    const trust = same.length > 0 ? 1 : occasions / (occasions + OTHER_HOLIDAYS_FOR_HALF);
    const factor = ({ lift }: Series): number =>
      Math.exp(trust * clamp(median(like.map(lift)), -FURTHEST.holiday, FURTHEST.holiday));
    const basis = same.length > 0 ? 'same_name' : like.length > 0 ? 'other_holidays' : 'none';
    return { orders: factor(orders), sales: factor(sales), basis };
  }

  const effects = new Map<Mark, ReturnType<typeof effectOf>>();
  return (day) => {
    const mark = markOn(day);
    const effect = mark && (effects.get(mark) ?? effectOf(mark));
    if (mark && effect) effects.set(mark, effect);
    // An owner who says how busy one single day will be means to open on it.
    const opensSpecially = mark !== undefined && mark.changePercent !== null && mark.from === mark.to;
    const closed = mark?.kind === 'closed' || (shut.has(weekdayOf(day)) && !opensSpecially);
    const sells = !closed && history.length > 0;
    return {
      orders: sells ? Math.exp(orders.ahead(day)) * (effect?.orders ?? 1) : 0,
      totalMinor: sells ? Math.exp(sales.ahead(day)) * (effect?.sales ?? 1) : 0,
      closed,
      mark: mark && effect ? { name: mark.name, kind: mark.kind, factor: effect.sales, basis: effect.basis } : null,
    };
  };
}
