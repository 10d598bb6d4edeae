import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Eyebrow } from './heading.tsx';
import { CONTAINER } from './section.tsx';

interface PageHeroProps {
  eyebrow: string;
  title: ReactNode;
  /** Buttons or switches, under the text. */
  actions?: ReactNode;
  /** A sentence or two under the title. */
  children?: ReactNode;
}

/** The top of a page, with its `h1`. The site's layout supplies `main`, the header, the footer and the tab's title. */
export function PageHero({ eyebrow, title, actions, children }: PageHeroProps): ReactElement {
  return (
    <section className="awning on-dark bg-sidebar text-ink">
      <div className={clsx(CONTAINER, 'flex flex-col items-center pt-12 pb-14 text-center sm:pt-20 sm:pb-20')}>
        <Eyebrow>{eyebrow}</Eyebrow>
        <h1 className="mt-4 max-w-4xl text-[2.5rem]/[1.04] font-bold text-balance sm:text-[4rem]/[1.02]">{title}</h1>
        {children && <p className="mt-5 max-w-2xl text-lg text-pretty text-muted sm:text-xl/8">{children}</p>}
        {actions && <div className="mt-8 flex max-w-full flex-wrap justify-center gap-3">{actions}</div>}
      </div>
    </section>
  );
}
