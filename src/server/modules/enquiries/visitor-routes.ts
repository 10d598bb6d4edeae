import {
  confirmNewsletter,
  openUnsubscribeLink,
  submitContact,
  subscribeToNewsletter,
  unsubscribeFromNewsletter,
} from '../../../protocol/routes/enquiries.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { bareRoute, type Route } from '../../platform/http/route.ts';
import { writeOnce } from '../../platform/http/write-once.ts';
import { queueMail } from '../../platform/mail/queue.ts';
import { saveMessage } from './contact-messages.ts';
import { newsletterPage } from './links.ts';
import { confirmationRequest, messageForOperator, subscribedNotice } from './mails.ts';
import { askToSubscribe, confirm, unsubscribe } from './subscribers.ts';

export const visitorRoutes: Route[] = [
  bareRoute(submitContact, async (call) => {
    const { services, address, body, nowMs } = call;
    const uncount = await attempt(services, { contact: address });
    let isSaved = false;
    try {
      return await writeOnce(submitContact, call, { callerId: address }, async (scope) => {
        const message = await saveMessage(scope, body, nowMs);
        await queueMail(scope, messageForOperator(services, message), nowMs);
        isSaved = true;
        return { id: message.id };
      });
    } finally {
      if (!isSaved) await uncount();
    }
  }),

  // Every address is counted, mailed and answered alike, so only its own inbox learns whether it is on the list.
  bareRoute(subscribeToNewsletter, async (call) => {
    const { services, address, body, nowMs } = call;
    // Counted apart from other mail, or asking for a stranger's newsletter could hold up their password reset.
    await attempt(services, { newsletter: address, mailTo: `newsletter ${body.email}` });
    return writeOnce(subscribeToNewsletter, call, { callerId: address }, async (scope) => {
      const subscriber = await askToSubscribe(scope, body.email, nowMs);
      const { email, status, confirm_token } = subscriber;
      const isToConfirm = status !== 'confirmed' && confirm_token !== null;
      const mail = isToConfirm
        ? confirmationRequest(services, subscriber, confirm_token)
        : subscribedNotice(services, subscriber);
      await queueMail(scope, mail, nowMs);
      return { email };
    });
  }),

  bareRoute(confirmNewsletter, ({ services, params, nowMs }) =>
    services.database.write(NO_TENANT, async (scope) => {
      const { subscriber, isNew } = await confirm(scope, params.token, nowMs);
      if (isNew) await queueMail(scope, subscribedNotice(services, subscriber), nowMs);
      return { email: subscriber.email };
    }),
  ),

  bareRoute(unsubscribeFromNewsletter, async ({ services, params, nowMs }) => {
    await services.database.write(NO_TENANT, (scope) => unsubscribe(scope, params.token, nowMs));
    return { unsubscribed: true as const };
  }),

  bareRoute(openUnsubscribeLink, async ({ params }) => {
    const page = newsletterPage('unsubscribe', params.token);
    const html = `<!doctype html><html lang="en"><meta http-equiv="refresh" content="0;url=${page}"><title>Unsubscribe</title><a href="${page}">Unsubscribe</a></html>`;
    return { contentType: 'text/html; charset=utf-8', content: Buffer.from(html) };
  }),
];
