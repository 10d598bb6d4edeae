export type App = 'site' | 'office' | 'till' | 'kitchen' | 'operator' | 'guest' | 'shop';

/** How every address of the office begins. A test holds this to the office's routes. */
export const OFFICE_SEGMENTS: readonly string[] = [
  'login',
  'signin',
  'signup',
  'forgot-password',
  'reset-password',
  'invitation',
  'verify-email',
  'staff-app',
  'start',
  'setup',
  'dashboard',
  'orders',
  'reservations',
  'reports',
  'cash-drawer',
  'credit-accounts',
  'day-close',
  'review',
  'online-ordering',
  'online-payments',
  'platforms',
  'payouts',
  'riders',
  'my-deliveries',
  'customers',
  'loyalty',
  'stock',
  'stock-import',
  'recipes',
  'purchasing',
  'counts',
  'transfers',
  'outlets',
  'data',
  'forecast',
  'leakage',
  'month-end',
  'menu',
  'tables',
  'staff',
  'roles',
  'time',
  'pay',
  'performance',
  'security',
  'integrations',
  'audit',
  'devices',
  'printers',
  'floor',
  'kitchen-times',
  'restaurant',
  'notifications',
  'subscription',
  'settings',
  'billing',
  'support',
  'profile',
];

/** Which bundle draws a page. What no other app claims is the site's, if only for its 404 page. */
export function appForPath(path: string): App {
  const [, segment = ''] = path.toLowerCase().split('/');
  if (segment === 'operator' || segment === 'kitchen') return segment;
  if (segment === 'book' || segment === 'bill' || segment === 'stop') return 'guest';
  if (segment === 'order') return 'shop';
  if (segment === 'pos') return 'till';
  return OFFICE_SEGMENTS.includes(segment) ? 'office' : 'site';
}
