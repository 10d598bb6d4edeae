import { afterDays } from './period.ts';
import type { Subscription } from './subscription.ts';

export const PERIOD_END = 'period_end';
const TRIAL_NOTICE_DAYS = 3;
const YEARLY_NOTICE_DAYS = 7;

/** When to say that a trial is ending or a year is about to be charged; null if there is nothing left to say. */
export function reminderAtMs({
  status,
  period,
  terms,
  scheduled,
  cancelAtPeriodEnd,
  warnedOf,
}: Subscription): number | null {
  if (cancelAtPeriodEnd || warnedOf.includes(PERIOD_END)) return null;
  if (status === 'trialing') return afterDays(period.endMs, -TRIAL_NOTICE_DAYS);
  const chargesAYear = status === 'active' && (scheduled ?? terms).cycle === 'yearly';
  return chargesAYear ? afterDays(period.endMs, -YEARLY_NOTICE_DAYS) : null;
}
