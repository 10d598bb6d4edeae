import type { Flag } from './columns.ts';

export interface PaymentMethodRows {
  payment_methods: {
    id: string;
    gateway: 'test' | 'stripe' | 'razorpay';
    token: string;
    brand: string;
    last4: string;
    expiry_month: number | null;
    expiry_year: number | null;
    holder_name: string;
    is_default: Flag;
    created_at: string;
  };
  /** What a gateway calls this restaurant. */
  gateway_customers: {
    account: string;
    customer_id: string;
  };
}

export const PAYMENT_METHOD_TABLES = {
  payment_methods: true,
  gateway_customers: true,
} satisfies Record<keyof PaymentMethodRows, true>;
