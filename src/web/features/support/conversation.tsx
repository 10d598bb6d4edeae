import { Check, RotateCcw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Chat, ChatSide } from '../../../protocol/routes/support.ts';
import { useAction } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { toast } from '../../ui/toast.tsx';
import { CHAT_ENDS } from './chat-ends.ts';
import { Composer } from './composer.tsx';
import { Transcript } from './transcript.tsx';
import { useMessages } from './use-messages.ts';

interface ConversationProps {
  chat: Chat;
  side: ChatSide;
  /** Goes under the subject. */
  about: ReactNode;
  /** The last poll failed, so what is on show may be behind. */
  isCutOff: boolean;
}

export function Conversation({ chat, side, about, isCutOff }: ConversationProps): ReactElement {
  const params = { id: chat.id };
  const isOpen = chat.status === 'open';
  const messages = useMessages(chat, side);
  const change = useAction(CHAT_ENDS[side].change, { onError: ({ message }) => toast.error(message) });
  return (
    <>
      <header className="grid grid-cols-[1fr_auto] items-center gap-x-3 border-b px-3 py-2 sm:px-5 sm:py-3">
        <h2 className="truncate text-[1.0625rem]/6">{chat.subject}</h2>
        <Button
          size="sm"
          icon={isOpen ? Check : RotateCcw}
          busy={change.isPending}
          onClick={() => change.mutate({ params, body: { status: isOpen ? 'resolved' : 'open' } })}
        >
          {isOpen ? 'Resolve' : 'Reopen'}
        </Button>
        <p className="col-span-2 text-xs text-muted wrap-anywhere sm:text-sm">{about}</p>
      </header>
      <Loaded query={messages} skeleton={<SkeletonRows className="grow content-start p-5" />}>
        {(loaded) => <Transcript messages={loaded} side={side} />}
      </Loaded>
      {isCutOff && (
        <Notice banner tone="warn">
          New messages cannot be fetched just now. Trying again.
        </Notice>
      )}
      {!isOpen && (
        <Notice banner tone="ok">
          Resolved. Writing here reopens it.
        </Notice>
      )}
      <Composer
        autoFocus={matchMedia('(pointer: fine)').matches}
        send={(body) => api.call(CHAT_ENDS[side].send, { params, body })}
      />
    </>
  );
}
