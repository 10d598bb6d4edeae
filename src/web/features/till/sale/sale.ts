import {
  type BillableLine,
  type BillTerms,
  type BillTotals,
  calculateBill,
  type Pricing,
} from '../../../../domain/bill/calculate-bill.ts';
import type { OrderType } from '../../../../domain/menu/menu.ts';
import { type Catalogue, priceLine } from '../../../../domain/menu/price-line.ts';
import type { Currency } from '../../../../domain/money/currency.ts';
import { billLines, isOpen, openBill, paidOn } from '../../../../domain/order/balance.ts';
import { openingTerms } from '../../../../domain/order/commands/open-order.ts';
import type { Bill, NewLine, Order, OrderDetails } from '../../../../domain/order/order.ts';
import { isViolation, type Violation } from '../../../../domain/order/violation.ts';
import type { OutletSettings } from '../../../../domain/outlet/outlet.ts';
import { type Draft, type DraftLine, newDraft } from './draft.ts';

export interface UnsentLine {
  choice: DraftLine;
  /** A violation when the dish has sold out, or the menu has changed, since it was keyed in. */
  priced: NewLine | Violation;
}

/** An order and its draft seen as one, with the figures that it would have once sent. */
export interface Sale extends OrderDetails {
  draft: Draft;
  order: Order | undefined;
  bill: Bill | undefined;
  /** Settled or cancelled: there to be read, and not added to. */
  closed: boolean;
  type: OrderType;
  currency: Currency;
  pricing: Pricing;
  terms: BillTerms;
  unsent: UnsentLine[];
  /** Sent and unsent. */
  lines: BillableLine[];
  totals: BillTotals;
  paidMinor: number;
  balanceMinor: number;
}

export interface Shop {
  settings: OutletSettings;
  catalogue: Catalogue;
  orders: ReadonlyMap<string, Order>;
}

export function sendable(unsent: readonly UnsentLine[]): NewLine[] {
  return unsent.flatMap(({ priced }) => (isViolation(priced) ? [] : priced));
}

export function saleOf(draft: Draft, shop: Shop, recalled: Order | null = null): Sale {
  const { settings, catalogue, orders } = shop;
  const known =
    orders.get(draft.id) ?? orders.get(draft.orderId ?? '') ?? (recalled?.id === draft.orderId ? recalled : undefined);
  // The till has let go of that order, and its customer must not pass to the next sale.
  if (draft.orderId !== null && !known && draft.lines.length === 0) return saleOf(newDraft(), shop);
  const choices = draft.lines.filter(({ lineId }) => !known?.lines.some((line) => line.id === lineId));
  // Dishes keyed in for an order that another till has since closed become an order of their own.
  const order = known && (isOpen(known) || choices.length === 0) ? known : undefined;
  const bill = order && isOpen(order) ? openBill(order) : undefined;

  const { type, table, customerName, customerPhone, deliveryAddress } = order ?? draft;
  const opening = openingTerms(settings, type, draft.withServiceCharge ?? undefined);
  const { currency, pricing } = order ?? opening;
  const terms = bill ?? { discount: null, serviceChargePpm: opening.serviceChargePpm };
  const unsent = choices.map((choice) => ({ choice, priced: priceLine(choice, type, catalogue, settings) }));
  const lines = [...(order && bill ? billLines(order, bill) : []), ...sendable(unsent)];
  const totals = calculateBill(lines, terms, pricing);
  const paidMinor = bill ? paidOn(bill) : 0;
  return {
    ...{ draft, order, bill, closed: order !== undefined && bill === undefined },
    ...{ type, table, customerName, customerPhone, deliveryAddress },
    ...{ currency, pricing, terms, unsent, lines, totals, paidMinor, balanceMinor: totals.totalMinor - paidMinor },
  };
}
