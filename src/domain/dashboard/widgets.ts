import type { Permission } from '../staff/permissions.ts';

export const COLUMNS = 4;
export const HEIGHTS = 3;

interface WidgetRule {
  /** The permission of the call that it reads. */
  needs: Permission;
  width: number;
  /** One figure, which has no use for more height, and fits two abreast on a phone. */
  isFigure?: true;
}

const figure = (needs: Permission): WidgetRule => ({ needs, width: 1, isFigure: true });

const RULES = {
  sales_today: figure('reports.read'),
  bills_today: figure('reports.read'),
  average_bill: figure('reports.read'),
  open_orders: figure('orders.read'),
  sales_by_day: { needs: 'reports.read', width: 3 },
  sales_by_hour: { needs: 'reports.read', width: 2 },
  best_sellers: { needs: 'reports.read', width: 1 },
  payment_methods: { needs: 'reports.read', width: 2 },
  order_types: { needs: 'reports.read', width: 1 },
  channels: { needs: 'reports.read', width: 1 },
  takings: { needs: 'reports.read', width: 1 },
  tax: { needs: 'reports.read', width: 1 },
  outlets: { needs: 'reports.read', width: 2 },
  forecast: figure('reports.read'),
  reviews: figure('review.resolve'),
  tables: { needs: 'tables.seat', width: 2 },
  bookings: { needs: 'reservations.manage', width: 1 },
  tickets: { needs: 'kitchen.work', width: 2 },
  sold_out: { needs: 'menu.sold_out', width: 1 },
  low_stock: { needs: 'stock.read', width: 1 },
  expiring: { needs: 'stock.read', width: 1 },
  food_cost: figure('stock.read'),
  supplier_dues: { needs: 'suppliers.pay', width: 1 },
  customer_dues: { needs: 'accounts.read', width: 1 },
  my_deliveries: { needs: 'deliveries.carry', width: 2 },
  my_hours: figure('time.clock'),
} satisfies Record<string, WidgetRule>;

export type WidgetId = keyof typeof RULES;

export const WIDGETS: Record<WidgetId, WidgetRule> = RULES;
export const WIDGET_IDS = Object.keys(WIDGETS) as [WidgetId, ...WidgetId[]];
