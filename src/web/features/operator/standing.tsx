import type { ReactElement } from 'react';
import type { SubscriptionStatus } from '../../../domain/billing/status.ts';
import { Badge } from '../../ui/badge.tsx';
import type { Tone } from '../../ui/tone.ts';

export const STANDINGS: Record<SubscriptionStatus, { label: string; tone: Tone }> = {
  trialing: { label: 'On trial', tone: 'info' },
  active: { label: 'Active', tone: 'ok' },
  past_due: { label: 'Past due', tone: 'danger' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  expired: { label: 'Trial ended', tone: 'warn' },
};

interface StandingProps {
  status: SubscriptionStatus;
  cancelAtPeriodEnd: boolean;
  restricted: boolean;
}

export function Standing({ status, cancelAtPeriodEnd, restricted }: StandingProps): ReactElement {
  const { label, tone } = STANDINGS[status];
  return (
    <span className="inline-flex flex-wrap gap-1">
      <Badge tone={tone}>{label}</Badge>
      {cancelAtPeriodEnd && status !== 'cancelled' && <Badge tone="warn">Cancelling</Badge>}
      {restricted && <Badge tone="danger">Restricted</Badge>}
    </span>
  );
}
