export interface InsightShared {}

export interface InsightRows {}

export const INSIGHT_TABLES = {} satisfies Record<keyof InsightRows, true>;
