import { can, type Rights, type Role } from '../staff/permissions.ts';
import { COLUMNS, HEIGHTS, WIDGET_IDS, WIDGETS, type WidgetId } from './widgets.ts';

export interface Size {
  width: number;
  height: number;
}

/** A layout is a list of these, which flows into as many columns as the screen has. */
export interface Placed extends Size {
  id: WidgetId;
}

const TODAY = ['sales_today', 'bills_today', 'average_bill', 'open_orders'] as const;
const TRADE = ['sales_by_day', 'best_sellers', 'sales_by_hour', 'payment_methods', 'order_types'] as const;

const USUAL: Record<Role, readonly WidgetId[]> = {
  owner: [...TODAY, ...TRADE, 'channels', 'low_stock', 'supplier_dues', 'forecast', 'food_cost', 'outlets'],
  manager: [...TODAY, ...TRADE, 'bookings', 'low_stock', 'sold_out', 'forecast', 'food_cost', 'tickets'],
  accountant: [
    'takings',
    'tax',
    'supplier_dues',
    'customer_dues',
    'sales_by_day',
    'channels',
    'payment_methods',
    'outlets',
  ],
  cashier: ['open_orders', 'my_hours', 'tables', 'bookings', 'sold_out', 'customer_dues'],
  waiter: ['tables', 'bookings', 'my_hours', 'tickets', 'sold_out'],
  kitchen: ['tickets', 'sold_out', 'my_hours'],
  rider: ['my_deliveries', 'my_hours'],
};

/** Also drops any widget that a later or earlier release saved and this one lacks. */
export function allowedOf<One extends { id: string }>(rights: Rights, widgets: readonly One[]): One[] {
  return widgets.filter(({ id }) => WIDGET_IDS.some((known) => known === id && can(rights, WIDGETS[known].needs)));
}

export function placed(id: WidgetId): Placed {
  return { id, width: WIDGETS[id].width, height: WIDGETS[id].isFigure ? 1 : 2 };
}

/** A role of the restaurant's own gets a manager's if it reads reports, and otherwise all that it may see. */
export function usualLayout(rights: Rights, outletCount: number): Placed[] {
  const ofCustom = can(rights, 'reports.read') ? USUAL.manager : WIDGET_IDS;
  const ids = rights.role === 'custom' ? ofCustom : USUAL[rights.role];
  return allowedOf(rights, ids.filter((id) => id !== 'outlets' || outletCount > 1).map(placed));
}

export function resized(widget: Placed, { width, height }: Size): Placed {
  const within = (value: number, most: number): number => Math.min(Math.max(value, 1), most);
  const { id } = widget;
  return { id, width: within(width, COLUMNS), height: within(height, WIDGETS[id].isFigure ? 1 : HEIGHTS) };
}

export function moved(layout: readonly Placed[], widget: Placed, index: number): Placed[] {
  return layout.filter(({ id }) => id !== widget.id).toSpliced(Math.max(0, index), 0, widget);
}
