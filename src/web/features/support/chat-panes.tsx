import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { To } from 'react-router';
import { BackLink } from '../../ui/back-link.tsx';
import { Card } from '../../ui/card.tsx';

interface ChatPanesProps {
  /** Leave out where there is nothing to list. */
  list: ReactNode;
  /** Where the list is alone; null while it is. A phone has room for only one pane. */
  back: To | null;
  children: ReactNode;
}

export function ChatPanes({ list, back, children }: ChatPanesProps): ReactElement {
  return (
    <Card flush className="flex h-[calc(100dvh-12rem)] min-h-104 lg:h-[calc(100dvh-11rem)]">
      {list && (
        <nav
          aria-label="Chats"
          className={clsx(
            'relative w-full shrink-0 overflow-y-auto md:w-72 md:border-r xl:w-80',
            back && 'max-md:hidden',
          )}
        >
          {list}
        </nav>
      )}
      <div className={clsx('flex min-w-0 grow flex-col', list && !back && 'max-md:hidden')}>
        {list && back && (
          <div className="px-3 pt-2 text-sm font-medium text-muted sm:px-5 md:hidden">
            <BackLink to={back}>All chats</BackLink>
          </div>
        )}
        {children}
      </div>
    </Card>
  );
}
