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
  if (charged.length === 0) return { subscription, drafts: [] };
  const currency = currencyOf(subscription.terms);
  const replaced = totalOf(charged) < 0 ? debts.filter((debt) => debt.currency === currency) : [];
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
