import type { ReactElement } from 'react';
import { countUnreadNotifications } from '../../../protocol/routes/notifications.ts';
import { useData } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';

const REFRESH_MS = 20_000;
const MOST_SHOWN = 99;

export function UnreadCount(): ReactElement | null {
  const count = useData(countUnreadNotifications, undefined, { refetchInterval: REFRESH_MS }).data?.count;
  if (!count) return null;
  return (
    <Badge tone="brand">
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
      <span className="sr-only"> unread</span>
    </Badge>
  );
}
