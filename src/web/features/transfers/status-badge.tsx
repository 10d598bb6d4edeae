import type { ReactElement } from 'react';
import { STATE_LABELS, type TransferState } from '../../../domain/transfers/transfer-state.ts';
import { Badge } from '../../ui/badge.tsx';
import type { Tone } from '../../ui/tone.ts';

const TONES: Record<TransferState, Tone> = {
  requested: 'brand',
  in_transit: 'info',
  unsettled: 'warn',
  received: 'ok',
  declined: 'neutral',
  cancelled: 'neutral',
  recalled: 'neutral',
};

export function StatusBadge({ status }: { status: TransferState }): ReactElement {
  return <Badge tone={TONES[status]}>{STATE_LABELS[status]}</Badge>;
}
