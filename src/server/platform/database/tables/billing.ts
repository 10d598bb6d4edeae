export type BillingShared = {};

export type BillingRows = {};

export const BILLING_TABLES = {} satisfies Record<keyof BillingRows, true>;
