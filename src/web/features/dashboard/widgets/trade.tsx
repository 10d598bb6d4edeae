import { type ReactElement, type ReactNode, useState } from 'react';
import { minorOf } from '../../../../domain/money/codec.ts';
import type { Summary } from '../../../../protocol/routes/reports.ts';
import { useSettings } from '../../../platform/office.ts';
import { ColumnChart } from '../../../ui/charts/column-chart.tsx';
import { type Share, ShareChart } from '../../../ui/charts/share-chart.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { formatDate } from '../../../ui/report/dates.ts';
import { dayPoints } from '../../../ui/report/day-points.ts';
import { counted, formatCount } from '../../../ui/report/words.ts';
import { Segmented } from '../../../ui/segmented.tsx';
import { ChangeLine } from '../../../ui/stat.tsx';
import { type Dashboard, useDashboard, type WidgetProps } from '../dashboard.ts';
import { hourPoints } from './hour-points.ts';
import { Figure, Live, Quiet, Rows } from './parts.tsx';

const SPANS = [
  { value: 'period', label: 'Period' },
  { value: 'today', label: 'Today' },
] as const;

function chartHeight(height: number): number {
  return 30 + 100 * height;
}

interface OfPeriodProps extends Pick<WidgetProps, 'period'> {
  children: (dashboard: Dashboard) => ReactNode;
}

export function OfPeriod({ period, children }: OfPeriodProps): ReactElement {
  return (
    <Live query={useDashboard(period.days)}>
      {(dashboard) =>
        dashboard.orders > 0 || dashboard.refunds > 0 ? children(dashboard) : <Quiet>No sales in this period.</Quiet>
      }
    </Live>
  );
}

export function SalesByDay({ period, height }: WidgetProps): ReactElement {
  return (
    <OfPeriod period={period}>
      {({ to, by_day: days, comparison, currency, total, orders }) => {
        const { by_day: earlier, weeks_back: weeksBack } = comparison;
        const { now, before } = comparison.period;
        const [pointOn, earlierPointOn] = [dayPoints(days), dayPoints(earlier)];
        const hasLine = earlier.some((day) => day.orders > 0);
        const points = days.map(({ date }, index) => ({
          ...pointOn(date),
          before: hasLine ? earlierPointOn(earlier[index]?.date ?? date) : undefined,
          unfinished: date === to,
        }));
        const legend = { now: 'Sales, with today so far', before: `Same day, ${counted(weeksBack, 'week')} earlier` };
        const label = `vs the ${days.length} days before, leaving out today`;
        return (
          <div className="grid grid-cols-1 gap-2">
            <div>
              <Figure value={<Amount major={total} currency={currency} />}>
                <span>from {counted(orders, 'bill')}</span>
                {before.total > 0 && (
                  <ChangeLine now={minorOf(now.total)} before={minorOf(before.total)} label={label} />
                )}
              </Figure>
            </div>
            <ColumnChart
              label="Sales by day"
              points={points}
              currency={currency}
              legend={hasLine ? legend : undefined}
              height={chartHeight(height)}
            />
          </div>
        );
      }}
    </OfPeriod>
  );
}

export function SalesByHour({ period, height }: WidgetProps): ReactElement {
  const { day_starts_at: dayStartsAt } = useSettings();
  const [span, setSpan] = useState<'period' | 'today'>('period');
  return (
    <OfPeriod period={period}>
      {(dashboard) => {
        const lastWeek = {
          name: `Last ${formatDate(dashboard.to, 'weekday')}`,
          sales: dashboard.same_day_last_week.by_hour,
        };
        const compared = span === 'today' && lastWeek.sales.length > 0 ? lastWeek : undefined;
        const points = hourPoints(dayStartsAt, (span === 'today' ? dashboard.today : dashboard).by_hour, compared);
        return (
          <div className="grid grid-cols-1 gap-2">
            <div className="flex">
              <Segmented label="Hours of" size="sm" value={span} onChange={setSpan} options={SPANS} />
            </div>
            {points.length === 0 ? (
              <Quiet>{span === 'today' ? 'No bill has been settled yet today.' : 'These sales have no times.'}</Quiet>
            ) : (
              <ColumnChart
                label="Sales by hour"
                points={points}
                currency={dashboard.currency}
                legend={compared && { now: 'Today', before: compared.name }}
                height={chartHeight(height) - (compared ? 24 : 0)}
              />
            )}
          </div>
        );
      }}
    </OfPeriod>
  );
}

export function BestSellers({ period, height }: WidgetProps): ReactElement {
  return (
    <OfPeriod period={period}>
      {({ top_items: items, currency }) => (
        <Rows
          label="Best sellers"
          height={height}
          count={null}
          rows={items.map(({ name, quantity, revenue }) => ({
            key: name,
            name,
            value: (
              <>
                {formatCount(quantity)} sold
                <span className="@max-[17rem]:hidden">
                  {' · '}
                  <Amount major={revenue} currency={currency} />
                </span>
              </>
            ),
            share: quantity / (items[0]?.quantity || 1),
          }))}
        />
      )}
    </OfPeriod>
  );
}

interface SharesProps extends WidgetProps {
  label: string;
  sharesOf: (summary: Summary) => Share[];
  none: string;
}

export function Shares({ period, label, sharesOf, none }: SharesProps): ReactElement {
  return (
    <OfPeriod period={period}>
      {(dashboard) => {
        const shares = sharesOf(dashboard);
        if (shares.length === 0) return <Quiet>{none}</Quiet>;
        return <ShareChart label={label} shares={shares} currency={dashboard.currency} />;
      }}
    </OfPeriod>
  );
}
