import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSettings } from '../../platform/office.ts';
import { Badge } from '../../ui/badge.tsx';

export function DayBadge({ date, closed }: { date: string; closed: boolean }): ReactElement {
  const isPast = date < useSettings().business_date;
  if (closed) return <Badge icon={Lock}>Closed</Badge>;
  return (
    <Badge dot tone={isPast ? 'warn' : 'ok'}>
      Open
    </Badge>
  );
}
