import { type DayRules, stampAt } from '../../../domain/outlet/business-date.ts';
import { minutesOf, type Reservation, spanOf } from '../../../domain/reservation/reservation.ts';
import {
  createReservation,
  getReservation,
  listReservations,
  listTableOffers,
  type ReservationView,
  setReservationStatus,
  type TableOffer,
  updateReservation,
} from '../../../protocol/routes/reservations.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { changeReservation, moveReservation, takeReservation } from '../../workflows/reserve-table.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { type OutletTx, withOutlet } from '../outlets/with-outlet.ts';
import { type TableRow, tablesOf } from '../tables/tables.ts';
import { findReservation, holdersDuring, searchReservations } from './queries.ts';

function view(reservation: Reservation, tables: readonly TableRow[], rules: DayRules): ReservationView {
  const { at, businessDate } = stampAt(reservation.startsAtMs, rules);
  const table = tables.find(({ id }) => reservation.tableIds.includes(id));
  return {
    id: reservation.id,
    status: reservation.status,
    customer_name: reservation.customerName,
    phone: reservation.phone,
    party_size: reservation.partySize,
    starts_at: at,
    ends_at: instantOf(reservation.endsAtMs),
    duration_minutes: minutesOf(reservation),
    business_date: businessDate,
    table_id: table?.id ?? null,
    table_name: table?.name ?? null,
    note: reservation.note,
    seated_at: reservation.seatedAtMs === null ? null : instantOf(reservation.seatedAtMs),
    created_at: reservation.createdAt,
  };
}

function offer({ id, name, area, capacity }: TableRow, holders: readonly Reservation[]): TableOffer {
  const taken = holders
    .filter(({ tableIds }) => tableIds.includes(id))
    .map((holder) => ({
      reservation_id: holder.id,
      starts_at: instantOf(holder.startsAtMs),
      ends_at: instantOf(holder.endsAtMs),
    }));
  return { id, name, area, capacity, taken };
}

function inOutlet(
  scope: Scope,
  outletId: string,
  work: (outlet: OutletTx) => Promise<Reservation>,
): Promise<ReservationView> {
  return withOutlet(scope, outletId, async (outlet) =>
    view(await work(outlet), await tablesOf(scope, outletId), outlet.settings),
  );
}

export const reservationRoutes: Route[] = [
  route(listReservations, async ({ scope, caller: { outletId }, query }) => {
    const [settings, tables] = await Promise.all([loadSettings(scope, outletId), tablesOf(scope, outletId)]);
    const { items, nextCursor } = await searchReservations(scope, outletId, query, settings);
    return { items: items.map((reservation) => view(reservation, tables, settings)), nextCursor };
  }),

  route(listTableOffers, async ({ scope, caller: { outletId }, query }) => {
    const [tables, holders] = await Promise.all([
      tablesOf(scope, outletId),
      holdersDuring(scope, outletId, spanOf(query.starts_at, query.duration_minutes)),
    ]);
    const { items, nextCursor } = sliceOf(tables, query);
    return { items: items.map((table) => offer(table, holders)), nextCursor };
  }),

  route(getReservation, async ({ scope, caller: { outletId }, params }) => {
    const reservation = await findReservation(scope, outletId, params.id);
    return view(reservation, await tablesOf(scope, outletId), await loadSettings(scope, outletId));
  }),

  route(createReservation, ({ scope, caller, body, nowMs }) =>
    inOutlet(scope, caller.outletId, (outlet) => takeReservation(outlet, body, nowMs)),
  ),

  route(updateReservation, ({ scope, caller, params, body, nowMs }) =>
    inOutlet(scope, caller.outletId, (outlet) => changeReservation(outlet, params.id, body, nowMs)),
  ),

  route(setReservationStatus, ({ scope, caller, params, body, nowMs }) =>
    inOutlet(scope, caller.outletId, (outlet) => moveReservation(outlet, params.id, body.status, nowMs)),
  ),
];
