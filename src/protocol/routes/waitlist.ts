import { z } from 'zod';
import { WAITING_STATUSES } from '../../domain/reservation/waitlist.ts';
import { endpoint } from '../endpoint.ts';
import { instant, name, note, oneOf, phone } from '../fields.ts';
import { duration, guestHistory, heldTables, inQuery, partySize, tableIds } from './reservations.ts';

const partyFields = z.object({
  customer_name: name,
  phone: phone.optional(),
  party_size: partySize,
  note: note.optional(),
});

const quoteSchema = z.object({
  wait_minutes: z.int().nullable().describe('From now, rounded up to five. Null if no table or combination seats it'),
  tables: heldTables.describe('The ones that it is expected to get'),
  turn_minutes: z.int().describe('How long a party of its size is expected to sit'),
  turn_basis: z.enum(['actual', 'turn_times']).describe('`actual` once enough such parties have sat here'),
});
export type QuoteView = z.output<typeof quoteSchema>;

const partySchema = z.object({
  id: z.string(),
  status: z.enum(WAITING_STATUSES),
  customer_name: z.string(),
  phone: z.string(),
  party_size: z.int(),
  note: z.string(),
  guest: guestHistory,
  joined_at: instant,
  quoted_minutes: z.int().nullable().describe('The wait that it was quoted on joining'),
  told_at: instant.nullable(),
  reservation_id: z.string().nullable().describe('What holds its tables once it is seated'),
  quote: quoteSchema.nullable().describe('As things stand. Null once it has stopped waiting'),
});
export type WaitingPartyView = z.output<typeof partySchema>;

const seatingFields = z.object({
  table_ids: tableIds.min(1, 'Choose a table').optional().describe('Without them, the best that are free'),
  duration_minutes: duration.optional().describe('Without it, `turn_minutes`'),
});
export type WaitingPartySeating = z.output<typeof seatingFields>;

export const listWaitlist = endpoint({
  method: 'GET',
  path: '/api/waitlist',
  summary: 'The parties that are waiting, in the order that they came',
  access: 'reservations.manage',
  response: partySchema,
  list: true,
});

export const quoteWait = endpoint({
  method: 'GET',
  path: '/api/waitlist/quote',
  summary: 'How long a party that joined now would wait',
  access: 'reservations.manage',
  query: z.object({ party_size: inQuery(partySize) }),
  response: quoteSchema,
});

export const joinWaitlist = endpoint({
  method: 'POST',
  path: '/api/waitlist',
  summary: 'Put a walk-in on the waitlist',
  access: 'reservations.manage',
  body: partyFields,
  response: partySchema,
  created: true,
});

export const updateWaitingParty = endpoint({
  method: 'PUT',
  path: '/api/waitlist/:id',
  summary: 'Change a waiting party, mark it as having left, or put it back in its place',
  access: 'reservations.manage',
  body: partyFields.extend({ status: oneOf(['waiting', 'left']) }).partial(),
  response: partySchema,
});

export const tellWaitingParty = endpoint({
  method: 'POST',
  path: '/api/waitlist/:id/tell',
  summary: 'Tell a party that its table is ready',
  access: 'reservations.manage',
  response: partySchema.extend({ texted: z.boolean().describe('If false, no text went and the host must call them') }),
});

export const seatWaitingParty = endpoint({
  method: 'POST',
  path: '/api/waitlist/:id/seat',
  summary: 'Seat a party. It is 409 table_taken if a reservation needs the table before the meal would end',
  access: 'reservations.manage',
  body: seatingFields,
  response: partySchema,
});
