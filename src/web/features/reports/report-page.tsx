import { Mail, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { REPORTS, type ReportId } from '../../../domain/reports/catalogue.ts';
import { downloadReport, getReport } from '../../../protocol/routes/report-catalogue.ts';
import { DownloadMenu } from '../../platform/download-menu.tsx';
import { useCan } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { isBackwards } from '../../ui/report/date-range-fields.tsx';
import { formatRange } from '../../ui/report/dates.ts';
import { ReportSkeleton } from '../../ui/report/report-skeleton.tsx';
import { ExpenseDialog } from './expense-dialog.tsx';
import { FilterBar } from './filter-bar.tsx';
import { useFilters } from './filters.ts';
import { ReportBody } from './report-body.tsx';
import { ReportNav } from './report-nav.tsx';
import { ScheduleDialog } from './schedule-dialog.tsx';

export function ReportPage({ id }: { id: ReportId }): ReactElement {
  const [dialog, setDialog] = useState<'mail' | 'expense' | null>(null);
  const { title, everyChannel } = REPORTS[id];
  const asked = useFilters();
  const filters = everyChannel ? { ...asked, channel: undefined } : asked;
  const query = { ...filters, report: id };
  const isAskable = !isBackwards(filters);
  const report = useData(getReport, { query }, { enabled: isAskable });
  const mayEnter = useCan('suppliers.pay') && id === 'profit-and-loss';
  const close = (): void => setDialog(null);
  return (
    <div className="grid gap-4">
      <PageHeader
        title={title}
        description={formatRange(filters.from, filters.to)}
        actions={
          <>
            {mayEnter && (
              <Button icon={Plus} onClick={() => setDialog('expense')}>
                Add an expense
              </Button>
            )}
            <Button icon={Mail} onClick={() => setDialog('mail')}>
              Mail regularly
            </Button>
            <DownloadMenu open={(format) => api.open(downloadReport, { query: { ...query, format } })} />
          </>
        }
      />
      <ReportNav view={id} />
      <FilterBar byOutlet byChannel={!everyChannel} />
      {isAskable && (
        <Loaded query={report} skeleton={<ReportSkeleton />}>
          {(data) => <ReportBody key={id} report={data} filters={filters} />}
        </Loaded>
      )}
      {dialog === 'mail' && <ScheduleDialog start={{ report: id, channel: filters.channel ?? null }} onClose={close} />}
      {dialog === 'expense' && <ExpenseDialog expense={null} onClose={close} />}
    </div>
  );
}
