import { ORDER_TYPES, type OrderType } from '../../../domain/menu/menu.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import { type Currency, formatMoney } from '../../../domain/money/currency.ts';
import { ORDER_TYPE_LABELS } from '../../../domain/printing/wording.ts';

/** "Delivery ₹130.00". Empty when there are none. */
export function typePricesText(prices: Partial<Record<OrderType, number>>, currency: Currency): string {
  return ORDER_TYPES.flatMap((type) => {
    const price = prices[type];
    return price === undefined ? [] : `${ORDER_TYPE_LABELS[type]} ${formatMoney(minorOf(price), currency)}`;
  }).join(', ');
}
