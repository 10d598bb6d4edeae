import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Heading } from './heading.tsx';
import { CONTAINER } from './section.tsx';

interface ClosingCallProps {
  title: string;
  text: string;
  /** Its `LinkButton`s. */
  children: ReactNode;
}

/** The invitation at the end of a page. */
export function ClosingCall({ title, text, children }: ClosingCallProps): ReactElement {
  return (
    <section className={clsx(CONTAINER, 'py-14 sm:py-22 [[data-ground=canvas]+&]:pt-0')}>
      <div className="on-brand plates rounded-[2rem] bg-canvas px-6 pt-14 pb-32 text-ink sm:pt-20 sm:pb-40">
        <Heading centred title={title}>
          {text}
        </Heading>
        <div className="mt-8 flex flex-wrap justify-center gap-3 *:max-sm:grow">{children}</div>
      </div>
    </section>
  );
}
