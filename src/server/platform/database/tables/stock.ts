export interface StockShared {}

export interface StockRows {}

export const STOCK_TABLES = {} satisfies Record<keyof StockRows, true>;
