export interface MonthEndShared {}

export interface MonthEndRows {}

export const MONTH_END_TABLES = {} satisfies Record<keyof MonthEndRows, true>;
