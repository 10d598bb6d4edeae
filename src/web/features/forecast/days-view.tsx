import type { ReactElement } from 'react';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { type ForecastDayView, type ForecastView, getForecast } from '../../../protocol/routes/forecast.ts';
import { useData } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { ColumnChart } from '../../ui/charts/column-chart.tsx';
import { chartColour } from '../../ui/charts/points.ts';
import { formatDate } from '../../ui/report/dates.ts';
import { counted } from '../../ui/report/words.ts';
import { Stat } from '../../ui/stat.tsx';
import { Foreseen, roughly } from './parts.tsx';

const DAYS_CHARTED = 28;

function effectText({ change_percent: change, basis }: NonNullable<ForecastDayView['mark']>): string {
  if (basis === 'none') return 'effect not known yet';
  const source = { given: '', same_name: ', as before', other_holidays: ', going by other holidays' }[basis];
  return `${change < 0 ? '−' : '+'}${Math.abs(change)}%${source}`;
}

function DayRow({ day, most, currency }: { day: ForecastDayView; most: number; currency: Currency }): ReactElement {
  const { date, orders, total, total_low: low, total_high: high, closed, mark } = day;
  const share = (major: number): string => `${(100 * major) / most}%`;
  return (
    <li className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-1.5 px-4 py-2.5 sm:px-5 md:grid-cols-[10rem_1fr_12rem]">
      <div>
        <p className="font-medium">{formatDate(date, 'dayInYear')}</p>
        {!closed && <p className="text-sm text-muted">{counted(orders, 'order')}</p>}
      </div>
      <div className="text-right tabular-nums md:order-3">
        <p className="font-semibold">{closed ? 'Closed' : roughly(total, currency)}</p>
        {!closed && (
          <p className="text-sm text-muted">
            {roughly(low, currency)} to {roughly(high, currency)}
          </p>
        )}
      </div>
      <div className="col-span-2 grid min-w-0 justify-items-start gap-1.5 md:col-span-1">
        {!closed && (
          <div aria-hidden className="relative h-2.5 w-full">
            <div className="absolute inset-y-1 left-0 bg-line" style={{ width: share(low) }} />
            <div
              className="absolute inset-y-0 rounded-full opacity-35"
              style={{ left: share(low), width: share(high - low), background: chartColour(0) }}
            />
            <div
              className="absolute size-2.5 -translate-x-1/2 rounded-full"
              style={{ left: share(total), background: chartColour(0) }}
            />
          </div>
        )}
        {mark && (
          <Badge tone={closed ? 'neutral' : 'info'} className="max-w-full whitespace-normal! wrap-anywhere">
            {closed ? mark.name : `${mark.name}: ${effectText(mark)}`}
          </Badge>
        )}
      </div>
    </li>
  );
}

function PastError({ accuracy, currency }: Pick<ForecastView, 'accuracy' | 'currency'>): ReactElement {
  if (!accuracy) return <Card title="Its past error">It can be tested once there are about three weeks of sales.</Card>;
  const { days, error_percent: error, last_week_error_percent: lastWeek, by_day } = accuracy;
  const points = by_day.slice(-DAYS_CHARTED).map(({ date, total, forecast }) => ({
    name: formatDate(date, 'day'),
    tick: formatDate(date, 'short'),
    minor: minorOf(total),
    before: { name: 'Forecast', minor: minorOf(forecast) },
  }));
  return (
    <Card title="Its past error">
      <p className="mb-4">
        Over the last {days} days of sales, forecasts made up to a week ahead were off by <strong>{error}%</strong>.
        Repeating the same weekday of the week before was off by <strong>{lastWeek}%</strong>
        {lastWeek < error ? ', so that has been the better guide here.' : '.'}
      </p>
      <ColumnChart
        label="Sales against their forecast"
        points={points}
        currency={currency}
        legend={{ now: 'Sold', before: 'Forecast' }}
      />
    </Card>
  );
}

function Outlook({ by_day: days, currency, accuracy }: ForecastView): ReactElement {
  const most = Math.max(1, ...days.map(({ total_high }) => total_high));
  const spans = { Tomorrow: days.slice(1, 2), 'Next 14 days': days };
  return (
    <>
      <div className="grid grid-cols-2 gap-3 sm:gap-4">
        {Object.entries(spans).map(([label, some]) => {
          const [total, orders] = [sumBy(some, (day) => day.total), sumBy(some, (day) => day.orders)];
          const value = some.every(({ closed }) => closed) ? 'Closed' : roughly(total, currency);
          return <Stat key={label} label={label} value={value} hint={counted(orders, 'order')} />;
        })}
      </div>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[3fr_2fr]">
        <Card flush title="Day by day" description="Four days in five should fall within their range.">
          <ul aria-label="Day by day" className="divide-y">
            {days.map((day) => (
              <DayRow key={day.date} day={day} most={most} currency={currency} />
            ))}
          </ul>
        </Card>
        <PastError accuracy={accuracy} currency={currency} />
      </div>
    </>
  );
}

export function DaysView(): ReactElement {
  return <Foreseen query={useData(getForecast)}>{(data) => <Outlook {...data} />}</Foreseen>;
}
