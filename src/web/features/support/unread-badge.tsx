import type { ReactElement } from 'react';
import { Badge } from '../../ui/badge.tsx';

export function UnreadBadge({ count }: { count: number | undefined }): ReactElement | null {
  if (!count) return null;
  return (
    <Badge tone="brand" solid>
      {count}
      <span className="sr-only"> unread</span>
    </Badge>
  );
}
