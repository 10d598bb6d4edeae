import { z } from 'zod';
import { NOTIFICATION_TYPES } from '../../domain/staff/notifications.ts';
import { endpoint } from '../endpoint.ts';
import { instant, line, paging, queryFlag } from '../fields.ts';

/** Any text, because types are added over time and a client may know of one that this server does not. */
const type = line(50).describe(`One of ${NOTIFICATION_TYPES.join(', ')}. Another matches nothing`);

const notificationSchema = z.object({
  id: z.string(),
  type: z.enum(NOTIFICATION_TYPES),
  title: z.string(),
  message: z.string(),
  link: z.string().nullable().describe('The path of an office page'),
  outlet_id: z.string().nullable().describe('Null when it concerns the whole restaurant'),
  read: z.boolean().describe('By you'),
  read_at: instant.nullable(),
  created_at: instant,
});
export type NotificationView = z.output<typeof notificationSchema>;

const notificationFilters = z.object({
  ...paging,
  type: type.optional(),
  unread: queryFlag.optional().describe('True for those that you have not read, false for those that you have'),
});
export type NotificationFilters = z.output<typeof notificationFilters>;

export const listNotifications = endpoint({
  method: 'GET',
  path: '/api/notifications',
  summary: 'What your role may know of this outlet and of the whole restaurant, newest first',
  access: 'restaurant.read',
  query: notificationFilters,
  response: notificationSchema,
  list: true,
});

export const countUnreadNotifications = endpoint({
  method: 'GET',
  path: '/api/notifications/unread-count',
  summary: 'How many of your notifications you have not read',
  access: 'restaurant.read',
  response: z.object({ count: z.int() }),
});

export const readNotification = endpoint({
  method: 'PUT',
  path: '/api/notifications/:id/read',
  summary: 'Mark a notification as read, for you alone',
  access: 'restaurant.read',
  response: notificationSchema,
});

export const readAllNotifications = endpoint({
  method: 'PUT',
  path: '/api/notifications/read-all',
  summary: 'Mark all your notifications as read, or all of one type',
  access: 'restaurant.read',
  body: z.object({ type: type.nullish() }),
  response: z.object({ marked: z.int().describe('How many were unread until now') }),
});
