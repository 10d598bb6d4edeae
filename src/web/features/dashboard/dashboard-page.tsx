import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { getDashboard } from '../../../protocol/routes/dashboard.ts';
import { useSettings } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { Badge } from '../../ui/badge.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatDate, formatRange } from '../../ui/report/dates.ts';
import { ReportSkeleton } from '../../ui/report/report-skeleton.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { NoSales } from './no-sales.tsx';
import { Nudges } from './nudges.tsx';
import { PeriodCharts } from './period-charts.tsx';
import { TodayStats } from './today-stats.tsx';

const REFRESH_MS = 10_000;
const PERIODS = [7, 30, 90].map((days) => ({ value: `${days}d`, label: `${days} days` }));

export function DashboardPage(): ReactElement {
  const settings = useSettings();
  const [search, setSearch] = useSearch();
  const period = PERIODS.find(({ value }) => value === search.get('period'))?.value ?? '30d';
  const query = useData(
    getDashboard,
    { query: { period } },
    { refetchInterval: REFRESH_MS, placeholderData: keepPreviousData },
  );
  const today = query.data?.to ?? settings.business_date;

  return (
    <div className="grid gap-4">
      <PageHeader
        title="Dashboard"
        description={
          <>
            {query.data && (
              <Badge dot tone={query.isError ? 'warn' : 'ok'} className="mr-2 align-text-top">
                {query.isError ? 'Not updating' : 'Live'}
              </Badge>
            )}
            {formatDate(today, 'long')}. Today is not over, so its figures are still growing.
          </>
        }
        actions={
          <>
            <Link to={`/day-close/${today}?view=glance`} className={buttonClass()}>
              Who did what
            </Link>
            <Link to={`/day-close/${today}`} className={buttonClass()}>
              Today’s report
            </Link>
          </>
        }
      />
      <Loaded query={query} skeleton={<ReportSkeleton />}>
        {(dashboard) => (
          <>
            <Nudges dashboard={dashboard} />
            <TodayStats dashboard={dashboard} asOfMs={query.dataUpdatedAt || Date.now()} />
            <div className="mt-2 flex flex-wrap items-center justify-between gap-2">
              <h2 className="text-lg">{formatRange(dashboard.from, dashboard.to)}</h2>
              <Segmented
                label="Period"
                size="sm"
                value={period}
                onChange={(next) => setSearch({ period: next })}
                options={PERIODS}
              />
            </div>
            {dashboard.orders > 0 ? <PeriodCharts dashboard={dashboard} /> : <NoSales dashboard={dashboard} />}
          </>
        )}
      </Loaded>
    </div>
  );
}
