import type { ReactElement } from 'react';
import { type OrderState, STATE_NAMES } from '../../../domain/purchasing/order-state.ts';
import { useSettings } from '../../platform/office.ts';
import { Badge } from '../../ui/badge.tsx';
import { type EntryProps, Entry as PlainEntry } from '../../ui/entries.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import type { Tone } from '../../ui/tone.ts';

const TONES: Record<OrderState, Tone> = {
  draft: 'neutral',
  sent: 'info',
  part_received: 'warn',
  received: 'ok',
  closed_short: 'neutral',
  cancelled: 'neutral',
};

export function OrderBadge({ status }: { status: OrderState }): ReactElement {
  return <Badge tone={TONES[status]}>{STATE_NAMES[status]}</Badge>;
}

/** In the outlet's currency. */
export function Sum({ major, className }: { major: number; className?: string }): ReactElement {
  return <Amount major={major} currency={useSettings().currency_code} className={className} />;
}

export function dotted(...parts: (string | null | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function namesOf(lines: readonly { name: string }[]): string {
  const named = lines.slice(0, 3).map(({ name }) => name);
  return named.join(', ') + (lines.length > named.length ? ` and ${lines.length - named.length} more` : '');
}

/** Its `to` is under /purchasing. */
export function Entry({ to, ...rest }: EntryProps): ReactElement {
  return <PlainEntry to={to && `/purchasing/${to}`} {...rest} />;
}
