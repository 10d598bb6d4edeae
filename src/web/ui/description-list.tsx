import { clsx } from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';

export function DescriptionList({ className, ...rest }: ComponentProps<'dl'>): ReactElement {
  return <dl {...rest} className={clsx('flex flex-col gap-1.5', className)} />;
}

interface DescriptionRowProps {
  label: ReactNode;
  total?: boolean;
  className?: string;
  children: ReactNode;
}

export function DescriptionRow({ label, total, className, children }: DescriptionRowProps): ReactElement {
  return (
    <div
      className={clsx(
        'flex items-baseline justify-between gap-4',
        total && 'mt-1 border-t border-dashed border-line-strong/60 pt-2',
        className,
      )}
    >
      <dt className={total ? 'text-base font-semibold' : 'text-muted'}>{label}</dt>
      <dd className={clsx('text-right wrap-anywhere', total ? 'font-display text-2xl font-bold' : 'font-medium')}>
        {children}
      </dd>
    </div>
  );
}
