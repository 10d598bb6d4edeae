import type { Endpoint } from '../../../protocol/endpoint.ts';
import {
  type BookingOffer,
  bookTable,
  cancelGuestBooking,
  getBookingOffer,
  getGuestBooking,
  getGuestCalendar,
  getGuestSlots,
} from '../../../protocol/routes/guest-booking.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { bareRoute, type Route } from '../../platform/http/route.ts';
import { CALENDAR_TYPE } from '../../platform/mail/compose.ts';
import { isDemo } from '../../platform/mail/queue.ts';
import type { Services } from '../../platform/services.ts';
import { bookOnline } from './book.ts';
import { calendarOf } from './calendar.ts';
import { followGuestLink } from './links.ts';
import { dayOffered, offerAt, placeOf, requireParty } from './offer.ts';
import { cancelOwnBooking, ownBooking } from './own-booking.ts';
import { loadBooking } from './reminders.ts';

/** Every call from a guest counts as a look-up, whether or not it finds anything. */
function guestRoute<E extends Endpoint>(...[endpoint, answer]: Parameters<typeof bareRoute<E>>): Route {
  return bareRoute(endpoint, async (call) => {
    await attempt(call.services, { bookingLookup: call.address });
    return answer(call);
  });
}

async function channelsOf({ mail, sms }: Services, scope: Scope): Promise<BookingOffer['confirms_by']> {
  if (await isDemo(scope)) return [];
  return (['email', 'sms'] as const).filter((channel) => (channel === 'email' ? mail.smtpUrl : sms));
}

export const guestBookingRoutes: Route[] = [
  guestRoute(getBookingOffer, ({ services, params, nowMs }) =>
    services.database.read(params.restaurantId, async (scope) => {
      const { settings, maxPartySize, firstDate, lastDate } = await offerAt(scope, params.outletId, nowMs);
      return {
        restaurant: placeOf(settings),
        time_zone: settings.timeZone,
        max_party_size: maxPartySize,
        first_date: firstDate,
        last_date: lastDate,
        confirms_by: await channelsOf(services, scope),
      };
    }),
  ),

  guestRoute(getGuestSlots, ({ services, params, query, nowMs }) =>
    services.database.read(params.restaurantId, async (scope) => {
      const offer = await offerAt(scope, params.outletId, nowMs);
      requireParty(offer, query.party_size);
      return dayOffered(scope, offer, query.date, query.party_size);
    }),
  ),

  guestRoute(bookTable, bookOnline),

  guestRoute(getGuestBooking, async ({ services, params, nowMs }) => {
    const link = await followGuestLink(services, 'booking', params.token);
    return services.database.read(link.restaurant_id, (scope) => ownBooking(scope, link, nowMs));
  }),

  guestRoute(getGuestCalendar, async ({ services, params, nowMs }) => {
    const link = await followGuestLink(services, 'booking', params.token);
    const { reservation, settings } = await services.database.read(link.restaurant_id, (scope) =>
      loadBooking(scope, link.outlet_id, link.subject_id),
    );
    const content = Buffer.from(calendarOf(reservation, settings, nowMs));
    return { contentType: CALENDAR_TYPE, content, fileName: 'booking.ics' };
  }),

  guestRoute(cancelGuestBooking, async ({ services, params, nowMs }) => {
    const link = await followGuestLink(services, 'booking', params.token);
    return services.database.write(link.restaurant_id, async (scope) => {
      await cancelOwnBooking(services, scope, link, nowMs);
      return ownBooking(scope, link, nowMs);
    });
  }),
];
