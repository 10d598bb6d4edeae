import { type ReactElement, useState } from 'react';
import { useSettings } from '../../platform/office.ts';
import { Card } from '../../ui/card.tsx';
import { ColumnChart } from '../../ui/charts/column-chart.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { Segmented } from '../../ui/segmented.tsx';
import type { Dashboard } from './dashboard.ts';
import { hourPoints } from './hours.ts';

export function SalesByHour({ dashboard, className }: { dashboard: Dashboard; className?: string }): ReactElement {
  const { day_starts_at: dayStartsAt } = useSettings();
  const [span, setSpan] = useState<'period' | 'today'>('period');
  const lastWeek = { name: `Last ${formatDate(dashboard.to, 'weekday')}`, sales: dashboard.same_day_last_week.by_hour };
  const compared = span === 'today' && lastWeek.sales.length > 0 ? lastWeek : undefined;
  const points = hourPoints(dayStartsAt, (span === 'today' ? dashboard.today : dashboard).by_hour, compared);
  const spans = [
    { value: 'period', label: 'Period' },
    { value: 'today', label: 'Today' },
  ] as const;

  return (
    <Card
      title="Sales by hour"
      className={className}
      actions={<Segmented label="Hours of" size="sm" value={span} onChange={setSpan} options={spans} />}
    >
      {points.length === 0 ? (
        <p className="py-16 text-center text-muted">No bill has been settled yet today.</p>
      ) : (
        <ColumnChart
          label="Sales by hour"
          points={points}
          currency={dashboard.currency}
          legend={compared && { now: 'Today', before: compared.name }}
          height={compared ? 186 : 210}
        />
      )}
    </Card>
  );
}
