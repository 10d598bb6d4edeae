import type { BillingInvoice } from '../../../domain/billing/invoice.ts';
import { nextRenewal } from '../../../domain/billing/lifecycle.ts';
import { daysOf } from '../../../domain/billing/period.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { describeOffer } from '../../../domain/billing/promo.ts';
import {
  entitlementsOf,
  graceEndsAtMs,
  isRestricted,
  type Situation,
  type Subscription,
} from '../../../domain/billing/subscription.ts';
import { addOnsOf, currencyOf, priceMinorOf, type Terms } from '../../../domain/billing/terms.ts';
import { topUp, topUpAtMs } from '../../../domain/billing/top-up.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { StandingView, SubscriptionView, TermsView } from '../../../protocol/routes/subscriptions.ts';
import { instantOf } from '../../platform/clock.ts';
import { chargingOf } from '../../platform/gateways/for-tenant.ts';
import { lineView } from './invoice-view.ts';
import { invoiceOf, owedInvoices } from './invoices.ts';
import { situationOf } from './situation.ts';
import { findSubscription } from './subscriptions.ts';
import type { BillingContext } from './with-billing.ts';

export function termsView(terms: Terms): TermsView {
  const { planId, cycle, quantity } = terms;
  return {
    planId,
    planName: PLANS[planId].name,
    cycle,
    currency: currencyOf(terms),
    quantity,
    addOns: addOnsOf(terms).map(({ id, description, quantity, amountMinor }) => ({
      id,
      name: description,
      quantity,
      price: toMajor(amountMinor),
    })),
    price: toMajor(priceMinorOf(terms)),
  };
}

export function standingView(subscription: Subscription, nowMs: number): StandingView {
  const { status, terms, period, cancelAtPeriodEnd } = subscription;
  const graceEndMs = graceEndsAtMs(subscription);
  return {
    planId: terms.planId,
    planName: PLANS[terms.planId].name,
    status,
    currentPeriodEnd: instantOf(period.endMs),
    daysLeft: daysOf(period, nowMs).left,
    cancelAtPeriodEnd,
    graceEndsAt: graceEndMs === null ? null : instantOf(graceEndMs),
    restricted: isRestricted(subscription, nowMs),
  };
}

export function nextInvoiceView(subscription: Subscription, situation: Situation): SubscriptionView['nextInvoice'] {
  const topUpMs = topUpAtMs(subscription);
  const draft = topUpMs === null ? nextRenewal(subscription, situation) : topUp(subscription).drafts[0];
  if (!draft) return null;
  const { period, currency, totalMinor, lines } = draft;
  return {
    date: instantOf(topUpMs ?? period.startMs),
    currency,
    amount: toMajor(totalMinor),
    lines: lines.map(lineView),
  };
}

/** Two currencies are never added: the oldest debt's comes first, and the other shows once that is paid. */
function unpaidView(owed: readonly BillingInvoice[]): SubscriptionView['unpaid'] {
  const [oldest] = owed;
  if (!oldest) return null;
  const { currency } = oldest;
  const invoices = owed.filter((invoice) => invoice.currency === currency);
  const waiting = invoices.find(({ status }) => status === 'unpaid');
  return {
    amount: toMajor(sumBy(invoices, ({ totalMinor }) => totalMinor)),
    currency,
    pending: !waiting,
    failure: waiting?.failure ?? null,
    nextAttemptAt: waiting?.nextAttemptAt ?? null,
  };
}

/** A promo shows for as long as it discounts this period or a later one. */
function promoView({ promo, discount }: Subscription): SubscriptionView['promo'] {
  const shown = promo ?? (discount && { ...discount, monthsLeft: 0 });
  return shown && { code: shown.code, description: describeOffer(shown.offer, null), monthsLeft: shown.monthsLeft };
}

export async function subscriptionView(
  { services, scope, nowMs }: BillingContext,
  subscription: Subscription,
): Promise<SubscriptionView> {
  const { id, terms, scheduled, period, creditMinor, createdAtMs } = subscription;
  const { mode, gateways } = await chargingOf(scope, services.gateways);
  const [situation, owed] = await Promise.all([situationOf(scope, gateways, nowMs), owedInvoices(scope)]);
  return {
    id,
    ...termsView(terms),
    ...standingView(subscription, nowMs),
    currentPeriodStart: instantOf(period.startMs),
    periodDays: daysOf(period, nowMs).of,
    mode,
    scheduledChange: scheduled && { ...termsView(scheduled), effectiveAt: instantOf(period.endMs) },
    promo: promoView(subscription),
    credit: toMajor(creditMinor[currencyOf(terms)]),
    unpaid: unpaidView(owed.map(invoiceOf)),
    nextInvoice: nextInvoiceView(subscription, situation),
    hasPaymentMethod: situation.canPayIn.includes(currencyOf(terms)),
    entitlements: entitlementsOf(subscription),
    createdAt: instantOf(createdAtMs),
  };
}

export async function currentView(context: BillingContext): Promise<SubscriptionView | null> {
  const subscription = await findSubscription(context.scope);
  return subscription && subscriptionView(context, subscription);
}
