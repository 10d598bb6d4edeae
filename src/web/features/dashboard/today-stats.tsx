import { Armchair, HandCoins, ReceiptText, Wallet } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link } from 'react-router';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { useSettings } from '../../platform/office.ts';
import { Amount } from '../../ui/report/amount.tsx';
import { formatDate, formatHour } from '../../ui/report/dates.ts';
import { formatCount } from '../../ui/report/words.ts';
import { Stat } from '../../ui/stat.tsx';
import type { Dashboard } from './dashboard.ts';
import { totalOver, tradingHours } from './hours.ts';

export function TodayStats({ dashboard, asOfMs }: { dashboard: Dashboard; asOfMs: number }): ReactElement {
  const { time_zone: timeZone, day_starts_at: dayStartsAt } = useSettings();
  const { today, same_day_last_week: lastWeek, open_orders: open, tables, currency } = dashboard;
  const lastWeekday = `last ${formatDate(dashboard.to, 'weekday')}`;

  // Against the whole of last week's day, every lunch would look like a disaster. Only finished hours are compared.
  const hourNow = Number(stampAt(asOfMs, { timeZone, dayStartsAt }).localTime.slice(0, 2));
  const hours = tradingHours(dayStartsAt);
  const finished = hours.slice(0, hours.indexOf(hourNow));
  const [now, before] = [totalOver(today.by_hour, finished), totalOver(lastWeek.by_hour, finished)];
  const change = (figure: 'minor' | 'bills'): ComponentProps<typeof Stat>['change'] =>
    before.bills === 0
      ? undefined
      : { now: now[figure], before: before[figure], label: `vs ${lastWeekday} at ${formatHour(hourNow)}` };

  const wholeDay = (figure: ReactElement | string): ReactElement => (
    <span className="block">
      {lastWeek.orders === 0 ? (
        `No sales ${lastWeekday}`
      ) : (
        <>
          {figure} for all of {lastWeekday}
        </>
      )}
    </span>
  );

  return (
    <section aria-label="Today so far" className="grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4">
      <Stat
        label="Sales today"
        icon={Wallet}
        value={<Amount major={today.total} currency={currency} />}
        change={change('minor')}
        hint={wholeDay(<Amount major={lastWeek.total} currency={currency} />)}
      />
      <Stat
        label="Bills today"
        icon={ReceiptText}
        value={formatCount(today.orders)}
        change={change('bills')}
        hint={wholeDay(formatCount(lastWeek.orders))}
      />
      <Stat
        label="Average bill"
        icon={HandCoins}
        value={<Amount major={today.average_bill} currency={currency} />}
        hint={wholeDay(<Amount major={lastWeek.average_bill} currency={currency} />)}
      />
      <Stat
        label="Open orders"
        icon={Armchair}
        value={formatCount(open.count)}
        hint={
          <span className="grid justify-items-start gap-1.5">
            {open.count === 0 ? (
              'Nothing left to collect'
            ) : (
              <Link to="/orders?unpaid=true" className="link">
                <Amount major={open.balance} currency={currency} /> to collect
              </Link>
            )}
            {tables.total > 0 && <span>{`${tables.occupied} of ${tables.total} tables occupied`}</span>}
          </span>
        }
      />
    </section>
  );
}
