import type { ReactElement } from 'react';
import { Badge } from '../badge.tsx';

const ACTIONS = {
  create: { label: 'New', tone: 'ok' },
  update: { label: 'Changed', tone: 'info' },
  unchanged: { label: 'Same', tone: 'neutral' },
} as const;

/** What an import would do with a row. */
export function ActionBadge({ action }: { action: keyof typeof ACTIONS }): ReactElement {
  return <Badge tone={ACTIONS[action].tone}>{ACTIONS[action].label}</Badge>;
}
