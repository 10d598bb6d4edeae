import {
  changeChat,
  changeDeskChat,
  listChatMessages,
  listDeskMessages,
  sendChatMessage,
  sendDeskReply,
} from '../../../protocol/routes/support.ts';

/** The office and the console draw the same conversation, each through its own calls. */
export const CHAT_ENDS = {
  restaurant: { messages: listChatMessages, send: sendChatMessage, change: changeChat },
  operator: { messages: listDeskMessages, send: sendDeskReply, change: changeDeskChat },
} as const;

export const OPEN_CHAT_REFRESH_MS = 3_000;
export const CHAT_LIST_REFRESH_MS = 10_000;
