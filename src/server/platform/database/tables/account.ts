export type AccountShared = {};

export type AccountRows = {};

export const ACCOUNT_TABLES = {} satisfies Record<keyof AccountRows, true>;
