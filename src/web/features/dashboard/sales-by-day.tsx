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
  const earlier = useData(getSales, { query: { from: earlierDate(from), to: earlierDate(to) } }).data?.by_day ?? [];

  const [pointOn, earlierPointOn] = [dayPoints(days), dayPoints(earlier)];
  const points = days.map(({ date }) => ({
    ...pointOn(date),
    before: earlier.length > 0 ? earlierPointOn(earlierDate(date)) : undefined,
    unfinished: date === to,
  }));
  const legend = { now: 'Sales, with today so far', before: `Same day, ${counted(weeksBack, 'week')} earlier` };

  return (
    <Card title="Sales by day" className={className}>
      <div className="-mt-3 mb-3 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
        <Amount major={dashboard.total} currency={currency} className="font-display text-2xl font-bold text-ink" />
        <span className="mr-2">from {counted(dashboard.orders, 'bill')}</span>
        {previous.orders > 0 && (
          <ChangeLine
            now={minorOf(dashboard.total)}
            before={minorOf(previous.total)}
            label={`on the ${days.length} days before`}
          />
        )}
      </div>
      <ColumnChart
        label="Sales by day"
        points={points}
        currency={currency}
        legend={earlier.length > 0 ? legend : undefined}
      />
    </Card>
  );
}
