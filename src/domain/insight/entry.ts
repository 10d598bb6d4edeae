import type { SalesChannel } from '../books/channels.ts';
import type { OrderType } from '../menu/menu.ts';
import type { Currency } from '../money/currency.ts';

/** The source of what was sold on this system. Any other source is the id of an import. */
export const SOLD_HERE = '';

/** Quantities are in thousandths, since another till may have sold a quarter of a kilogram. */
export const ONE_UNIT = 1_000;

export interface Dish {
  name: string;
  portion: string;
  itemId: string | null;
  category: string;
}

/** A tuple, because an outlet keeps millions. Its tax is whatever its price includes. */
export type SoldLine = [
  name: string,
  portion: string,
  itemId: string | null,
  category: string,
  quantity: number,
  grossMinor: number,
  discountMinor: number,
  taxMinor: number,
];

/** What an entry does to one payment method. A correction takes from one and adds to another. */
export interface Paid {
  method: string;
  count: number;
  amountMinor: number;
  tipMinor: number;
  refundedMinor: number;
}

/** An order's first bill of a date brings its turn and its covers. Later ones bring only the minutes since. */
export interface Seating {
  turns: number;
  covers: number;
  minutes: number;
}

/** It holds nothing about a guest, so erasing one leaves it alone. Text that is not known is empty. */
export interface EntryDetails {
  /** A `refund` is a credit note. A `payment` is money moving either way, and counts only by payment method. */
  kind: 'sale' | 'refund' | 'payment';
  orderId: string | null;
  /** The document's number, or the other till's number for the order. */
  reference: string;
  /** Local `HH:MM`. */
  time: string;
  orderType: OrderType | '';
  /** The id of whoever opened the order, or see `importedWaiter`. */
  waiter: string;
  table: string;
  subtotalMinor: number;
  discountMinor: number;
  taxMinor: number;
  totalMinor: number;
  lines: SoldLine[];
  paid: Paid[];
  seating?: Seating;
}

/** Where an entry is kept. For a sale made here, `sequence` is its place in the ledger. */
export interface EntryPlace {
  outletId: string;
  source: string;
  businessDate: string;
  sequence: number;
}

/** One bill, credit note or payment, as reports see it. */
export interface Entry extends EntryPlace {
  currency: Currency;
  channel: SalesChannel;
  details: EntryDetails;
}

const BY_NAME = 'name:';

export function importedWaiter(name: string | null): string {
  return name ? BY_NAME + name : '';
}

export function importedWaiterName(waiter: string): string | null {
  return waiter.startsWith(BY_NAME) ? waiter.slice(BY_NAME.length) : null;
}
