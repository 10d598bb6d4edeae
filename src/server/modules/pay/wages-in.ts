import type { Currency } from '../../../domain/money/currency.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { costAt } from '../../../domain/pay/earnings.ts';
import { monthsOf } from '../../../domain/pay/period.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { DateRange } from '../books/day-totals.ts';
import type { Outlet } from '../outlets/outlets.ts';
import { loadEarnings, loadWorkforce } from './workforce.ts';

export const labourKey = (outletId: string, currency: Currency): string => `${outletId} ${currency}`;

/** Wages by outlet and currency. A salary is not counted for days that have not come. */
export async function wagesIn(
  { scope, nowMs }: { scope: Scope; nowMs: number },
  range: DateRange,
  outlets: readonly Outlet[],
): Promise<Map<string, number>> {
  const wages = new Map<string, number>();
  const todayAt = new Map(outlets.map(({ id, settings }) => [id, stampAt(nowMs, settings).businessDate]));
  const paid = (await loadWorkforce(scope)).workers.filter(({ rates }) => rates.length > 0);
  for (const month of paid.length > 0 ? monthsOf(range) : []) {
    const { daysOf } = await loadEarnings(scope, month, nowMs);
    for (const worker of paid) {
      for (const day of daysOf(worker)) {
        const bearers = day.borneBy.length > 0 ? day.borneBy.map(({ outletId }) => outletId) : worker.outletIds;
        for (const id of new Set(bearers)) {
          if (!day.rate || day.date > (todayAt.get(id) ?? '')) continue;
          const key = labourKey(id, day.rate.currency);
          wages.set(key, (wages.get(key) ?? 0) + costAt(id, day, worker.outletIds));
        }
      }
    }
  }
  return wages;
}
