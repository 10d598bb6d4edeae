import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { inputClass } from './field.tsx';
import type { Size } from './size.ts';

interface SearchInputProps extends Omit<ComponentProps<'input'>, 'size'> {
  label: string;
  size?: Size;
}

export function SearchInput({ label, size, className, ...native }: SearchInputProps): ReactElement {
  return (
    <div className={clsx('relative min-w-0', className)}>
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        {...native}
        className={inputClass(size, 'pl-9')}
      />
      <Search aria-hidden className="pointer-events-none absolute inset-y-0 left-3 my-auto size-4 text-muted" />
    </div>
  );
}
