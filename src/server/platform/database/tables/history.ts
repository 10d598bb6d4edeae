export interface HistoryShared {}

export interface HistoryRows {}

export const HISTORY_TABLES = {} satisfies Record<keyof HistoryRows, true>;
