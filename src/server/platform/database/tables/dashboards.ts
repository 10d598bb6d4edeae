export interface DashboardsShared {}

export interface DashboardsRows {}

export const DASHBOARDS_TABLES = {} satisfies Record<keyof DashboardsRows, true>;
