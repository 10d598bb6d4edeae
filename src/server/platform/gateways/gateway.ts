import type { Provider } from './provider.ts';

export type BillingCurrency = 'INR' | 'USD';
export type GatewayName = 'test' | 'stripe' | 'razorpay';

/** One attempt to take money from a saved payment method. */
export interface Charge {
  /** Ours, at most 40 characters, and stored before the gateway hears of it. */
  id: string;
  tenantId: string;
  amountMinor: number;
  currency: BillingCurrency;
  description: string;
  /** What the gateway gave for the method when it was saved. Only that gateway can read it. */
  token: string;
}

/** A time-out or a lost connection is `pending`, never `failed`: the money may have moved. */
export type ChargeOutcome =
  { state: 'paid'; reference: string } | { state: 'failed'; reason: string } | { state: 'pending' };

/** Pangat keeps plans, periods and invoices itself. A gateway only saves payment methods and charges them. */
export interface Gateway {
  name: GatewayName;
  /**
   * However often and however late it is called with one id, it takes the money at most once and says how that stands.
   * Calls with one id must not overlap, since Razorpay has no idempotency key.
   */
  charge(charge: Charge): Promise<ChargeOutcome>;
  /** Says how a charge stands and never starts one, so it may be called at any time. One not yet made is `pending`. */
  lookUp(charge: Charge): Promise<ChargeOutcome>;
  /** Absent from the test gateway, which has no service behind it. */
  provider?: Provider;
}

/** Null where the operator has real keys, but none for that currency. With no keys at all, both are the test gateway. */
export type Gateways = Record<BillingCurrency, Gateway | null>;
