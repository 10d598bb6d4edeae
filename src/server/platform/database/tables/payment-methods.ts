export type PaymentMethodShared = {};

export type PaymentMethodRows = {};

export const PAYMENT_METHOD_TABLES = {} satisfies Record<keyof PaymentMethodRows, true>;
