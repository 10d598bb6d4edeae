import { clsx } from 'clsx';
import { Tabs as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from './badge.tsx';
import { HEIGHT, type Size } from './size.ts';

export const TAB_LIST_CLASS = 'flex gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]';

/** Also for links that lead to pages of their own. */
export function tabClass(active: boolean, size: Size = 'md'): string {
  return clsx(
    'inline-flex shrink-0 items-center gap-2 rounded-t-lg border-b-2 px-3 font-medium whitespace-nowrap -outline-offset-2',
    active ? 'border-brand text-ink' : 'border-transparent text-muted hover:text-ink',
    HEIGHT[size],
  );
}

interface TabsProps<Value extends string> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  tabs: readonly { value: Value; label: ReactNode; count?: number }[];
  size?: Size;
  className?: string;
  /** The panel of the chosen tab. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  value,
  onChange,
  tabs,
  size,
  className,
  children,
}: TabsProps<Value>): ReactElement {
  return (
    <Primitive.Root
      value={value}
      onValueChange={(next) => onChange(next as Value)}
      className={clsx('min-w-0', className)}
    >
      <Primitive.List aria-label={label} className={TAB_LIST_CLASS}>
        {tabs.map((tab) => (
          <Primitive.Trigger key={tab.value} value={tab.value} className={tabClass(tab.value === value, size)}>
            {tab.label}
            {tab.count !== undefined && <Badge>{tab.count}</Badge>}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      <Primitive.Content value={value} className="mt-4">
        {children}
      </Primitive.Content>
    </Primitive.Root>
  );
}
