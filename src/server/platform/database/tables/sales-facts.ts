export interface SalesFactsShared {}

export interface SalesFactsRows {}

export const SALES_FACTS_TABLES = {} satisfies Record<keyof SalesFactsRows, true>;
