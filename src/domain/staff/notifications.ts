export const NOTIFICATION_TYPES = [
  'reservation',
  'refund',
  'review',
  'day_close',
  'sold_out',
  'billing',
  'usage',
  'support',
  'sign_in',
  'cash_variance',
  'food_ready',
  'online_order',
  'low_stock',
  'document_expiry',
  'leave',
  'webhook',
  'feedback',
  'delivery',
  'ingredient_low',
  'stock_expiry',
  'price_rise',
  'transfer',
] as const;
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

export const NOTIFICATION_LIFETIME_DAYS = 30;
