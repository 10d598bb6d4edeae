import { sql } from 'kysely';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { DateRange } from '../books/day-totals.ts';
import type { Outlet } from '../outlets/outlets.ts';
import { type DayTimes, readDayTimes } from './day-times.ts';

const DAYS_AT_ONCE = 10;

/** The settings that a day's times depend on. */
export function rulesOf({ settings }: Outlet): string {
  return `${settings.kitchenLateMinutes} ${settings.timeZone}`;
}

export function markOf(scope: Scope, outletId: string): Promise<Rows['kitchen_marks'] | undefined> {
  return scope.select('kitchen_marks').selectAll().where('outlet_id', '=', outletId).executeTakeFirst();
}

/** The dates of orders that have changed since the mark. Null if that cannot be told, so no kept day can be trusted. */
export async function datesChanged(
  scope: Scope,
  outlet: Outlet,
  mark: Rows['kitchen_marks'] | undefined,
): Promise<Set<string> | null> {
  if (mark?.rules !== rulesOf(outlet)) return null;
  const feed = scope.select('changes').where('outlet_id', '=', outlet.id);
  if (!(await feed.select('position').where('position', '=', mark.position).executeTakeFirst())) return null;
  const itsDate = scope
    .select('orders')
    .select('business_date')
    .where('orders.outlet_id', '=', outlet.id)
    .where(sql<boolean>`orders.id = changes.subject_id`);
  const rows = await feed
    .select(itsDate.as('date'))
    .distinct()
    .where('position', '>', mark.position)
    .where('kind', '=', 'order')
    .execute();
  return new Set(rows.flatMap(({ date }) => date ?? []));
}

/** Each date that has orders. An order that moves to another date shows in the count of the one that it left. */
export async function datesKept(
  scope: Scope,
  outletId: string,
  { from, to }: DateRange,
): Promise<{ date: string; isKept: boolean }[]> {
  const [counted, kept] = await Promise.all([
    scope
      .select('orders')
      .select(({ fn }) => ['business_date' as const, fn.countAll<number>().as('orders')])
      .where('outlet_id', '=', outletId)
      .where('business_date', '>=', from)
      .where('business_date', '<=', to)
      .groupBy('business_date')
      .execute(),
    scope.select('kitchen_days').select(['business_date', 'orders']).where('outlet_id', '=', outletId).execute(),
  ]);
  const ordersKept = new Map(kept.map((day) => [day.business_date, day.orders]));
  return counted.map(({ business_date: date, orders }) => ({ date, isKept: ordersKept.get(date) === orders }));
}

/** From what the job has kept, and from the orders of any date that it has not. The scope must be a snapshot. */
export async function* timesBetween(scope: Scope, outlet: Outlet, range: DateRange): AsyncGenerator<DayTimes> {
  const changed = await datesChanged(scope, outlet, await markOf(scope, outlet.id));
  const kept: string[] = [];
  for (const { date, isKept } of await datesKept(scope, outlet.id, range)) {
    if (isKept && changed && !changed.has(date)) kept.push(date);
    else yield (await readDayTimes(scope, outlet, date)).times;
  }
  for (let start = 0; start < kept.length; start += DAYS_AT_ONCE) {
    const rows = await scope
      .select('kitchen_days')
      .select('times')
      .where('outlet_id', '=', outlet.id)
      .where('business_date', 'in', kept.slice(start, start + DAYS_AT_ONCE))
      .execute();
    for (const { times } of rows) yield JSON.parse(times);
  }
}
