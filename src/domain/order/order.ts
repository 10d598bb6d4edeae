import type { BillableLine, BillTerms, Pricing } from '../bill/calculate-bill.ts';
import type { CreditNote } from '../invoice/credit-note.ts';
import type { Invoice } from '../invoice/invoice.ts';
import type { Diet, ForTheCook, MenuOption, OrderType } from '../menu/menu.ts';
import type { Currency } from '../money/currency.ts';
import type { Stamp } from '../outlet/business-date.ts';
import type { Fulfilment, KitchenState } from './states.ts';

export const PAYMENT_METHODS = ['cash', 'card', 'upi', 'wallet'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const ORDER_LIMITS = {
  lines: 500,
  tickets: 1_000,
  quantity: 9_999,
  paymentsPerBill: 200,
  refundsPerPayment: 100,
  noteLength: 500,
  subtotalMinor: 99_999_999_999,
} as const;

/** Who did something, and which manager allowed it when they could not by themselves. */
export interface Trace {
  staffId: string;
  approvedBy: string | null;
}

/** What one unit of a line asks of one station. A combo has several. */
export interface Dish extends ForTheCook {
  name: string;
  station: string;
  perUnit: number;
}

/** A line as it is sent, with the names, price and tax rate that the guest saw. */
export interface NewLine extends BillableLine {
  menuItemId: string;
  name: string;
  portionName: string;
  options: MenuOption[];
  category: string;
  diet: Diet | null;
  note: string;
  dishes: Dish[];
}

export interface Void extends Trace {
  at: string;
  quantity: number;
  reason: string;
  afterCooking: boolean;
}

/** `quantity` is what is left after its voids. A line voided to nothing stays, with a quantity of 0. */
export interface Line extends NewLine {
  billId: string;
  voids: Void[];
  discountedBy: Trace | null;
}

export interface TicketItem extends ForTheCook {
  id: string;
  lineId: string;
  name: string;
  /** Options, and the combo that it is part of. */
  details: string[];
  note: string;
  perUnit: number;
  /** Units of the line sent in this round. The cook makes `(units - voidedUnits) × perUnit`. */
  units: number;
  voidedUnits: number;
  state: KitchenState;
  /** When it was marked ready. Absent while it cooks, and for a dish that was served unmarked. */
  readyAt?: string;
  /** Who marked it served at a device, and so may take that back. */
  servedBy?: string;
}

/** What one round asks of one station. */
export interface Ticket {
  id: string;
  roundId: string;
  /** 1 for an order's first round. */
  round: number;
  station: string;
  sentAt: string;
  sentBy: string;
  /** When a kitchen screen first showed it. */
  receivedAt: string | null;
  readyAt: string | null;
  /** Voids and moves that the cook has not yet acknowledged. */
  alerts: string[];
  items: TicketItem[];
}

export interface Refund extends Trace {
  id: string;
  stamp: Stamp;
  amountMinor: number;
  reason: string;
  creditNoteNumber: string | null;
}

export interface NewPayment {
  id: string;
  method: PaymentMethod;
  amountMinor: number;
  /** Outside the bill and outside sales. */
  tipMinor: number;
  /** What the guest handed over: amount, tip and change. */
  tenderedMinor: number;
}

export interface Payment extends NewPayment {
  stamp: Stamp;
  staffId: string;
  refunds: Refund[];
}

export interface Bill extends BillTerms {
  id: string;
  discountedBy: Trace | null;
  payments: Payment[];
  /** Empty until settled. More than one only when two tills settled it apart; the first gives its figures. */
  invoices: Invoice[];
  creditNotes: CreditNote[];
}

export interface OrderDetails {
  table: { id: string; name: string } | null;
  customerName: string;
  customerPhone: string;
  deliveryAddress: string;
}

export interface Order extends OrderDetails {
  id: string;
  type: OrderType;
  /** The short number that is called out, such as "A12". */
  token: string;
  currency: Currency;
  pricing: Pricing;
  opened: Stamp;
  openedBy: string;
  updatedAt: string;
  fulfilment: Fulfilment;
  cancelReason: string | null;
  lines: Line[];
  tickets: Ticket[];
  bills: Bill[];
}

export function newBill(id: string, serviceChargePpm: number): Bill {
  return { id, discount: null, discountedBy: null, serviceChargePpm, payments: [], invoices: [], creditNotes: [] };
}
