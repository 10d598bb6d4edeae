import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import type { Reservation } from '../../../domain/reservation/reservation.ts';

/** Its times are UTC, which every calendar shows rightly wherever its owner is. */
export function calendarOf(reservation: Reservation, { name, address, phone }: OutletSettings, nowMs: number): string {
  const calendar = ical({ prodId: { company: 'Pangat', product: 'Bookings' }, method: ICalCalendarMethod.PUBLISH });
  calendar.createEvent({
    id: reservation.id,
    // A calendar replaces the event that it has only with one of a higher number.
    sequence: Math.max(0, Math.floor((nowMs - Date.parse(reservation.createdAt)) / 1000)),
    stamp: new Date(nowMs),
    start: new Date(reservation.startsAtMs),
    end: new Date(reservation.endsAtMs),
    summary: `Table for ${reservation.partySize} at ${name}`,
    location: address || name,
    description: phone ? `Phone ${phone}` : null,
    status: reservation.status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  });
  return `${calendar.toString()}\r\n`;
}
