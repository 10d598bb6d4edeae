import { ENOUGH_DAYS, type Forecast, type ForecastDay, forecast } from '../../../domain/forecast/forecast.ts';
import type { TradingDay } from '../../../domain/forecast/terms.ts';
import type { SalesFilter } from '../../../domain/insight/sales.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { addDays, stampAt } from '../../../domain/outlet/business-date.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import type { ForecastDayView, ForecastView, HistoryView } from '../../../protocol/routes/forecast.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { requireAdvancedAnalytics } from '../billing/advanced-analytics.ts';
import type { BillingContext } from '../billing/with-billing.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { salesBy } from '../sales-facts/sales-by.ts';
import { marksOf } from './marks.ts';

/** One outlet's forecast, with what it was made from. */
export interface Outlook extends Forecast {
  scope: Scope;
  outletId: string;
  settings: OutletSettings;
  today: string;
  first: ForecastDay;
  sold: TradingDay[];
  /** Keeps to so many of the latest trading days. */
  latest(days: number): SalesFilter;
}

interface Wanted {
  from?: string | undefined;
  days: number;
  /** Without `from`, it starts so many days after today. */
  after?: number;
  untried?: boolean;
}

type Call = BillingContext & { caller: Caller };

/** The scope must be a report's. */
export async function outlookOf(call: Call, wanted: Wanted): Promise<Outlook> {
  await requireAdvancedAnalytics(call);
  const { scope, nowMs } = call;
  const { outletId } = call.caller;
  const [settings, marks] = await Promise.all([loadSettings(scope, outletId), marksOf(scope, outletId)]);
  const today = stampAt(nowMs, settings).businessDate;
  const from = wanted.from ?? addDays(today, wanted.after ?? 0);
  const to = addDays(from.localeCompare(today) < 0 ? from : today, -1);
  const filter = { outletIds: [outletId], currency: settings.currency, from: '1900-01-01', to };
  const sold = (await salesBy(scope, 'day', filter)).rows
    .filter(({ orders, totalMinor }) => orders > 0 && totalMinor > 0)
    .map(({ key, orders, totalMinor }) => ({ date: key, orders, totalMinor }));
  const made = forecast(sold, marks, { from, days: wanted.days, today, untried: wanted.untried ?? false });
  return {
    ...made,
    ...{ scope, outletId, settings, today, sold },
    first: made.days[0] as ForecastDay,
    latest: (days) => ({ ...filter, from: sold.slice(-days)[0]?.date ?? to }),
  };
}

/** For the kitchen's and the rota's plans, which start tomorrow and show no past error. */
export function planOf(call: Call, days: number, from?: string): Promise<Outlook> {
  return outlookOf(call, { from, days, after: 1, untried: true });
}

export function historyView({ history: { state, days, lastDate } }: Forecast): HistoryView {
  const notes = {
    none: 'There is no finished day of sales to learn from yet.',
    short: `The history is too short to rely on: ${days} of the ${ENOUGH_DAYS} days of sales that a forecast needs.`,
    stale: `The latest sales are from ${lastDate}, so this assumes that little has changed since.`,
    enough: null,
  };
  return { state, days, last_date: lastDate, note: notes[state] };
}

const major = (minor: number): number => toMajor(Math.round(minor));
const percent = (share: number): number => Math.round(share * 1_000) / 10;

function dayView({ date, orders, totalMinor, ordersRange, totalRange, closed, mark }: ForecastDay): ForecastDayView {
  return {
    date,
    orders: Math.round(orders),
    total: major(totalMinor),
    orders_low: Math.round(ordersRange.low),
    orders_high: Math.round(ordersRange.high),
    total_low: major(totalRange.low),
    total_high: major(totalRange.high),
    closed,
    mark: mark && {
      name: mark.name,
      kind: mark.kind,
      change_percent: Math.round(100 * (mark.factor - 1)),
      basis: mark.basis,
    },
  };
}

export function forecastView(outlook: Outlook): ForecastView {
  const { settings, days, accuracy } = outlook;
  return {
    currency: settings.currency,
    by_day: days.map(dayView),
    history: historyView(outlook),
    accuracy: accuracy && {
      days: accuracy.trials.length,
      error_percent: percent(accuracy.error),
      last_week_error_percent: percent(accuracy.lastWeekError),
      by_day: accuracy.trials.map(({ actual, expected }) => ({
        date: actual.date,
        total: toMajor(actual.totalMinor),
        forecast: major(expected.totalMinor),
      })),
    },
  };
}
