export type NotificationShared = {};

export type NotificationRows = {};

export const NOTIFICATION_TABLES = {} satisfies Record<keyof NotificationRows, true>;
