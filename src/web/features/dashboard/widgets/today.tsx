import type { ReactElement, ReactNode } from 'react';
import { minorOf } from '../../../../domain/money/codec.ts';
import { addDays } from '../../../../domain/outlet/business-date.ts';
import { getForecast } from '../../../../protocol/routes/forecast.ts';
import { useData } from '../../../platform/queries.ts';
import { needsAddOn } from '../../../ui/add-on-offer.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { formatDate, formatHour } from '../../../ui/report/dates.ts';
import { counted, formatCount } from '../../../ui/report/words.ts';
import { ChangeLine } from '../../../ui/stat.tsx';
import { PACE, useDashboard, type WidgetProps } from '../dashboard.ts';
import { Figure, Live, Quiet } from './parts.tsx';

interface TodayProps extends WidgetProps {
  figure: 'total' | 'orders' | 'average_bill';
}

export function Today({ period, figure }: TodayProps): ReactElement {
  return (
    <Live query={useDashboard(period.days)}>
      {({ today, same_day_last_week: lastWeek, comparison, currency, to }) => {
        const { now, before, until_hour: hour } = comparison.today;
        const lastWeekday = `last ${formatDate(to, 'weekday')}`;
        const shown = (value: number): ReactNode =>
          figure === 'orders' ? formatCount(value) : <Amount major={value} currency={currency} />;
        // An average of no bills is not a fall.
        const isComparable = before.orders > 0 && (figure !== 'average_bill' || now.orders > 0);
        const label = `vs ${lastWeekday} at ${formatHour(hour).replace(' ', '\u00a0')}`;
        return (
          <Figure value={shown(today[figure])}>
            {isComparable && <ChangeLine now={minorOf(now[figure])} before={minorOf(before[figure])} label={label} />}
            <span className="w-full">
              {lastWeek.orders === 0 ? (
                `No sales ${lastWeekday}`
              ) : (
                <>
                  {shown(lastWeek[figure])} for all of {lastWeekday}
                  {lastWeek.imported.orders > 0 && ', with imported history'}
                </>
              )}
            </span>
            {today.imported.orders > 0 && <span>Today includes imported history</span>}
          </Figure>
        );
      }}
    </Live>
  );
}

export function Tomorrow({ period }: WidgetProps): ReactElement {
  const date = addDays(period.to, 1);
  const query = useData(getForecast, { query: { days: 2 } }, PACE.slow);
  if (needsAddOn(query.error)) return <Quiet>The forecast is part of Advanced Analytics.</Quiet>;
  return (
    <Live query={query}>
      {({ by_day: days, history, currency }) => {
        const day = days.find((one) => one.date === date);
        if (!day || history.state === 'none') return <Quiet>There are no past sales to forecast from yet.</Quiet>;
        if (day.closed) return <Quiet>Closed tomorrow.</Quiet>;
        return (
          <Figure value={<Amount major={day.total} currency={currency} />}>
            <span>
              About {counted(Math.round(day.orders), 'bill')}. Likely{' '}
              <Amount major={day.total_low} currency={currency} /> to{' '}
              <Amount major={day.total_high} currency={currency} />
            </span>
            {history.note && <span>{history.note}</span>}
          </Figure>
        );
      }}
    </Live>
  );
}
