export interface ChainsShared {}

export interface ChainsRows {}

export const CHAINS_TABLES = {} satisfies Record<keyof ChainsRows, true>;
