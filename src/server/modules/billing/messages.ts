import type { BillingInvoice, IssuedInvoice } from '../../../domain/billing/invoice.ts';
import { nextRenewal } from '../../../domain/billing/lifecycle.ts';
import { counted } from '../../../domain/billing/limits.ts';
import { longDate } from '../../../domain/billing/period.ts';
import { PLANS, type Resource } from '../../../domain/billing/plans.ts';
import { graceEndsAtMs, type Situation, type Subscription } from '../../../domain/billing/subscription.ts';
import { limitsOf, type Terms } from '../../../domain/billing/terms.ts';
import { formatMoney } from '../../../domain/money/currency.ts';

/** Something to tell a restaurant. The first paragraph stands alone, as the notification. */
export interface Message {
  /** The mail's kind. */
  kind: string;
  topic: 'billing' | 'usage';
  title: string;
  paragraphs: [string, ...string[]];
}

function graceNote(subscription: Subscription, nowMs: number): string[] {
  const endsAtMs = graceEndsAtMs(subscription);
  if (endsAtMs === null) return [];
  const when = endsAtMs > nowMs ? `From ${longDate(endsAtMs)}` : 'For now';
  return [`${when} you cannot add tables, staff or outlets. Selling, reports and exports never stop.`];
}

export function periodEnding(subscription: Subscription, situation: Situation): Message {
  const next = nextRenewal(subscription, situation);
  const { name, currency } = PLANS[(subscription.scheduled ?? subscription.terms).planId];
  const [date, amount] = [longDate(subscription.period.endMs), formatMoney(next?.totalMinor ?? 0, currency)];
  const how =
    situation.canPayIn.includes(currency) || next?.totalMinor === 0
      ? `We will then charge ${amount} for ${name}. You can change or cancel the plan before that.`
      : `To carry on with ${name} at ${amount}, add a payment method before then.`;
  const [kind, title] =
    subscription.status === 'trialing'
      ? ['trial_ending', `Your free trial ends on ${date}`]
      : ['renewal_ahead', `Your subscription renews for a year on ${date}`];
  return { kind, topic: 'billing', title, paragraphs: [`${title}. ${how}`] };
}

export function ended(subscription: Subscription, nowMs: number): Message {
  const [kind, title, how] =
    subscription.status === 'expired'
      ? [
          'trial_ended',
          'Your free trial has ended',
          'Nothing was charged. To carry on, add a payment method and choose a plan.',
        ]
      : ['subscription_ended', 'Your subscription has ended', 'It will not renew. You can start it again at any time.'];
  return { kind, topic: 'billing', title, paragraphs: [how, ...graceNote(subscription, nowMs)] };
}

export function receipt({ number, description, totalMinor, currency }: BillingInvoice, paidWith: string): Message {
  return {
    kind: 'payment_receipt',
    topic: 'billing',
    title: `Receipt for invoice ${number}`,
    paragraphs: [
      `We received ${formatMoney(totalMinor, currency)} from your ${paidWith}. Thank you.`,
      `It paid for: ${description}. The invoice is in your billing history.`,
    ],
  };
}

export function paidTwice({ number, totalMinor, currency }: BillingInvoice): Message {
  const amount = formatMoney(totalMinor, currency);
  return {
    kind: 'payment_credited',
    topic: 'billing',
    title: `${amount} was added to your credit`,
    paragraphs: [`A payment for invoice ${number} came through after it was settled. It comes off your next invoices.`],
  };
}

export function paymentFailed(invoice: BillingInvoice, subscription: Subscription, nowMs: number): Message {
  const { number, totalMinor, currency, failure, nextAttemptAt } = invoice;
  const again = nextAttemptAt ? `We will try again on ${longDate(Date.parse(nextAttemptAt))}` : 'We will not try again';
  return {
    kind: 'payment_failed',
    topic: 'billing',
    title: `Payment failed for invoice ${number}`,
    paragraphs: [
      `We could not collect ${formatMoney(totalMinor, currency)}. ${failure}`,
      `${again}. To pay now, update your payment method.`,
      ...graceNote(subscription, nowMs),
    ],
  };
}

export function stateUnknown({ number, placeOfSupply }: IssuedInvoice): Message {
  return {
    kind: 'state_unknown',
    topic: 'billing',
    title: 'Choose the state in your billing address',
    paragraphs: [
      `We could not tell your state, so invoice ${number} carries GST for ${placeOfSupply}. Choose your state, or give your GSTIN, on the Account tab before the next one.`,
    ],
  };
}

export function nearLimit(terms: Terms, resource: Resource, count: number): Message {
  const limit = counted(limitsOf(terms)[resource], resource);
  return {
    kind: 'usage_near_limit',
    topic: 'usage',
    title: `You are using ${count} of ${limit}`,
    paragraphs: [`${PLANS[terms.planId].name} allows ${limit}. Change your plan when you need more.`],
  };
}
