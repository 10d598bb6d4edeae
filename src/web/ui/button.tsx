import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { HEIGHT, ICON, PADDING, type Size } from './size.ts';

const VARIANTS = {
  primary: 'border-transparent bg-brand text-on-brand shadow-card not-disabled:hover:bg-brand-hover',
  secondary:
    'border-line-strong/50 bg-raised text-ink shadow-card not-disabled:hover:border-line-strong not-disabled:hover:bg-canvas',
  // No colour of its own, so that it also works on the sidebar and inside a notice.
  ghost: 'border-transparent not-disabled:hover:bg-current/10',
  danger: 'border-transparent bg-danger text-on-danger shadow-card not-disabled:hover:bg-danger-hover',
};
export type ButtonVariant = keyof typeof VARIANTS;

const BASE =
  'inline-flex max-w-full shrink-0 items-center justify-center gap-2 rounded-control border text-center leading-tight font-semibold transition-[background-color,border-color] select-none not-disabled:active:translate-y-px disabled:opacity-45 aria-busy:cursor-progress';
const SQUARE: Record<Size, string> = { sm: 'w-control-sm', md: 'w-control', touch: 'w-touch' };

interface Look {
  variant?: ButtonVariant;
  size?: Size;
  className?: string;
}

export function buttonClass({ variant = 'secondary', size = 'md', className }: Look = {}): string {
  return clsx(BASE, VARIANTS[variant], HEIGHT[size], PADDING[size], className);
}

export interface ButtonProps extends ComponentProps<'button'>, Look {
  icon?: LucideIcon;
  busy?: boolean;
}

// A busy button ignores presses but is not disabled, which would drop the keyboard's focus.
function ignore(event: MouseEvent): void {
  event.preventDefault();
}

export function Button({
  variant,
  size,
  className,
  icon,
  busy,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      onClick={busy ? ignore : onClick}
      className={buttonClass({ variant, size, className })}
      {...rest}
    >
      {Icon && <Icon aria-hidden className={clsx(ICON, busy && 'animate-spin')} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({
  variant = 'ghost',
  size = 'md',
  className,
  icon,
  label,
  busy,
  onClick,
  ...rest
}: IconButtonProps): ReactElement {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-busy={busy || undefined}
      onClick={busy ? ignore : onClick}
      className={clsx(BASE, VARIANTS[variant], HEIGHT[size], SQUARE[size], className)}
      {...rest}
    >
      <Icon aria-hidden className={clsx('size-[1.3em]', busy && 'animate-spin')} />
    </button>
  );
}
