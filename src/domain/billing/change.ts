import type { Choice } from './choose-terms.ts';
import { draftInvoice, takeAdjustments } from './draft-invoice.ts';
import { leavePeriod, startPeriod } from './lifecycle.ts';
import { dayStartMs, daysOf, periodAt } from './period.ts';
import { type Counts, PLANS } from './plans.ts';
import { prorate } from './proration.ts';
import { hasEnded, isBilled } from './status.ts';
import { onTrialUntil, type Situation, type Step, type Subscription } from './subscription.ts';
import { currencyOf, followingUse, type Terms, totalOf } from './terms.ts';

/** The day that has begun is credited whole, so the new period covers it whole: it is neither free nor paid for twice. */
function startToday(before: Subscription, terms: Terms, { nowMs, debts }: Situation): Step {
  const [subscription, leftOver] = leavePeriod(before, nowMs);
  const startMs = isBilled(before.status) ? Math.min(nowMs, dayStartMs(before.period, nowMs)) : nowMs;
  return startPeriod(subscription, terms, periodAt(startMs, terms.cycle, nowMs), leftOver, debts);
}

function changeWithinPeriod(before: Subscription, terms: Terms, { nowMs, debts }: Situation): Step {
  const lines = prorate(before.terms, terms, before.discount, daysOf(before.period, nowMs));
  if (lines.length === 0) return { subscription: { ...before, terms }, drafts: [] };
  const [subscription, adjustments] = takeAdjustments(before);
  const description = `Change ${terms.planId === before.terms.planId ? 'within' : 'to'} ${PLANS[terms.planId].name}`;
  return draftInvoice({ ...subscription, terms }, description, [...lines, ...adjustments], debts);
}

/** A period that was paid for in one currency cannot be prorated into another. */
export function waitsForPeriodEnd(subscription: Subscription, terms: Terms): boolean {
  return isBilled(subscription.status) && currencyOf(terms) !== currencyOf(subscription.terms);
}

/** Puts a subscription on the terms that `chooseTerms` made of the choice. One that has ended starts again. */
export function changeTerms(before: Subscription, terms: Terms, choice: Choice, situation: Situation): Step {
  const { status, trialEndsAtMs } = before;
  const { nowMs } = situation;
  if (waitsForPeriodEnd(before, terms)) {
    return { subscription: { ...before, scheduled: terms, cancelAtPeriodEnd: false }, drafts: [] };
  }
  if (isBilled(status)) {
    const subscription = choice.planId ? { ...before, scheduled: null } : before;
    return (terms.cycle === before.terms.cycle ? changeWithinPeriod : startToday)(subscription, terms, situation);
  }
  if (choice.endTrial || trialEndsAtMs === null || trialEndsAtMs <= nowMs) {
    return startToday({ ...before, cancelAtPeriodEnd: false }, terms, situation);
  }
  return {
    subscription: { ...(hasEnded(status) ? onTrialUntil(before, trialEndsAtMs, nowMs) : before), terms },
    drafts: [],
  };
}

/** Keeps the quantity at what is in use. What that costs for the rest of the period waits for the next invoice. */
export function followUse(before: Subscription, use: Counts, nowMs: number): Subscription {
  const terms = followingUse(before.terms, use);
  const subscription = { ...before, terms, scheduled: before.scheduled && followingUse(before.scheduled, use) };
  if (!isBilled(before.status) || terms.quantity === before.terms.quantity) return subscription;

  const days = daysOf(before.period, nowMs);
  const today = before.adjustments.find((adjustment) => adjustment.days.left === days.left);
  const quantity = (today?.quantity ?? 0) + terms.quantity - before.terms.quantity;
  const amountMinor = (today?.amountMinor ?? 0) + totalOf(prorate(before.terms, terms, before.discount, days));
  const earlier = before.adjustments.filter((adjustment) => adjustment !== today);
  return { ...subscription, adjustments: quantity === 0 ? earlier : [...earlier, { days, quantity, amountMinor }] };
}
