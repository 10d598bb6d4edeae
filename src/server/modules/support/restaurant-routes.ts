import {
  changeChat,
  countUnreadReplies,
  getChat,
  listChatMessages,
  listChats,
  sendChatMessage,
  startChat,
} from '../../../protocol/routes/support.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { pageOf } from '../../platform/http/paging.ts';
import { preparedRoute, type Route, route } from '../../platform/http/route.ts';
import {
  type ChatRow,
  chatsOf,
  countUnread,
  cursorOfChat,
  findChat,
  holdChat,
  latestFirst,
  viewChat,
} from './chats.ts';
import { addMessage, applyChange, openChat } from './conversation.ts';
import { pageOfMessages } from './messages.ts';
import { tellIfDue } from './tell.ts';

const SIDE = 'restaurant';

async function holdOwnChat(scope: Scope, caller: Caller, id: string): Promise<ChatRow> {
  await findChat(chatsOf(scope, caller), id);
  return holdChat(scope, id);
}

export const restaurantChatRoutes: Route[] = [
  route(listChats, async ({ scope, caller, query }) => {
    const chats = await latestFirst(chatsOf(scope, caller), query).execute();
    return pageOf(chats, query.limit, cursorOfChat, (chat) => viewChat(chat, SIDE));
  }),

  preparedRoute(
    startChat,
    ({ services, caller }) => attempt(services, { chat: caller.staffId, newChat: caller.tenantId }),
    async ({ services, scope, caller, body: { text }, nowMs }) => {
      const chat = await openChat(scope, { staffId: caller.staffId, author: caller.name, text }, nowMs);
      await tellIfDue(services, scope, chat, nowMs);
      return viewChat(chat, SIDE);
    },
  ),

  route(getChat, async ({ scope, caller, params }) =>
    viewChat(await findChat(chatsOf(scope, caller), params.id), SIDE),
  ),

  route(changeChat, async ({ scope, caller, params, body }) =>
    viewChat(await applyChange(scope, await holdOwnChat(scope, caller, params.id), SIDE, body), SIDE),
  ),

  route(listChatMessages, async ({ scope, caller, params, query }) =>
    pageOfMessages(scope, await findChat(chatsOf(scope, caller), params.id), SIDE, query),
  ),

  preparedRoute(
    sendChatMessage,
    ({ services, caller }) => attempt(services, { chat: caller.staffId }),
    async ({ services, scope, caller, params, body: { text }, nowMs }) => {
      const held = await holdOwnChat(scope, caller, params.id);
      const chat = await addMessage(scope, held, { sender: SIDE, author: caller.name, text }, nowMs);
      await tellIfDue(services, scope, chat, nowMs);
      return viewChat(chat, SIDE);
    },
  ),

  route(countUnreadReplies, async ({ scope, caller }) => ({ unread: await countUnread(chatsOf(scope, caller), SIDE) })),
];
