import { tableChooser } from '../../../domain/reservation/best-tables.ts';
import { type Reservation, type Span, spanOf } from '../../../domain/reservation/reservation.ts';
import { type ChooseTables, type Hold, withRoomFor } from '../../../domain/reservation/table-holds.ts';
import { HOUR_MS, MINUTE_MS } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { openOrders } from '../orders/queries.ts';
import { type TableRow, tableDocument, tablesOf } from '../tables/tables.ts';
import { holdersDuring } from './queries.ts';

/** How much longer guests are given once their time is up, and how long a table takes to clear. */
const GRACE_MS = 10 * MINUTE_MS;
/** Whoever is eating now says nothing about a time that is further off. */
const PRESENT_MS = 6 * HOUR_MS;

export interface Room {
  tables: TableRow[];
  choose: ChooseTables;
  reservations: Reservation[];
  /** When the first unpaid order at each table, or at one joined to it, was opened. */
  orderedAtMs: Map<string, number>;
  isPresent: boolean;
}

/** The tables, and who has them for any of a time. */
export async function roomDuring(scope: Scope, outletId: string, span: Span, nowMs: number): Promise<Room> {
  const isPresent = span.startsAtMs < nowMs + PRESENT_MS;
  const [tables, reservations, orders] = await Promise.all([
    tablesOf(scope, outletId),
    holdersDuring(scope, outletId, span),
    isPresent ? openOrders(scope, outletId) : [],
  ]);
  const orderedAtMs = new Map<string, number>();
  for (const { order } of orders.toReversed()) {
    const at = tables.find(({ id }) => id === order.table?.id);
    const joined = tables.filter((table) => table === at || (table.join_id !== null && table.join_id === at?.join_id));
    for (const { id } of joined) orderedAtMs.set(id, Date.parse(order.opened.at));
  }
  return { tables, choose: tableChooser(tables.map(tableDocument)), reservations, orderedAtMs, isPresent };
}

/** Seating marks a table as occupied and paying frees it, so a seated party whose table is free has paid and gone. */
export function hasPaidAndGone({ status, tableIds }: Reservation, { tables, orderedAtMs, isPresent }: Room): boolean {
  if (!isPresent || status !== 'seated' || tableIds.some((id) => orderedAtMs.has(id))) return false;
  return tables.some((table) => tableIds.includes(table.id) && table.status !== 'occupied');
}

export function stayFrom(satAtMs: number, minutes: number, nowMs: number): Span {
  return { startsAtMs: satAtMs, endsAtMs: Math.max(spanOf(satAtMs, minutes).endsAtMs, nowMs + GRACE_MS) };
}

/** Tables in use with no reservation to say so: by an unpaid order, or by a status that was set by hand. */
export function walkInHolds(room: Room, minutesFor: (partySize: number) => number, nowMs: number): Hold[] {
  if (!room.isPresent) return [];
  const seated = room.reservations.filter(({ status }) => status === 'seated');
  const accountedFor = new Set(seated.flatMap(({ tableIds }) => tableIds));
  return room.tables.flatMap(({ id, capacity, status }) => {
    const orderedAtMs = room.orderedAtMs.get(id);
    if (accountedFor.has(id) || (orderedAtMs === undefined && status === 'available')) return [];
    const minutes = orderedAtMs === undefined && status === 'cleaning' ? 0 : minutesFor(capacity);
    return [{ ...stayFrom(Math.min(orderedAtMs ?? nowMs, nowMs), minutes, nowMs), tableIds: [id] }];
  });
}

/** What stands between a new reservation and a table. */
export function bookingHolds(room: Room, minutesFor: (partySize: number) => number, nowMs: number): Hold[] {
  const placed = room.reservations.map((one) => ({
    tableIds: one.tableIds,
    startsAtMs: Math.min(one.startsAtMs, one.seatedAtMs ?? Infinity),
    // A party that has outstayed its time is still there.
    endsAtMs:
      one.status === 'seated' && !hasPaidAndGone(one, room) ? Math.max(one.endsAtMs, nowMs + GRACE_MS) : one.endsAtMs,
  }));
  const unplaced = room.reservations.filter(({ tableIds }) => tableIds.length === 0);
  return withRoomFor(unplaced, [...placed, ...walkInHolds(room, minutesFor, nowMs)], room.choose);
}
