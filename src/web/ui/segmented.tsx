import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import { HEIGHT, ICON, type Size } from './size.ts';

interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  options: readonly { value: Value; label: ReactNode; icon?: LucideIcon; disabled?: boolean }[];
  size?: Size;
  className?: string;
}

export function Segmented<Value extends string>({
  label,
  value,
  onChange,
  options,
  size = 'md',
  className,
}: SegmentedProps<Value>): ReactElement {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx(
        'inline-flex max-w-full overflow-x-auto rounded-control bg-sunken ring-1 ring-line ring-inset',
        className,
      )}
    >
      {options.map(({ icon: Icon, ...option }) => (
        <label
          key={option.value}
          className={clsx(
            'relative flex flex-1 items-center justify-center gap-1.5 rounded-control border border-transparent px-3 font-medium whitespace-nowrap text-muted select-none hover:text-ink',
            'has-checked:border-line-strong has-checked:bg-raised has-checked:text-ink has-checked:shadow-card has-disabled:opacity-45',
            HEIGHT[size],
          )}
        >
          <input
            type="radio"
            name={name}
            value={option.value}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
            className="absolute -inset-px cursor-pointer appearance-none rounded-control -outline-offset-2 disabled:cursor-not-allowed"
          />
          {Icon && <Icon aria-hidden className={ICON} />}
          {option.label}
        </label>
      ))}
    </div>
  );
}
