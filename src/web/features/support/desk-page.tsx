import { MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation, useParams } from 'react-router';
import { type Correspondent, type DeskChat, getDeskChat, listDeskChats } from '../../../protocol/routes/support.ts';
import { usePages } from '../../platform/pages.ts';
import { useData } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { OPEN_CHAT_REFRESH_MS } from './chat-ends.ts';
import { ChatLink } from './chat-link.tsx';
import { ChatPanes } from './chat-panes.tsx';
import { Conversation } from './conversation.tsx';

const VIEWS = [
  { value: 'open', label: 'Open', query: { status: 'open' }, empty: 'No open chats' },
  { value: 'requests', label: 'Add-on requests', query: { kind: 'request' }, empty: 'No add-on requests' },
  { value: 'resolved', label: 'Resolved', query: { status: 'resolved' }, empty: 'No resolved chats' },
] as const;

function whoReads(correspondents: readonly Correspondent[], isDemo: boolean): string {
  if (isDemo) return 'A visitor in a demo, who gets no email';
  const people = correspondents.map(({ name, role, email }) => `${name} (${role}, ${email})`);
  return people.join(', ') || 'Its writer can no longer sign in, so nobody will read a reply';
}

function isUrgent({ restaurant, status }: DeskChat): boolean {
  return restaurant.priority && status === 'open';
}

function ChosenChat({ id }: { id: string }): ReactElement {
  const query = useData(getDeskChat, { params: { id } }, { refetchInterval: OPEN_CHAT_REFRESH_MS });
  return (
    <Loaded query={query} skeleton={<SkeletonRows className="p-5" />}>
      {({ restaurant, correspondents, ...chat }) => (
        <Conversation
          chat={chat}
          side="operator"
          isCutOff={query.isError}
          about={
            <>
              <Link to={`/restaurants/${restaurant.id}`} className="link">
                {restaurant.name}
              </Link>
              {` · ${whoReads(correspondents, restaurant.demo)}`}
            </>
          }
        />
      )}
    </Loaded>
  );
}

function DeskList({ view, currentId }: { view: (typeof VIEWS)[number]; currentId?: string }): ReactElement {
  const { search } = useLocation();
  const pages = usePages(listDeskChats, view.query);
  return (
    <Loaded query={pages} skeleton={<SkeletonRows className="p-4" />}>
      {(chats) => (
        <>
          {chats.length === 0 && <p className="p-6 text-center text-muted">{view.empty}</p>}
          {chats
            .toSorted((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)))
            .map((chat) => (
              <ChatLink key={chat.id} chat={chat} to={`/chats/${chat.id}${search}`} isCurrent={chat.id === currentId} />
            ))}
          <ShowMore pages={pages}>Show older chats</ShowMore>
        </>
      )}
    </Loaded>
  );
}

export function DeskPage(): ReactElement {
  const { id } = useParams();
  const [search, change] = useSearch();
  const view = VIEWS.find(({ value }) => value === search.get('show')) ?? VIEWS[0];
  return (
    <div className="grid gap-4">
      <PageHeader
        title="Chats"
        actions={
          <Segmented
            label="Show"
            value={view.value}
            options={VIEWS}
            onChange={(show) => change({ show })}
            className={id && 'max-md:hidden'}
          />
        }
      />
      <ChatPanes back={id ? `/chats?${search}` : null} list={<DeskList view={view} currentId={id} />}>
        {id ? (
          <ChosenChat key={id} id={id} />
        ) : (
          <EmptyState
            icon={MessagesSquare}
            tone="neutral"
            title="Choose a chat"
            description="Restaurants write from Support chat in their office. Buying Priority Support or Custom Integration opens a request here too."
            className="grow"
          />
        )}
      </ChatPanes>
    </div>
  );
}
