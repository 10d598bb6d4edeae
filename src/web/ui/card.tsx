import { clsx } from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface CardProps extends Omit<ComponentProps<'section'>, 'title'> {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  footer?: ReactNode;
  /** No padding, for a table or list that runs to the edges. */
  flush?: boolean;
}

export function Card({
  title,
  description,
  actions,
  footer,
  flush,
  className,
  children,
  ...rest
}: CardProps): ReactElement {
  return (
    <section
      {...rest}
      className={clsx(
        'min-w-0 rounded-card border bg-surface shadow-card',
        flush ? 'overflow-clip' : 'p-4 sm:p-5',
        className,
      )}
    >
      {(title || actions) && (
        <div
          className={clsx(
            'flex flex-wrap items-center justify-between gap-x-4 gap-y-2',
            flush ? 'border-b px-4 py-3 sm:px-5' : 'mb-4',
          )}
        >
          <div className="min-w-0">
            {title && <h2 className="text-[1.0625rem]/6">{title}</h2>}
            {description && <p className="text-sm text-muted">{description}</p>}
          </div>
          {actions && <div className="flex min-w-0 flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children}
      {footer && (
        <div
          className={clsx(
            'flex flex-wrap items-center justify-end gap-2 border-t',
            flush ? 'px-4 py-3 sm:px-5' : 'mt-5 pt-4',
          )}
        >
          {footer}
        </div>
      )}
    </section>
  );
}
