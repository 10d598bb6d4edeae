import type { ChatSide, ChatStatus } from '../../../../protocol/routes/support.ts';

/** For each side of a chat: how far it has read, when it was last mailed, and when it next should be. */
type ChatSides = Record<`${ChatSide}_read_up_to`, number> &
  Record<`${ChatSide}_told_at_ms` | `${ChatSide}_due_at_ms`, number | null>;

export interface OperatorShared {
  operators: { id: string; email: string; password_hash: string; created_at: string; last_signed_in_at: string | null };
  operator_sessions: { token_hash: string; id: string; operator_id: string; expires_at: string };
  support_chats: ChatSides & {
    id: string;
    restaurant_id: string;
    /** Whose chat it is. Null for an add-on request, which is the owners'. */
    staff_id: string | null;
    subject: string;
    status: ChatStatus;
    message_count: number;
    preview: string;
    created_at: string;
    last_message_at: string;
  };
  support_messages: {
    chat_id: string;
    position: number;
    sender: ChatSide;
    author: string;
    text: string;
    sent_at: string;
  };
}
