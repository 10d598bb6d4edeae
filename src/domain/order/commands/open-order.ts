import type { Pricing } from '../../bill/calculate-bill.ts';
import type { OrderType } from '../../menu/menu.ts';
import type { Currency } from '../../money/currency.ts';
import { type OutletSettings, pricingOf } from '../../outlet/outlet.ts';
import { newBill, type Order, type OrderDetails } from '../order.ts';
import type { Envelope } from './rule.ts';

export interface OpenOrder extends OrderDetails {
  type: 'order.open';
  orderType: OrderType;
  token: string;
  billId: string;
  currency: Currency;
  pricing: Pricing;
  serviceChargePpm: number;
}

/** The terms that an outlet gives a new order. `withServiceCharge` is the guest's own answer, when they gave one. */
export function openingTerms(
  settings: OutletSettings,
  orderType: OrderType,
  withServiceCharge: boolean = settings.serviceChargeAutomatic,
): Pick<OpenOrder, 'orderType' | 'currency' | 'pricing' | 'serviceChargePpm'> {
  const serviceChargePpm = orderType === 'dine_in' && withServiceCharge ? settings.serviceChargePpm : 0;
  return { orderType, currency: settings.currency, pricing: pricingOf(settings), serviceChargePpm };
}

export function openOrder(command: OpenOrder & Envelope): Order {
  return {
    id: command.orderId,
    type: command.orderType,
    token: command.token,
    table: command.table,
    customerName: command.customerName,
    customerPhone: command.customerPhone,
    deliveryAddress: command.deliveryAddress,
    currency: command.currency,
    pricing: command.pricing,
    opened: command.stamp,
    openedBy: command.staffId,
    updatedAt: command.stamp.at,
    fulfilment: 'open',
    cancelReason: null,
    lines: [],
    tickets: [],
    bills: [newBill(command.billId, command.serviceChargePpm)],
  };
}
