import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { SampleLabel } from '../../ui/site/sample-label.tsx';
import { CONTAINER } from '../../ui/site/section.tsx';
import type { Figure } from './figures.ts';

interface FigureStripProps {
  figures: Figure[];
  confirmed: boolean;
  /** A control that changes how they are shown. */
  children?: ReactNode;
}

export function FigureStrip({ figures, confirmed, children }: FigureStripProps): ReactElement {
  return (
    <section
      aria-label="In figures"
      data-ground="canvas"
      className={clsx(CONTAINER, 'flex gap-x-10 gap-y-6 py-14 sm:py-18 max-xl:flex-col')}
    >
      <div className="grow">
        <div className="mb-4 empty:hidden">
          <SampleLabel confirmed={confirmed} />
        </div>
        <dl className="grid grid-cols-2 gap-x-4 gap-y-8 md:grid-cols-4">
          {figures.map(({ value, label }) => (
            <div key={label} className="flex flex-col-reverse justify-end border-l-2 border-brand pl-3 sm:pl-5">
              <dt className="mt-1 text-sm text-muted sm:text-base">{label}</dt>
              <dd className="font-display text-[1.625rem]/none font-bold tracking-tight wrap-anywhere sm:text-[2rem]/none lg:text-[2.5rem]/none">
                {value}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      {children && <div className="w-60 shrink-0 xl:self-end">{children}</div>}
    </section>
  );
}
