export interface ForecastShared {}

export interface ForecastRows {}

export const FORECAST_TABLES = {} satisfies Record<keyof ForecastRows, true>;
