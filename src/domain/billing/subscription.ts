import type { BillingLine, BillingMode } from './invoice.ts';
import { afterDays, type Days, type Period, trialPeriod } from './period.ts';
import type { AddOnId, BillingCurrency, Counts, PlanId } from './plans.ts';
import type { Discount, Promo } from './promo.ts';
import { GRACE_DAYS, hasEnded, isBilled, type SubscriptionStatus } from './status.ts';
import { followingUse, type Terms } from './terms.ts';

/** Tables or outlets that came or went on one day, waiting for the next invoice. Both figures may be negative. */
export interface Adjustment {
  days: Days;
  quantity: number;
  amountMinor: number;
}

export interface Subscription {
  id: string;
  status: SubscriptionStatus;
  mode: BillingMode;
  terms: Terms;
  /** Terms from the other price list, which start when this period ends. */
  scheduled: Terms | null;
  period: Period;
  cancelAtPeriodEnd: boolean;
  /** Null once a period has been invoiced. */
  trialEndsAtMs: number | null;
  /** When the grace began. Only paying clears it, so starting again with a card that fails earns no more. */
  lapsedAtMs: number | null;
  promo: Promo | null;
  discount: Discount | null;
  creditMinor: Record<BillingCurrency, number>;
  adjustments: Adjustment[];
  /** What the owner has been warned of in this period, so that each is said once. */
  warnedOf: string[];
  createdAtMs: number;
}

/** An invoice that is owed, with no charge under way. */
export interface Debt {
  id: string;
  number: string;
  currency: BillingCurrency;
  totalMinor: number;
}

/** What the rules need to know besides the subscription. */
export interface Situation {
  nowMs: number;
  use: Counts;
  debts: readonly Debt[];
  /** The currencies that a saved payment method can pay in. */
  canPayIn: readonly BillingCurrency[];
}

/** An invoice that has yet to get its number, parties and tax. */
export interface Draft {
  description: string;
  period: Period;
  currency: BillingCurrency;
  lines: BillingLine[];
  totalMinor: number;
  /** The ids of unpaid invoices that it takes the place of. */
  replaces: string[];
}

/** What an event makes of a subscription. Previewing is looking at one; doing is saving it. */
export interface Step {
  subscription: Subscription;
  drafts: Draft[];
}

export function newTrial(id: string, planId: PlanId, days: number, use: Counts, nowMs: number): Subscription {
  const endMs = afterDays(nowMs, days);
  return {
    id,
    status: 'trialing',
    mode: 'test',
    terms: followingUse({ planId, cycle: 'monthly', quantity: 1, boughtAhead: false, addOns: {} }, use),
    scheduled: null,
    period: trialPeriod(nowMs, endMs),
    cancelAtPeriodEnd: false,
    trialEndsAtMs: endMs,
    lapsedAtMs: null,
    promo: null,
    discount: null,
    creditMinor: { INR: 0, USD: 0 },
    adjustments: [],
    warnedOf: [],
    createdAtMs: nowMs,
  };
}

export function onTrialUntil(subscription: Subscription, endMs: number, nowMs: number): Subscription {
  const continuing = subscription.status === 'trialing';
  return {
    ...subscription,
    status: 'trialing',
    period: trialPeriod(continuing ? subscription.period.startMs : nowMs, endMs),
    cancelAtPeriodEnd: continuing && subscription.cancelAtPeriodEnd,
    trialEndsAtMs: endMs,
    lapsedAtMs: null,
    warnedOf: [],
  };
}

/** Test money buys nothing real: credit from it is dropped, and a period paid with it runs on as a trial, and no longer. */
export function goLive(subscription: Subscription, trialDays: number, nowMs: number): Subscription {
  const { status, period, scheduled, terms, cancelAtPeriodEnd } = subscription;
  const live: Subscription = { ...subscription, mode: 'live', creditMinor: { INR: 0, USD: 0 }, adjustments: [] };
  if (hasEnded(status) || status === 'trialing') return live;
  const endMs = Math.min(Math.max(period.endMs, nowMs), afterDays(nowMs, trialDays));
  const trial = onTrialUntil(live, endMs, Math.min(period.startMs, nowMs));
  return { ...trial, terms: scheduled ?? terms, scheduled: null, discount: null, cancelAtPeriodEnd };
}

export function graceEndsAtMs({ status, lapsedAtMs }: Subscription): number | null {
  return lapsedAtMs !== null && (status === 'past_due' || hasEnded(status)) ? afterDays(lapsedAtMs, GRACE_DAYS) : null;
}

export function isRestricted(subscription: Subscription, nowMs: number): boolean {
  return (graceEndsAtMs(subscription) ?? Number.POSITIVE_INFINITY) <= nowMs;
}

export function hasAddOn({ status, terms }: Subscription, id: AddOnId): boolean {
  return !hasEnded(status) && terms.addOns[id] !== undefined;
}

/** A restaurant with no subscription, as on a self-hosted server, has Advanced Analytics too. */
export function entitlementsOf(subscription: Subscription): { advancedAnalytics: boolean; prioritySupport: boolean } {
  const { status, terms } = subscription;
  const isInPlan = isBilled(status) && (terms.planId === 'professional' || terms.planId === 'enterprise');
  return {
    advancedAnalytics: status === 'trialing' || isInPlan || hasAddOn(subscription, 'advanced-analytics'),
    prioritySupport: hasAddOn(subscription, 'priority-support'),
  };
}
