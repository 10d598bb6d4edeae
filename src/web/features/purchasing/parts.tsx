import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { type OrderState, STATE_NAMES } from '../../../domain/purchasing/order-state.ts';
import { pluralOf, unitLabel } from '../../../domain/stock/quantity.ts';
import { useSettings } from '../../platform/office.ts';
import { Badge } from '../../ui/badge.tsx';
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

export function amountOf(quantity: number, unit: string): string {
  const shown = Number(quantity.toFixed(Math.abs(quantity) < 0.01 ? 6 : 3));
  return `${shown}\u00a0${unitLabel(shown === 1 ? unit : pluralOf(unit))}`;
}

export function dotted(...parts: (string | null | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function namesOf(lines: readonly { name: string }[]): string {
  const named = lines.slice(0, 3).map(({ name }) => name);
  return named.join(', ') + (lines.length > named.length ? ` and ${lines.length - named.length} more` : '');
}

interface EntryProps {
  /** Under /purchasing. The whole row is the link, but for what is in `action`. */
  to?: string;
  title: ReactNode;
  badge?: ReactNode;
  detail?: ReactNode;
  figure?: ReactNode;
  action?: ReactNode;
}

/** One row of a list, which unlike a table's needs no sideways scrolling on a phone. */
export function Entry({ to, title, badge, detail, figure, action }: EntryProps): ReactElement {
  return (
    <li className="relative flex min-h-14 items-center gap-3 px-4 py-2.5 has-[a:hover]:bg-canvas/70 sm:px-5">
      <div className="min-w-0 grow wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2 font-medium">
          {to ? (
            <Link to={`/purchasing/${to}`} className="after:absolute after:inset-0">
              {title}
            </Link>
          ) : (
            <span>{title}</span>
          )}
          {badge}
        </div>
        {detail && <div className="text-sm text-muted">{detail}</div>}
      </div>
      {figure && <div className="shrink-0 text-right font-medium">{figure}</div>}
      {action && <div className="relative flex shrink-0 items-center">{action}</div>}
    </li>
  );
}

export function Entries({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ul aria-label={label} className="divide-y">
      {children}
    </ul>
  );
}
