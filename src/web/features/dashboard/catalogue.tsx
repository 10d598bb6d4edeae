import type { ComponentType } from 'react';
import type { WidgetId } from '../../../domain/dashboard/widgets.ts';
import { channelShares, methodShares, orderTypeShares } from '../../ui/report/shares.ts';
import type { Period, WidgetProps } from './dashboard.ts';
import { CustomerDues, Outlets, SupplierDues, Takings, Tax } from './widgets/money.tsx';
import { Bookings, MyDeliveries, MyHours, OpenOrders, Reviews, SoldOut, Tables, Tickets } from './widgets/service.tsx';
import { Expiring, FoodCost, LowStock } from './widgets/stock.tsx';
import { Today, Tomorrow } from './widgets/today.tsx';
import { BestSellers, SalesByDay, SalesByHour, Shares } from './widgets/trade.tsx';

export interface WidgetKind {
  title: string;
  /** For somebody choosing what to add. */
  about: string;
  Body: ComponentType<WidgetProps>;
  /** Its report or page. */
  to: string | ((period: Period) => string);
  /** That page is another app's, which the router cannot reach. */
  leavesOffice?: true;
  /** What of the chosen period it shows. Those about `sales` give way to one message when there were none. */
  covers?: 'sales' | 'more';
}

const over = (path: string) => (period: Period) => `${path}?from=${period.from}&to=${period.to}`;
const todaysReport = (period: Period): string => `/day-close/${period.to}`;

function ofToday(title: string, Body: WidgetKind['Body']): WidgetKind {
  const about = 'Against the same hours of this weekday last week';
  return { title, about, to: todaysReport, Body };
}

function ofSales(title: string, about: string, path: string, Body: WidgetKind['Body']): WidgetKind {
  return { title, about, Body, to: over(path), covers: 'sales' };
}

export const CATALOGUE: Record<WidgetId, WidgetKind> = {
  sales_today: ofToday('Sales today', (props) => <Today {...props} figure="total" />),
  bills_today: ofToday('Bills today', (props) => <Today {...props} figure="orders" />),
  average_bill: ofToday('Average bill', (props) => <Today {...props} figure="average_bill" />),
  open_orders: {
    title: 'Open orders',
    about: 'Unpaid orders, and what is left to collect',
    Body: OpenOrders,
    to: '/orders?unpaid=true',
  },
  sales_by_day: ofSales(
    'Sales by day',
    'Each day against the same weekday in the period before',
    '/reports/day',
    SalesByDay,
  ),
  sales_by_hour: ofSales('Sales by hour', 'The busy hours of the period, or of today', '/reports/hour', SalesByHour),
  best_sellers: ofSales('Best sellers', 'The dishes that sold most', '/reports/item', BestSellers),
  payment_methods: ofSales('By payment method', 'Cash, card, UPI and the rest', '/reports/payment-method', (props) => (
    <Shares {...props} label="By payment method" sharesOf={methodShares} none="No payments are recorded." />
  )),
  order_types: ofSales('By order type', 'Dine-in, takeaway and delivery', '/reports', (props) => (
    <Shares {...props} label="By order type" sharesOf={orderTypeShares} none="No order types are recorded." />
  )),
  channels: ofSales('By channel', 'Your staff, your own site and delivery apps', '/reports/channel', (props) => (
    <Shares {...props} label="By channel" sharesOf={channelShares} none="Your staff took every order." />
  )),
  takings: ofSales('Takings', 'Sales, refunds, discounts and cash difference', '/reports', Takings),
  tax: { title: 'Tax', about: 'Charged at each rate, less credit notes', Body: Tax, to: '/month-end', covers: 'sales' },
  outlets: {
    title: 'Sales by outlet',
    about: 'Your outlets side by side',
    Body: Outlets,
    to: over('/outlets'),
    covers: 'more',
  },
  forecast: {
    title: 'Expected tomorrow',
    about: 'The forecast of sales, with its range',
    Body: Tomorrow,
    to: '/forecast',
  },
  reviews: { title: 'Flagged sales', about: 'How many things are waiting for review', Body: Reviews, to: '/review' },
  tables: { title: 'Open tables', about: 'Which are occupied, and how many are free', Body: Tables, to: '/floor' },
  bookings: { title: 'Bookings', about: 'Who is still to come today', Body: Bookings, to: '/reservations' },
  tickets: {
    title: 'Kitchen tickets',
    about: 'What is waiting, and what is late',
    Body: Tickets,
    to: '/kitchen',
    leavesOffice: true,
  },
  sold_out: { title: 'Sold out', about: 'Dishes that cannot be ordered now', Body: SoldOut, to: '/menu' },
  low_stock: { title: 'Low stock', about: 'Ingredients that need ordering', Body: LowStock, to: '/stock?show=low' },
  expiring: {
    title: 'Expiring soon',
    about: 'Batches with three days or fewer left',
    Body: Expiring,
    to: '/stock/expiring',
  },
  food_cost: {
    title: 'Food cost',
    about: 'Stock used, as a share of sales',
    Body: FoodCost,
    to: over('/counts/usage'),
    covers: 'more',
  },
  supplier_dues: {
    title: 'Owed to suppliers',
    about: 'The largest first, and what is overdue',
    Body: SupplierDues,
    to: '/purchasing/suppliers',
  },
  customer_dues: {
    title: 'Owed by customers',
    about: 'Credit accounts with a balance',
    Body: CustomerDues,
    to: '/credit-accounts',
  },
  my_deliveries: {
    title: 'Your deliveries',
    about: 'Orders to carry, and cash to hand in',
    Body: MyDeliveries,
    to: '/my-deliveries',
  },
  my_hours: { title: 'Your hours', about: 'Worked in the last 7 days', Body: MyHours, to: '/time/hours' },
};
