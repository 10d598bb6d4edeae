import type { ReactElement } from 'react';
import { SALES_DIMENSIONS } from '../../../domain/insight/dimensions.ts';
import type { ReportId } from '../../../domain/reports/catalogue.ts';
import { formatValue } from '../../../domain/reports/table.ts';
import type { ReportView } from '../../../protocol/routes/report-catalogue.ts';
import { useSearch } from '../../platform/search.ts';
import { CurrencySwitch } from '../../ui/report/currency-switch.tsx';
import { formatRange } from '../../ui/report/dates.ts';
import { Stat } from '../../ui/stat.tsx';
import { BillsDrawer } from './bills-drawer.tsx';
import type { Filters } from './filters.ts';
import { ImportedNotice } from './imported-notice.tsx';
import { ReportChart } from './report-chart.tsx';
import { ReportTable } from './report-table.tsx';
import { type RowView, textIn } from './rows.ts';
import { NoSales } from './sales-report.tsx';

const EMPTY: Partial<Record<ReportId, { title: string; why: string }>> = {
  'kitchen-times': {
    title: 'No tickets were timed on these dates',
    why: 'A ticket is timed when it is bumped on the kitchen display.',
  },
  'repeat-guests': {
    title: 'No known guests on these dates',
    why: 'A guest is known once an order has their phone number.',
  },
};

/** Where a cost in the profit and loss comes from, by the first word of its key. */
const COST_PAGES = new Map([
  ...['food', 'waste', 'staff_meals', 'missing'].map((key) => [key, '/counts'] as const),
  ['wages', '/pay'],
  ['commission', '/payouts'],
  ['expected', '/payouts'],
  ['composition', '/month-end'],
  ['petty', '/cash-drawer'],
  ['expense', '/reports/expenses'],
]);

function Headlines({ report: { headlines, currency } }: { report: ReportView }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-3 sm:gap-4 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
      {headlines.map(({ label, type, value, before, lower_is_better: lowerIsBetter }) => (
        <Stat
          key={label}
          label={label}
          value={formatValue(type, value, currency) || 'None'}
          change={
            value === null || !before
              ? undefined
              : { now: value, before, lowerIsBetter, label: `from ${formatValue(type, before, currency)}` }
          }
        />
      ))}
    </div>
  );
}

export function ReportBody({ report, filters }: { report: ReportView; filters: Filters }): ReactElement {
  const [search, changeSearch] = useSearch();
  const { currency, before } = report;
  const isStatement = report.report === 'profit-and-loss';
  const tables = report.tables.filter(({ rows }) => rows.length > 0);
  const open = (behind: RowView['behind']): void => changeSearch({ by: behind?.by, key: behind?.key });
  const by = SALES_DIMENSIONS.find((dimension) => dimension === search.get('by'));
  const key = search.get('key') ?? undefined;
  const [opened] = tables.flatMap((table) =>
    table.rows
      .filter(({ behind }) => key && behind?.by === by && behind?.key === key)
      .map((row) => textIn(table, row, 'name', currency)),
  );
  const notes = [...(before ? [`The period before is ${formatRange(before.from, before.to)}.`] : []), ...report.notes];
  return (
    <>
      <CurrencySwitch summary={report} onChange={(next) => changeSearch({ currency: next })} />
      <ImportedNotice imported={report.imported} currency={currency} />
      {tables.length === 0 ? (
        <NoSales {...EMPTY[report.report]} />
      ) : (
        <>
          <Headlines report={report} />
          <ReportChart report={report} onOpen={open} />
          {tables.map((table) => (
            <ReportTable
              key={table.key}
              {...{ table, currency }}
              onOpen={open}
              inOrder={isStatement}
              pathOf={(row) => (isStatement ? COST_PAGES.get(row.key.split(' ')[0] ?? '') : undefined)}
            />
          ))}
          <ul aria-label="Notes" className="grid max-w-4xl list-disc gap-1 pl-5 text-sm text-muted">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </>
      )}
      {by && (
        <BillsDrawer
          title={opened ? `Bills: ${opened}` : 'Bills'}
          query={{ ...filters, currency, by, key }}
          onClose={() => open(null)}
        />
      )}
    </>
  );
}
