import { addDays } from '../outlet/business-date.ts';

export const SPANS = ['month', 'quarter'] as const;
export type Span = (typeof SPANS)[number];

/** Both dates are included. */
export interface Period {
  from: string;
  to: string;
}

/** Months are written "2026-06". */
export function addMonths(month: string, months: number): string {
  return new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5, 7)) - 1 + months))
    .toISOString()
    .slice(0, 7);
}

/** The month, or the quarter that holds it. */
export function periodOf(month: string, span: Span): Period {
  const first = span === 'month' ? month : addMonths(month, -((Number(month.slice(5, 7)) - 1) % 3));
  return { from: `${first}-01`, to: addDays(`${addMonths(first, span === 'month' ? 1 : 3)}-01`, -1) };
}

export function isWithin(date: string, { from, to }: Period): boolean {
  return date >= from && date <= to;
}
