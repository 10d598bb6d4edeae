import { expect, test } from 'vitest';
import { chooseGateways } from '../../../src/server/platform/gateways/choose.ts';

// Nothing here makes a call.
const stripe = { stripeSecretKey: 'sk_test_hidden', stripePublishableKey: 'pk_test_a', stripeWebhookSecret: 'hidden' };
const razorpay = { razorpayKeyId: 'rzp_test_a', razorpayKeySecret: 'hidden', razorpayWebhookSecret: 'hidden' };

test.each([
  [{}, 'test', 'test'],
  [{ stripeSecretKey: '', razorpayKeyId: ' ' }, 'test', 'test'],
  [stripe, undefined, 'stripe'],
  [razorpay, 'razorpay', undefined],
  [{ ...stripe, ...razorpay }, 'razorpay', 'stripe'],
])('once one gateway has keys, no currency is left in test mode (%#)', async (keys, rupees, dollars) => {
  const { INR, USD } = await chooseGateways(keys);
  expect([INR?.name, USD?.name]).toEqual([rupees, dollars]);
});

test.each([
  [{ stripeSecretKey: 'sk_test_hidden' }, 'also needs --stripe-publishable-key and --stripe-webhook-secret'],
  [{ ...stripe, razorpayKeySecret: 'hidden' }, 'also needs --razorpay-key-id and --razorpay-webhook-secret'],
  [
    { ...razorpay, razorpayWebhookSecret: '' },
    'Razorpay is only partly set up: it also needs --razorpay-webhook-secret',
  ],
  [{ stripeApiUrl: 'http://127.0.0.1:1' }, 'Stripe is only partly set up'],
  [{ ...stripe, stripePublishableKey: 'sk_test_hidden' }, '--stripe-publishable-key must start with pk_'],
  [{ ...stripe, stripeSecretKey: 'pk_test_hidden' }, '--stripe-secret-key must start with sk_'],
  [{ ...stripe, stripeSecretKey: 'sk_live_hidden' }, 'a test key and the other is live'],
  [{ ...stripe, ...razorpay, razorpayKeyId: 'rzp_live_a' }, 'live keys and the other has test keys'],
  [{ ...razorpay, razorpayKeyId: 'hidden' }, '--razorpay-key-id must start with rzp_'],
])('keys that are half given or swapped stop the start, and are not quoted (%#)', async (keys, words) => {
  const { message } = await chooseGateways(keys).catch((error) => error);
  expect(message).toContain(words);
  expect(message).not.toContain('hidden');
});
