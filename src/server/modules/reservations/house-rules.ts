import { type DayRules, stampAt } from '../../../domain/outlet/business-date.ts';
import { dayInWords, timeInWords } from '../../../domain/outlet/time-in-words.ts';
import { type BookingRules, closureOn } from '../../../domain/reservation/booking-rules.ts';
import { isWithinHours } from '../../../domain/reservation/hours.ts';
import { guestsArriving, isOverPace, slotAround } from '../../../domain/reservation/pacing.ts';
import type { Reservation } from '../../../domain/reservation/reservation.ts';
import type { BookingWarning } from '../../../protocol/routes/reservations.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { arrivalsDuring } from './queries.ts';

type Party = Pick<Reservation, 'id' | 'partySize' | 'startsAtMs'>;

export function hoursWarnings(rules: BookingRules, startsAtMs: number, day: DayRules): BookingWarning[] {
  const { businessDate } = stampAt(startsAtMs, day);
  const closure = closureOn(rules, businessDate);
  const date = dayInWords(businessDate);
  if (closure) return [{ code: 'closed', message: `Closed on ${date}${closure.reason && `: ${closure.reason}`}` }];
  if (isWithinHours(rules, startsAtMs, day)) return [];
  return [{ code: 'outside_hours', message: `${timeInWords(startsAtMs, day)} is outside the hours for ${date}` }];
}

export async function pacingWarnings(
  scope: Scope,
  outletId: string,
  rules: BookingRules,
  party: Party,
): Promise<BookingWarning[]> {
  if (rules.pacing === null) return [];
  const others = (await arrivalsDuring(scope, outletId, slotAround(party.startsAtMs))).filter(
    ({ id }) => id !== party.id,
  );
  const arriving = guestsArriving(others, party.startsAtMs);
  if (!isOverPace(rules, arriving, party.partySize)) return [];
  const message = `That makes ${arriving + party.partySize} guests in one quarter of an hour. The limit is ${rules.pacing}`;
  return [{ code: 'over_pacing', message }];
}
