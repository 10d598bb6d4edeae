import { clsx } from 'clsx';
import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { SOFT, type Tone } from './tone.ts';

interface EmptyStateProps {
  title: string;
  description?: ReactNode;
  icon?: LucideIcon;
  tone?: Tone;
  action?: ReactNode;
  className?: string;
}

export function EmptyState({
  title,
  description,
  icon: Icon = Inbox,
  tone = 'brand',
  action,
  className,
}: EmptyStateProps): ReactElement {
  return (
    <div className={clsx('flex flex-col items-center justify-center px-6 py-10 text-center', className)}>
      <span
        className={clsx(
          'mb-5 grid size-14 place-items-center rounded-full outline outline-offset-4 outline-current/25',
          SOFT[tone],
        )}
      >
        <Icon aria-hidden className="size-6" />
      </span>
      <p className="font-display text-lg font-semibold tracking-tight">{title}</p>
      {description && <p className="mt-1 max-w-sm text-pretty text-muted">{description}</p>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
