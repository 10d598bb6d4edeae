import type { BillingLine } from './invoice.ts';
import { type BillingCurrency, PLANS } from './plans.ts';
import { describeDays } from './proration.ts';
import type { Debt, Step, Subscription } from './subscription.ts';
import { currencyOf, totalOf } from './terms.ts';

/** The least that Razorpay and Stripe will charge. */
const MIN_CHARGE_MINOR: Record<BillingCurrency, number> = { INR: 100, USD: 50 };

function single(description: string, amountMinor: number): BillingLine[] {
  return amountMinor === 0 ? [] : [{ description, quantity: 1, amountMinor }];
}

/** Takes the waiting adjustments off the subscription, as lines. It comes before the terms change. */
export function takeAdjustments(subscription: Subscription): [Subscription, BillingLine[]] {
  const units = PLANS[subscription.terms.planId].priceUnit === 'outlet' ? 'Outlets' : 'Tables';
  const lines = subscription.adjustments.map(({ days, quantity, amountMinor }) => ({
    description: `${units} ${quantity > 0 ? 'added' : 'removed'} (${describeDays(days)})`,
    quantity: Math.abs(quantity),
    amountMinor,
  }));
  return [{ ...subscription, adjustments: [] }, lines];
}

function draft(
  subscription: Subscription,
  description: string,
  charged: readonly BillingLine[],
  debts: readonly Debt[],
): Step {
  const currency = currencyOf(subscription.terms);
  const replaced = debts.filter((debt) => debt.currency === currency);
  if (charged.length + replaced.length === 0) return { subscription, drafts: [] };
  const owed = [
    ...charged,
    ...replaced.flatMap(({ number, totalMinor }) => single(`Brought forward from ${number}, now void`, totalMinor)),
  ];
  const usedMinor = Math.min(subscription.creditMinor[currency], totalOf(owed));
  const leftMinor = totalOf(owed) - usedMinor;
  const lines = [
    ...owed,
    ...single(usedMinor > 0 ? 'Credit used' : 'Credit carried forward', -usedMinor),
    ...single('Too small to charge, and waived', leftMinor < MIN_CHARGE_MINOR[currency] ? -leftMinor : 0),
  ];
  const creditMinor = { ...subscription.creditMinor, [currency]: subscription.creditMinor[currency] - usedMinor };
  const replaces = replaced.map(({ id }) => id);
  return {
    subscription: { ...subscription, creditMinor },
    drafts: [{ description, period: subscription.period, currency, lines, totalMinor: totalOf(lines), replaces }],
  };
}

/**
 * Makes an invoice of these lines, using credit or leaving some. Lines that come to less than nothing go first against
 * unpaid invoices, which this one then replaces: an owner whose yearly charge failed can move to monthly and owe a month.
 */
export function draftInvoice(
  subscription: Subscription,
  description: string,
  charged: readonly BillingLine[],
  debts: readonly Debt[],
): Step {
  return draft(subscription, description, charged, totalOf(charged) < 0 ? debts : []);
}

/** For credit that came while an invoice was with the bank, and so could not be set against it then. */
export function setOffCredit(subscription: Subscription, debts: readonly Debt[]): Step {
  const hasCredit = subscription.creditMinor[currencyOf(subscription.terms)] > 0;
  return draft(subscription, `${PLANS[subscription.terms.planId].name}, less credit`, [], hasCredit ? debts : []);
}
