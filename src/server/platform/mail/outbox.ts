import type { Page } from '../../../protocol/endpoint.ts';
import { instantOf } from '../clock.ts';
import type { Scope } from '../database/scope.ts';
import { type Paging, pageOf } from '../http/paging.ts';
import { notFound, Refusal } from '../http/refusal.ts';
import { type MailRow, mailOf } from './queue.ts';

export type MailStatus = MailRow['status'];

export interface OutboxMail {
  id: string;
  restaurantId: string | null;
  kind: string;
  to: string;
  replyTo: string | null;
  subject: string;
  paragraphs: string[];
  /** Null once the mail is sent or expired, when its link is erased. */
  action: { label: string; url: string } | null;
  status: MailStatus;
  attempts: number;
  lastError: string | null;
  createdAt: string;
  nextAttemptAt: string | null;
  sentAt: string | null;
}

interface MailFilter extends Paging {
  status?: MailStatus | undefined;
  to?: string | undefined;
}

function present(row: MailRow): OutboxMail {
  const { kind, to, subject, paragraphs, action = null, replyTo = null } = mailOf(row);
  return {
    id: row.id,
    restaurantId: row.restaurant_id,
    kind,
    to,
    replyTo,
    subject,
    paragraphs,
    action,
    status: row.status,
    attempts: row.attempts,
    lastError: row.last_error,
    createdAt: row.created_at,
    nextAttemptAt: row.due_at_ms === null ? null : instantOf(row.due_at_ms),
    sentAt: row.sent_at,
  };
}

/** Every restaurant's mail, newest first. */
export async function listMail(
  { shared }: Scope,
  { status, to, limit, cursor }: MailFilter,
): Promise<Page<OutboxMail>> {
  let query = shared.selectFrom('mail').selectAll();
  if (status) query = query.where('status', '=', status);
  if (to) query = query.where('recipient', '=', to.toLowerCase());
  if (cursor) query = query.where('id', '<', cursor);
  const rows = await query
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  return pageOf(rows, limit, ({ id }) => id, present);
}

export async function findMail({ shared }: Scope, id: string): Promise<OutboxMail> {
  const row = await shared.selectFrom('mail').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('That mail');
  return present(row);
}

/** Makes a failed or waiting mail due now. The lease is left alone, so one that is on its way is not sent twice. */
export async function retryMail(scope: Scope, id: string, nowMs: number): Promise<OutboxMail> {
  const row = await scope.shared
    .updateTable('mail')
    .set({ status: 'waiting', due_at_ms: nowMs, deferrals: 0 })
    .where('id', '=', id)
    .where('status', 'in', ['waiting', 'failed'])
    .where((mail) => mail('expires_at_ms', 'is', null).or('expires_at_ms', '>', nowMs))
    .returningAll()
    .executeTakeFirst();
  if (row) return present(row);
  if ((await findMail(scope, id)).status === 'sent') throw new Refusal(409, 'mail_sent', 'That mail has been sent');
  throw new Refusal(409, 'mail_expired', 'The link in that mail has expired. Its reader can ask for a new one');
}
