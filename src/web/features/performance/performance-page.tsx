import type { ReactElement } from 'react';
import { isCurrency } from '../../../domain/money/currency.ts';
import { downloadPerformance, getPerformance } from '../../../protocol/routes/performance.ts';
import { DownloadButton } from '../../platform/download-button.tsx';
import { useSettings } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { api } from '../../platform/session.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { isBackwards } from '../../ui/report/date-range-fields.tsx';
import { formatRange, readDate } from '../../ui/report/dates.ts';
import { lastSevenDays } from '../../ui/report/presets.ts';
import { RangePicker } from '../../ui/report/range-picker.tsx';
import { ReportSkeleton } from '../../ui/report/report-skeleton.tsx';
import { PerformanceReport } from './performance-report.tsx';

/** A long range works out everybody's wages, which need not be repeated each time the window is looked at. */
const FRESH_MS = 60_000;

export function PerformancePage(): ReactElement {
  const { business_date: today } = useSettings();
  const [search, changeSearch] = useSearch();
  const usual = lastSevenDays(today);
  const range = { from: readDate(search.get('from')) ?? usual.from, to: readDate(search.get('to')) ?? usual.to };
  const currency = search.get('currency');
  const query = { ...range, ...(isCurrency(currency) && { currency }) };
  const enabled = !isBackwards(range);
  const report = useData(getPerformance, { query }, { enabled, staleTime: FRESH_MS });
  const download = Boolean(report.data?.people.length) && (
    <DownloadButton open={() => api.open(downloadPerformance, { query })}>CSV</DownloadButton>
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader title="Performance" description={`${formatRange(range.from, range.to)}.`} actions={download} />
      <RangePicker range={range} today={today} onChange={(next) => changeSearch({ ...next })} />
      {enabled && (
        <Loaded query={report} skeleton={<ReportSkeleton />}>
          {(data) => <PerformanceReport report={data} onCurrency={(next) => changeSearch({ currency: next })} />}
        </Loaded>
      )}
    </div>
  );
}
