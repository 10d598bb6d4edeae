import { Scale } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import { searchIngredients } from '../../../domain/stock/search.ts';
import { downloadUsage, getUsage, type UsageReport as Report } from '../../../protocol/routes/stock-usage.ts';
import { DownloadButton } from '../../platform/download-button.tsx';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { formatDate, formatRange } from '../../ui/report/dates.ts';
import type { Range } from '../../ui/report/presets.ts';
import { SearchInput } from '../../ui/search-input.tsx';
import { Stat } from '../../ui/stat.tsx';
import { UsageRows } from './usage-rows.tsx';

type Period = Range | { from_count: string; to_count: string };

function Totals({ report }: { report: Report }): ReactElement {
  const money = (major: number): string => formatMoney(minorOf(major), report.currency);
  const { actual_percent: actual, expected_percent: expected, missing } = report;
  const counted = report.items.filter((row) => row.counted).length;
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">
      <Stat
        label="Food cost"
        value={actual === null ? money(report.actual) : `${actual}%`}
        hint={actual === null ? 'There were no sales' : `${money(report.actual)} of ${money(report.sales)} in sales`}
      />
      <Stat
        label="By recipes"
        value={expected === null ? money(report.expected) : `${expected}%`}
        hint={`${money(report.expected)} for the dishes sold`}
      />
      <Stat
        label="Waste"
        value={money(report.waste)}
        hint={report.staff_meals !== 0 && `And ${money(report.staff_meals)} in staff meals`}
      />
      <Stat
        label={missing < 0 ? 'Found over' : 'Missing'}
        value={counted > 0 ? money(Math.abs(missing)) : 'Unknown'}
        hint={counted > 0 ? `${counted} of ${report.items.length} ingredients counted` : 'Nothing was counted'}
      />
    </div>
  );
}

function Shown({ report, period }: { report: Report; period: Period }): ReactElement {
  const [search, setSearch] = useState('');
  const rows = searchIngredients(report.items, search);
  const actions = (
    <>
      <SearchInput
        label="Find an ingredient"
        className="w-full sm:w-52"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {(['csv', 'xlsx'] as const).map((format) => (
        <DownloadButton key={format} open={() => api.open(downloadUsage, { query: { ...period, format } })}>
          {format === 'csv' ? 'CSV' : 'Excel'}
        </DownloadButton>
      ))}
    </>
  );
  if (report.items.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={Scale}
          title="No stock in this period"
          description="Enter stock and recipes, and count now and then. Whatever goes missing then shows here."
        />
      </Card>
    );
  }
  return (
    <>
      {report.sales_from > report.from && (
        <Notice>Stock has been kept since {formatDate(report.sales_from)}, so earlier sales are left out.</Notice>
      )}
      <Totals report={report} />
      <Card
        flush
        title="What is missing"
        description={`${formatRange(report.from, report.to)}, worst first`}
        actions={actions}
      >
        {rows.length > 0 ? <UsageRows rows={rows} /> : <EmptyState title="No ingredient matches that" />}
      </Card>
    </>
  );
}

export function UsageReport({ period }: { period: Period }): ReactElement {
  const query = useData(getUsage, { query: period });
  return <Loaded query={query}>{(report) => <Shown report={report} period={period} />}</Loaded>;
}
