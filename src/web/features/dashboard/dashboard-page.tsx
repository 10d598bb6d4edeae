import { Check, LayoutDashboard, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { getSettings } from '../../../protocol/routes/restaurant.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { ReportSkeleton } from '../../ui/report/report-skeleton.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Arranging } from './arranging.tsx';
import { CATALOGUE } from './catalogue.tsx';
import { PACE, periodEnding, useDashboard } from './dashboard.ts';
import { Grid } from './grid.tsx';
import { NoSales } from './no-sales.tsx';
import { Nudges } from './nudges.tsx';
import { useLayout } from './use-layout.ts';

const PERIODS = [7, 30, 90].map((days) => ({ value: `${days}d`, label: `${days} days` }));

export function DashboardPage(): ReactElement {
  const [search, setSearch] = useSearch();
  const chosen = PERIODS.find(({ value }) => value === search.get('period'))?.value ?? '30d';
  const days = Number.parseInt(chosen, 10);
  const readsReports = useCan('reports.read');
  const sales = useDashboard(days, readsReports).data;
  // A screen that is left on overnight must move on to the next business date.
  useData(getSettings, {}, { ...PACE.stock, enabled: !readsReports });
  const { business_date: businessDate } = useSettings();
  const today = sales?.to ?? businessDate;

  const layout = useLayout();
  const { widgets, failure } = layout;
  const [isArranging, setArranging] = useState(false);
  const hasNoSales = sales?.orders === 0 && sales.refunds === 0 && !isArranging;
  const shown = widgets.filter(({ id }) => !hasNoSales || CATALOGUE[id].covers !== 'sales');
  const hasPeriod = widgets.some(({ id }) => CATALOGUE[id].covers);

  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        title="Dashboard"
        description={`${formatDate(today, 'long')}. Today is not over, so its figures are still growing.`}
        actions={
          readsReports && (
            <>
              <Link to={`/day-close/${today}?view=glance`} className={buttonClass()}>
                Who did what
              </Link>
              <Link to={`/day-close/${today}`} className={buttonClass()}>
                Today’s report
              </Link>
            </>
          )
        }
      />
      {sales && <Nudges dashboard={sales} />}
      <Loaded query={layout.query} skeleton={<ReportSkeleton />}>
        {() => (
          <>
            <div className="flex flex-wrap items-center gap-2">
              {hasPeriod && (
                <Segmented
                  label="Period"
                  size="sm"
                  value={chosen}
                  onChange={(period) => setSearch({ period })}
                  options={PERIODS}
                />
              )}
              <div className="ml-auto flex flex-wrap items-center gap-2">
                {isArranging && <Arranging layout={layout} />}
                <Button
                  size={isArranging ? 'md' : 'sm'}
                  variant={isArranging ? 'primary' : 'ghost'}
                  icon={isArranging ? Check : SlidersHorizontal}
                  onClick={() => setArranging(!isArranging)}
                >
                  {isArranging ? 'Done' : 'Arrange'}
                </Button>
              </div>
            </div>
            {failure && (
              <Notice
                tone="danger"
                title="Your changes are not saved"
                action={
                  <div className="flex gap-2">
                    <Button size="sm" onClick={failure.retry}>
                      Save again
                    </Button>
                    <Button size="sm" onClick={failure.discard}>
                      Undo them
                    </Button>
                  </div>
                }
              >
                {failure.message}
              </Notice>
            )}
            {hasNoSales && <NoSales dashboard={sales} />}
            {widgets.length === 0 && (
              <EmptyState
                icon={LayoutDashboard}
                title="Your dashboard is empty"
                description="Choose Arrange, then Add widgets."
              />
            )}
            <Grid widgets={shown} period={periodEnding(today, days)} onChange={isArranging ? layout.change : null} />
          </>
        )}
      </Loaded>
    </div>
  );
}
