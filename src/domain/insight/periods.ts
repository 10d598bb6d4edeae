import { DAY_MS } from '../durations.ts';
import { monthStart, type Span } from './cells.ts';

/** The cells of one span whose period is between two texts, both included. These need not be real dates. */
export interface Stretch {
  span: Span;
  from: string;
  to: string;
}

/** Covers a range of dates exactly, with whole months where it can and days at its two ends. */
export function stretchesOf(from: string, to: string): Stretch[] {
  const endsMonth = new Date(Date.parse(to) + DAY_MS).getUTCDate() === 1;
  const startsMonth = from === monthStart(from);
  if (monthStart(from) === monthStart(to)) return [{ span: startsMonth && endsMonth ? 'month' : 'day', from, to }];
  const stretches: Stretch[] = [{ span: 'month', from, to: endsMonth ? to : `${to.slice(0, 8)}00` }];
  if (!startsMonth) stretches.push({ span: 'day', from, to: `${from.slice(0, 8)}31` });
  if (!endsMonth) stretches.push({ span: 'day', from: monthStart(to), to });
  return stretches;
}
