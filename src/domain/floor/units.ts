import { isOpen } from '../order/balance.ts';
import type { Order } from '../order/order.ts';
import type { Table, TableBooking, TableStatus } from '../outlet/table.ts';
import { arranged, type Placed } from './arrange.ts';
import { groupBy } from './group-by.ts';

/** A booking further off than this is no reason to turn a walk-in away. */
const BOOKING_SHOWN_MS = 12 * 60 * 60_000;

/** One table, or several that are joined and so served as one. */
export interface Unit {
  /** The one that a new order goes to. */
  table: Placed<Table>;
  tables: Placed<Table>[];
  joinId: string | null;
  /** Unpaid, oldest first. */
  orders: Order[];
}

/** Parts a join as soon as its orders are settled, so that a till need not wait for the server to say so. */
export function unitsOf(tables: readonly Table[], orders: Iterable<Order>): Unit[] {
  const unpaid = [...orders].filter((order) => order.table && isOpen(order));
  const ordersAt = groupBy(unpaid, (order) => order.table?.id);

  function unit(members: Placed<Table>[], joinId: string | null): Unit[] {
    const held = members
      .flatMap(({ id }) => ordersAt.get(id) ?? [])
      .sort((a, b) => Date.parse(a.opened.at) - Date.parse(b.opened.at));
    const table = members.find(({ id }) => id === held[0]?.table?.id) ?? members[0];
    return table ? [{ table, tables: members, joinId, orders: held }] : [];
  }

  const placed = arranged(tables);
  const joins = groupBy(placed, ({ join }) => join?.id);
  const holds = ({ id, orderIds }: NonNullable<Table['join']>): boolean =>
    orderIds.length === 0 ||
    (joins.get(id) ?? []).some((member) => ordersAt.get(member.id)?.some((order) => orderIds.includes(order.id)));

  return placed.flatMap((table) => {
    if (!table.join || !holds(table.join)) return unit([table], null);
    const members = joins.get(table.join.id) ?? [];
    return members[0] === table ? unit(members, table.join.id) : [];
  });
}

export function statusOf({ tables, orders }: Unit): TableStatus {
  if (orders.length > 0) return 'occupied';
  return tables.find(({ status }) => status !== 'available')?.status ?? 'available';
}

/** Whoever has the table's section, or else whoever took its order. */
export function waiterIdOf({ table, orders }: Unit): string | null {
  return table.section?.waiterId ?? orders[0]?.openedBy ?? null;
}

export function isServedBy({ tables, orders }: Unit, staffId: string): boolean {
  return tables.some(({ section }) => section?.waiterId === staffId) || orders.some((one) => one.openedBy === staffId);
}

/** A party that is late still counts, until its time is up. */
export function nextBookingOf({ tables }: Unit, nowMs: number): TableBooking | undefined {
  return tables
    .flatMap(({ bookings }) => bookings ?? [])
    .filter(({ startsAtMs, endsAtMs }) => endsAtMs > nowMs && startsAtMs < nowMs + BOOKING_SHOWN_MS)
    .sort((a, b) => a.startsAtMs - b.startsAtMs)[0];
}
