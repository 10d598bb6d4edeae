import type { Price } from './prices.ts';

/** A supplier's document names the ingredient as it was then. */
export interface PurchaseLine extends Price {
  ingredientId: string;
  name: string;
  quantity: number;
}

export interface OrderLine extends PurchaseLine {
  receivedQuantity: number;
}

/** What was kept of a line costs this. It is the price charged until a bill says otherwise. */
export interface Cost {
  costMinor: number;
  /** The tax within `costMinor`. */
  taxMinor: number;
}

export interface DeliveryLine extends PurchaseLine, Cost {
  /** As it was received, which never changes. */
  amountMinor: number;
  returnedQuantity: number;
  placeId: string;
  batch: string | null;
  expiresOn: string | null;
  /** The stock that its price was averaged over, itself included. A later change of price is spread over as much. */
  pooledQuantity: number;
  /** The average cost before it came, to go back to if it is reversed. */
  rateBefore: number | null;
}

export interface ReturnLine extends Cost {
  /** Its place among the delivery's lines. */
  line: number;
  quantity: number;
}

export interface BillLine {
  deliveryId: string;
  line: number;
  /** What had been kept when it was billed. */
  quantity: number;
  priceMinor: number;
  amountMinor: number;
  /** What the line cost before the bill, for if the bill is taken back. */
  earlierMinor: number;
}

export function keptOf(line: Pick<DeliveryLine, 'quantity' | 'returnedQuantity'>): number {
  return line.quantity - line.returnedQuantity;
}

const PREFIXES = { order: 'PO', delivery: 'GRN', return: 'RET' } as const;

export function numberText(kind: keyof typeof PREFIXES, number: number): string {
  return `${PREFIXES[kind]}-${String(number).padStart(4, '0')}`;
}

export const ENTRY_KINDS = ['opening', 'delivery', 'return', 'bill', 'payment'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const PAYMENT_WAYS = ['bank', 'upi', 'cash', 'cheque', 'card'] as const;
export type PaymentWay = (typeof PAYMENT_WAYS)[number];

export const WAY_NAMES: Record<PaymentWay, string> = {
  bank: 'Bank transfer',
  upi: 'UPI',
  cash: 'Cash',
  cheque: 'Cheque',
  card: 'Card',
};

/** Where a delivery with no supplier came from. It was paid for on the spot. */
export const MARKET = 'Market';
