import type { ReactElement } from 'react';
import type { KitchenState } from '../../../../domain/order/states.ts';
import { Badge } from '../../../ui/badge.tsx';
import type { Tone } from '../../../ui/tone.ts';

const LOOKS: Record<KitchenState, { label: string; tone: Tone }> = {
  sent: { label: 'Sent', tone: 'info' },
  preparing: { label: 'Cooking', tone: 'warn' },
  ready: { label: 'Ready', tone: 'ok' },
  served: { label: 'Served', tone: 'neutral' },
  voided: { label: 'Voided', tone: 'danger' },
};

export function KitchenBadge({ state }: { state: KitchenState }): ReactElement {
  return (
    <Badge tone={LOOKS[state].tone} solid={state === 'ready'}>
      {LOOKS[state].label}
    </Badge>
  );
}
