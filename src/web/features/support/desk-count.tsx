import type { ReactElement } from 'react';
import { getDeskSummary } from '../../../protocol/routes/support.ts';
import { useData } from '../../platform/queries.ts';
import { CHAT_LIST_REFRESH_MS } from './chat-ends.ts';
import { UnreadBadge } from './unread-badge.tsx';

export function DeskCount(): ReactElement {
  return <UnreadBadge count={useData(getDeskSummary, {}, { refetchInterval: CHAT_LIST_REFRESH_MS }).data?.unread} />;
}
