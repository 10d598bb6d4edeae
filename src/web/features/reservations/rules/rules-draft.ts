import type { Weekday } from '../../../../domain/reservation/booking-rules.ts';
import { type BookingRulesView, updateBookingRules } from '../../../../protocol/routes/booking-rules.ts';
import { readBody } from '../../../platform/form.ts';
import { newRow, type Row } from '../../../platform/rows.ts';
import { api } from '../../../platform/session.ts';

export interface RulesDraft {
  hours: Row<{ days: Weekday[]; first_seating: string; last_seating: string }>[];
  closures: Row<{ from: string; to: string; reason: string }>[];
  turn_times: Row<{ up_to_guests: string; minutes: string }>[];
  pacing: string;
  online: { enabled: boolean; max_party_size: string; notice_minutes: string; days_ahead: string };
}

export function draftOf({ hours, closures, turn_times, pacing, online }: BookingRulesView): RulesDraft {
  return {
    hours: hours.map(newRow),
    closures: closures.map(newRow),
    turn_times: turn_times.map((turn) =>
      newRow({ up_to_guests: String(turn.up_to_guests), minutes: String(turn.minutes) }),
    ),
    pacing: String(pacing ?? ''),
    online: {
      enabled: online.enabled,
      max_party_size: String(online.max_party_size),
      notice_minutes: String(online.notice_minutes),
      days_ahead: String(online.days_ahead),
    },
  };
}

export function saveRules({ hours, closures, turn_times, pacing, online }: RulesDraft): Promise<BookingRulesView> {
  const body = readBody(updateBookingRules.body, (read) => ({
    hours: hours.map(({ days, first_seating, last_seating }) => ({ days, first_seating, last_seating })),
    closures: closures.map(({ from, to, reason }) => ({ from, to: to || from, reason })),
    turn_times: turn_times.map((turn, index) => ({
      up_to_guests: read.whole(`turn_times.${index}.up_to_guests`, turn.up_to_guests),
      minutes: Number(turn.minutes),
    })),
    pacing: pacing.trim() === '' ? null : read.whole('pacing', pacing),
    online: {
      enabled: online.enabled,
      max_party_size: read.whole('online.max_party_size', online.max_party_size),
      notice_minutes: read.whole('online.notice_minutes', online.notice_minutes),
      days_ahead: read.whole('online.days_ahead', online.days_ahead),
    },
  }));
  return api.call(updateBookingRules, { body });
}
