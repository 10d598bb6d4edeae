export const NOTIFICATION_TYPES = [
  'reservation',
  'refund',
  'review',
  'day_close',
  'sold_out',
  'billing',
  'usage',
  'support',
] as const;
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

export const NOTIFICATION_LIFETIME_DAYS = 30;
