import { isoWeekday, monthStart } from '../insight/cells.ts';
import { addDays } from '../outlet/business-date.ts';
import { type Dates, daysIn } from '../time/leave.ts';

export function earlier(date: string, other: string): string {
  return other.localeCompare(date) < 0 ? other : date;
}

export function monthNumber(date: string): number {
  return 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7)) - 1;
}

export function firstOfMonth(number: number): string {
  return new Date(Date.UTC(Math.floor(number / 12), number % 12)).toISOString().slice(0, 10);
}

/**
 * Whole months go against as many months, and more than a week from the 1st against the same dates a month earlier.
 * Anything else goes against as many days.
 */
export function periodBefore({ from, to }: Dates): Dates {
  const [days, end] = [daysIn({ from, to }), addDays(from, -1)];
  const months = monthNumber(to) - monthNumber(from) + 1;
  if (from === monthStart(from)) {
    const start = firstOfMonth(monthNumber(from) - months);
    if (addDays(to, 1).endsWith('-01')) return { from: start, to: end };
    const sameDate = addDays(start, days - 1);
    if (months === 1 && days > 7) return { from: start, to: earlier(sameDate, end) };
  }
  return { from: addDays(from, -days), to: end };
}

export const FREQUENCIES = ['daily', 'weekly', 'monthly'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

/** The day, the week from Monday, or the month that holds a date. */
export function periodAround(frequency: Frequency, date: string): Dates {
  if (frequency === 'daily') return { from: date, to: date };
  if (frequency === 'monthly') return { from: monthStart(date), to: addDays(firstOfMonth(monthNumber(date) + 1), -1) };
  const from = addDays(date, 1 - isoWeekday(date));
  return { from, to: addDays(from, 6) };
}

/** So that a server which was off for a month does not send a month of daily mail. */
const MOST_OWED = 3;

/** The latest periods that ended after `doneTo` and before `today`, oldest first. */
export function periodsOwed(frequency: Frequency, doneTo: string, today: string): Dates[] {
  const owed: Dates[] = [];
  let period = periodAround(frequency, today);
  while (owed.length < MOST_OWED) {
    period = periodAround(frequency, addDays(period.from, -1));
    if (period.to <= doneTo) break;
    owed.unshift(period);
  }
  return owed;
}
