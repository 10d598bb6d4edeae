import type { NotificationType } from '../../../../domain/staff/notifications.ts';
import type { Permission } from '../../../../domain/staff/permissions.ts';

export interface NotificationRows {
  notifications: {
    id: string;
    /** Null when it concerns the whole restaurant. */
    outlet_id: string | null;
    /** It is for whoever holds this, or else for the one person. */
    permission: Permission | null;
    staff_id: string | null;
    type: NotificationType;
    title: string;
    message: string;
    link: string | null;
    created_at: string;
  };
  notification_reads: { staff_id: string; notification_id: string; read_at: string };
}

export const NOTIFICATION_TABLES = {
  notification_reads: true,
  notifications: true,
} satisfies Record<keyof NotificationRows, true>;
