import { type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { MINUTE_MS } from '../../../domain/durations.ts';
import type { DayRules } from '../../../domain/outlet/business-date.ts';
import {
  HOLDING_STATUSES,
  RESERVATION_LIMITS,
  type Reservation,
  type Span,
} from '../../../domain/reservation/reservation.ts';
import { spanOfDay } from '../../../domain/reservation/wall-clock.ts';
import type { Page } from '../../../protocol/endpoint.ts';
import type { ReservationFilters } from '../../../protocol/routes/reservations.ts';
import { contains } from '../../platform/database/contains.ts';
import type { TenantTables } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { pageOf } from '../../platform/http/paging.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';

type Query = SelectQueryBuilder<TenantTables, 'reservations', object>;

const IS_SHORT_OF_SEATS = sql<SqlBool>`party_size > (
  select coalesce(sum(seat.capacity), 0) from reserved_tables held
  join dining_tables seat
    on seat.tenant_id = held.tenant_id and seat.outlet_id = held.outlet_id and seat.id = held.table_id
  where held.tenant_id = reservations.tenant_id and held.outlet_id = reservations.outlet_id
    and held.reservation_id = reservations.id)`;

function reservationsOf(scope: Scope, outletId: string): Query {
  return scope.select('reservations').where('outlet_id', '=', outletId);
}

function toCome(scope: Scope, outletId: string, nowMs: number): Query {
  return reservationsOf(scope, outletId).where('starts_at_ms', '>=', nowMs).where('status', '=', 'booked');
}

/** Earliest first, each with its tables. */
async function load(scope: Scope, outletId: string, query: Query): Promise<Reservation[]> {
  const rows = await query.selectAll().orderBy('starts_at_ms').orderBy('id').execute();
  const tables = await inBatches(
    rows.map(({ id }) => id),
    (ids) =>
      scope
        .select('reserved_tables')
        .select(['reservation_id', 'table_id'])
        .where('outlet_id', '=', outletId)
        .where('reservation_id', 'in', ids),
  );
  const tableIds = new Map(rows.map(({ id }) => [id, [] as string[]]));
  for (const { reservation_id, table_id } of tables) tableIds.get(reservation_id)?.push(table_id);
  return rows.map((row) => ({
    id: row.id,
    customerName: row.customer_name,
    phone: row.phone,
    email: row.email,
    source: row.source,
    partySize: row.party_size,
    startsAtMs: row.starts_at_ms,
    endsAtMs: row.ends_at_ms,
    tableIds: tableIds.get(row.id) ?? [],
    note: row.note,
    status: row.status,
    seatedAtMs: row.seated_at_ms,
    leftAtMs: row.left_at_ms,
    createdAt: row.created_at,
  }));
}

export async function findReservation(scope: Scope, outletId: string, id: string): Promise<Reservation> {
  const [found] = await load(scope, outletId, reservationsOf(scope, outletId).where('id', '=', id));
  if (!found) throw notFound('That reservation');
  return found;
}

/** The reservations that hold a table for any of a time. A party that was seated early holds it from then. */
export function holdersDuring(scope: Scope, outletId: string, { startsAtMs, endsAtMs }: Span): Promise<Reservation[]> {
  const query = reservationsOf(scope, outletId)
    .where('status', 'in', HOLDING_STATUSES)
    .where('ends_at_ms', '>', startsAtMs)
    .where((is) => is('starts_at_ms', '<', endsAtMs).or('seated_at_ms', '<', endsAtMs))
    // Implied by the above, and what lets the index leave out years of other days.
    .where('starts_at_ms', '>', startsAtMs - RESERVATION_LIMITS.durationMinutes * MINUTE_MS)
    .where('starts_at_ms', '<', endsAtMs + RESERVATION_LIMITS.earlySeatingMinutes * MINUTE_MS);
  return load(scope, outletId, query);
}

export function seatedAt(scope: Scope, outletId: string, tableId: string): Promise<Reservation[]> {
  const atTable = scope
    .select('reserved_tables')
    .select('reservation_id')
    .where('outlet_id', '=', outletId)
    .where('table_id', '=', tableId);
  return load(
    scope,
    outletId,
    reservationsOf(scope, outletId).where('status', '=', 'seated').where('id', 'in', atTable),
  );
}

/** The parties that are due in a time, or came in it. */
export function arrivalsDuring(scope: Scope, outletId: string, { startsAtMs, endsAtMs }: Span): Promise<Reservation[]> {
  const query = reservationsOf(scope, outletId)
    .where('status', 'in', ['booked', 'seated', 'completed'])
    .where('starts_at_ms', '>=', startsAtMs)
    .where('starts_at_ms', '<', endsAtMs);
  return load(scope, outletId, query);
}

/** The latest parties to have sat down since an instant. */
export function seatedSince(scope: Scope, outletId: string, sinceMs: number, limit: number): Promise<Reservation[]> {
  const latest = reservationsOf(scope, outletId)
    .select('id')
    .where('starts_at_ms', '>=', sinceMs)
    .where('seated_at_ms', 'is not', null)
    .orderBy('starts_at_ms', 'desc')
    .limit(limit);
  return load(scope, outletId, reservationsOf(scope, outletId).where('id', 'in', latest));
}

export async function idsToCome(scope: Scope, outletId: string, nowMs: number): Promise<string[]> {
  return (await toCome(scope, outletId, nowMs).select('id').execute()).map(({ id }) => id);
}

export async function countToCome(scope: Scope, outletId: string, nowMs: number): Promise<number> {
  const { count } = await toCome(scope, outletId, nowMs)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

function after(query: Query, cursor: string): Query {
  const [, ms, id] = /^(\d{1,15})~([\w-]+)$/.exec(cursor) ?? [];
  if (!id) throw badInput('cursor', 'That cursor did not come from this list');
  return query.where((is) => is(is.refTuple('starts_at_ms', 'id'), '>', is.tuple(Number(ms), id)));
}

/** Days are reckoned when they are asked for, so that a change of time zone files no reservation under the wrong one. */
export async function searchReservations(
  scope: Scope,
  outletId: string,
  filters: ReservationFilters,
  rules: DayRules,
): Promise<Page<Reservation>> {
  const { limit, cursor, date, from = date, to = date, status, search, needs_table } = filters;
  if (from && to && from > to) throw badInput('from', 'The range must not start after it ends');
  let query = reservationsOf(scope, outletId);
  if (cursor) query = after(query, cursor);
  if (from) query = query.where('starts_at_ms', '>=', spanOfDay(from, rules).startsAtMs);
  if (to) query = query.where('starts_at_ms', '<', spanOfDay(to, rules).endsAtMs);
  if (status) query = query.where('status', '=', status);
  if (search) query = query.where(contains('search_text', search));
  if (needs_table) query = query.where('status', 'in', HOLDING_STATUSES).where(IS_SHORT_OF_SEATS);
  return pageOf(
    await load(scope, outletId, query.limit(limit + 1)),
    limit,
    ({ startsAtMs, id }) => `${startsAtMs}~${id}`,
    (reservation) => reservation,
  );
}
