import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

/** The site's column of text. */
export const CONTAINER = 'mx-auto w-full max-w-304 px-5 sm:px-8';

const GROUNDS = { canvas: '', surface: 'border-y bg-surface', dark: 'bg-sidebar on-dark text-ink' };

interface SectionProps extends ComponentProps<'section'> {
  ground?: keyof typeof GROUNDS;
}

/** A band across the page. `className` goes on the column inside it. */
export function Section({ ground = 'canvas', className, children, ...rest }: SectionProps): ReactElement {
  return (
    <section {...rest} data-ground={ground} className={GROUNDS[ground]}>
      <div className={clsx(CONTAINER, 'py-14 sm:py-22', className)}>{children}</div>
    </section>
  );
}
