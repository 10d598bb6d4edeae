import type { Mail } from '../../platform/mail/queue.ts';
import type { Services } from '../../platform/services.ts';
import type { ContactMessage } from './contact-messages.ts';
import { newsletterPage, oneClickPath } from './links.ts';
import { DAYS_TO_CONFIRM, type Subscriber } from './subscribers.ts';

function paragraphsOf(text: string): string[] {
  return text.split(/\s*\n\s*\n\s*/);
}

/** The sender gets no copy: anybody could otherwise mail their own words to any address through us. */
export function messageForOperator({ mail, publicUrl }: Services, message: ContactMessage): Mail {
  const { name, email, company, phone, inquiry_type } = message;
  return {
    kind: 'contact_message',
    to: mail.operatorEmail,
    replyTo: email,
    subject: `${inquiry_type}: a message from ${name}`,
    paragraphs: [`From: ${[name, company, email, phone].filter(Boolean).join(', ')}`, ...paragraphsOf(message.message)],
    action: { label: 'Open the console', url: `${publicUrl}/operator/messages` },
  };
}

export function replyToSender({ mail, content }: Services, message: ContactMessage, text: string): Mail {
  return {
    kind: 'contact_reply',
    to: message.email,
    replyTo: mail.operatorEmail,
    subject: `Re: your message to ${content.company.name} (${message.inquiry_type})`,
    paragraphs: [...paragraphsOf(text), 'You wrote:', ...paragraphsOf(message.message)],
  };
}

export function confirmationRequest(
  { publicUrl, content }: Services,
  { email, confirm_by }: Subscriber,
  token: string,
): Mail {
  return {
    kind: 'newsletter_confirm',
    to: email,
    subject: `Confirm your subscription to the ${content.company.name} newsletter`,
    paragraphs: [
      `Somebody, we hope you, asked for our newsletter at this address. The link works for ${DAYS_TO_CONFIRM} days.`,
      'If it was not you, do nothing. No newsletter is sent unless you confirm.',
    ],
    action: { label: 'Confirm subscription', url: publicUrl + newsletterPage('confirm', token) },
    expiresAtMs: Date.parse(confirm_by),
  };
}

export function subscribedNotice({ publicUrl, content }: Services, { email, unsubscribe_token }: Subscriber): Mail {
  return {
    kind: 'newsletter_subscribed',
    to: email,
    subject: `You are subscribed to the ${content.company.name} newsletter`,
    paragraphs: ['This address is on our list, and there is nothing more to do. You can leave at any time.'],
    unsubscribeUrl: publicUrl + oneClickPath(unsubscribe_token),
  };
}
