import type { ReactElement } from 'react';
import { EXPIRING_SOON_DAYS, expiryInWords } from '../../../domain/stock/batches.ts';
import type { StockItem } from '../../platform/stock.ts';
import { Badge } from '../../ui/badge.tsx';

export function StateBadge({ item }: { item: StockItem }): ReactElement | null {
  if (item.archived) return <Badge>Archived</Badge>;
  if (item.onHand < 0) return <Badge tone="danger">Below zero</Badge>;
  if (!item.low) return null;
  return item.onHand === 0 ? <Badge tone="danger">Out</Badge> : <Badge tone="warn">Low</Badge>;
}

export function ExpiryBadge({ daysLeft }: { daysLeft: number }): ReactElement {
  const tone = daysLeft <= EXPIRING_SOON_DAYS ? 'warn' : 'neutral';
  return <Badge tone={daysLeft < 0 ? 'danger' : tone}>{expiryInWords(daysLeft)}</Badge>;
}
