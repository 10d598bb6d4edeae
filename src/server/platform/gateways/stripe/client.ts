import Stripe from 'stripe';
import type { StripeKeys } from '../keys.ts';

export function connect({ secretKey, apiUrl }: StripeKeys, timeoutMs: number): Stripe {
  const { hostname, port, protocol } = new URL(apiUrl);
  const secure = protocol === 'https:';
  return new Stripe(secretKey, {
    host: hostname,
    port: port || (secure ? 443 : 80),
    protocol: secure ? 'https' : 'http',
    timeout: timeoutMs,
    // The billing job asks again about a charge, and an owner about a card.
    maxNetworkRetries: 0,
    telemetry: false,
  });
}

/** Stripe understood, said no, and did nothing. After any other error, what it did is unknown. */
export function isRejection(error: unknown): error is Stripe.errors.StripeError {
  return error instanceof Stripe.errors.StripeCardError || error instanceof Stripe.errors.StripeInvalidRequestError;
}

export function isMissing(error: unknown): boolean {
  return isRejection(error) && error.code === 'resource_missing';
}

/** Without Stripe's message, which for a bad key quotes part of it. Rethrows an error that is not Stripe's. */
export function faultOf(error: unknown): string {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
  return [error.type, error.statusCode, error.code, error.param, error.requestId].filter(Boolean).join(' ');
}

/** `error.message` starts with a request id, which means nothing to an owner. */
export function wordsOf(error: Stripe.errors.StripeError): string {
  return error.message.replace(/^\[\w+\] /, '');
}

export interface StripeCard {
  customer: string;
  method: string;
}

export function tokenOf({ customer, method }: StripeCard): string {
  return `${customer}:${method}`;
}

export function cardOf(token: string): StripeCard {
  const [customer = '', method = ''] = token.split(':');
  return { customer, method };
}
