/** `expired` is a trial that ended with no way to pay. It and `cancelled` are billed no further. */
export const SUBSCRIPTION_STATUSES = ['trialing', 'active', 'past_due', 'cancelled', 'expired'] as const;
export type SubscriptionStatus = (typeof SUBSCRIPTION_STATUSES)[number];

/** How long a restaurant that is not paying may still add tables, staff and outlets. */
export const GRACE_DAYS = 14;

export function hasEnded(status: SubscriptionStatus): boolean {
  return status === 'cancelled' || status === 'expired';
}

/** In a period that was invoiced, so that a change is prorated. */
export function isBilled(status: SubscriptionStatus): boolean {
  return status === 'active' || status === 'past_due';
}
