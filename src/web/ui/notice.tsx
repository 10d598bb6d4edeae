import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, type LucideIcon, Sparkles, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { SOFT, type Tone } from './tone.ts';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  brand: Sparkles,
  ok: CircleCheck,
  warn: TriangleAlert,
  danger: CircleAlert,
  info: Info,
};

interface NoticeProps {
  tone?: Tone;
  title?: ReactNode;
  icon?: LucideIcon;
  action?: ReactNode;
  /** Square and edge to edge, for the top of a screen. */
  banner?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, icon, action, banner, className, children }: NoticeProps): ReactElement {
  const Icon = icon ?? ICONS[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx(
        'flex flex-wrap items-center gap-x-4 gap-y-2 border-current/15 px-4 text-sm',
        banner ? 'border-b py-2' : 'rounded-control border py-3',
        SOFT[tone],
        className,
      )}
    >
      <div className="flex min-w-0 grow basis-56 gap-2.5">
        <Icon aria-hidden className="mt-px size-4.5 shrink-0" />
        <div className="min-w-0 wrap-break-word">
          {title && <p className="font-semibold">{title}</p>}
          {children}
        </div>
      </div>
      {action && <div className="flex flex-wrap gap-2">{action}</div>}
    </div>
  );
}
