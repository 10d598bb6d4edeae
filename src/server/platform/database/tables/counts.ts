export interface CountsShared {}

export interface CountsRows {}

export const COUNTS_TABLES = {} satisfies Record<keyof CountsRows, true>;
