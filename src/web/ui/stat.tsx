import { clsx } from 'clsx';
import { ArrowDownRight, ArrowUpRight, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from './badge.tsx';

interface Change {
  now: number;
  before: number;
  label?: string;
  lowerIsBetter?: boolean;
}

interface StatProps {
  label: string;
  value: ReactNode;
  hint?: ReactNode;
  icon?: LucideIcon;
  change?: Change;
  className?: string;
}

export function ChangeLine({ now, before, label, lowerIsBetter = false }: Change): ReactElement {
  if (before === 0) return <span>No earlier figure</span>;
  const percent = Math.round(((now - before) / Math.abs(before)) * 1000) / 10;
  const rose = percent > 0;
  return (
    <>
      {percent === 0 ? (
        <Badge>No change</Badge>
      ) : (
        <Badge tone={rose === lowerIsBetter ? 'danger' : 'ok'} icon={rose ? ArrowUpRight : ArrowDownRight}>
          <span className="sr-only">{rose ? 'Up' : 'Down'}</span>
          {Math.abs(percent)}%
        </Badge>
      )}
      {label && <span>{label}</span>}
    </>
  );
}

export function Stat({ label, value, hint, icon: Icon, change, className }: StatProps): ReactElement {
  return (
    <div className={clsx('@container min-w-0 rounded-card border bg-surface p-4 shadow-card', className)}>
      <div className="flex items-center justify-between gap-2 text-sm font-medium text-muted">
        {label}
        {Icon && <Icon aria-hidden className="size-4 shrink-0" />}
      </div>
      {/* Sized by the tile, so that a figure in lakhs still fits two abreast on a phone. */}
      <div className="mt-1.5 font-display text-[clamp(1rem,14cqi,1.875rem)] leading-tight font-bold">{value}</div>
      {(change || hint) && (
        <div className="mt-2 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
          {change && <ChangeLine {...change} />}
          {hint && <span>{hint}</span>}
        </div>
      )}
    </div>
  );
}
