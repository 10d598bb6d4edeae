import { DAY_MS, MINUTE_MS } from '../../../domain/durations.ts';
import { ageOf, allowedMinutes } from '../../../domain/kitchen/timing.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { orderBalance } from '../../../domain/order/balance.ts';
import type { Order } from '../../../domain/order/order.ts';
import { isCooking } from '../../../domain/order/status.ts';
import type { DataOf } from '../../../protocol/endpoint.ts';
import { type getOpenOrders, type getTicketsWaiting, OLDEST_TICKETS } from '../../../protocol/routes/dashboard.ts';
import { instantOf } from '../../../server/platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { openOrders } from '../orders/queries.ts';
import { tablesOf } from '../tables/tables.ts';

const MOST_PAID_ORDERS = 500;

export async function onTheFloor(
  scope: Scope,
  outletId: string,
  currency: Currency,
): Promise<DataOf<typeof getOpenOrders>> {
  const [open, tables] = await Promise.all([openOrders(scope, outletId), tablesOf(scope, outletId)]);
  const seated = new Set(open.map(({ order }) => order.table?.id));
  const balanceMinor = sumBy(open, ({ order }) => (order.currency === currency ? orderBalance(order) : 0));
  return {
    open_orders: { count: open.length, balance: toMajor(balanceMinor) },
    tables: {
      total: tables.length,
      occupied: tables.filter(({ id, status }) => seated.has(id) || status === 'occupied').length,
    },
  };
}

/** Like a kitchen screen that has just started: every unpaid order, and the last day's paid ones that are not ready. */
export async function ordersInKitchen(scope: Scope, outletId: string, nowMs: number): Promise<Order[]> {
  const [open, paid] = await Promise.all([
    openOrders(scope, outletId),
    scope
      .select('orders')
      .select('document')
      .where('outlet_id', '=', outletId)
      // Wide enough for any time zone. It is here for its index.
      .where('business_date', '>=', instantOf(nowMs - 3 * DAY_MS).slice(0, 10))
      .where('updated_at', '>', instantOf(nowMs - DAY_MS))
      .where('is_open', '=', 0)
      .where('status', 'in', ['pending', 'preparing'])
      .orderBy('updated_at', 'desc')
      .limit(MOST_PAID_ORDERS)
      .execute(),
  ]);
  return [...open.map(({ order }) => order), ...paid.map(({ document }): Order => JSON.parse(document))];
}

export function ticketsWaiting(
  orders: readonly Order[],
  usualMinutes: number,
  nowMs: number,
): DataOf<typeof getTicketsWaiting> {
  const waiting = orders.flatMap((order) =>
    order.tickets
      .filter(({ items }) => items.some(isCooking))
      .map((ticket) => {
        const elapsedMs = Math.max(0, nowMs - Date.parse(ticket.sentAt));
        return {
          id: ticket.id,
          token: order.token,
          table_name: order.table?.name ?? null,
          station: ticket.station,
          sent_at: ticket.sentAt,
          minutes: Math.floor(elapsedMs / MINUTE_MS),
          late: ageOf(elapsedMs, allowedMinutes(ticket, usualMinutes)) === 'late',
        };
      }),
  );
  return {
    count: waiting.length,
    late: waiting.filter(({ late }) => late).length,
    oldest: waiting.sort((a, b) => Date.parse(a.sent_at) - Date.parse(b.sent_at)).slice(0, OLDEST_TICKETS),
  };
}
