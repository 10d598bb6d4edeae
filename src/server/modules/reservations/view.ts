import { sumBy } from '../../../domain/money/arithmetic.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { HOLDING_STATUSES, minutesOf, type Reservation } from '../../../domain/reservation/reservation.ts';
import type { ReservationView } from '../../../protocol/routes/reservations.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { type TableRow, tablesOf } from '../tables/tables.ts';
import { historiesOf } from './guests.ts';

export function tablesNamed(tables: readonly TableRow[], ids: readonly string[]): ReservationView['tables'] {
  return tables.filter(({ id }) => ids.includes(id)).map(({ id, name, capacity }) => ({ id, name, capacity }));
}

/** Loads what these reservations' answers need, once for all of them. */
export async function viewerOf(
  scope: Scope,
  outletId: string,
  reservations: readonly Reservation[],
): Promise<(reservation: Reservation) => ReservationView> {
  const [settings, allTables] = await Promise.all([loadSettings(scope, outletId), tablesOf(scope, outletId)]);
  const phones = reservations.map(({ phone }) => phone);
  const historyOf = await historiesOf(scope, outletId, phones, settings.country);
  return (reservation) => {
    const { at, businessDate } = stampAt(reservation.startsAtMs, settings);
    const tables = tablesNamed(allTables, reservation.tableIds);
    const seats = sumBy(tables, ({ capacity }) => capacity);
    return {
      id: reservation.id,
      status: reservation.status,
      source: reservation.source,
      customer_name: reservation.customerName,
      phone: reservation.phone,
      email: reservation.email || null,
      party_size: reservation.partySize,
      starts_at: at,
      ends_at: instantOf(reservation.endsAtMs),
      duration_minutes: minutesOf(reservation),
      business_date: businessDate,
      table_id: tables[0]?.id ?? null,
      table_name: tables[0]?.name ?? null,
      tables,
      needs_table: HOLDING_STATUSES.includes(reservation.status) && seats < reservation.partySize,
      note: reservation.note,
      guest: historyOf(reservation.phone),
      seated_at: reservation.seatedAtMs === null ? null : instantOf(reservation.seatedAtMs),
      created_at: reservation.createdAt,
    };
  };
}
