import type { ReactElement } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import type { ReportView } from '../../../protocol/routes/report-catalogue.ts';
import { useSettings } from '../../platform/office.ts';
import { Card } from '../../ui/card.tsx';
import { ColumnChart } from '../../ui/charts/column-chart.tsx';
import type { Point } from '../../ui/charts/points.ts';
import { formatDate } from '../../ui/report/dates.ts';
import { counted } from '../../ui/report/words.ts';
import { Bars } from './charts/bars.tsx';
import { HeatMap } from './charts/heat-map.tsx';
import { Quadrants } from './charts/quadrants.tsx';
import { Visits } from './charts/visits.tsx';
import { figureIn, labelOf, type TableProps, textIn } from './rows.ts';

const MOST_BARS = 12;

function Columns({ table, currency, onOpen }: TableProps): ReactElement {
  const { business_date: today } = useSettings();
  const isCompared = labelOf(table, 'before') !== undefined;
  const points = table.rows.map((row): Point => {
    const name = textIn(table, row, 'name', currency);
    return {
      name,
      tick: table.key === 'day' ? formatDate(row.key, 'short') : name,
      minor: minorOf(figureIn(row, 'total')),
      detail: counted(figureIn(row, 'orders'), 'bill'),
      unfinished: table.key !== 'hour' && today.startsWith(row.key),
      ...(isCompared && { before: { name: 'Period before', minor: minorOf(figureIn(row, 'before')) } }),
    };
  });
  return (
    <ColumnChart
      label={table.title}
      points={points}
      currency={currency}
      legend={isCompared ? { now: 'Sales', before: 'Period before' } : undefined}
      onPick={(index) => onOpen(table.rows[index]?.behind ?? null)}
    />
  );
}

function chartOf({ report, marks }: ReportView, props: TableProps): [title: string, chart: ReactElement] | null {
  const { rows, measure, total } = props.table;
  switch (report) {
    case 'day':
    case 'month':
    case 'hour':
      return ['Sales', <Columns key={report} {...props} />];
    case 'heat-map':
      return ['When you are busy', <HeatMap key={report} {...props} />];
    case 'menu-engineering':
      return ['Popularity against margin', <Quadrants key={report} {...props} marks={marks} />];
    case 'repeat-guests':
      return ['Repeat and first visits', <Visits key={report} {...props} />];
    case 'kitchen-times':
      return ['Median time, by hour', <Bars key={report} {...props} rows={rows} />];
    case 'profit-and-loss': {
      const lines = rows.slice(rows.findIndex(({ key }) => key === 'net'));
      const profit = { key: 'profit', cells: total ?? {}, behind: null, strong: true };
      const drawn = lines.filter((row) => row.key !== 'gross' && figureIn(row, measure) !== 0);
      return ['Where the money went', <Bars key={report} {...props} rows={[...drawn, profit]} />];
    }
    default: {
      const ranked = rows
        .filter((row) => figureIn(row, measure) > 0)
        .sort((a, b) => figureIn(b, measure) - figureIn(a, measure));
      const title = `${labelOf(props.table, measure)}${ranked.length > MOST_BARS ? `, the top ${MOST_BARS}` : ''}`;
      return ranked.length > 0 ? [title, <Bars key={report} {...props} rows={ranked.slice(0, MOST_BARS)} />] : null;
    }
  }
}

/** Drawn from the report's first table. */
export function ReportChart({
  report,
  onOpen,
}: Pick<TableProps, 'onOpen'> & { report: ReportView }): ReactElement | null {
  const [table] = report.tables;
  const chart = table && table.rows.length > 0 && chartOf(report, { table, currency: report.currency, onOpen });
  return chart ? <Card title={chart[0]}>{chart[1]}</Card> : null;
}
