import { afterDays } from './period.ts';
import { isBilled } from './status.ts';
import type { Subscription } from './subscription.ts';

/** Counted from an invoice's first failure. The last falls within the grace. */
const RETRY_AFTER_DAYS = [1, 3, 7, 13];

/** An owner's own attempts use none of these up, and those missed while no server ran are not made all at once. */
export function nextRetryMs(firstFailedAtMs: number, nowMs: number): number | null {
  return RETRY_AFTER_DAYS.map((days) => afterDays(firstFailedAtMs, days)).find((atMs) => atMs > nowMs) ?? null;
}

export function fallBehind(subscription: Subscription, nowMs: number): Subscription {
  if (!isBilled(subscription.status)) return subscription;
  return { ...subscription, status: 'past_due', lapsedAtMs: subscription.lapsedAtMs ?? nowMs };
}

/** For when nothing is owed. */
export function paidUp(subscription: Subscription): Subscription {
  return isBilled(subscription.status) ? { ...subscription, status: 'active', lapsedAtMs: null } : subscription;
}
