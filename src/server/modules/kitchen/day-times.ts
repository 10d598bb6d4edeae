import type { SalesChannel } from '../../../domain/books/channels.ts';
import { pack, timesOf } from '../../../domain/kitchen/times-taken.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { giveWay } from '../../platform/give-way.ts';
import { loadOrders } from '../orders/queries.ts';
import type { Outlet } from '../outlets/outlets.ts';

/** Orders are parsed on the thread that takes sales, so a sale waits for no more than this many. */
const ORDERS_AT_ONCE = 100;

/** `untimed` has no name, and a 0 for each ticket. */
export type TimesBy = 'station' | 'hour' | 'dish' | 'untimed';

/** Every time taken on one date, packed, so that percentiles over any range are exact. */
export type DayTimes = [channel: SalesChannel, by: TimesBy, name: string, times: number[]][];

export async function readDayTimes(
  scope: Scope,
  { id: outletId, settings }: Outlet,
  date: string,
): Promise<{ orders: number; times: DayTimes }> {
  const rows = await scope
    .select('orders')
    .select('id')
    .where('outlet_id', '=', outletId)
    .where('business_date', '=', date)
    .execute();
  const groups = new Map<string, DayTimes[number]>();
  for (let start = 0; start < rows.length; start += ORDERS_AT_ONCE) {
    if (start > 0) await giveWay();
    const ids = rows.slice(start, start + ORDERS_AT_ONCE).map(({ id }) => id);
    for (const { order } of await loadOrders(scope, outletId, ids)) {
      const channel = order.origin?.channel ?? 'staff';
      const add = (by: TimesBy, name: string, packed: number): void => {
        const key = `${channel} ${by} ${name}`;
        const group = groups.get(key) ?? [channel, by, name, []];
        groups.set(key, group);
        group[3].push(packed);
      };
      for (const ticket of order.tickets) {
        const times = timesOf(ticket, settings.kitchenLateMinutes);
        if (!times) continue;
        for (const dish of times.dishes) add('dish', dish.name, pack(dish));
        if (times.whole) {
          add('station', ticket.station, pack(times.whole));
          add('hour', stampAt(Date.parse(ticket.sentAt), settings).localTime.slice(0, 2), pack(times.whole));
        } else add('untimed', '', 0);
      }
    }
  }
  return { orders: rows.length, times: [...groups.values()] };
}
