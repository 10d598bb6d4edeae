import { toMajor } from '../../../domain/money/codec.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { periodBefore } from '../../../domain/reports/calendar.ts';
import { REPORTS, type ReportId } from '../../../domain/reports/catalogue.ts';
import type { Cells, Column, Headline, Row, Table } from '../../../domain/reports/table.ts';
import { includes } from '../../../domain/time/leave.ts';
import type { ReportView, TableView } from '../../../protocol/routes/report-catalogue.ts';
import { salesBy } from '../sales-facts/sales-by.ts';
import { keyOut } from '../sales-facts/view.ts';
import type { Asking, Finder } from './reports/asking.ts';
import { guestsReport } from './reports/guests.ts';
import { kitchenReport } from './reports/kitchen.ts';
import { menuReport } from './reports/menu.ts';
import { profitReport } from './reports/profit.ts';
import { SALES_FINDERS } from './reports/sales.ts';

const FINDERS: Record<ReportId, Finder> = {
  ...SALES_FINDERS,
  'kitchen-times': kitchenReport,
  'menu-engineering': menuReport,
  'repeat-guests': guestsReport,
  'profit-and-loss': profitReport,
};

function onWire<Value>({ type }: Pick<Column, 'type'>, value: Value): Value | number {
  return type === 'money' && typeof value === 'number' ? toMajor(value) : value;
}

function figureView({ label, type, value }: Headline): ReportView['marks'][number] {
  return { label, type, value: onWire({ type }, value) };
}

/** The period before is one more column, next to the one that it is compared with. */
function tableView({ isStatement, ...table }: Table, before: Table | undefined): TableView {
  const { measure } = table;
  const hasBefore = before !== undefined && before.rows.length > 0;
  const columns = table.columns.flatMap((column) =>
    hasBefore && column.key === measure ? [column, { ...column, key: 'before', label: 'Period before' }] : [column],
  );
  const pairing = ({ place, key }: Row): string | number => place ?? key;
  const earlier = new Map(before?.rows.map((row) => [pairing(row), row.cells]));
  const cellsView = (cells: Cells, then: Cells | null | undefined): Cells =>
    Object.fromEntries(
      columns.map((column) => {
        const value = column.key === 'before' ? then?.[measure] : cells[column.key];
        return [column.key, onWire(column, value ?? null)];
      }),
    );
  const former = (isStatement ? (before?.rows ?? []) : [])
    .filter(({ key }) => !table.rows.some((row) => row.key === key))
    .map(({ key, cells }): Row => ({ key, cells: { name: cells.name ?? null, [measure]: 0 } }));
  return {
    ...table,
    columns,
    rows: [...table.rows, ...former].map((row) => ({
      key: row.key,
      cells: cellsView(row.cells, earlier.get(pairing(row))),
      behind: row.behind
        ? { ...row.behind, ...(row.behind.key !== undefined && { key: keyOut(row.behind.key) }) }
        : null,
      strong: row.strong ?? false,
    })),
    total: table.total && cellsView(table.total, before?.total),
  };
}

/** What the screen, the files and the mail all draw. The caller has checked that the reader may have it. */
export async function makeReport(report: ReportId, asking: Asking, isCompared = true): Promise<ReportView> {
  const { scope, filter, outlets, nowMs } = asking;
  const before = isCompared ? periodBefore(filter) : null;
  const now = await FINDERS[report](asking);
  const then = before && (await FINDERS[report]({ ...asking, filter: { ...filter, ...before } }));
  const { imported, otherCurrencies } = await salesBy(scope, 'outlet', filter);
  const isUnfinished = outlets.some(({ settings }) => includes(filter, stampAt(nowMs, settings).businessDate));
  return {
    report,
    title: REPORTS[report].title,
    from: filter.from,
    to: filter.to,
    before,
    outlets: outlets.map(({ settings }) => settings.name),
    channel: filter.channel ?? null,
    currency: filter.currency,
    other_currencies: otherCurrencies,
    imported: { orders: imported.orders, total: toMajor(imported.totalMinor) },
    headlines: now.headlines.map((headline, index) => ({
      ...figureView(headline),
      before: onWire(headline, then?.headlines[index]?.value ?? null),
      lower_is_better: headline.lowerIsBetter ?? false,
    })),
    marks: (now.marks ?? []).map(figureView),
    tables: now.tables.map((table, index) => tableView(table, then?.tables[index])),
    notes: [...now.notes, ...(before && isUnfinished ? ['Today is not over, and the period before is.'] : [])],
  };
}
