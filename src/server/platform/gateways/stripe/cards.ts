import type Stripe from 'stripe';
import { brandName } from '../brands.ts';
import { belongsTo, labelsOfTenant } from '../labels.ts';
import type { CardChange, Payer, SavedCard } from '../provider.ts';
import { cardRefused, unfinishedSetup, unknownSetup } from '../refusals.ts';
import { cardOf, isMissing, isRejection, tokenOf, wordsOf } from './client.ts';

export async function createCustomer(stripe: Stripe, { tenantId, name, email }: Payer): Promise<string> {
  return (await stripe.customers.create({ name, email: email || undefined, metadata: labelsOfTenant(tenantId) })).id;
}

/** Returns the secret with which the browser attaches a card. */
export async function createSetupIntent(stripe: Stripe, tenantId: string, customer: string): Promise<string> {
  const { client_secret } = await stripe.setupIntents.create({
    customer,
    usage: 'off_session',
    allowed_payment_method_types: ['card'],
    metadata: labelsOfTenant(tenantId),
  });
  if (!client_secret) throw new Error('Stripe made a SetupIntent with no client secret');
  return client_secret;
}

export async function cardOfSetupIntent(stripe: Stripe, tenantId: string, intentId: string): Promise<SavedCard> {
  // Anything else, a card number above all, is not passed on.
  if (!/^seti_\w+$/.test(intentId)) throw unknownSetup();
  const intent = await stripe.setupIntents.retrieve(intentId, { expand: ['payment_method'] }).catch((error) => {
    throw isMissing(error) ? unknownSetup() : error;
  });
  if (!belongsTo(intent.metadata, tenantId)) throw unknownSetup();
  const method = intent.payment_method as Stripe.PaymentMethod | null;
  // A card that was saved and then removed has no customer.
  if (intent.status !== 'succeeded' || !method?.card || typeof method.customer !== 'string') throw unfinishedSetup();
  return {
    token: tokenOf({ customer: method.customer, method: method.id }),
    brand: brandName(method.card.brand),
    last4: method.card.last4,
    expiryMonth: method.card.exp_month,
    expiryYear: method.card.exp_year,
    holderName: method.billing_details.name ?? '',
  };
}

export async function changeCard(stripe: Stripe, token: string, { expiry, holderName }: CardChange): Promise<void> {
  const change = {
    ...(expiry && { card: { exp_month: expiry.month, exp_year: expiry.year } }),
    ...(holderName && { billing_details: { name: holderName } }),
  };
  await stripe.paymentMethods.update(cardOf(token).method, change).catch((error) => {
    throw isRejection(error) ? cardRefused(expiry ? 'expiryYear' : 'holderName', wordsOf(error)) : error;
  });
}

export async function detachCard(stripe: Stripe, token: string): Promise<void> {
  await stripe.paymentMethods.detach(cardOf(token).method).catch((error) => {
    // Stripe rejects this only for a card that it does not have, or that is attached to nobody.
    if (!isRejection(error)) throw error;
  });
}
