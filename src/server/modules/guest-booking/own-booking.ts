import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { Reservation } from '../../../domain/reservation/reservation.ts';
import type { GuestBooking } from '../../../protocol/routes/guest-booking.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash } from '../../platform/http/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { moveReservation } from '../../workflows/reserve-table.ts';
import { notifyOutlet } from '../notifications/notify.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { rulesOf } from '../reservations/booking-rules.ts';
import { findReservation } from '../reservations/queries.ts';
import type { GuestLink } from './links.ts';
import { placeOf, slotOf } from './offer.ts';
import { loadBooking } from './reminders.ts';

/** Even once it has begun: a party that says it is not coming frees the table sooner than one that is waited for. */
function canCancel({ status, endsAtMs }: Reservation, nowMs: number): boolean {
  return status === 'booked' && endsAtMs > nowMs;
}

/** The link may have gone to a mistyped address, so it shows no name, number or note. */
export async function ownBooking(scope: Scope, link: GuestLink, nowMs: number): Promise<GuestBooking> {
  const [{ reservation, settings }, { online }] = await Promise.all([
    loadBooking(scope, link.outlet_id, link.subject_id),
    rulesOf(scope, link.outlet_id),
  ]);
  return {
    ...slotOf(reservation.startsAtMs, settings),
    restaurant: placeOf(settings),
    party_size: reservation.partySize,
    status: reservation.status,
    can_cancel: canCancel(reservation, nowMs),
    booking_path: online.enabled ? `/book/${link.restaurant_id}/${link.outlet_id}` : null,
  };
}

export function cancelOwnBooking(services: Services, scope: Scope, link: GuestLink, nowMs: number): Promise<void> {
  return withOutlet(scope, link.outlet_id, async (outlet) => {
    const reservation = await findReservation(scope, outlet.id, link.subject_id);
    if (reservation.status === 'cancelled') return;
    if (!canCancel(reservation, nowMs)) {
      throw clash('token', 'too_late', 'This booking can no longer be cancelled here. Please call the restaurant');
    }
    await moveReservation(services, outlet, reservation.id, 'cancelled', nowMs);
    const { day, time } = slotOf(reservation.startsAtMs, outlet.settings);
    const notice = {
      type: 'reservation',
      title: `A guest cancelled a table for ${reservation.partySize}`,
      message: `${reservation.customerName}, ${day} at ${time}.`,
      link: `/reservations?date=${stampAt(reservation.startsAtMs, outlet.settings).businessDate}`,
      permission: 'reservations.manage',
    } as const;
    notifyOutlet(outlet, notice, nowMs);
  });
}
