import { stampAt } from '../../domain/outlet/business-date.ts';
import { dayInWords, timeInWords } from '../../domain/outlet/time-in-words.ts';
import { type BookingRules, turnMinutes } from '../../domain/reservation/booking-rules.ts';
import {
  HOLDING_STATUSES,
  minutesOf,
  neededSpan,
  RESERVATION_LIMITS,
  type Reservation,
  type ReservationStatus,
  spanOf,
} from '../../domain/reservation/reservation.ts';
import type { BookingWarning, NewReservation } from '../../protocol/routes/reservations.ts';
import { tellGuest } from '../modules/guest-booking/tell.ts';
import { type Notice, notifyOutlet } from '../modules/notifications/notify.ts';
import { refuseIfClosed } from '../modules/outlets/outlets.ts';
import type { OutletTx } from '../modules/outlets/with-outlet.ts';
import { bestTables, openSlots } from '../modules/reservations/availability.ts';
import { rulesOf } from '../modules/reservations/booking-rules.ts';
import { requireFree, requireFuture, requireMove, requireSeats } from '../modules/reservations/checks.ts';
import { hoursWarnings, pacingWarnings } from '../modules/reservations/house-rules.ts';
import { countToCome, findReservation } from '../modules/reservations/queries.ts';
import { saveChange } from '../modules/reservations/seating.ts';
import { saveReservation } from '../modules/reservations/store.ts';
import type { TableRow } from '../modules/tables/tables.ts';
import { instantOf } from '../platform/clock.ts';
import { badInput, clash, limitReached } from '../platform/http/refusal.ts';
import { newId } from '../platform/ids.ts';
import { patched } from '../platform/patched.ts';
import type { Services } from '../platform/services.ts';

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

export interface BookingRequest extends NewReservation {
  /** A guest who books `online` is given the best tables, and only at a time that `openSlots` offers. */
  source?: 'staff' | 'online';
}

function tablesAskedFor({ table_id, table_ids, assign }: Partial<NewReservation>): string[] | undefined {
  if (table_ids && table_id && !table_ids.includes(table_id)) {
    throw badInput('table_id', 'Send table_id or table_ids, not both');
  }
  const named = table_ids ?? (table_id === undefined ? undefined : table_id ? [table_id] : []);
  if (assign && named?.length) throw badInput('assign', 'Name the tables or have them assigned, not both');
  return named && [...new Set(named)];
}

async function assignTables(
  outlet: OutletTx,
  rules: BookingRules,
  party: Reservation,
  nowMs: number,
): Promise<string[]> {
  const tableIds = await bestTables(outlet.scope, outlet.id, rules, { ...party, ...neededSpan(party, nowMs) }, nowMs);
  if (tableIds) return tableIds;
  const time = timeInWords(party.startsAtMs, outlet.settings);
  throw clash('table_id', 'table_taken', `No table for ${party.partySize} is free at ${time}`);
}

function refuseAny([warning]: readonly BookingWarning[]): void {
  if (warning) throw clash('starts_at', warning.code, warning.message);
}

/** Says nothing of why, since a guest may not learn who else has booked. */
async function requireOffered(outlet: OutletTx, { startsAtMs, partySize }: Reservation, nowMs: number): Promise<void> {
  const date = stampAt(startsAtMs, outlet.settings).businessDate;
  const slots = await openSlots(outlet.scope, outlet.id, { date, partySize }, nowMs);
  if (slots.some((slot) => slot.startsAtMs === startsAtMs)) return;
  throw clash('starts_at', 'table_taken', 'That time is no longer free. Please choose another');
}

/** Takes a reservation without writing to its guest. */
export async function holdReservation(outlet: OutletTx, input: BookingRequest, nowMs: number): Promise<Reservation> {
  refuseIfClosed(outlet, 'starts_at');
  const [rules, toCome] = await Promise.all([
    rulesOf(outlet.scope, outlet.id),
    countToCome(outlet.scope, outlet.id, nowMs),
  ]);
  const reservation: Reservation = {
    id: newId(),
    customerName: input.customer_name,
    phone: input.phone,
    email: input.email ?? '',
    source: input.source ?? 'staff',
    partySize: input.party_size,
    ...spanOf(input.starts_at, input.duration_minutes ?? turnMinutes(rules, input.party_size)),
    tableIds: tablesAskedFor(input) ?? [],
    note: input.note ?? '',
    status: 'booked',
    seatedAtMs: null,
    leftAtMs: null,
    createdAt: instantOf(nowMs),
  };
  requireFuture(reservation.startsAtMs, nowMs);
  if (toCome >= RESERVATION_LIMITS.toComeInOutlet) {
    throw limitReached('starts_at', RESERVATION_LIMITS.toComeInOutlet, 'reservations to come at an outlet');
  }
  const isOnline = reservation.source === 'online';
  if (isOnline) await requireOffered(outlet, reservation, nowMs);
  if (isOnline || input.assign) reservation.tableIds = await assignTables(outlet, rules, reservation, nowMs);
  const tables = await requireSeats(outlet, reservation);
  await requireFree(outlet, reservation, nowMs);
  if (!input.override) {
    refuseAny(hoursWarnings(rules, reservation.startsAtMs, outlet.settings));
    refuseAny(await pacingWarnings(outlet.scope, outlet.id, rules, reservation));
  }
  await saveReservation(outlet, reservation);
  notifyOutlet(outlet, bookingNotice(outlet, reservation, tables), nowMs);
  return reservation;
}

export async function takeReservation(
  services: Services,
  outlet: OutletTx,
  input: BookingRequest,
  nowMs: number,
): Promise<Reservation> {
  const reservation = await holdReservation(outlet, input, nowMs);
  await tellGuest(services, outlet.scope, outlet.id, reservation.id, 'booked', nowMs);
  return reservation;
}

/** A caller who knows only `table_id` sends back the first of a party's tables, and does not mean to give up the rest. */
function isSentBack({ table_id, table_ids }: Partial<NewReservation>, { tableIds }: Reservation): boolean {
  return !table_ids && tableIds.includes(table_id ?? '');
}

/** Checks only what changes, so that a note can be added to a party that is late or whose table has since shrunk. */
export async function changeReservation(
  services: Services,
  outlet: OutletTx,
  id: string,
  change: Partial<NewReservation>,
  nowMs: number,
): Promise<Reservation> {
  const before = await findReservation(outlet.scope, outlet.id, id);
  const after = patched(before, {
    customerName: change.customer_name,
    phone: change.phone,
    email: change.email === null ? '' : change.email,
    partySize: change.party_size,
    ...spanOf(change.starts_at ?? before.startsAtMs, change.duration_minutes ?? minutesOf(before)),
    tableIds: isSentBack(change, before) ? undefined : tablesAskedFor(change),
    note: change.note === null ? '' : change.note,
  });
  const hasNewStart = after.startsAtMs !== before.startsAtMs;
  const hasGrown = after.partySize > before.partySize;
  if (hasNewStart && (before.status === 'seated' || before.status === 'completed')) {
    throw clash('starts_at', 'already_seated', 'This party has already come, so its time cannot change');
  }
  if (hasNewStart) refuseIfClosed(outlet, 'starts_at');
  if (hasNewStart) requireFuture(after.startsAtMs, nowMs);
  const rules = await rulesOf(outlet.scope, outlet.id);
  if (change.assign) after.tableIds = await assignTables(outlet, rules, after, nowMs);
  const hasNewTable = after.tableIds.some((tableId) => !before.tableIds.includes(tableId));
  if (hasNewTable || hasGrown || after.tableIds.length < before.tableIds.length) await requireSeats(outlet, after);
  const needsMore = hasNewStart || hasNewTable || after.endsAtMs > before.endsAtMs;
  if (needsMore && HOLDING_STATUSES.includes(after.status)) await requireFree(outlet, after, nowMs);
  if (after.status === 'booked' && !change.override) {
    if (hasNewStart) refuseAny(hoursWarnings(rules, after.startsAtMs, outlet.settings));
    if (hasNewStart || hasGrown) refuseAny(await pacingWarnings(outlet.scope, outlet.id, rules, after));
  }
  await saveChange(outlet, before, after);
  const hasNewAddress = after.phone !== before.phone || after.email !== before.email;
  if (after.status === 'booked' && (hasNewStart || hasNewAddress || after.partySize !== before.partySize)) {
    await tellGuest(services, outlet.scope, outlet.id, id, 'changed', nowMs);
  }
  return after;
}

/** Asking for the status that it has changes nothing, so two hosts may seat one party. */
export async function moveReservation(
  services: Services,
  outlet: OutletTx,
  id: string,
  status: ReservationStatus,
  nowMs: number,
): Promise<Reservation> {
  const before = await findReservation(outlet.scope, outlet.id, id);
  if (status === before.status) return before;
  requireMove(before, status, nowMs);
  if (HOLDING_STATUSES.includes(status)) refuseIfClosed(outlet, 'status');
  const seatedAtMs =
    status === 'completed' ? before.seatedAtMs : status === 'seated' ? (before.seatedAtMs ?? nowMs) : null;
  const leftAtMs = status === 'completed' && before.status === 'seated' ? nowMs : null;
  const after = { ...before, status, seatedAtMs, leftAtMs };
  if (HOLDING_STATUSES.includes(status)) await requireFree(outlet, after, nowMs);
  await saveChange(outlet, before, after);
  // A guest hears of a cancellation and of its undoing, unless the time has passed and this is only tidying up.
  if ((status === 'cancelled' || before.status === 'cancelled') && after.startsAtMs > nowMs) {
    await tellGuest(services, outlet.scope, outlet.id, id, status === 'cancelled' ? 'cancelled' : 'booked', nowMs);
  }
  return after;
}
