import { CHAT_SIDES, type ChatSide } from '../../../protocol/routes/support.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { queueMail } from '../../platform/mail/queue.ts';
import type { Services } from '../../platform/services.ts';
import { notify } from '../notifications/notify.ts';
import { type ChatRow, everyChat, lockChat, READS_REQUESTS, saveChat } from './chats.ts';
import { correspondentsOf } from './correspondents.ts';
import { messagesAfter } from './messages.ts';
import { withRestaurant } from './restaurants.ts';

const MESSAGES_IN_A_MAIL = 5;

async function latestUnread(scope: Scope, chat: ChatRow, side: ChatSide): Promise<string[]> {
  const after = Math.max(chat[`${side}_read_up_to`], chat.message_count - MESSAGES_IN_A_MAIL);
  return (await messagesAfter(scope, chat, after, MESSAGES_IN_A_MAIL)).map(({ text }) => text);
}

async function tellOperator({ mail, publicUrl }: Services, scope: Scope, chat: ChatRow, nowMs: number): Promise<void> {
  const { name, priority } = (await withRestaurant(scope, chat)).restaurant;
  const what = chat.staff_id === null ? 'Add-on request' : `${priority ? 'Priority' : 'Support'} chat`;
  const writers = (await correspondentsOf(scope, chat)).map((one) => `${one.name} (${one.role}, ${one.email})`);
  const letter = {
    kind: 'support_message',
    to: mail.operatorEmail,
    subject: `${what} from ${name}: ${chat.subject}`,
    paragraphs: [
      `From ${writers.join(', ') || 'somebody'} at ${name}:`,
      ...(await latestUnread(scope, chat, 'operator')),
    ],
    action: { label: 'Answer in the console', url: `${publicUrl}/operator/chats/${chat.id}` },
  };
  await queueMail(scope, letter, nowMs);
}

async function tellRestaurant({ publicUrl }: Services, scope: Scope, chat: ChatRow, nowMs: number): Promise<void> {
  const link = `/support?chat=${chat.id}`;
  const readers = await correspondentsOf(scope, chat);
  const letter = {
    kind: 'support_reply',
    subject: `Support replied: ${chat.subject}`,
    paragraphs: await latestUnread(scope, chat, 'restaurant'),
    action: { label: 'Answer in the chat', url: publicUrl + link },
  };
  for (const { email } of readers) await queueMail(scope, { ...letter, to: email }, nowMs);

  const audience =
    chat.staff_id === null ? ({ permission: READS_REQUESTS } as const) : { permission: null, staffId: chat.staff_id };
  await notify(scope, { type: 'support', title: 'Support replied', message: chat.subject, link, ...audience }, nowMs);
}

const TELL = { operator: tellOperator, restaurant: tellRestaurant };

/** Only the side that did not write last can have anything unread. The caller holds the chat. */
export async function tellIfDue(services: Services, scope: Scope, chat: ChatRow, nowMs: number): Promise<void> {
  const side = CHAT_SIDES.find((one) => (chat[`${one}_due_at_ms`] ?? Number.POSITIVE_INFINITY) <= nowMs);
  if (!side) return;
  await TELL[side](services, scope, chat, nowMs);
  await saveChat(scope, { ...chat, [`${side}_told_at_ms`]: nowMs, [`${side}_due_at_ms`]: null });
}

/** The job for what came too soon after the last mail and is still unread, and for new add-on requests. */
export async function tellOfUnread(services: Services, stopping?: AbortSignal): Promise<void> {
  const nowMs = services.clock();
  const due = await services.database.read(NO_TENANT, (scope) =>
    everyChat(scope)
      .select(['id', 'restaurant_id'])
      .where((where) => where.or(CHAT_SIDES.map((side) => where(`${side}_due_at_ms`, '<=', nowMs))))
      .execute(),
  );
  for (const { id, restaurant_id } of due) {
    if (stopping?.aborted) return;
    await services.database.write(restaurant_id, async (scope) => {
      const chat = await lockChat(scope, id);
      if (chat) await tellIfDue(services, scope, chat, nowMs);
    });
  }
}
