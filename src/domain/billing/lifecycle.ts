import { draftInvoice, takeAdjustments } from './draft-invoice.ts';
import type { BillingLine } from './invoice.ts';
import { dayEndMs, daysOf, longDate, type Period, periodAt } from './period.ts';
import { PLANS } from './plans.ts';
import { drawOn, handBack } from './promo.ts';
import { prorate } from './proration.ts';
import { hasEnded, isBilled } from './status.ts';
import { type Debt, type Draft, isRestricted, type Situation, type Step, type Subscription } from './subscription.ts';
import { currencyOf, followingUse, type Terms } from './terms.ts';

/** Invoices a whole period in advance, with whatever is left over from the last. */
export function startPeriod(
  before: Subscription,
  terms: Terms,
  period: Period,
  leftOver: readonly BillingLine[],
  debts: readonly Debt[],
): Step {
  const { discount, promo } = drawOn(before.promo, terms.cycle, currencyOf(terms));
  const subscription: Subscription = {
    ...before,
    status: before.status === 'past_due' ? 'past_due' : 'active',
    terms,
    period,
    discount,
    promo,
    trialEndsAtMs: null,
    warnedOf: [],
  };
  const description = `${PLANS[terms.planId].name}, ${longDate(period.startMs)} to ${longDate(period.endMs)}`;
  const lines = [...prorate(null, terms, discount, daysOf(period, period.startMs)), ...leftOver];
  return draftInvoice(subscription, description, lines, debts);
}

/** What leaving the period at this instant comes to: the waiting adjustments, less any unused days. */
export function leavePeriod(before: Subscription, atMs: number): [Subscription, BillingLine[]] {
  const [subscription, adjustments] = takeAdjustments(before);
  const { status, terms, period, promo, discount } = subscription;
  const days = daysOf(period, atMs);
  const unused = isBilled(status) && days.left > 0 ? prorate(terms, null, discount, days) : [];
  return [{ ...subscription, promo: handBack(promo, discount, days), discount: null }, [...unused, ...adjustments]];
}

function closingInvoice(before: Subscription, atMs: number, debts: readonly Debt[]): Step {
  const [subscription, lines] = leavePeriod(before, atMs);
  return draftInvoice(subscription, `${PLANS[before.terms.planId].name}, closing invoice`, lines, debts);
}

/** A day that has begun is spent, or cancelling and starting again each day would cost nothing. */
export function end(before: Subscription, status: 'cancelled' | 'expired', atMs: number, debts: readonly Debt[]): Step {
  const { subscription, drafts } = closingInvoice(before, dayEndMs(before.period, atMs), debts);
  const period = { ...subscription.period, endMs: atMs };
  const lapsedAtMs = before.lapsedAtMs ?? atMs;
  return {
    subscription: { ...subscription, status, period, lapsedAtMs, scheduled: null, cancelAtPeriodEnd: false },
    drafts,
  };
}

/** Periods that passed whole while no server ran are not billed: only the one that holds the present is. */
function renew(before: Subscription, { nowMs, use, debts }: Situation): Step {
  const { endMs, anchorMs } = before.period;
  const terms = followingUse(before.scheduled ?? before.terms, use);
  const keepsAnchor = isBilled(before.status) && terms.cycle === before.terms.cycle;
  const period = periodAt(keepsAnchor ? anchorMs : endMs, terms.cycle, Math.max(nowMs, endMs));
  if (!before.scheduled) {
    const [subscription, leftOver] = leavePeriod(before, endMs);
    return startPeriod(subscription, terms, period, leftOver, debts);
  }
  // One invoice cannot hold two currencies.
  const closed = closingInvoice(before, endMs, debts);
  const started = startPeriod({ ...closed.subscription, scheduled: null }, terms, period, [], debts);
  return { subscription: started.subscription, drafts: [...closed.drafts, ...started.drafts] };
}

/** Debts do not pile up: a subscription whose grace has run out is not renewed. */
function willRenew(subscription: Subscription): boolean {
  const { status, cancelAtPeriodEnd, period } = subscription;
  return !hasEnded(status) && !cancelAtPeriodEnd && !isRestricted(subscription, period.endMs);
}

export function isOver({ status, period }: Subscription, nowMs: number): boolean {
  return !hasEnded(status) && period.endMs <= nowMs;
}

export function endPeriod(subscription: Subscription, situation: Situation): Step {
  const { endMs } = subscription.period;
  if (!willRenew(subscription)) return end(subscription, 'cancelled', endMs, situation.debts);
  const renewal = renew(subscription, situation);
  // A trial asks for no card, so one that ends without a card leaves no debt.
  const expires = subscription.status === 'trialing' && lacksPaymentMethod(renewal, situation);
  return expires ? end(subscription, 'expired', endMs, situation.debts) : renewal;
}

/** An invoice that only replaces larger ones needs none, since it lowers what is owed. */
export function lacksPaymentMethod({ drafts }: Step, { canPayIn }: Situation): boolean {
  return drafts.some(
    ({ totalMinor, currency, replaces }) => totalMinor > 0 && replaces.length === 0 && !canPayIn.includes(currency),
  );
}

/** The invoice for the next period, supposing that all that is owed is paid by then. */
export function nextRenewal(subscription: Subscription, situation: Situation): Draft | null {
  if (hasEnded(subscription.status) || subscription.cancelAtPeriodEnd) return null;
  return renew(subscription, { ...situation, debts: [] }).drafts.at(-1) ?? null;
}
