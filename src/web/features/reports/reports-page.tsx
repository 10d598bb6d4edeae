import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { REPORT_IDS } from '../../../domain/reports/catalogue.ts';
import { useSettings } from '../../platform/office.ts';
import { useSearch } from '../../platform/search.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { isBackwards } from '../../ui/report/date-range-fields.tsx';
import { formatRange } from '../../ui/report/dates.ts';
import { ExpensesPage } from './expenses-page.tsx';
import { FilterBar } from './filter-bar.tsx';
import { useFilters, usePathTo } from './filters.ts';
import { MailedPage } from './mailed-page.tsx';
import { ReportNav } from './report-nav.tsx';
import { ReportPage } from './report-page.tsx';
import { SalesReport } from './sales-report.tsx';

/** The tabs that this page once had, which bookmarks may still name. */
const FORMER_VIEWS = new Map([
  ['days', 'day'],
  ['items', 'item'],
]);

function OverviewPage(): ReactElement {
  const { day_starts_at: dayStartsAt } = useSettings();
  const { from, to, currency } = useFilters();
  return (
    <div className="grid gap-4">
      <PageHeader
        title="Reports"
        description={`${formatRange(from, to)}, at this outlet and by every channel. Each business date begins at ${dayStartsAt}.`}
      />
      <ReportNav view="" />
      <FilterBar byOutlet={false} byChannel={false} />
      {!isBackwards({ from, to }) && <SalesReport query={{ from, to, currency }} />}
    </div>
  );
}

export function ReportsPage(): ReactElement {
  const { view } = useParams();
  const [[search], pathTo] = [useSearch(), usePathTo()];
  const report = REPORT_IDS.find((id) => id === view);
  if (report) return <ReportPage id={report} />;
  if (view === 'expenses') return <ExpensesPage />;
  if (view === 'mailed') return <MailedPage />;
  const former = FORMER_VIEWS.get(search.get('view') ?? '');
  return former || view ? <Navigate replace to={pathTo(former ?? '')} /> : <OverviewPage />;
}

export function KitchenTimesPage(): ReactElement {
  return <ReportPage id="kitchen-times" />;
}
