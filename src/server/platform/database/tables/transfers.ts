export interface TransfersShared {}

export interface TransfersRows {}

export const TRANSFERS_TABLES = {} satisfies Record<keyof TransfersRows, true>;
