import { stampAt } from '../../domain/outlet/business-date.ts';
import { dayInWords, timeInWords } from '../../domain/outlet/time-in-words.ts';
import {
  DEFAULT_DURATION_MINUTES,
  HOLDING_STATUSES,
  minutesOf,
  RESERVATION_LIMITS,
  type Reservation,
  type ReservationStatus,
  spanOf,
} from '../../domain/reservation/reservation.ts';
import type { NewReservation } from '../../protocol/routes/reservations.ts';
import { type Notice, notifyOutlet } from '../modules/notifications/notify.ts';
import { seating } from '../modules/orders/queries.ts';
import type { OutletTx } from '../modules/outlets/with-outlet.ts';
import { requireFree, requireFuture, requireMove, requireSeats } from '../modules/reservations/checks.ts';
import { countToCome, findReservation } from '../modules/reservations/queries.ts';
import { completeSeatedAt, saveReservation } from '../modules/reservations/store.ts';
import { findTable, saveTables, type TableRow } from '../modules/tables/tables.ts';
import { instantOf } from '../platform/clock.ts';
import { clash, limitReached } from '../platform/http/refusal.ts';
import { newId } from '../platform/ids.ts';
import { patched } from '../platform/patched.ts';

function bookingNotice({ settings }: OutletTx, reservation: Reservation, tables: readonly TableRow[]): Notice {
  const { calendarDate, businessDate } = stampAt(reservation.startsAtMs, settings);
  const when = `${dayInWords(calendarDate)} at ${timeInWords(reservation.startsAtMs, settings)}`;
  const where = tables.map(({ name }) => `table ${name}`).join(' and ') || 'no table yet';
  return {
    type: 'reservation',
    title: `New reservation for ${reservation.partySize}`,
    message: `${reservation.customerName}, ${when}, ${where}.`,
    link: `/reservations?date=${businessDate}`,
    permission: 'reservations.manage',
  };
}

export async function takeReservation(outlet: OutletTx, input: NewReservation, nowMs: number): Promise<Reservation> {
  const reservation: Reservation = {
    id: newId(),
    customerName: input.customer_name,
    phone: input.phone,
    partySize: input.party_size,
    ...spanOf(input.starts_at, input.duration_minutes ?? DEFAULT_DURATION_MINUTES),
    tableIds: input.table_id ? [input.table_id] : [],
    note: input.note ?? '',
    status: 'booked',
    seatedAtMs: null,
    createdAt: instantOf(nowMs),
  };
  requireFuture(reservation.startsAtMs, nowMs);
  const [tables, toCome] = await Promise.all([
    requireSeats(outlet, reservation),
    countToCome(outlet.scope, outlet.id, nowMs),
  ]);
  if (toCome >= RESERVATION_LIMITS.toComeInOutlet) {
    throw limitReached('starts_at', RESERVATION_LIMITS.toComeInOutlet, 'reservations to come at an outlet');
  }
  await requireFree(outlet, reservation, nowMs);
  await saveReservation(outlet, reservation);
  notifyOutlet(outlet, bookingNotice(outlet, reservation, tables), nowMs);
  return reservation;
}

async function occupy(outlet: OutletTx, tableId: string): Promise<void> {
  await completeSeatedAt(outlet, tableId);
  // An unpaid order shows the table as occupied already, and a status stored now would outlast its bill.
  if ((await seating(outlet.scope, outlet.id)).some(({ table_id }) => table_id === tableId)) return;
  await saveTables(outlet, [{ ...(await findTable(outlet.scope, outlet.id, tableId)), status: 'occupied' }]);
}

async function vacate(outlet: OutletTx, tableId: string): Promise<void> {
  const table = await findTable(outlet.scope, outlet.id, tableId);
  if (table.status === 'occupied') await saveTables(outlet, [{ ...table, status: 'available' }]);
}

/** Saves a change, and shows the tills where a party has sat down or got up. */
async function saveChange(outlet: OutletTx, before: Reservation, after: Reservation): Promise<Reservation> {
  const seatedAt = ({ status, tableIds }: Reservation): string[] => (status === 'seated' ? tableIds : []);
  for (const id of seatedAt(before)) if (!seatedAt(after).includes(id)) await vacate(outlet, id);
  for (const id of seatedAt(after)) if (!seatedAt(before).includes(id)) await occupy(outlet, id);
  await saveReservation(outlet, after);
  return after;
}

/** Checks only what changes, so that a note can be added to a party that is late or whose table has since shrunk. */
export async function changeReservation(
  outlet: OutletTx,
  id: string,
  change: Partial<NewReservation>,
  nowMs: number,
): Promise<Reservation> {
  const before = await findReservation(outlet.scope, outlet.id, id);
  const after = patched(before, {
    customerName: change.customer_name,
    phone: change.phone,
    partySize: change.party_size,
    ...spanOf(change.starts_at ?? before.startsAtMs, change.duration_minutes ?? minutesOf(before)),
    ...(change.table_id !== undefined && { tableIds: change.table_id ? [change.table_id] : [] }),
    note: change.note === null ? '' : change.note,
  });
  const hasNewStart = after.startsAtMs !== before.startsAtMs;
  const hasNewTable = after.tableIds.some((tableId) => !before.tableIds.includes(tableId));
  if (hasNewStart && (before.status === 'seated' || before.status === 'completed')) {
    throw clash('starts_at', 'already_seated', 'This party has already come, so its time cannot change');
  }
  if (hasNewStart) requireFuture(after.startsAtMs, nowMs);
  if (hasNewTable || after.partySize > before.partySize) await requireSeats(outlet, after);
  const needsMore = hasNewStart || hasNewTable || after.endsAtMs > before.endsAtMs;
  if (needsMore && HOLDING_STATUSES.includes(after.status)) await requireFree(outlet, after, nowMs);
  return saveChange(outlet, before, after);
}

/** Asking for the status that it has changes nothing, so two hosts may seat one party. */
export async function moveReservation(
  outlet: OutletTx,
  id: string,
  status: ReservationStatus,
  nowMs: number,
): Promise<Reservation> {
  const before = await findReservation(outlet.scope, outlet.id, id);
  if (status === before.status) return before;
  requireMove(before, status, nowMs);
  const seatedAtMs = status === 'completed' ? before.seatedAtMs : status === 'seated' ? nowMs : null;
  const after = { ...before, status, seatedAtMs };
  if (HOLDING_STATUSES.includes(status)) await requireFree(outlet, after, nowMs);
  return saveChange(outlet, before, after);
}
