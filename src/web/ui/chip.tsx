import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { HEIGHT, ICON, PADDING, type Size } from './size.ts';

interface ChipProps extends ComponentProps<'button'> {
  selected: boolean;
  icon?: LucideIcon;
  size?: Size;
}

export function Chip({ selected, icon: Icon, size = 'md', className, children, ...rest }: ChipProps): ReactElement {
  return (
    <button
      type="button"
      aria-pressed={selected}
      {...rest}
      className={clsx(
        'inline-flex max-w-full shrink-0 items-center justify-center gap-1.5 rounded-full border font-medium select-none disabled:opacity-45',
        selected
          ? 'border-ink bg-ink text-canvas forced-colors:border-3'
          : 'border-line-strong/50 bg-surface text-ink hover:border-line-strong',
        HEIGHT[size],
        PADDING[size],
        className,
      )}
    >
      {Icon && <Icon aria-hidden className={ICON} />}
      {children}
    </button>
  );
}
