import { spreadOf, type Taken, timesOf } from '../../../domain/kitchen/times-taken.ts';
import type { Ticket } from '../../../domain/order/order.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import type { KitchenTimes, SpreadView } from '../../../protocol/routes/kitchen.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { DateRange } from '../books/day-totals.ts';
import { loadOrders } from '../orders/queries.ts';

/** Orders are parsed on the thread that takes sales, so a sale waits for no more than this many. */
const ORDERS_AT_ONCE = 200;

async function* ticketsBetween(scope: Scope, outletId: string, { from, to }: DateRange): AsyncGenerator<Ticket[]> {
  const rows = await scope
    .select('orders')
    .select('id')
    .where('outlet_id', '=', outletId)
    .where('business_date', '>=', from)
    .where('business_date', '<=', to)
    .execute();
  for (let start = 0; start < rows.length; start += ORDERS_AT_ONCE) {
    const ids = rows.slice(start, start + ORDERS_AT_ONCE).map(({ id }) => id);
    yield (await loadOrders(scope, outletId, ids)).flatMap(({ order }) => order.tickets);
  }
}

function add<Key>(groups: Map<Key, Taken[]>, key: Key, taken: Taken): void {
  const group = groups.get(key);
  if (group) group.push(taken);
  else groups.set(key, [taken]);
}

function spreadView(taken: readonly Taken[]): SpreadView {
  const { count, medianSeconds, p90Seconds, late } = spreadOf(taken);
  const latePercent = Math.round((1_000 * late) / count) / 10;
  return { count, median_seconds: medianSeconds, p90_seconds: p90Seconds, late, late_percent: latePercent };
}

function slowestFirst(groups: Map<string, Taken[]>): (SpreadView & { name: string })[] {
  return [...groups]
    .map(([name, taken]) => ({ name, ...spreadView(taken) }))
    .sort((a, b) => b.median_seconds - a.median_seconds || a.name.localeCompare(b.name));
}

export async function kitchenTimes(
  scope: Scope,
  outletId: string,
  settings: OutletSettings,
  range: DateRange,
): Promise<KitchenTimes> {
  const [stations, dishes, hours] = [
    new Map<string, Taken[]>(),
    new Map<string, Taken[]>(),
    new Map<number, Taken[]>(),
  ];
  const all: Taken[] = [];
  let untimed = 0;
  for await (const tickets of ticketsBetween(scope, outletId, range)) {
    for (const ticket of tickets) {
      const times = timesOf(ticket, settings.kitchenLateMinutes);
      if (!times) continue;
      for (const dish of times.dishes) add(dishes, dish.name, dish);
      if (!times.whole) {
        untimed += 1;
        continue;
      }
      all.push(times.whole);
      add(stations, ticket.station, times.whole);
      add(hours, Number.parseInt(stampAt(Date.parse(ticket.sentAt), settings).localTime, 10), times.whole);
    }
  }
  const intoDay = (hour: number): number => (hour + 24 - Number.parseInt(settings.dayStartsAt, 10)) % 24;
  return {
    ...range,
    late_minutes: settings.kitchenLateMinutes,
    tickets: all.length > 0 ? spreadView(all) : null,
    untimed_tickets: untimed,
    by_station: slowestFirst(stations).map(({ name, ...spread }) => ({ station: name, ...spread })),
    by_dish: slowestFirst(dishes),
    by_hour: [...hours]
      .map(([hour, taken]) => ({ hour, ...spreadView(taken) }))
      .sort((a, b) => intoDay(a.hour) - intoDay(b.hour)),
  };
}
