import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

export function Eyebrow({ children }: { children: ReactNode }): ReactElement {
  return <p className="text-sm font-semibold tracking-[0.14em] text-brand uppercase">{children}</p>;
}

interface HeadingProps {
  title: ReactNode;
  eyebrow?: string;
  /** Drawn beside the eyebrow, such as a `SampleLabel`. */
  label?: ReactNode;
  centred?: boolean;
  className?: string;
  /** A sentence or two under the title. */
  children?: ReactNode;
}

/** A section's `h2`. */
export function Heading({ title, eyebrow, label, centred, className, children }: HeadingProps): ReactElement {
  return (
    <div className={clsx('max-w-3xl', centred && 'mx-auto text-center', className)}>
      <div className={clsx('mb-3 flex flex-wrap items-center gap-3 empty:hidden', centred && 'justify-center')}>
        {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
        {label}
      </div>
      <h2 className="text-[2rem]/[1.08] font-bold text-balance sm:text-5xl/[1.05]">{title}</h2>
      {children && <p className="mt-4 text-lg text-pretty text-muted">{children}</p>}
    </div>
  );
}
