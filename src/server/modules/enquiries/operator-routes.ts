import {
  deleteContactMessage,
  exportSubscribers,
  listContactMessages,
  listSubscribers,
  removeSubscriber,
  replyToContactMessage,
  updateContactMessage,
} from '../../../protocol/routes/operator-enquiries.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { writeSheet } from '../../platform/files/write-sheet.ts';
import { bareRoute, type Route } from '../../platform/http/route.ts';
import { writeOnce } from '../../platform/http/write-once.ts';
import { queueMail } from '../../platform/mail/queue.ts';
import { deleteMessage, listMessages, markHandled, messageView, saveReply } from './contact-messages.ts';
import { newsletterPage, oneClickPath } from './links.ts';
import { replyToSender } from './mails.ts';
import { confirmedSubscribers, deleteSubscriber, subscribersPage } from './subscribers.ts';

export const operatorEnquiryRoutes: Route[] = [
  bareRoute(listContactMessages, ({ services, query }) =>
    services.database.read(NO_TENANT, (scope) => listMessages(scope, query)),
  ),

  bareRoute(updateContactMessage, ({ services, params, body, nowMs }) =>
    services.database.write(NO_TENANT, async (scope) =>
      messageView(scope, await markHandled(scope, params.id, body.handled, nowMs)),
    ),
  ),

  bareRoute(replyToContactMessage, (call) => {
    const { services, caller, params, body, nowMs } = call;
    return writeOnce(replyToContactMessage, call, { callerId: caller.operatorId }, async (scope) => {
      const message = await markHandled(scope, params.id, true, nowMs);
      await saveReply(scope, { message_id: message.id, text: body.text, operator_email: caller.email }, nowMs);
      await queueMail(scope, replyToSender(services, message, body.text), nowMs);
      return messageView(scope, message);
    });
  }),

  bareRoute(deleteContactMessage, async ({ services, params: { id } }) => {
    await services.database.write(NO_TENANT, (scope) => deleteMessage(scope, id));
    return { id, deleted: true as const };
  }),

  bareRoute(listSubscribers, ({ services, query }) =>
    services.database.read(NO_TENANT, (scope) => subscribersPage(scope, query)),
  ),

  bareRoute(exportSubscribers, async ({ services: { database, publicUrl } }) => {
    const header = ['email', 'confirmed_at', 'unsubscribe_url', 'one_click_url'];
    const rows = (await database.report(NO_TENANT, confirmedSubscribers)).map((subscriber) => [
      subscriber.email,
      subscriber.confirmed_at,
      publicUrl + newsletterPage('unsubscribe', subscriber.unsubscribe_token),
      publicUrl + oneClickPath(subscriber.unsubscribe_token),
    ]);
    const content = await writeSheet({ name: 'Subscribers', header, rows }, 'csv');
    return { contentType: 'text/csv; charset=utf-8', fileName: 'subscribers.csv', content };
  }),

  bareRoute(removeSubscriber, async ({ services, params: { id } }) => {
    await services.database.write(NO_TENANT, (scope) => deleteSubscriber(scope, id));
    return { id, deleted: true as const };
  }),
];
