import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { MINUTE_MS } from '../../../domain/durations.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import type { DataOf } from '../../../protocol/endpoint.ts';
import { getDashboard } from '../../../protocol/routes/dashboard.ts';
import { useData } from '../../platform/queries.ts';

export type Dashboard = DataOf<typeof getDashboard>;

const every = (ms: number): { refetchInterval: number; staleTime: number } => ({ refetchInterval: ms, staleTime: ms });

/** How often a widget asks again. A hidden tab asks nothing, and widgets that read one call share it. */
export const PACE = { service: every(15_000), stock: every(MINUTE_MS), slow: every(10 * MINUTE_MS) };

/** The days that the dashboard covers, which end on today's business date. */
export interface Period {
  days: number;
  from: string;
  to: string;
}

export function periodEnding(to: string, days: number): Period {
  return { days, from: addDays(to, 1 - days), to };
}

export interface WidgetProps {
  period: Period;
  /** From 1 to `HEIGHTS`. */
  height: number;
}

export function useDashboard(days: number, enabled = true): UseQueryResult<Dashboard> {
  const options = { ...PACE.service, placeholderData: keepPreviousData, enabled };
  return useData(getDashboard, { query: { period: `${days}d` } }, options);
}
