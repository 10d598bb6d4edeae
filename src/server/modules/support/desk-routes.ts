import {
  changeDeskChat,
  type DeskChat,
  getDeskChat,
  getDeskSummary,
  listDeskChats,
  listDeskMessages,
  sendDeskReply,
} from '../../../protocol/routes/support.ts';
import { type Database, NO_TENANT } from '../../platform/database/database.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { pageOf } from '../../platform/http/paging.ts';
import { bareRoute, type Route } from '../../platform/http/route.ts';
import {
  type ChatQuery,
  type ChatRow,
  countOpen,
  countUnread,
  cursorOfChat,
  everyChat,
  findChat,
  holdChat,
  latestFirst,
  viewChat,
} from './chats.ts';
import { addMessage, applyChange } from './conversation.ts';
import { correspondentsOf } from './correspondents.ts';
import { pageOfMessages } from './messages.ts';
import { withRestaurant, withRestaurants } from './restaurants.ts';
import { tellIfDue } from './tell.ts';

const SIDE = 'operator';

function ofKind(chats: ChatQuery, kind: DeskChat['kind'] | undefined): ChatQuery {
  return kind ? chats.where('staff_id', kind === 'request' ? 'is' : 'is not', null) : chats;
}

function chatById(database: Database, id: string): Promise<ChatRow> {
  return database.read(NO_TENANT, (scope) => findChat(everyChat(scope), id));
}

/** Works inside the chat's restaurant, whose staff are told of a reply. */
async function withChat<Result>(
  database: Database,
  id: string,
  work: (scope: Scope, chat: ChatRow) => Promise<Result>,
): Promise<Result> {
  const { restaurant_id } = await chatById(database, id);
  return database.write(restaurant_id, async (scope) => work(scope, await holdChat(scope, id)));
}

export const deskRoutes: Route[] = [
  bareRoute(listDeskChats, ({ services, query }) =>
    services.database.read(NO_TENANT, async (scope) => {
      const chats = ofKind(everyChat(scope), query.kind);
      const rows = await latestFirst(query.status ? chats.where('status', '=', query.status) : chats, query).execute();
      const { items, nextCursor } = pageOf(rows, query.limit, cursorOfChat, (chat) => chat);
      return { items: await withRestaurants(scope, items), nextCursor };
    }),
  ),

  bareRoute(getDeskChat, async ({ services: { database }, params }) => {
    const chat = await chatById(database, params.id);
    return database.read(chat.restaurant_id, async (scope) => ({
      ...(await withRestaurant(scope, chat)),
      correspondents: await correspondentsOf(scope, chat),
    }));
  }),

  bareRoute(changeDeskChat, ({ services, params, body }) =>
    withChat(services.database, params.id, async (scope, chat) =>
      viewChat(await applyChange(scope, chat, SIDE, body), SIDE),
    ),
  ),

  bareRoute(listDeskMessages, ({ services, params, query }) =>
    services.database.read(NO_TENANT, async (scope) =>
      pageOfMessages(scope, await findChat(everyChat(scope), params.id), SIDE, query),
    ),
  ),

  bareRoute(sendDeskReply, ({ services, caller, params, body: { text }, nowMs }) =>
    withChat(services.database, params.id, async (scope, held) => {
      const chat = await addMessage(scope, held, { sender: SIDE, author: caller.email, text }, nowMs);
      await tellIfDue(services, scope, chat, nowMs);
      return viewChat(chat, SIDE);
    }),
  ),

  bareRoute(getDeskSummary, ({ services }) =>
    services.database.read(NO_TENANT, async (scope) => ({
      // A restaurant that says thank you and resolves its chat needs no answer.
      unread: await countUnread(everyChat(scope).where('status', '=', 'open'), SIDE),
      openChats: await countOpen(ofKind(everyChat(scope), 'chat')),
      openRequests: await countOpen(ofKind(everyChat(scope), 'request')),
    })),
  ),
];
