import { WHOLE_PPM } from '../money/arithmetic.ts';

export const ROLES = ['owner', 'manager', 'cashier', 'waiter', 'kitchen', 'accountant', 'rider'] as const;
export type Role = (typeof ROLES)[number];

const BOSSES = ['owner', 'manager'] as const;
const COUNTER = [...BOSSES, 'cashier'] as const;
const FLOOR = [...COUNTER, 'waiter'] as const;

/** The one table of who may do what. `does` completes "You may not …". */
export const PERMISSIONS = {
  'restaurant.read': { does: 'see the menu, tables and settings', roles: ROLES },
  'orders.read': { does: 'see orders', roles: [...FLOOR, 'kitchen', 'accountant'] },
  'orders.take': { does: 'take orders', roles: FLOOR },
  'orders.discount': { does: 'give discounts', roles: COUNTER },
  'orders.large_discount': { does: 'give more than the discount limit', roles: BOSSES },
  'orders.complimentary': { does: 'give anything away free', roles: BOSSES },
  'orders.void': { does: 'void items', roles: BOSSES },
  'orders.void_cooked': { does: 'void items that the kitchen has started', roles: BOSSES },
  'orders.reduce_printed': { does: 'reduce a bill that has been printed', roles: BOSSES },
  'orders.staff_meal': { does: 'ring staff meals', roles: COUNTER },
  'till.approve': { does: 'approve for others at a till, by PIN', roles: BOSSES },
  'invoices.correct': { does: "put a company's GSTIN on a settled bill", roles: COUNTER },
  'kitchen.work': { does: 'move kitchen tickets', roles: [...FLOOR, 'kitchen'] },
  'payments.take': { does: 'take payments', roles: FLOOR },
  'payments.refund': { does: 'give refunds', roles: BOSSES },
  'payments.confirm': { does: 'confirm that a payment has arrived', roles: COUNTER },
  'payments.correct': { does: 'change how a payment was made', roles: BOSSES },
  'drawer.use': { does: 'open, use or count the cash drawer', roles: COUNTER },
  'accounts.read': { does: 'see credit accounts', roles: [...COUNTER, 'accountant'] },
  'accounts.charge': { does: 'charge or settle a credit account', roles: COUNTER },
  'accounts.manage': { does: 'open credit accounts or change their limits', roles: BOSSES },
  'tables.seat': { does: "change a table's status", roles: FLOOR },
  'tables.manage': { does: 'add, change or remove tables', roles: BOSSES },
  'menu.sold_out': { does: 'mark items sold out', roles: [...FLOOR, 'kitchen'] },
  'menu.manage': { does: 'change the menu or its prices', roles: BOSSES },
  'reports.read': { does: 'read reports', roles: [...BOSSES, 'accountant'] },
  'books.manage': { does: "rename ledgers or enter platforms' GSTINs", roles: [...BOSSES, 'accountant'] },
  'day.close': { does: 'close the day', roles: BOSSES },
  'day.reopen': { does: 'reopen a closed day', roles: BOSSES },
  'review.resolve': { does: 'review flagged sales', roles: BOSSES },
  'staff.manage': { does: 'manage staff', roles: BOSSES },
  'roles.manage': { does: 'make or change roles', roles: BOSSES },
  'time.clock': { does: 'clock in, or see your own hours', roles: ROLES },
  'time.manage': { does: 'correct hours, plan the rota or decide leave', roles: BOSSES },
  'pay.read': { does: 'see pay, hours and tips', roles: [...BOSSES, 'accountant'] },
  'pay.manage': { does: 'set pay, share tips or give advances', roles: BOSSES },
  'bank.reveal': { does: 'see or change whole bank account numbers', roles: ['owner'] },
  'audit.read': { does: 'read the audit log', roles: [...BOSSES, 'accountant'] },
  'security.manage': { does: 'change security settings', roles: ['owner'] },
  'integrations.manage': { does: 'manage API keys or webhooks', roles: ['owner'] },
  'devices.manage': { does: 'enrol or revoke devices', roles: BOSSES },
  'settings.manage': { does: 'change settings', roles: BOSSES },
  'reservations.manage': { does: 'see or take reservations', roles: FLOOR },
  'customers.read': { does: 'see the list of customers', roles: COUNTER },
  'customers.manage': { does: 'change, message, export or erase customers', roles: BOSSES },
  'loyalty.redeem': { does: 'take points, coupons or gift cards', roles: COUNTER },
  'loyalty.manage': { does: 'change loyalty rules, coupons or balances', roles: BOSSES },
  'deliveries.dispatch': { does: 'assign riders or take in their cash', roles: COUNTER },
  'deliveries.carry': { does: 'deliver orders', roles: [...BOSSES, 'rider'] },
  'platforms.manage': { does: 'connect delivery platforms or settle their cancelled orders', roles: BOSSES },
  'payouts.check': { does: "check delivery platforms' payouts", roles: [...BOSSES, 'accountant'] },
  'gateways.manage': { does: 'change where online payments go', roles: ['owner'] },
  'stock.read': { does: 'see stock, recipes, purchases and their costs', roles: [...BOSSES, 'accountant'] },
  'stock.record': { does: 'receive, make, move, count or waste stock', roles: BOSSES },
  'stock.manage': { does: 'change ingredients or recipes, or approve counts', roles: BOSSES },
  'purchasing.manage': { does: 'change suppliers or place purchase orders', roles: BOSSES },
  'suppliers.pay': { does: "enter or pay suppliers' bills", roles: [...BOSSES, 'accountant'] },
  'data.import': { does: "import another till's sales", roles: BOSSES },
  'data.export': { does: 'download everything that the restaurant owns', roles: ['owner'] },
  'billing.read': { does: 'see the subscription or its invoices', roles: [...BOSSES, 'accountant'] },
  'billing.manage': { does: 'change the subscription or how it is paid', roles: ['owner'] },
  'outlets.manage': { does: 'add, close or reopen outlets', roles: ['owner'] },
} as const satisfies Record<string, { does: string; roles: readonly Role[] }>;

export type Permission = keyof typeof PERMISSIONS;

export const PERMISSION_NAMES = Object.keys(PERMISSIONS) as [Permission, ...Permission[]];

/** What somebody may do: what the table gives their role, unless they come with a list of their own. */
export interface Rights {
  role: Role | 'custom';
  permissions?: readonly Permission[];
  /** The largest discount that they give with no approval. Without one, any that leaves something to pay. */
  discountLimitPpm?: number;
}

export function can({ role, permissions }: Rights, permission: Permission): boolean {
  return permissions?.includes(permission) ?? (PERMISSIONS[permission].roles as readonly string[]).includes(role);
}

export function permissionsOf(rights: Rights): Permission[] {
  return PERMISSION_NAMES.filter((permission) => can(rights, permission));
}

/** The most that they take off a dish with no approval. */
export function discountCeilingPpm(rights: Rights): number {
  if (can(rights, 'orders.large_discount')) return WHOLE_PPM;
  const discounts = can(rights, 'orders.discount') || can(rights, 'orders.reduce_printed');
  return discounts ? (rights.discountLimitPpm ?? WHOLE_PPM) : 0;
}

/**
 * Nobody hands out, changes or removes a role that holds more than their own. An owner holds more than any list of
 * permissions, since only they sign off their own pay or reset an equal's second factor.
 */
export function covers(rights: Rights, other: Rights): boolean {
  if (other.role === 'owner') return rights.role === 'owner';
  return permissionsOf(other).every((permission) => can(rights, permission));
}
