import type Stripe from 'stripe';
import type { Charge, ChargeOutcome } from '../gateway.ts';
import { hintIn, labelsOfCharge } from '../labels.ts';
import { NEEDS_APPROVAL, type ReportFault } from '../refusals.ts';
import { cardOf, faultOf, isMissing, isRejection } from './client.ts';

function outcomeOf({ id, status, last_payment_error: error }: Stripe.PaymentIntent): ChargeOutcome {
  if (status === 'succeeded') return { state: 'paid', reference: id };
  if (status === 'requires_action' || error?.code === 'authentication_required') {
    return { state: 'failed', reason: NEEDS_APPROVAL };
  }
  if (status === 'requires_payment_method' || status === 'canceled') {
    return { state: 'failed', reason: error?.message ?? 'The payment was cancelled.' };
  }
  return { state: 'pending' };
}

/** Stripe forgets an idempotency key after a day. Its list, unlike its search, is never behind. */
async function earlierIntent(stripe: Stripe, charge: Charge): Promise<Stripe.PaymentIntent | undefined> {
  for await (const intent of stripe.paymentIntents.list({ customer: cardOf(charge.token).customer, limit: 100 })) {
    if (hintIn(intent.metadata)?.chargeId === charge.id) return intent;
  }
  return undefined;
}

function createIntent(stripe: Stripe, charge: Charge): Promise<Stripe.PaymentIntent> {
  const { customer, method } = cardOf(charge.token);
  return stripe.paymentIntents.create(
    {
      amount: charge.amountMinor,
      currency: charge.currency.toLowerCase(),
      customer,
      payment_method: method,
      allowed_payment_method_types: ['card'],
      confirm: true,
      off_session: true,
      description: charge.description,
      metadata: labelsOfCharge(charge),
    },
    { idempotencyKey: `pangat-charge-${charge.id}` },
  );
}

export async function chargeWithStripe(stripe: Stripe, report: ReportFault, charge: Charge): Promise<ChargeOutcome> {
  let knownToBeNew = false;
  try {
    const earlier = await earlierIntent(stripe, charge);
    knownToBeNew = !earlier;
    return outcomeOf(earlier ?? (await createIntent(stripe, charge)));
  } catch (error) {
    if (isRejection(error) && error.payment_intent) return outcomeOf(error.payment_intent);
    report(faultOf(error));
    if (isMissing(error)) return { state: 'failed', reason: 'Stripe no longer has this card. Please add it again.' };
    if (knownToBeNew && isRejection(error)) return { state: 'failed', reason: 'Stripe would not charge this card.' };
    return { state: 'pending' };
  }
}

export async function lookUpAtStripe(stripe: Stripe, report: ReportFault, charge: Charge): Promise<ChargeOutcome> {
  const intent = await earlierIntent(stripe, charge).catch((error) => report(faultOf(error)));
  return intent ? outcomeOf(intent) : { state: 'pending' };
}
