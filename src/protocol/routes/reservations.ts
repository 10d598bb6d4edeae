import { z } from 'zod';
import {
  DEFAULT_DURATION_MINUTES,
  RESERVATION_LIMITS,
  RESERVATION_STATUSES,
} from '../../domain/reservation/reservation.ts';
import { endpoint } from '../endpoint.ts';
import { date, expecting, id, instant, line, name, note, oneOf, paging, phone, whole } from '../fields.ts';

const status = oneOf(RESERVATION_STATUSES);
const duration = whole(1, RESERVATION_LIMITS.durationMinutes);

/** An instant on the wire, milliseconds once parsed. Its end must still have a four-digit year in every zone. */
const start = z.iso
  .datetime({ offset: true, ...expecting('a date and time with its offset, such as 2026-04-01T19:30:00+05:30') })
  .transform((text) => Date.parse(text))
  .refine((ms) => ms < Date.UTC(9999, 0), 'Must be before the year 9999');

const reservationFields = z.object({
  customer_name: name,
  phone: phone.min(1, 'Required').regex(/\d/, 'Please enter a valid phone number'),
  party_size: whole(1, RESERVATION_LIMITS.partySize),
  starts_at: start,
  duration_minutes: duration.optional().describe(`${DEFAULT_DURATION_MINUTES} for a new reservation without it`),
  table_id: id.nullish().describe('Without one, the reservation holds no table'),
  note: note.nullish(),
});
export type NewReservation = z.output<typeof reservationFields>;

const reservationSchema = z.object({
  id: z.string(),
  status: z.enum(RESERVATION_STATUSES),
  customer_name: z.string(),
  phone: z.string(),
  party_size: z.int(),
  starts_at: instant,
  ends_at: instant,
  duration_minutes: z.int(),
  business_date: date.describe('A table at 00:30 belongs to the evening before'),
  table_id: z.string().nullable(),
  table_name: z.string().nullable(),
  note: z.string(),
  seated_at: instant.nullable(),
  created_at: instant,
});
export type ReservationView = z.output<typeof reservationSchema>;

const reservationFilters = z.object({
  ...paging,
  date: date.optional().describe('One business date'),
  from: date.optional(),
  to: date.optional(),
  status: status.optional(),
  search: line().optional().describe("Part of the guest's name or phone number"),
});
export type ReservationFilters = z.output<typeof reservationFilters>;

const tableOfferSchema = z.object({
  id: z.string(),
  name: z.string(),
  area: z.string(),
  capacity: z.int(),
  taken: z
    .array(z.object({ reservation_id: z.string(), starts_at: instant, ends_at: instant }))
    .describe('The reservations that hold it for any of that time. It is free if there are none'),
});
export type TableOffer = z.output<typeof tableOfferSchema>;

export const listReservations = endpoint({
  method: 'GET',
  path: '/api/reservations',
  summary: 'Reservations, earliest first',
  access: 'reservations.manage',
  query: reservationFilters,
  response: reservationSchema,
  list: true,
});

export const listTableOffers = endpoint({
  method: 'GET',
  path: '/api/reservations/tables',
  summary: 'Every table, and whether it is free for a time',
  access: 'reservations.manage',
  query: z.object({
    ...paging,
    starts_at: start,
    duration_minutes: z.coerce
      .number<number>(expecting('a whole number'))
      .pipe(duration)
      .default(DEFAULT_DURATION_MINUTES),
  }),
  response: tableOfferSchema,
  list: true,
});

export const getReservation = endpoint({
  method: 'GET',
  path: '/api/reservations/:id',
  summary: 'One reservation',
  access: 'reservations.manage',
  response: reservationSchema,
});

export const createReservation = endpoint({
  method: 'POST',
  path: '/api/reservations',
  summary: 'Take a reservation. It is 409 table_taken if the table is held for any of that time',
  access: 'reservations.manage',
  body: reservationFields,
  response: reservationSchema,
  created: true,
});

export const updateReservation = endpoint({
  method: 'PUT',
  path: '/api/reservations/:id',
  summary: 'Change a reservation, or move it to another time or table',
  access: 'reservations.manage',
  body: reservationFields.partial(),
  response: reservationSchema,
});

export const setReservationStatus = endpoint({
  method: 'PUT',
  path: '/api/reservations/:id/status',
  summary: 'Seat a party, finish with it, mark it a no-show, cancel it or restore it',
  access: 'reservations.manage',
  body: z.object({ status }),
  response: reservationSchema,
});
