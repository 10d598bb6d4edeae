import type { BillingMode, InvoiceStatus } from '../../../../domain/billing/invoice.ts';
import type { PlanId } from '../../../../domain/billing/plans.ts';
import type { SubscriptionStatus } from '../../../../domain/billing/status.ts';
import type { ChargeOutcome, GatewayName } from '../../gateways/gateway.ts';
import type { Json } from './columns.ts';

export interface BillingShared {
  subscriptions: {
    id: string;
    restaurant_id: string;
    status: SubscriptionStatus;
    plan_id: PlanId;
    mode: BillingMode;
    /** When the billing job next has something to do for this restaurant. */
    due_at_ms: number | null;
    document: Json;
  };
  billing_series: { series: string; last_counter: number };
  promo_codes: {
    id: string;
    code: string;
    offer: Json;
    duration_months: number | null;
    expires_at: string | null;
    max_redemptions: number | null;
    redemptions: number;
    disabled_at: string | null;
    created_at: string;
  };
}

export interface BillingRows {
  billing_invoices: {
    id: string;
    position: number;
    date: string;
    status: InvoiceStatus;
    /** When to charge an unpaid invoice, or to ask again after a pending one. */
    due_at_ms: number | null;
    first_failed_at_ms: number | null;
    failure: string | null;
    paid_at: string | null;
    paid_with: string | null;
    payment_reference: string | null;
    document: Json;
  };
  billing_charges: {
    id: string;
    invoice_id: string;
    gateway: GatewayName;
    /** A copy, so that the gateway can be asked the same thing after the method is removed. */
    token: string;
    method_label: string;
    state: ChargeOutcome['state'];
    created_at_ms: number;
  };
  promo_redemptions: { promo_id: string; redeemed_at: string };
}

export const BILLING_TABLES = {
  promo_redemptions: true,
  billing_charges: true,
  billing_invoices: true,
} satisfies Record<keyof BillingRows, true>;
