import { z } from 'zod';
import {
  CONTACT_RULES,
  CONTACT_THANKS,
  type ContactField,
  INQUIRY_TYPES,
  type InquiryType,
  inquiryTypeOf,
} from '../../domain/enquiries/contact.ts';
import { endpoint } from '../endpoint.ts';

/** A field that is left out is judged as one left blank. */
function judged(field: ContactField): z.ZodString {
  const rule = CONTACT_RULES[field];
  return z
    .string({ error: ({ input }) => (input === undefined || input === null ? rule('') : null) ?? 'Must be text' })
    .trim()
    .superRefine((text, context) => {
      const message = rule(text);
      if (message) context.addIssue({ code: 'custom', message });
    });
}

const contactBody = z.object({
  name: judged('name'),
  email: judged('email'),
  company: judged('company').nullish(),
  phone: judged('phone'),
  message: judged('message'),
  inquiry_type: judged('inquiry_type')
    .describe(`One of: ${INQUIRY_TYPES.join(', ')}`)
    .transform((text) => inquiryTypeOf(text) as InquiryType),
});
export type ContactSubmission = z.output<typeof contactBody>;

export const submitContact = endpoint({
  method: 'POST',
  path: '/api/v1/contact/submit',
  summary: 'Write to whoever hosts Pangat. One address may send five messages in 15 minutes',
  access: 'public',
  hosted: true,
  body: contactBody,
  response: z.object({ id: z.string() }),
  created: true,
  message: CONTACT_THANKS,
});

const subscriberSchema = z.object({ email: z.string() });

export const subscribeToNewsletter = endpoint({
  method: 'POST',
  path: '/api/v1/newsletter/subscribe',
  summary: 'Mail a link that confirms a subscription. The answer is the same whether or not the address has one',
  access: 'public',
  hosted: true,
  body: z.object({ email: judged('email').toLowerCase() }),
  response: subscriberSchema,
  message: 'Please check your inbox to confirm.',
});

export const confirmNewsletter = endpoint({
  method: 'POST',
  path: '/api/v1/newsletter/confirm/:token',
  summary: 'Confirm a subscription, with the token that was mailed',
  access: 'public',
  hosted: true,
  response: subscriberSchema,
  message: 'You are subscribed.',
});

export const unsubscribeFromNewsletter = endpoint({
  method: 'POST',
  path: '/api/v1/newsletter/unsubscribe/:token',
  summary: "End a subscription. Any body is ignored, so this is also a mail program's one-click address (RFC 8058)",
  access: 'public',
  hosted: true,
  response: z.object({ unsubscribed: z.literal(true) }),
  message: 'You have been unsubscribed.',
});

export const openUnsubscribeLink = endpoint({
  method: 'GET',
  path: '/api/v1/newsletter/unsubscribe/:token',
  summary: 'Changes nothing: sends a browser that opens the one-click address to the page that asks',
  access: 'public',
  hosted: true,
  download: ['text/html'],
});
