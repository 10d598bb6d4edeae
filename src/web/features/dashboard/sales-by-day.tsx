import type { ReactElement } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { getSales } from '../../../protocol/routes/reports.ts';
import { useData } from '../../platform/queries.ts';
import { Card } from '../../ui/card.tsx';
import { ColumnChart } from '../../ui/charts/column-chart.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { dayPoints } from '../../ui/report/day-points.ts';
import { counted } from '../../ui/report/words.ts';
import { ChangeLine } from '../../ui/stat.tsx';
import type { Dashboard } from './dashboard.ts';

const WEEK = 7;

export function SalesByDay({ dashboard, className }: { dashboard: Dashboard; className?: string }): ReactElement {
  const { from, to, by_day: days, previous, currency } = dashboard;
  // Whole weeks back, so that a Saturday is drawn against a Saturday.
  const weeksBack = Math.ceil(days.length / WEEK);
  const earlierDate = (date: string): string => addDays(date, -weeksBack * WEEK);
  const eve = addDays(from, -1);
  const earlier = useData(getSales, { query: { from: earlierDate(from), to: eve } }).data?.by_day ?? [];

  const [pointOn, earlierPointOn] = [dayPoints(days), dayPoints(earlier)];
  const hasLine = earlier.some(({ date }) => date <= earlierDate(to));
  const points = days.map(({ date }) => ({
    ...pointOn(date),
    before: hasLine ? earlierPointOn(earlierDate(date)) : undefined,
    unfinished: date === to,
  }));
  const legend = { now: 'Sales, with today so far', before: `Same day, ${counted(weeksBack, 'week')} earlier` };

  // Today is unfinished, so it stays out of the comparison, and so does the last day of the period before.
  const now = minorOf(dashboard.total) - pointOn(to).minor;
  const before = minorOf(previous.total) - earlierPointOn(eve).minor;

  return (
    <Card title="Sales by day" className={className}>
      <div className="-mt-3 mb-3 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
        <Amount major={dashboard.total} currency={currency} className="font-display text-2xl font-bold text-ink" />
        <span className="mr-2">from {counted(dashboard.orders, 'bill')}</span>
        {earlier.length > 0 && before > 0 && (
          <ChangeLine now={now} before={before} label={`vs the ${days.length} days before, leaving out today`} />
        )}
      </div>
      <ColumnChart label="Sales by day" points={points} currency={currency} legend={hasLine ? legend : undefined} />
    </Card>
  );
}
