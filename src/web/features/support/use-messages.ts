import { focusManager, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import type { Chat, ChatMessage, ChatSide } from '../../../protocol/routes/support.ts';
import { useAction, useList } from '../../platform/queries.ts';
import { CHAT_ENDS } from './chat-ends.ts';

const CATCH_UP_MS = 500;

/** Fetches the messages only while the polled chat says that there are more, and marks those on show as read. */
export function useMessages(chat: Chat, side: ChatSide): UseQueryResult<ChatMessage[]> {
  const { id, messageCount, unread } = chat;
  const messages = useList(
    CHAT_ENDS[side].messages,
    { params: { id } },
    { refetchInterval: ({ state }) => (state.data && state.data.length < messageCount ? CATCH_UP_MS : false) },
  );
  const { mutate: change } = useAction(CHAT_ENDS[side].change);
  const isVisible = useSyncExternalStore(focusManager.subscribe, () => focusManager.isFocused());
  const shown = messages.data?.length ?? 0;
  const showsUnread = isVisible && unread > 0 && shown > messageCount - unread;

  useEffect(() => {
    if (showsUnread) change({ params: { id }, body: { readUpTo: shown } });
  }, [showsUnread, change, id, shown]);
  return messages;
}
