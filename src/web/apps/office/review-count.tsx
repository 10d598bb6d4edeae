import type { ReactElement } from 'react';
import { listReviews } from '../../../protocol/routes/review.ts';
import { useList } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';

const REFRESH_MS = 60_000;

export function ReviewCount(): ReactElement | null {
  const count = useList(listReviews, { query: { open: true } }, { refetchInterval: REFRESH_MS }).data?.length;
  if (!count) return null;
  return (
    <Badge tone="warn">
      {count}
      <span className="sr-only"> open</span>
    </Badge>
  );
}
