import type { Page } from '../../../protocol/endpoint.ts';
import type { ContactSubmission } from '../../../protocol/routes/enquiries.ts';
import type { ContactMessageView } from '../../../protocol/routes/operator-enquiries.ts';
import { instantOf } from '../../platform/clock.ts';
import type { SharedTables } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { type Paging, pageOf } from '../../platform/http/paging.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';

export type ContactMessage = SharedTables['contact_messages'];

export async function saveMessage({ shared }: Scope, sent: ContactSubmission, nowMs: number): Promise<ContactMessage> {
  const message = { ...sent, id: newId(), company: sent.company ?? '', created_at: instantOf(nowMs), handled_at: null };
  await shared.insertInto('contact_messages').values(message).execute();
  return message;
}

async function messagePresenter(
  { shared }: Scope,
  messages: ContactMessage[],
): Promise<(message: ContactMessage) => ContactMessageView> {
  const replies = await inBatches(
    messages.map(({ id }) => id),
    (ids) => shared.selectFrom('contact_replies').selectAll().where('message_id', 'in', ids).orderBy('id'),
  );
  return (message) => ({
    ...message,
    handled: message.handled_at !== null,
    replies: replies.filter(({ message_id }) => message_id === message.id).map(({ message_id: _, ...reply }) => reply),
  });
}

export async function messageView(scope: Scope, message: ContactMessage): Promise<ContactMessageView> {
  return (await messagePresenter(scope, [message]))(message);
}

export async function listMessages(
  scope: Scope,
  { limit, cursor, status }: Paging & { status?: 'open' | 'handled' | undefined },
): Promise<Page<ContactMessageView>> {
  let query = scope.shared.selectFrom('contact_messages').selectAll().orderBy('id', 'desc');
  if (cursor) query = query.where('id', '<', cursor);
  if (status) query = query.where('handled_at', status === 'open' ? 'is' : 'is not', null);
  const rows = await query.limit(limit + 1).execute();
  return pageOf(rows, limit, ({ id }) => id, await messagePresenter(scope, rows));
}

/** A message keeps the time at which it was first handled. */
export async function markHandled(scope: Scope, id: string, handled: boolean, nowMs: number): Promise<ContactMessage> {
  const message = await scope.shared
    .updateTable('contact_messages')
    .set(({ fn, val }) => ({ handled_at: handled ? fn.coalesce('handled_at', val(instantOf(nowMs))) : null }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!message) throw notFound('That message');
  return message;
}

export async function saveReply(
  { shared }: Scope,
  reply: Pick<SharedTables['contact_replies'], 'message_id' | 'text' | 'operator_email'>,
  nowMs: number,
): Promise<void> {
  await shared
    .insertInto('contact_replies')
    .values({ ...reply, id: newId(), created_at: instantOf(nowMs) })
    .execute();
}

export async function deleteMessage({ shared }: Scope, id: string): Promise<void> {
  const gone = await shared.deleteFrom('contact_messages').where('id', '=', id).returning('id').executeTakeFirst();
  if (!gone) throw notFound('That message');
}
