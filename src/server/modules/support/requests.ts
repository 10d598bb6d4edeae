import type { Scope } from '../../platform/database/scope.ts';
import { openChat } from './conversation.ts';

/** Opens a chat for the restaurant's owners about something that they bought. `tellOfUnread` mails the operator. */
export async function openRequest(
  scope: Scope,
  request: { subject: string; text: string },
  nowMs: number,
): Promise<void> {
  await openChat(scope, { staffId: null, author: 'Add-on request', ...request }, nowMs);
}
