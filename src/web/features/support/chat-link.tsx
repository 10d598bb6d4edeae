import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link, type To } from 'react-router';
import type { Chat, DeskChat } from '../../../protocol/routes/support.ts';
import { Badge } from '../../ui/badge.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { UnreadBadge } from './unread-badge.tsx';

interface ChatLinkProps {
  chat: Chat & Partial<DeskChat>;
  to: To;
  isCurrent: boolean;
}

export function ChatLink({ chat, to, isCurrent }: ChatLinkProps): ReactElement {
  const { restaurant } = chat;
  return (
    <Link
      to={to}
      preventScrollReset
      aria-current={isCurrent || undefined}
      className={clsx('grid gap-0.5 border-b px-4 py-3 -outline-offset-2', isCurrent ? 'bg-sunken' : 'hover:bg-canvas')}
    >
      <span className="flex min-w-0 items-center justify-between gap-2">
        <span className="truncate font-semibold">{restaurant?.name ?? chat.subject}</span>
        <UnreadBadge count={chat.unread} />
      </span>
      {restaurant && <span className="truncate">{chat.subject}</span>}
      {chat.messageCount > 1 && <span className="truncate text-muted">{chat.preview}</span>}
      <span className="mt-0.5 flex flex-wrap items-center gap-1.5 text-xs text-muted">
        <LocalTime instant={chat.lastMessageAt} className="mr-auto" />
        {restaurant?.priority && <Badge tone="warn">Priority</Badge>}
        {restaurant?.demo && <Badge>Demo</Badge>}
        {chat.kind === 'request' && <Badge tone="info">Add-on</Badge>}
        {chat.status === 'resolved' && <Badge tone="ok">Resolved</Badge>}
      </span>
    </Link>
  );
}
