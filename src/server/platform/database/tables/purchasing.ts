import type { EntryKind, PaymentWay } from '../../../../domain/purchasing/documents.ts';
import type { OrderState } from '../../../../domain/purchasing/order-state.ts';

export type PurchasingShared = Record<never, never>;

interface Priced {
  outlet_id: string;
  /** A supplier's id, or empty for the market. It is part of a key, so it cannot be null. */
  seller: string;
  ingredient_id: string;
  unit: string;
  unit_quantity: number;
  price_minor: number;
  business_date: string;
  bought_at: string | null;
}

export interface PurchasingRows {
  suppliers: {
    id: string;
    name: string;
    contact: string;
    phone: string;
    email: string | null;
    gstin: string | null;
    address: string;
    terms_days: number;
    note: string;
    created_at: string;
    archived_at: string | null;
  };
  /** The latest of `supplier_prices`, for as long as the supplier sells it. */
  supplier_offers: Priced;
  supplier_prices: Priced & {
    id: string;
    source: 'list' | 'delivery' | 'bill';
    source_id: string;
  };
  purchase_orders: {
    outlet_id: string;
    id: string;
    number: number;
    supplier_id: string;
    status: OrderState;
    revision: number;
    lines: string;
    business_date: string;
    expected_on: string | null;
    note: string;
    staff_id: string;
    sent_at: string | null;
    mailed_to: string | null;
    mail_id: string | null;
  };
  supplier_deliveries: {
    outlet_id: string;
    id: string;
    number: number;
    supplier_id: string | null;
    order_id: string | null;
    bill_id: string | null;
    reference: string;
    lines: string;
    /** The sum of its lines' costs. */
    cost_minor: number;
    business_date: string;
    note: string;
    /** When the stock came, which is earlier than `created_at` for one entered late or corrected. */
    arrived_at: string;
    created_at: string;
    staff_id: string;
    reversed_at: string | null;
    replaced_by: string | null;
  };
  supplier_returns: {
    outlet_id: string;
    id: string;
    number: number;
    delivery_id: string;
    /** The bill that its delivery had at the time. */
    bill_id: string | null;
    lines: string;
    reason: string;
    created_at: string;
    business_date: string;
    reversed_at: string | null;
  };
  supplier_bills: {
    outlet_id: string;
    id: string;
    supplier_id: string;
    number: string;
    number_key: string;
    bill_date: string;
    due_on: string;
    lines: string;
    tax_minor: number;
    charges_minor: number;
    discount_minor: number;
    total_minor: number;
    returned_minor: number;
    tax_claimed: number;
    note: string;
    reversed_at: string | null;
  };
  /** Only ever added to. What a supplier is owed is the sum of `amount_minor`. */
  supplier_entries: {
    outlet_id: string;
    id: string;
    supplier_id: string | null;
    kind: EntryKind;
    is_reversal: number;
    record_id: string;
    reference: string;
    /** The document's own total. A bill adds only what its deliveries had not. */
    face_minor: number;
    amount_minor: number;
    tax_minor: number;
    /** The part of the tax that is claimed back. */
    claimed_minor: number;
    method: PaymentWay | null;
    business_date: string;
    note: string;
    created_at: string;
    staff_id: string;
  };
}

export const PURCHASING_TABLES = {
  supplier_entries: true,
  supplier_bills: true,
  supplier_returns: true,
  supplier_deliveries: true,
  purchase_orders: true,
  supplier_prices: true,
  supplier_offers: true,
  suppliers: true,
} satisfies Record<keyof PurchasingRows, true>;
