import { NO_TENANT } from '../database/database.ts';
import type { Services } from '../services.ts';
import { claim, nextDue, recordSent, recordSetback, restRelay } from './attempts.ts';
import { compose } from './compose.ts';
import type { MailRow } from './queue.ts';
import { openRelay, type Relay, type Setback } from './relay.ts';

/** Looks before it writes, since most runs find nothing. */
async function claimNext({ database, clock }: Services): Promise<MailRow | undefined> {
  for (;;) {
    const id = await database.read(NO_TENANT, (scope) => nextDue(scope, clock()));
    if (id === undefined) return undefined;
    const mail = await database.write(NO_TENANT, (scope) => claim(scope, id, clock()));
    if (mail) return mail;
  }
}

async function record({ database, clock, log }: Services, mail: MailRow, setback: Setback | null): Promise<void> {
  const entry = { mail: mail.id, kind: mail.kind, attempt: mail.attempts };
  if (!setback) {
    await database.write(NO_TENANT, (scope) => recordSent(scope, mail, clock()));
    return log.info(entry, 'mail sent');
  }
  log.warn({ ...entry, outcome: setback.kind, reason: setback.reason }, 'mail not sent');
  await database.write(NO_TENANT, async (scope) => {
    await recordSetback(scope, mail, setback, clock());
    if (setback.kind === 'unavailable') await restRelay(scope, setback, clock());
  });
}

/** Sends what is due, one at a time. Any number of servers may run it at once. */
export async function deliverMail(services: Services, stopping?: AbortSignal): Promise<void> {
  const { smtpUrl } = services.mail;
  if (!smtpUrl) return;
  let relay: Relay | undefined;
  try {
    while (!stopping?.aborted) {
      const mail = await claimNext(services);
      if (!mail) return;
      relay ??= await openRelay(smtpUrl, stopping);
      const links = [mail.action_url, mail.unsubscribe_url].filter((url) => url !== null);
      const setback = await relay.send(compose(mail, services), links);
      await record(services, mail, setback);
      if (setback?.kind === 'unavailable') return;
    }
  } finally {
    relay?.close();
  }
}
