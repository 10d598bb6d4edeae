import type { Mark } from '../../../../domain/forecast/terms.ts';

export type ForecastShared = Record<never, never>;

export interface ForecastRows {
  /** Written while the outlet is held, so that no two of its rows overlap. */
  marked_days: {
    id: string;
    outlet_id: string;
    from_date: string;
    to_date: string;
    name: string;
    kind: Mark['kind'];
    change_percent: number | null;
  };
}

export const FORECAST_TABLES = { marked_days: true } satisfies Record<keyof ForecastRows, true>;
