import type { Logger } from 'pino';
import { TEST_MODE } from './for-tenant.ts';
import type { Gateways } from './gateway.ts';
import { type GatewayKeys, razorpayKeys, stripeKeys } from './keys.ts';
import type { ReportFault } from './refusals.ts';

export type { GatewayKeys };

/** For each call to a gateway. */
const TIMEOUT_MS = 15_000;

/** An adapter, and with it Stripe's SDK, is loaded only when it has keys. */
export async function chooseGateways(keys: GatewayKeys, log?: Logger, timeoutMs = TIMEOUT_MS): Promise<Gateways> {
  const stripe = stripeKeys(keys);
  const razorpay = razorpayKeys(keys);
  if (!stripe && !razorpay) return { ...TEST_MODE };
  if (stripe && razorpay && stripe.publishableKey.startsWith('pk_live_') !== razorpay.keyId.startsWith('rzp_live_')) {
    throw new Error('one gateway has live keys and the other has test keys, whose cards would pay real invoices');
  }
  const reporter =
    (gateway: string): ReportFault =>
    (fault) =>
      log?.warn({ gateway, fault }, 'a call to a gateway failed');
  return {
    INR:
      razorpay && (await import('./razorpay/razorpay.ts')).razorpayGateway(razorpay, reporter('razorpay'), timeoutMs),
    USD: stripe && (await import('./stripe/stripe.ts')).stripeGateway(stripe, reporter('stripe'), timeoutMs),
  };
}
