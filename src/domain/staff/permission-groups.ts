import { PERMISSIONS, type Permission } from './permissions.ts';

export const PERMISSION_GROUPS = [
  'Orders and kitchen',
  'Discounts and voids',
  'Payments and cash',
  'Menu and tables',
  'Guests and delivery',
  'Stock and purchasing',
  'Reports and day close',
  'People and pay',
  'Settings and account',
] as const;
export type PermissionGroup = (typeof PERMISSION_GROUPS)[number];

/** No screen opens without it, so every role has it. */
export const BASIC_PERMISSION = 'restaurant.read' satisfies Permission;

/** Where each is listed, in this order, and the permission without which it would be of no use. */
const PLACES: Record<Permission, [group: PermissionGroup, restsOn?: Permission]> = {
  'orders.read': ['Orders and kitchen'],
  'orders.take': ['Orders and kitchen', 'orders.read'],
  'kitchen.work': ['Orders and kitchen', 'orders.read'],
  'orders.staff_meal': ['Orders and kitchen', 'orders.take'],
  'reservations.manage': ['Orders and kitchen'],
  'orders.discount': ['Discounts and voids', 'orders.take'],
  'orders.large_discount': ['Discounts and voids', 'orders.discount'],
  'orders.reduce_printed': ['Discounts and voids', 'orders.discount'],
  'orders.complimentary': ['Discounts and voids', 'orders.take'],
  'orders.void': ['Discounts and voids', 'orders.take'],
  'orders.void_cooked': ['Discounts and voids', 'orders.void'],
  'till.approve': ['Discounts and voids'],
  'payments.take': ['Payments and cash', 'orders.read'],
  'payments.confirm': ['Payments and cash', 'orders.read'],
  'payments.correct': ['Payments and cash', 'orders.read'],
  'payments.refund': ['Payments and cash', 'orders.read'],
  'invoices.correct': ['Payments and cash', 'orders.read'],
  'drawer.use': ['Payments and cash'],
  'accounts.read': ['Payments and cash'],
  'accounts.charge': ['Payments and cash', 'accounts.read'],
  'accounts.manage': ['Payments and cash', 'accounts.read'],
  'restaurant.read': ['Menu and tables'],
  'menu.sold_out': ['Menu and tables'],
  'menu.manage': ['Menu and tables'],
  'tables.seat': ['Menu and tables'],
  'tables.manage': ['Menu and tables'],
  'customers.read': ['Guests and delivery'],
  'customers.manage': ['Guests and delivery', 'customers.read'],
  'loyalty.redeem': ['Guests and delivery', 'orders.take'],
  'loyalty.manage': ['Guests and delivery'],
  'deliveries.dispatch': ['Guests and delivery', 'orders.read'],
  'deliveries.carry': ['Guests and delivery'],
  'platforms.manage': ['Guests and delivery'],
  'payouts.check': ['Guests and delivery'],
  'gateways.manage': ['Guests and delivery'],
  'reports.read': ['Reports and day close'],
  'books.manage': ['Reports and day close', 'reports.read'],
  'day.close': ['Reports and day close', 'reports.read'],
  'day.reopen': ['Reports and day close', 'reports.read'],
  'review.resolve': ['Reports and day close', 'orders.read'],
  'audit.read': ['Reports and day close'],
  'time.clock': ['People and pay'],
  'time.manage': ['People and pay', 'time.clock'],
  'staff.manage': ['People and pay'],
  'roles.manage': ['People and pay', 'staff.manage'],
  'pay.read': ['People and pay'],
  'pay.manage': ['People and pay', 'pay.read'],
  'bank.reveal': ['People and pay', 'pay.read'],
  'settings.manage': ['Settings and account'],
  'devices.manage': ['Settings and account'],
  'security.manage': ['Settings and account'],
  'integrations.manage': ['Settings and account'],
  'stock.read': ['Stock and purchasing'],
  'stock.record': ['Stock and purchasing', 'stock.read'],
  'stock.manage': ['Stock and purchasing', 'stock.record'],
  'purchasing.manage': ['Stock and purchasing', 'stock.read'],
  'suppliers.pay': ['Stock and purchasing', 'stock.read'],
  'data.import': ['Settings and account'],
  'data.export': ['Settings and account', 'data.import'],
  'billing.read': ['Settings and account'],
  'billing.manage': ['Settings and account', 'billing.read'],
  'outlets.manage': ['Settings and account'],
};

export function permissionsIn(group: PermissionGroup): Permission[] {
  return (Object.keys(PLACES) as Permission[]).filter((permission) => PLACES[permission][0] === group);
}

/** What a permission rests on, nearest first. */
export function groundsOf(permission: Permission): Permission[] {
  const [, ground] = PLACES[permission];
  return ground ? [ground, ...groundsOf(ground)] : [];
}

export function permissionName(permission: Permission): string {
  const { does } = PERMISSIONS[permission];
  return does.charAt(0).toUpperCase() + does.slice(1);
}
