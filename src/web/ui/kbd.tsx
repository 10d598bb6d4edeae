import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

export function Kbd({ className, ...rest }: ComponentProps<'kbd'>): ReactElement {
  return (
    <kbd
      {...rest}
      className={clsx(
        'inline-flex h-5 min-w-5 items-center justify-center rounded-md border border-b-2 border-current/30 px-1 font-sans text-[0.6875rem] leading-none font-semibold',
        className,
      )}
    />
  );
}
