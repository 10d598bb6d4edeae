import type { Page } from '../../../protocol/endpoint.ts';
import type { ChatMessage, ChatSide } from '../../../protocol/routes/support.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { numericCursor, type Paging, pageOf } from '../../platform/http/paging.ts';
import type { ChatRow } from './chats.ts';

export async function messagesAfter(
  { shared }: Scope,
  chat: ChatRow,
  position: number,
  limit: number,
): Promise<ChatMessage[]> {
  return shared
    .selectFrom('support_messages')
    .select(['position', 'sender', 'author', 'text', 'sent_at as sentAt'])
    .where('chat_id', '=', chat.id)
    .where('position', '>', position)
    .orderBy('position')
    .limit(limit)
    .execute();
}

export async function pageOfMessages(
  scope: Scope,
  chat: ChatRow,
  reader: ChatSide,
  { limit, cursor = '0' }: Paging,
): Promise<Page<ChatMessage>> {
  const messages = await messagesAfter(scope, chat, numericCursor(cursor), limit + 1);
  // An operator's email is what they sign in with, so restaurants are not shown it.
  const present = (message: ChatMessage): ChatMessage =>
    reader === 'restaurant' && message.sender === 'operator' ? { ...message, author: 'Support' } : message;
  return pageOf(messages, limit, ({ position }) => position, present);
}
