import type { z } from 'zod';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { orderBalance } from '../../../domain/order/balance.ts';
import { addDays, stampAt } from '../../../domain/outlet/business-date.ts';
import { getDashboard, getMenuSales, getSales } from '../../../protocol/routes/reports.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type Route, reportRoute } from '../../platform/http/route.ts';
import { type DateRange, rangeOf } from '../books/day-totals.ts';
import { openOrders } from '../orders/queries.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { countOpenMatters } from '../review/matters.ts';
import { tablesOf } from '../tables/tables.ts';
import { salesWithHistory } from './with-history.ts';

const TOP_ITEMS = 10;

type Dashboard = z.output<typeof getDashboard.response>;

async function askedFor(
  scope: Scope,
  outletId: string,
  query: z.output<typeof getSales.query>,
): Promise<DateRange & { currency: Currency }> {
  return { ...rangeOf(query), currency: query.currency ?? (await loadSettings(scope, outletId)).currency };
}

async function rightNow(
  scope: Scope,
  outletId: string,
  currency: Currency,
): Promise<Pick<Dashboard, 'open_orders' | 'tables' | 'open_reviews'>> {
  const [open, tables, reviews] = await Promise.all([
    openOrders(scope, outletId),
    tablesOf(scope, outletId),
    countOpenMatters(scope, outletId),
  ]);
  const seated = new Set(open.map(({ order }) => order.table?.id));
  const balanceMinor = sumBy(open, ({ order }) => (order.currency === currency ? orderBalance(order) : 0));
  return {
    open_orders: { count: open.length, balance: toMajor(balanceMinor) },
    tables: {
      total: tables.length,
      occupied: tables.filter(({ id, status }) => seated.has(id) || status === 'occupied').length,
    },
    open_reviews: reviews,
  };
}

export const analyticsRoutes: Route[] = [
  reportRoute(getSales, async ({ scope, caller: { outletId }, query }) => {
    const asked = await askedFor(scope, outletId, query);
    const sales = await salesWithHistory(scope, outletId, asked.currency);
    return { ...(await sales.summary(asked)), by_day: await sales.byDay(asked) };
  }),

  reportRoute(getMenuSales, async ({ scope, caller: { outletId }, query }) => {
    const asked = await askedFor(scope, outletId, query);
    const sales = await salesWithHistory(scope, outletId, asked.currency);
    return { currency: asked.currency, ...(await sales.items(asked)) };
  }),

  reportRoute(getDashboard, async ({ scope, caller: { outletId }, query: { period }, nowMs }) => {
    const settings = await loadSettings(scope, outletId);
    const { currency } = settings;
    const days = Number.parseInt(period, 10);
    const today = stampAt(nowMs, settings).businessDate;
    const daysAgo = (first: number, last: number): DateRange => ({
      from: addDays(today, -first),
      to: addDays(today, -last),
    });
    const { summary, byDay, items } = await salesWithHistory(scope, outletId, currency);
    const range = daysAgo(days - 1, 0);
    const [ofPeriod, previous, ofToday, lastWeek, byDate, menu, now] = await Promise.all([
      summary(range),
      summary(daysAgo(2 * days - 1, days)),
      summary(daysAgo(0, 0)),
      summary(daysAgo(7, 7)),
      byDay(range),
      items(range),
      rightNow(scope, outletId, currency),
    ]);
    const sold = new Map(byDate.map((day) => [day.date, day]));
    const dates = Array.from({ length: days }, (_, index) => addDays(range.from, index));
    return {
      period,
      ...range,
      ...ofPeriod,
      by_day: dates.map((date) => sold.get(date) ?? { date, orders: 0, total: 0 }),
      top_items: menu.items.slice(0, TOP_ITEMS),
      previous,
      today: ofToday,
      same_day_last_week: lastWeek,
      ...now,
    };
  }),
];
