import { scale } from '../money/arithmetic.ts';
import { type Dates, daysIn, includes } from '../time/leave.ts';
import { earlier, monthNumber, periodAround } from './calendar.ts';

export const EXPENSE_REPEATS = ['monthly', 'once'] as const;

export interface Expense {
  amountMinor: number;
  repeats: (typeof EXPENSE_REPEATS)[number];
  from: string;
  /** The last date of a monthly one that has stopped. */
  to: string | null;
}

/** A monthly amount is spread over each month's days. Its running total is what is rounded, so the parts add up. */
export function expenseWithin(expense: Expense, range: Dates): number {
  const { amountMinor } = expense;
  if (expense.repeats === 'once') return includes(range, expense.from) ? amountMinor : 0;
  const first = earlier(expense.from, range.from) === range.from ? expense.from : range.from;
  const last = earlier(expense.to ?? range.to, range.to);
  if (first > last) return 0;
  const upTo = (date: string, less: number): number =>
    scale(amountMinor, Number(date.slice(8)) - less, daysIn(periodAround('monthly', date)));
  return amountMinor * (monthNumber(last) - monthNumber(first)) + upTo(last, 0) - upTo(first, 1);
}
