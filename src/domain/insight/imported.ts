import type { SalesChannel } from '../books/channels.ts';
import type { OrderType } from '../menu/menu.ts';
import { sumBy } from '../money/arithmetic.ts';
import { type EntryDetails, importedWaiter, ONE_UNIT, type Paid, type SoldLine } from './entry.ts';

/** Its tax is on top of its price: the line comes to gross, less discount, plus tax. */
export interface ImportedLine {
  itemId: string | null;
  name: string;
  portion: string;
  category: string | null;
  /** In units, kept to three decimals. */
  quantity: number;
  grossMinor: number;
  discountMinor: number;
  taxMinor: number;
}

/** An order from another till. */
export interface ImportedOrder {
  reference: string | null;
  businessDate: string;
  /** `HH:MM`. */
  localTime: string | null;
  orderType: OrderType | null;
  /** Without one it counts as taken by staff. */
  channel: SalesChannel | null;
  /** One of `PAYMENT_METHODS` where it is one, or else the other till's word. */
  paymentMethod: string | null;
  staffName: string | null;
  tableName?: string | null;
  /** Money given back. Its amounts are above zero. */
  refund?: boolean;
  lines: readonly ImportedLine[];
}

function soldLine(line: ImportedLine): SoldLine {
  const quantity = Math.round(line.quantity * ONE_UNIT);
  return [line.name, line.portion, line.itemId, line.category ?? '', quantity, line.grossMinor, line.discountMinor, 0];
}

export function detailsOfImported(order: ImportedOrder): EntryDetails {
  const subtotalMinor = sumBy(order.lines, (line) => line.grossMinor);
  const discountMinor = sumBy(order.lines, (line) => line.discountMinor);
  const taxMinor = sumBy(order.lines, (line) => line.taxMinor);
  const totalMinor = subtotalMinor - discountMinor + taxMinor;
  const method = order.paymentMethod ?? '';
  const paid: Paid = order.refund
    ? { method, count: 0, amountMinor: 0, tipMinor: 0, refundedMinor: totalMinor }
    : { method, count: 1, amountMinor: totalMinor, tipMinor: 0, refundedMinor: 0 };
  return {
    kind: order.refund ? 'refund' : 'sale',
    orderId: null,
    reference: order.reference ?? '',
    time: order.localTime ?? '',
    orderType: order.orderType ?? '',
    waiter: importedWaiter(order.staffName),
    table: order.tableName ?? '',
    subtotalMinor,
    discountMinor,
    taxMinor,
    totalMinor,
    lines: order.lines.map(soldLine),
    paid: [paid],
  };
}
