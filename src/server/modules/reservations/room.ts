import { tableChooser } from '../../../domain/reservation/best-tables.ts';
import { minutesOf, type Reservation, type Span, spanOf } from '../../../domain/reservation/reservation.ts';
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
/** An order that was opened later than this after a party sat is that of whoever came after it. */
const ORDERS_WITHIN_MS = 30 * MINUTE_MS;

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

function stayFrom(satAtMs: number, minutes: number, nowMs: number): Span {
  return { startsAtMs: satAtMs, endsAtMs: Math.max(spanOf(satAtMs, minutes).endsAtMs, nowMs + GRACE_MS) };
}

/** How long a party that is seated is likely to keep its tables. Null for any other, or if it has gone. */
export function stayOf(party: Reservation, room: Room, minutes: number, nowMs: number): Span | null {
  if (party.seatedAtMs === null || hasPaidAndGone(party, room)) return null;
  const ordered = party.tableIds.flatMap((id) => room.orderedAtMs.get(id) ?? []);
  const satAtMs = Math.max(party.seatedAtMs, ...ordered.map((atMs) => atMs - ORDERS_WITHIN_MS));
  return { ...stayFrom(satAtMs, minutes, nowMs), startsAtMs: party.seatedAtMs };
}

/** Tables in use with no reservation to say so: by an unpaid order, or by a status that was set by hand. */
export function walkInHolds(room: Room, minutesFor: (partySize: number) => number, nowMs: number): Hold[] {
  if (!room.isPresent) return [];
  const seatedAt = new Set(room.reservations.flatMap(({ status, tableIds }) => (status === 'seated' ? tableIds : [])));
  return room.tables.flatMap(({ id, capacity, status }) => {
    const orderedAtMs = room.orderedAtMs.get(id);
    const state = orderedAtMs === undefined ? status : 'occupied';
    if (state === 'available' || (state === 'occupied' && seatedAt.has(id))) return [];
    const minutes = state === 'cleaning' ? 0 : minutesFor(capacity);
    return [{ ...stayFrom(Math.min(orderedAtMs ?? nowMs, nowMs), minutes, nowMs), tableIds: [id] }];
  });
}

/** What stands between a new reservation and a table. A party that sat down late will also get up late. */
export function bookingHolds(room: Room, minutesFor: (partySize: number) => number, nowMs: number): Hold[] {
  const stays = room.reservations.flatMap((party) => {
    const stay = stayOf(party, room, minutesOf(party), nowMs);
    return stay ? [{ ...stay, tableIds: party.tableIds }] : [];
  });
  const placed = room.reservations
    .filter((party) => !hasPaidAndGone(party, room))
    .map(({ tableIds, startsAtMs, seatedAtMs, endsAtMs }) => ({
      tableIds,
      startsAtMs: Math.min(startsAtMs, seatedAtMs ?? Infinity),
      endsAtMs,
    }));
  const unplaced = room.reservations.filter(({ tableIds }) => tableIds.length === 0);
  return withRoomFor(unplaced, [...placed, ...stays, ...walkInHolds(room, minutesFor, nowMs)], room.choose);
}
