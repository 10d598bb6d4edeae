import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { ChatMessage, ChatSide } from '../../../protocol/routes/support.ts';
import { LocalTime } from '../../ui/local-time.tsx';
import { ScrollArea } from '../../ui/scroll-area.tsx';

function Bubble({ message, isOwn }: { message: ChatMessage; isOwn: boolean }): ReactElement {
  return (
    <div
      className={clsx(
        'grid max-w-[88%] gap-1 sm:max-w-[75%]',
        isOwn ? 'ml-auto justify-items-end' : 'justify-items-start',
      )}
    >
      <p className={clsx('px-1 text-xs text-muted wrap-anywhere', isOwn && 'text-right')}>
        <span className="font-semibold">{message.author}</span> · <LocalTime instant={message.sentAt} />
      </p>
      <p
        dir="auto"
        className={clsx(
          'rounded-card px-3.5 py-2 whitespace-pre-wrap wrap-anywhere',
          isOwn ? 'rounded-tr-xs bg-brand-soft' : 'rounded-tl-xs bg-sunken',
        )}
      >
        {message.text}
      </p>
    </div>
  );
}

/** A reversed column scrolls from its end, so it follows new messages unless the reader has gone back. */
export function Transcript({ messages, side }: { messages: readonly ChatMessage[]; side: ChatSide }): ReactElement {
  return (
    <ScrollArea label="Messages" className="flex min-h-0 grow flex-col-reverse">
      <div role="log" aria-label="Conversation" className="mb-auto grid gap-3 p-3 sm:p-5">
        {messages.map((message) => (
          <Bubble key={message.position} message={message} isOwn={message.sender === side} />
        ))}
      </div>
    </ScrollArea>
  );
}
