import type { Gateways } from './gateway.ts';

export interface GatewayKeys {
  stripeSecretKey?: string;
  stripePublishableKey?: string;
  stripeWebhookSecret?: string;
  stripeApiUrl?: string;
  razorpayKeyId?: string;
  razorpayKeySecret?: string;
  razorpayWebhookSecret?: string;
  razorpayApiUrl?: string;
}

export async function chooseGateways(_keys: GatewayKeys): Promise<Gateways> {
  return { INR: null, USD: null };
}
