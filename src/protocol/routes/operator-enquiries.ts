import { z } from 'zod';
import { CONTACT_LIMITS, INQUIRY_TYPES } from '../../domain/enquiries/contact.ts';
import { endpoint } from '../endpoint.ts';
import { deleted, flag, instant, line, oneOf, paging, paragraph } from '../fields.ts';

export const SUBSCRIBER_STATUSES = ['pending', 'confirmed', 'unsubscribed'] as const;
export type SubscriberStatus = (typeof SUBSCRIBER_STATUSES)[number];

const contactMessageSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  company: z.string(),
  phone: z.string(),
  inquiry_type: z.enum(INQUIRY_TYPES),
  message: z.string(),
  created_at: instant,
  handled: z.boolean(),
  handled_at: instant.nullable(),
  replies: z.array(z.object({ id: z.string(), text: z.string(), operator_email: z.string(), created_at: instant })),
});
export type ContactMessageView = z.output<typeof contactMessageSchema>;

export const listContactMessages = endpoint({
  method: 'GET',
  path: '/api/operator/contact-messages',
  summary: 'Messages from the contact form, newest first',
  access: 'operator',
  hosted: true,
  query: z.object({ ...paging, status: oneOf(['open', 'handled']).optional() }),
  response: contactMessageSchema,
  list: true,
});

export const updateContactMessage = endpoint({
  method: 'PUT',
  path: '/api/operator/contact-messages/:id',
  summary: 'Mark a message handled, or open it again',
  access: 'operator',
  hosted: true,
  body: z.object({ handled: flag }),
  response: contactMessageSchema,
});

export const replyToContactMessage = endpoint({
  method: 'POST',
  path: '/api/operator/contact-messages/:id/replies',
  summary: 'Mail a reply to the sender, and mark the message handled',
  access: 'operator',
  hosted: true,
  body: z.object({ text: paragraph(CONTACT_LIMITS.message).min(1, 'Required') }),
  response: contactMessageSchema,
  created: true,
});

export const deleteContactMessage = endpoint({
  method: 'DELETE',
  path: '/api/operator/contact-messages/:id',
  summary: 'Delete a message and its replies',
  access: 'operator',
  hosted: true,
  response: deleted,
});

const subscriberSchema = z.object({
  id: z.string(),
  email: z.string(),
  status: z.enum(SUBSCRIBER_STATUSES),
  created_at: instant,
  confirmed_at: instant.nullable(),
  unsubscribed_at: instant.nullable(),
});
export type SubscriberView = z.output<typeof subscriberSchema>;

export const listSubscribers = endpoint({
  method: 'GET',
  path: '/api/operator/subscribers',
  summary: 'Who has asked for the newsletter, newest first',
  access: 'operator',
  hosted: true,
  query: z.object({
    ...paging,
    status: oneOf(SUBSCRIBER_STATUSES).optional(),
    search: line(CONTACT_LIMITS.email).toLowerCase().optional().describe('Part of an address'),
  }),
  response: subscriberSchema,
  list: true,
});

export const exportSubscribers = endpoint({
  method: 'GET',
  path: '/api/operator/subscribers/export',
  summary: 'Confirmed subscribers as CSV, each with the links that unsubscribe them',
  access: 'operator',
  hosted: true,
  download: ['text/csv'],
});

export const removeSubscriber = endpoint({
  method: 'DELETE',
  path: '/api/operator/subscribers/:id',
  summary: 'Forget an address',
  access: 'operator',
  hosted: true,
  response: deleted,
});
