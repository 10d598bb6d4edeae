import { CHANNEL_STAFF } from '../../../domain/incoming/channel-staff.ts';
import { scale } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { addFigures, type Figures, figuresAmong, NO_FIGURES } from '../../../domain/pay/performance.ts';
import { earlierOf, PAY_LIMITS, type Period } from '../../../domain/pay/period.ts';
import { can } from '../../../domain/staff/permissions.ts';
import { datesIn } from '../../../domain/time/leave.ts';
import type { FiguresView, Performance } from '../../../protocol/routes/performance.ts';
import type { Request } from '../../workflows/counter.ts';
import { salesByDay } from '../books/day-totals.ts';
import { sumsByPerson } from '../leakage/sums.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { periodOf } from '../pay/periods.ts';
import { loadWorkforce } from '../pay/workforce.ts';
import { creditLabour } from './labour.ts';

const percentOf = (part: number, whole: number): number | null => (whole > 0 ? scale(part, 1000, whole) / 10 : null);

function figuresView(figures: Figures, showsPay: boolean): FiguresView {
  const { bills, salesMinor, covers, tables, tableMs, minutes, shifts, late, missed } = figures;
  return {
    ...{ bills, sales: toMajor(salesMinor), covers, tables, minutes },
    average_bill: bills > 0 ? toMajor(scale(salesMinor, 1, bills)) : null,
    table_turn_minutes: tables > 0 ? scale(tableMs, 1, tables * 60_000) : null,
    voids: { quantity: figures.voids, amount: toMajor(figures.voidsMinor) },
    discounts: { count: figures.discounts, amount: toMajor(figures.discountsMinor) },
    tips: toMajor(figures.tipsMinor),
    punctuality: {
      ...{ shifts, late, missed, late_minutes: figures.lateMinutes },
      on_time_percent: percentOf(shifts - late - missed, shifts),
    },
    labour: showsPay ? toMajor(figures.labourMinor) : null,
  };
}

export async function performanceOf(
  request: Request,
  query: Period & { currency?: Currency | undefined },
): Promise<Performance> {
  const { scope, caller, nowMs } = request;
  const period = periodOf(query, PAY_LIMITS.performanceDays);
  const [settings, { workers }, sold] = await Promise.all([
    loadSettings(scope, caller.outletId),
    loadWorkforce(scope),
    salesByDay(scope, caller.outletId, period),
  ]);
  const { currency = settings.currency } = query;
  const showsPay = can(caller, 'pay.read');
  const names = new Map([...workers, ...CHANNEL_STAFF].map(({ id, name }) => [id, name]));
  const byPerson = new Map<string | null, Figures>();
  function credit(staffId: string, figures: Partial<Figures>): void {
    const key = names.has(staffId) ? staffId : null;
    byPerson.set(key, addFigures(byPerson.get(key) ?? NO_FIGURES, figures));
  }
  const summed = await sumsByPerson(scope, { ...period, currency, outletIds: [caller.outletId] });
  for (const [staffId, sums] of summed.people) {
    const figures = figuresAmong(sums);
    if (Object.values(figures).some(Boolean)) credit(staffId, figures);
  }
  // Salaries of days to come have no sales to be set against.
  const today = stampAt(nowMs, settings).businessDate;
  const past = { from: period.from, to: earlierOf(period.to, today), currency };
  const labour = await creditLabour(request, workers, past, credit);

  const total = [...byPerson.values()].reduce(addFigures, NO_FIGURES);
  const sales = new Map(sold.filter((day) => day.currency === currency).map((day) => [day.business_date, day]));
  return {
    ...{ ...period, currency, total: figuresView(total, showsPay) },
    other_currencies: [...new Set(sold.map((day) => day.currency))].filter((code) => code !== currency),
    people: [...byPerson]
      // Being listed for a cost alone would tell who is on a salary.
      .filter(([, figures]) => showsPay || Object.values({ ...figures, labourMinor: 0 }).some(Boolean))
      .map(([id, figures]) => ({
        ...{ staff_id: id, staff_name: names.get(id ?? '') ?? 'Not known' },
        ...figuresView(figures, showsPay),
      }))
      .sort((a, b) => b.sales - a.sales || a.staff_name.localeCompare(b.staff_name)),
    labour: showsPay
      ? { percent_of_sales: percentOf(total.labourMinor, total.salesMinor), without_rate: [...labour.withoutRate] }
      : null,
    by_day: datesIn(period).map((date) => ({
      date,
      sales: toMajor(sales.get(date)?.amount_minor ?? 0),
      labour: showsPay ? toMajor(labour.byDate.get(date) ?? 0) : null,
    })),
  };
}
