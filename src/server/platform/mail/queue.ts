import { instantOf } from '../clock.ts';
import { NO_TENANT } from '../database/database.ts';
import type { SharedTables } from '../database/schema.ts';
import type { Scope } from '../database/scope.ts';
import { newId } from '../ids.ts';

export interface MailTable {
  title: string;
  rows: [label: string, figure: string][];
}

export interface MailFile {
  name: string;
  contentType: string;
  base64: string;
}

/** All of it is plain text. A link that grants access belongs in `action`, which is not kept after sending. */
export interface Mail {
  /** Such as `password_reset`. */
  kind: string;
  to: string;
  subject: string;
  paragraphs: string[];
  /** Drawn after the paragraphs. */
  tables?: MailTable[];
  action?: { label: string; url: string };
  /** When the action's link stops working. The mail is not sent after that. */
  expiresAtMs?: number;
  replyTo?: string;
  /** Takes a one-click POST. */
  unsubscribeUrl?: string;
  /** Where its reader chooses what they are sent. */
  settingsUrl?: string;
  /** The restaurant that is writing to its guest. */
  onBehalfOf?: string;
  /** An iCalendar file to attach. It is kept after sending, so it holds no private link. */
  calendar?: string;
  /** A small file to attach, kept with the mail. */
  file?: MailFile;
}

export type MailRow = SharedTables['mail'];

interface Content {
  paragraphs: string[];
  tables?: MailTable[];
  settingsUrl?: string;
  actionLabel?: string;
  replyTo?: string;
  onBehalfOf?: string;
  calendar?: string;
  file?: MailFile;
}

/** As it was queued, less any link that has since been erased. */
export function mailOf(row: MailRow): Mail {
  const { paragraphs, actionLabel = '', ...optional }: Content = JSON.parse(row.content);
  return {
    kind: row.kind,
    to: row.recipient,
    subject: row.subject,
    paragraphs,
    ...(row.action_url !== null && { action: { label: actionLabel, url: row.action_url } }),
    ...optional,
    ...(row.unsubscribe_url !== null && { unsubscribeUrl: row.unsubscribe_url }),
  };
}

export async function isDemo({ shared, tenantId }: Scope): Promise<boolean> {
  const tenant = await shared
    .selectFrom('tenants')
    .select('demo_expires_at')
    .where('id', '=', tenantId)
    .executeTakeFirst();
  return Boolean(tenant?.demo_expires_at);
}

/** Commits with the change that it tells of, so there is never one without the other. A demo sends nothing. */
export async function queueMail(scope: Scope, mail: Mail, nowMs: number, id: string = newId()): Promise<void> {
  if (await isDemo(scope)) return;
  const { paragraphs, tables, settingsUrl, replyTo, onBehalfOf, calendar, file } = mail;
  const content: Content = {
    paragraphs,
    tables,
    settingsUrl,
    actionLabel: mail.action?.label,
    replyTo,
    onBehalfOf,
    calendar,
    file,
  };
  await scope.shared
    .insertInto('mail')
    .values({
      id,
      restaurant_id: scope.tenantId === NO_TENANT ? null : scope.tenantId,
      kind: mail.kind,
      recipient: mail.to,
      subject: mail.subject,
      content: JSON.stringify(content),
      action_url: mail.action?.url ?? null,
      unsubscribe_url: mail.unsubscribeUrl ?? null,
      expires_at_ms: mail.expiresAtMs ?? null,
      status: 'waiting',
      attempts: 0,
      deferrals: 0,
      due_at_ms: nowMs,
      leased_until_ms: 0,
      last_error: null,
      created_at: instantOf(nowMs),
      sent_at: null,
    })
    .execute();
}

/** How many of one kind an address has been written since then. */
export async function countMail(
  { shared }: Scope,
  { kind, to }: Pick<Mail, 'kind' | 'to'>,
  sinceMs: number,
): Promise<number> {
  const { count } = await shared
    .selectFrom('mail')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('recipient', '=', to)
    .where('kind', '=', kind)
    .where('created_at', '>', instantOf(sinceMs))
    .executeTakeFirstOrThrow();
  return count;
}
