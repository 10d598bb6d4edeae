import type { Choice } from '../../domain/billing/choose-terms.ts';
import { end } from '../../domain/billing/lifecycle.ts';
import { afterDays } from '../../domain/billing/period.ts';
import { ADD_ON_IDS } from '../../domain/billing/plans.ts';
import { hasEnded, isBilled } from '../../domain/billing/status.ts';
import { onTrialUntil } from '../../domain/billing/subscription.ts';
import { addOnsOf, currencyOf } from '../../domain/billing/terms.ts';
import { toMajor } from '../../domain/money/codec.ts';
import { formatMoney } from '../../domain/money/currency.ts';
import { makeUnpaidDue, owedInvoices } from '../modules/billing/invoices.ts';
import { quote } from '../modules/billing/quote.ts';
import type { BillingTx } from '../modules/billing/with-billing.ts';
import { clash, notFound, Refusal } from '../platform/http/refusal.ts';

/** The amount that the owner was shown, in minor units. */
interface Confirmed {
  amountDue?: number | undefined;
}

function requireRunning({ subscription }: BillingTx): void {
  if (hasEnded(subscription.status)) throw clash('id', 'subscription_ended', 'This subscription has ended');
}

export async function changePlan(billing: BillingTx, choice: Choice & Confirmed): Promise<void> {
  const before = billing.subscription;
  const quoted = quote(before, choice, await billing.situation(), billing.gateways);
  const cost = formatMoney(quoted.dueMinor, currencyOf(quoted.terms));
  if (choice.amountDue !== undefined && choice.amountDue !== quoted.dueMinor) {
    throw new Refusal(409, 'amount_changed', `This change now costs ${cost}`, {
      data: { amountDue: toMajor(quoted.dueMinor) },
    });
  }
  if (quoted.needsPaymentMethod) {
    throw new Refusal(409, 'payment_method_required', `Add a payment method first: this costs ${cost} today`);
  }
  await billing.take(quoted);
  if (hasEnded(before.status)) await makeUnpaidDue(billing.scope, billing.nowMs);
}

/** A quantity of zero turns it off. */
export function changeAddOn(
  billing: BillingTx,
  addOnId: string,
  change: { quantity: number } & Confirmed,
): Promise<void> {
  const id = ADD_ON_IDS.find((known) => known === addOnId);
  if (!id) throw notFound('That add-on', 'addOnId');
  requireRunning(billing);
  const { quantity, amountDue } = change;
  const others = addOnsOf(billing.subscription.terms).filter((addOn) => addOn.id !== id);
  return changePlan(billing, { addOns: quantity > 0 ? [...others, { id, quantity }] : others, amountDue });
}

export async function cancel(billing: BillingTx, atPeriodEnd: boolean): Promise<void> {
  requireRunning(billing);
  if (atPeriodEnd) billing.subscription = { ...billing.subscription, cancelAtPeriodEnd: true };
  else await billing.take(end(billing.subscription, 'cancelled', billing.nowMs, (await billing.situation()).debts));
}

export async function reactivate(billing: BillingTx, confirmed: Confirmed): Promise<void> {
  if (hasEnded(billing.subscription.status)) await changePlan(billing, confirmed);
  else billing.subscription = { ...billing.subscription, cancelAtPeriodEnd: false };
}

export async function payWhatIsOwed({ scope, nowMs }: BillingTx): Promise<void> {
  const owed = await owedInvoices(scope);
  if (owed.length === 0) throw clash('id', 'nothing_to_pay', 'There is nothing to pay');
  if (owed.every(({ status }) => status === 'pending')) {
    throw clash('id', 'payment_pending', 'A payment is under way. We will tell you when the bank answers');
  }
  await makeUnpaidDue(scope, nowMs);
}

export function lengthenTrial(billing: BillingTx, days: number): void {
  const { subscription, nowMs } = billing;
  if (isBilled(subscription.status)) throw clash('days', 'not_on_trial', 'This restaurant is already being billed');
  const fromMs = Math.max(nowMs, subscription.trialEndsAtMs ?? nowMs);
  billing.subscription = onTrialUntil(subscription, afterDays(fromMs, days), nowMs);
}
