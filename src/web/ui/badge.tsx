import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { ICON } from './size.ts';
import { SOFT, SOLID, type Tone } from './tone.ts';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone;
  solid?: boolean;
  dot?: boolean;
  icon?: LucideIcon;
  size?: 'md' | 'lg';
}

export function Badge({
  tone = 'neutral',
  solid,
  dot,
  icon: Icon,
  size = 'md',
  className,
  children,
  ...rest
}: BadgeProps): ReactElement {
  return (
    <span
      {...rest}
      className={clsx(
        'relative inline-flex shrink-0 items-center gap-1 rounded-full font-sans font-semibold tracking-normal whitespace-nowrap',
        size === 'md' ? 'px-2 py-0.5 text-xs' : 'px-3 py-1 text-sm',
        (solid ? SOLID : SOFT)[tone],
        className,
      )}
    >
      {dot && <span className="mr-0.5 size-[0.5em] rounded-full bg-current" />}
      {Icon && <Icon aria-hidden className={ICON} />}
      {children}
    </span>
  );
}
