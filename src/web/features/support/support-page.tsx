import { MessagesSquare, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { getChat, listChats, startChat } from '../../../protocol/routes/support.ts';
import { useUser } from '../../platform/office.ts';
import { useData, useList } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { api } from '../../platform/session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { CHAT_LIST_REFRESH_MS, OPEN_CHAT_REFRESH_MS } from './chat-ends.ts';
import { ChatLink } from './chat-link.tsx';
import { ChatPanes } from './chat-panes.tsx';
import { Composer } from './composer.tsx';
import { Conversation } from './conversation.tsx';

const NEW = 'new';

const READERS = {
  chat: 'Nobody else in the restaurant can read this.',
  request: "An add-on request, which the restaurant's owners can read.",
};

function addressOf(id: string): string {
  return `/support?chat=${id}`;
}

function NewChat(): ReactElement {
  const navigate = useNavigate();
  const { demo, email } = useUser();
  return (
    <>
      <EmptyState
        icon={MessagesSquare}
        title="How can we help?"
        description={
          <span className="wrap-anywhere">
            Say what you were doing and what happened. The reply comes here{demo ? '' : `, and to ${email}`}.
          </span>
        }
        className="min-h-0 grow py-4!"
      />
      <Composer
        send={(body) => api.call(startChat, { body })}
        onSent={({ id }) => navigate(addressOf(id), { replace: true, preventScrollReset: true })}
      />
    </>
  );
}

function OwnChat({ id }: { id: string }): ReactElement {
  const query = useData(getChat, { params: { id } }, { refetchInterval: OPEN_CHAT_REFRESH_MS });
  return (
    <Loaded query={query} skeleton={<SkeletonRows className="p-5" />}>
      {(chat) => <Conversation chat={chat} side="restaurant" about={READERS[chat.kind]} isCutOff={query.isError} />}
    </Loaded>
  );
}

export function SupportPage(): ReactElement {
  const { demo } = useUser();
  const chosen = useSearch()[0].get('chat');
  const query = useList(listChats, {}, { refetchInterval: CHAT_LIST_REFRESH_MS });
  return (
    <div className="grid gap-4">
      <PageHeader
        title="Support chat"
        actions={
          Boolean(query.data?.length) && (
            <Link to={addressOf(NEW)} className={buttonClass()}>
              <Plus aria-hidden className="size-4" />
              New chat
            </Link>
          )
        }
      />
      {demo && (
        <Notice>
          Support can read a demo's chat, but gets no email about it, and it is deleted with the demo. To be sure of an
          answer, use the{' '}
          <a href="/contact" className="font-semibold underline underline-offset-3">
            contact form
          </a>
          .
        </Notice>
      )}
      <Loaded query={query}>
        {(chats) => (
          <ChatPanes
            back={chosen && '/support'}
            list={
              chats.length > 0 &&
              chats.map((chat) => (
                <ChatLink key={chat.id} chat={chat} to={addressOf(chat.id)} isCurrent={chat.id === chosen} />
              ))
            }
          >
            {chosen && chosen !== NEW ? <OwnChat key={chosen} id={chosen} /> : <NewChat />}
          </ChatPanes>
        )}
      </Loaded>
    </div>
  );
}
