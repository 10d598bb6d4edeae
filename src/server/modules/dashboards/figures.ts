import { finishedHours } from '../../../domain/dashboard/hours.ts';
import { scale, sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf, toMajor } from '../../../domain/money/codec.ts';
import { addDays, stampAt } from '../../../domain/outlet/business-date.ts';
import type { DataOf } from '../../../protocol/endpoint.ts';
import type { getDashboard } from '../../../protocol/routes/dashboard.ts';
import type { SalesSummary } from '../../../protocol/routes/reports.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { DateRange } from '../books/day-totals.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { type DaySold, salesWithHistory } from '../reports/with-history.ts';
import { countOpenMatters } from '../review/matters.ts';
import { onTheFloor } from './right-now.ts';

const TOP_ITEMS = 10;
const WEEK = 7;

type Dashboard = DataOf<typeof getDashboard>;
type Sold = Dashboard['comparison']['period']['now'];

function together(rows: readonly Pick<Sold, 'orders' | 'total'>[]): Sold {
  const [orders, totalMinor] = [sumBy(rows, (row) => row.orders), sumBy(rows, (row) => minorOf(row.total))];
  return { orders, total: toMajor(totalMinor), average_bill: orders === 0 ? 0 : toMajor(scale(totalMinor, 1, orders)) };
}

export async function dashboardOf(scope: Scope, outletId: string, period: string, nowMs: number): Promise<Dashboard> {
  const settings = await loadSettings(scope, outletId);
  const days = Number.parseInt(period, 10);
  const { businessDate: today, localTime } = stampAt(nowMs, settings);
  const endingAgo = (ago: number, length = days): DateRange => ({
    from: addDays(today, 1 - ago - length),
    to: addDays(today, -ago),
  });
  // Whole weeks, so that a Saturday is set against a Saturday.
  const weeksBack = Math.ceil(days / WEEK);
  const range = endingAgo(0);

  const { summary, byDay, items } = await salesWithHistory(scope, outletId, settings.currency);
  const [ofPeriod, previous, ofToday, lastWeek, byDate, menu, floor, reviews] = await Promise.all([
    summary(range),
    summary(endingAgo(days)),
    summary(endingAgo(0, 1)),
    summary(endingAgo(WEEK, 1)),
    byDay(endingAgo(0, weeksBack * WEEK + days)),
    items(range),
    onTheFloor(scope, outletId, settings.currency),
    countOpenMatters(scope, outletId),
  ]);

  const sold = new Map(byDate.map((day) => [day.date, day]));
  const daysEndingAgo = (ago: number): DaySold[] =>
    Array.from({ length: days }, (_, index) => addDays(today, index + 1 - days - ago)).map(
      (date) => sold.get(date) ?? { date, orders: 0, total: 0 },
    );
  const daily = daysEndingAgo(0);
  // Against the whole of last week's day, every lunch would look like a disaster.
  const finished = finishedHours(settings.dayStartsAt, localTime);
  const soFar = (day: SalesSummary): Sold => together(day.by_hour.filter(({ hour }) => finished.includes(hour)));

  return {
    period,
    ...range,
    ...ofPeriod,
    by_day: daily,
    top_items: menu.items.slice(0, TOP_ITEMS),
    previous,
    today: ofToday,
    same_day_last_week: lastWeek,
    comparison: {
      today: { now: soFar(ofToday), before: soFar(lastWeek), until_hour: Number(localTime.slice(0, 2)) },
      period: { now: together(daily.slice(0, -1)), before: together(daysEndingAgo(days).slice(0, -1)) },
      weeks_back: weeksBack,
      by_day: daysEndingAgo(weeksBack * WEEK),
    },
    ...floor,
    open_reviews: reviews,
  };
}
