import { minorOf } from '../../../domain/money/codec.ts';
import type { Point } from '../charts/points.ts';
import { formatDate } from './dates.ts';
import { counted } from './words.ts';

export interface DaySales {
  date: string;
  orders: number;
  total: number;
}

/** Reports leave out a day with no sales; a chart must still give it its place. */
export function dayPoints(days: readonly DaySales[]): (date: string) => Point {
  const byDate = new Map(days.map((day) => [day.date, day]));
  return (date) => {
    const { orders = 0, total = 0 } = byDate.get(date) ?? {};
    const [name, tick] = [formatDate(date, 'day'), formatDate(date, 'short')];
    return { name, tick, minor: minorOf(total), detail: counted(orders, 'bill') };
  };
}
