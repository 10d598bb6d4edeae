import { NO_TENANT, type Storage } from '../server/platform/database/database.ts';
import { listMail, type MailStatus, type OutboxMail } from '../server/platform/mail/outbox.ts';
import { printable } from './printable.ts';
import { withExistingDatabase } from './with-database.ts';

interface OutboxOptions extends Storage {
  status: MailStatus;
  to?: string;
  limit: number;
}

/** The body is indented, so that nothing a visitor wrote can pass for the heading of another mail. */
function linesOf({ to, replyTo, subject, createdAt, lastError, paragraphs, action }: OutboxMail): string[] {
  const headings = { To: to, 'Reply to': replyTo, Subject: subject, Queued: createdAt, Error: lastError };
  const body = action ? [...paragraphs, `${action.label}: ${action.url}`] : paragraphs;
  return [
    ...Object.entries(headings).flatMap(([name, value]) => (value ? `${`${name}:`.padEnd(10)}${value}` : [])),
    ...body.flatMap((paragraph) => ['', ...paragraph.split(/\r?\n/).map((line) => `    ${line}`)]),
    '',
  ];
}

/** The newest comes last, next to the prompt. */
export function showOutbox({ status, to, limit, ...storage }: OutboxOptions): Promise<void> {
  return withExistingDatabase(storage, async (database) => {
    const { items, nextCursor } = await database.read(NO_TENANT, (scope) => listMail(scope, { status, to, limit }));
    if (items.length === 0) console.log(`There is no ${status} mail${to ? ` to ${to}` : ''}.`);
    if (nextCursor) console.log(`Older mail is left out. Raise --limit, or narrow it with --to.\n`);
    for (const mail of items.toReversed()) console.log(linesOf(mail).map(printable).join('\n'));
  });
}
