import type { ReactElement } from 'react';
import { countUnreadReplies } from '../../../protocol/routes/support.ts';
import { useData } from '../../platform/queries.ts';
import { UnreadBadge } from './unread-badge.tsx';

const REFRESH_MS = 30_000;

export function ReplyCount(): ReactElement {
  return <UnreadBadge count={useData(countUnreadReplies, {}, { refetchInterval: REFRESH_MS }).data?.unread} />;
}
