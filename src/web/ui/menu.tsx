import { clsx } from 'clsx';
import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { ICON, type Size } from './size.ts';

interface MenuProps {
  trigger: ReactElement;
  align?: 'start' | 'center' | 'end';
  side?: 'top' | 'bottom';
  size?: Size;
  children: ReactNode;
}

export function Menu({ trigger, align = 'end', side, size, children }: MenuProps): ReactElement {
  return (
    <Primitive.Root modal={false}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content
          align={align}
          side={side}
          sideOffset={6}
          collisionPadding={8}
          data-density={size === 'touch' ? 'touch' : undefined}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) max-w-[calc(100vw-1rem)] min-w-52 animate-fade overflow-y-auto rounded-card border bg-raised p-1.5 text-ink shadow-raised outline-none"
        >
          {children}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

interface MenuItemProps {
  onSelect: () => void;
  icon?: LucideIcon;
  danger?: boolean;
  disabled?: boolean;
  /** Give it to every item of a set of which one is chosen. */
  checked?: boolean;
  children: ReactNode;
}

export function MenuItem({ onSelect, icon: Icon, danger, disabled, checked, children }: MenuItemProps): ReactElement {
  return (
    <Primitive.Item
      onSelect={() => onSelect()}
      disabled={disabled}
      {...(checked === undefined ? {} : { role: 'menuitemradio', 'aria-checked': checked })}
      className={clsx(
        'flex min-h-control cursor-pointer items-center gap-2.5 rounded-lg px-2.5 text-control -outline-offset-2 select-none data-disabled:cursor-not-allowed data-disabled:opacity-45 data-highlighted:bg-hover',
        danger && 'text-danger',
      )}
    >
      {Icon && <Icon aria-hidden className={clsx(ICON, !danger && 'text-muted')} />}
      <span className="min-w-0 grow">{children}</span>
      {checked && <Check aria-hidden className={clsx(ICON, 'text-brand')} />}
    </Primitive.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactElement {
  return <Primitive.Label className="px-2.5 py-1.5 text-xs font-medium text-muted">{children}</Primitive.Label>;
}

export function MenuSeparator(): ReactElement {
  return <Primitive.Separator className="-mx-1.5 my-1.5 h-px bg-line" />;
}
