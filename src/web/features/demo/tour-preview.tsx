import type { ReactElement } from 'react';
import { Heading } from '../../ui/site/heading.tsx';
import { PICTURES } from '../../ui/site/pictures.ts';
import { Screenshot } from '../../ui/site/screenshot.tsx';
import { Section } from '../../ui/site/section.tsx';
import type { Tour } from './tours.ts';

export function TourPreview({ tour }: { tour: Tour }): ReactElement {
  const isPhone = PICTURES[tour.picture].shape === 'phone';
  return (
    <Section ground="surface" className="grid grid-cols-1 items-center gap-x-14 gap-y-10 lg:grid-cols-[1fr_2fr]">
      <div>
        <Heading eyebrow="Preview" title={tour.name} />
        <ol aria-label="Things to try" className="mt-7 grid gap-4">
          {tour.thingsToTry.map((thing, index) => (
            <li key={thing} className="flex gap-3.5">
              <span className="grid size-7 shrink-0 place-items-center rounded-full bg-brand-soft text-sm font-bold text-on-brand-soft">
                {index + 1}
              </span>
              {thing}
            </li>
          ))}
        </ol>
      </div>
      <Screenshot key={tour.id} name={tour.picture} className={isPhone ? 'mx-auto w-56' : undefined} />
    </Section>
  );
}
