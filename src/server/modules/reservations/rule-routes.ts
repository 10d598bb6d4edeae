import type { BookingRules } from '../../../domain/reservation/booking-rules.ts';
import {
  type BookingRulesChange,
  type BookingRulesView,
  getBookingRules,
  updateBookingRules,
} from '../../../protocol/routes/booking-rules.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { badInput } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { patched } from '../../platform/patched.ts';
import type { Services } from '../../platform/services.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { rulesOf, saveRules } from './booking-rules.ts';
import { announceBookings } from './store.ts';

function view(rules: BookingRules, { publicUrl }: Services, { tenantId, outletId }: Caller): BookingRulesView {
  const { enabled, maxPartySize, noticeMinutes, daysAhead } = rules.online;
  return {
    hours: rules.hours.map((one) => ({
      days: one.days,
      first_seating: one.firstSeating,
      last_seating: one.lastSeating,
    })),
    closures: rules.closures,
    turn_times: rules.turnTimes.map(({ upToGuests, minutes }) => ({ up_to_guests: upToGuests, minutes })),
    pacing: rules.pacing,
    online: { enabled, max_party_size: maxPartySize, notice_minutes: noticeMinutes, days_ahead: daysAhead },
    booking_url: `${publicUrl}/book/${tenantId}/${outletId}`,
  };
}

function changed(
  rules: BookingRules,
  { hours, closures, turn_times, pacing, online }: BookingRulesChange,
): BookingRules {
  return patched(rules, {
    hours: hours?.map((one) => ({ days: one.days, firstSeating: one.first_seating, lastSeating: one.last_seating })),
    closures,
    turnTimes: turn_times
      ?.map(({ up_to_guests, minutes }) => ({ upToGuests: up_to_guests, minutes }))
      .sort((a, b) => a.upToGuests - b.upToGuests),
    pacing,
    online: patched(rules.online, {
      enabled: online?.enabled,
      maxPartySize: online?.max_party_size,
      noticeMinutes: online?.notice_minutes,
      daysAhead: online?.days_ahead,
    }),
  });
}

export const bookingRuleRoutes: Route[] = [
  route(getBookingRules, async ({ services, scope, caller }) =>
    view(await rulesOf(scope, caller.outletId), services, caller),
  ),

  route(updateBookingRules, ({ services, scope, caller, body }) =>
    withOutlet(scope, caller.outletId, async (outlet) => {
      const rules = changed(await rulesOf(scope, outlet.id), body);
      if (rules.online.enabled && rules.hours.length === 0) {
        throw badInput('online.enabled', 'Online booking needs opening hours. Add a sitting', 'hours_required');
      }
      await saveRules(outlet, rules);
      announceBookings(outlet);
      return view(rules, services, caller);
    }),
  ),
];
