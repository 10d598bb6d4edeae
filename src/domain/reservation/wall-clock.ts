import { Temporal } from 'temporal-polyfill';
import type { DayRules } from '../outlet/business-date.ts';
import type { Span } from './reservation.ts';

/** A business date, which is 23 or 25 hours long when the clocks change. */
export function spanOfDay(businessDate: string, { timeZone, dayStartsAt }: DayRules): Span {
  const startOf = (date: Temporal.PlainDate): number =>
    date.toZonedDateTime({ timeZone, plainTime: dayStartsAt }).epochMilliseconds;
  const date = Temporal.PlainDate.from(businessDate);
  return { startsAtMs: startOf(date), endsAtMs: startOf(date.add({ days: 1 })) };
}

/** When the wall shows `HH:MM` in a business date: never if the clocks skip it, and twice if they go back over it. */
export function instantsAt(businessDate: string, time: string, { timeZone, dayStartsAt }: DayRules): number[] {
  const wall = Temporal.PlainDate.from(businessDate)
    .add({ days: time < dayStartsAt ? 1 : 0 })
    .toPlainDateTime(time);
  const readings = (['earlier', 'later'] as const)
    .map((disambiguation) => wall.toZonedDateTime(timeZone, { disambiguation }))
    .filter((reading) => reading.toPlainDateTime().equals(wall));
  return [...new Set(readings.map((reading) => reading.epochMilliseconds))];
}
