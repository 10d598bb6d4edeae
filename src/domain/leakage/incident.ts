import type { Currency } from '../money/currency.ts';
import type { Trace } from '../order/order.ts';
import type { LeakKind } from './kinds.ts';

/** One piece of evidence. */
export interface Incident extends Trace {
  kind: LeakKind;
  businessDate: string;
  at: string;
  currency: Currency;
  /** Below zero for a drawer that was short. */
  amountMinor: number;
  subject: string;
  reason: string;
  orderId: string | null;
  /** What was done at a drawer, by which its shift is found. */
  act?: { id: string; drawer: number };
}

/** With an id that is unique in the restaurant. */
export type Filed = Incident & { id: string; outletId: string };

type Counted = LeakKind | 'sold' | 'bills' | 'cash';

/**
 * What is summed for each person. `sold` is the bills of orders that they opened, `bills` adds those that they took
 * a payment on, and `cash` is the shifts that they closed.
 * `occasions` counts a bill once, however many of its dishes were voided or discounted.
 */
export type LeakMeasure = `${Counted}.${'count' | 'amount'}` | `${LeakKind}.occasions` | 'cash_variance.short';
export type LeakSums = Partial<Record<LeakMeasure, number>>;
