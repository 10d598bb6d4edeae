import { scale } from '../money/arithmetic.ts';
import { addDays } from '../outlet/business-date.ts';
import { type Dates, daysIn, includes } from '../time/leave.ts';
import { earlier, periodAround } from './calendar.ts';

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
  const last = earlier(expense.to ?? range.to, range.to);
  let totalMinor = 0;
  for (let from = earlier(expense.from, range.from) === range.from ? expense.from : range.from; from <= last; ) {
    const month = periodAround('monthly', from);
    const upTo = (day: number): number => scale(amountMinor, day, daysIn(month));
    totalMinor += upTo(Number(earlier(month.to, last).slice(8))) - upTo(Number(from.slice(8)) - 1);
    from = addDays(month.to, 1);
  }
  return totalMinor;
}
