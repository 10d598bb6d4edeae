export interface PurchasingShared {}

export interface PurchasingRows {}

export const PURCHASING_TABLES = {} satisfies Record<keyof PurchasingRows, true>;
