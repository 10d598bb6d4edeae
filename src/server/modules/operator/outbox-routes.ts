import { getOutboxMail, listOutbox, retryOutboxMail } from '../../../protocol/routes/operator.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { bareRoute, type Route } from '../../platform/http/route.ts';
import { findMail, listMail, retryMail } from '../../platform/mail/outbox.ts';

export const outboxRoutes: Route[] = [
  bareRoute(listOutbox, ({ services, query }) => services.database.read(NO_TENANT, (scope) => listMail(scope, query))),

  bareRoute(getOutboxMail, ({ services, params }) =>
    services.database.read(NO_TENANT, (scope) => findMail(scope, params.id)),
  ),

  bareRoute(retryOutboxMail, ({ services, params, nowMs }) =>
    services.database.write(NO_TENANT, async (scope) => {
      const mail = await retryMail(scope, params.id, nowMs);
      if (!services.mail.smtpUrl) throw new Refusal(409, 'no_smtp', 'No SMTP server is set, so no mail can be sent');
      return mail;
    }),
  ),
];
