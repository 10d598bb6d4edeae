import { type Discount, discountOn } from '../../../../domain/bill/calculate-bill.ts';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import type { Order } from '../../../../domain/order/order.ts';
import { sendable } from '../sale/sale.ts';
import { useSale } from '../sale/use-sale.ts';
import { useSelling } from '../sale/use-selling.ts';

interface DiscountTarget {
  name: string;
  /** What a discount is given on. */
  wholeMinor: number;
  current: Discount | null;
  warning: string | undefined;
  set: (discount: Discount | null) => Promise<Order | null>;
}

/** A line of the sale, or with null its whole bill. */
export function useDiscountTarget(lineId: string | null): DiscountTarget {
  const sale = useSale();
  const { sendThen } = useSelling();
  const line = [...(sale.order?.lines ?? []), ...sendable(sale.unsent)].find(({ id }) => id === lineId);
  const billMinor = sumBy(sale.lines, ({ unitPriceMinor, quantity, discount }) => {
    const grossMinor = unitPriceMinor * quantity;
    return grossMinor - discountOn(grossMinor, discount);
  });
  return {
    name: line ? `${line.quantity} × ${line.name}` : 'the whole bill',
    wholeMinor: line ? line.unitPriceMinor * line.quantity : billMinor,
    current: (line ?? sale.terms).discount,
    warning: sale.unsent.length > 0 ? 'This also sends the unsent dishes to the kitchen.' : undefined,
    set: (discount) => sendThen((billId) => ({ type: 'order.set_discount', billId, lineId, discount })),
  };
}
