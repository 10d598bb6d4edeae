import { z } from 'zod';
import { RESERVATION_LIMITS, RESERVATION_STATUSES } from '../../domain/reservation/reservation.ts';
import { endpoint } from '../endpoint.ts';
import { date, email, expecting, instant, name, note, phone, whole } from '../fields.ts';

const OUTLET = '/api/guest/restaurants/:restaurantId/outlets/:outletId';
const partySize = whole(1, RESERVATION_LIMITS.partySize);
const channel = z.enum(['email', 'sms']);

const placeSchema = z.object({ name: z.string(), address: z.string(), phone: z.string() });
export type Place = z.output<typeof placeSchema>;

const offerSchema = z.object({
  restaurant: placeSchema,
  time_zone: z.string(),
  max_party_size: z.int(),
  first_date: date.describe("Today's business date at the restaurant"),
  last_date: date,
  confirms_by: z.array(channel),
});
export type BookingOffer = z.output<typeof offerSchema>;

const slotSchema = z.object({
  starts_at: instant,
  day: z.string().describe('"Fri 12 Jun", on the restaurant\'s calendar'),
  time: z.string().describe('"7:30 pm", on the restaurant\'s clock'),
});
export type GuestSlot = z.output<typeof slotSchema>;

const daySchema = z.object({
  slots: z.array(slotSchema),
  next_date: date.nullable().describe('When there are none: the first of the next seven dates that has some'),
});
export type GuestDay = z.output<typeof daySchema>;

const requestSchema = z.object({
  customer_name: name,
  phone: phone.min(1, 'Required').regex(/^(\D*\d){6}|^$/, 'Please enter a valid phone number'),
  email: email.optional(),
  party_size: partySize,
  starts_at: z.iso.datetime({ offset: true, ...expecting('one of the open times') }),
  note: note.optional(),
});
export type BookingRequest = z.output<typeof requestSchema>;

const bookingSchema = slotSchema.extend({
  restaurant: placeSchema,
  party_size: z.int(),
  status: z.enum(RESERVATION_STATUSES),
  can_cancel: z.boolean(),
  booking_path: z.string().nullable().describe('The page for another booking, while the restaurant takes them'),
});
export type GuestBooking = z.output<typeof bookingSchema>;

const madeSchema = z.object({
  token: z.string().describe('Whoever has it can see and cancel the booking'),
  confirmed_by: channel.nullable(),
});
export type BookingMade = z.output<typeof madeSchema>;

export const getBookingOffer = endpoint({
  method: 'GET',
  path: `${OUTLET}/booking`,
  summary: 'What guests may book at an outlet. It is 404 unless online booking is on',
  access: 'public',
  response: offerSchema,
});

export const getGuestSlots = endpoint({
  method: 'GET',
  path: `${OUTLET}/slots`,
  summary: 'The times at which a party can have a table on a business date',
  access: 'public',
  query: z.object({ date, party_size: z.coerce.number<number>(expecting('a whole number')).pipe(partySize) }),
  response: daySchema,
});

export const bookTable = endpoint({
  method: 'POST',
  path: `${OUTLET}/bookings`,
  summary: 'Book an open time. It is 409 slot_taken, with the nearest others in `data.slots`, if that is not open',
  access: 'public',
  body: requestSchema,
  response: madeSchema,
  created: true,
});

export const getGuestBooking = endpoint({
  method: 'GET',
  path: '/api/guest/bookings/:token',
  summary: 'The booking behind a private link',
  access: 'public',
  response: bookingSchema,
});

export const getGuestCalendar = endpoint({
  method: 'GET',
  path: '/api/guest/bookings/:token/calendar',
  summary: 'That booking as an iCalendar file',
  access: 'public',
  download: ['text/calendar'],
});

export const cancelGuestBooking = endpoint({
  method: 'POST',
  path: '/api/guest/bookings/:token/cancel',
  summary: 'Cancel that booking. Cancelling it again changes nothing',
  access: 'public',
  response: bookingSchema,
});
