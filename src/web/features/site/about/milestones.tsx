import type { ReactElement } from 'react';
import type { SiteContent } from '../../../../protocol/site-content.ts';
import { Heading } from '../../../ui/site/heading.tsx';
import { SampleLabel } from '../../../ui/site/sample-label.tsx';
import { Section } from '../../../ui/site/section.tsx';

export function Milestones({
  milestones,
  confirmed,
}: Pick<SiteContent, 'milestones' | 'confirmed'>): ReactElement | null {
  if (milestones.length === 0) return null;
  return (
    <Section ground="surface" aria-label="Milestones" className="grid gap-x-16 gap-y-10 lg:grid-cols-[2fr_3fr]">
      <Heading eyebrow="Milestones" title="How we got here" label={<SampleLabel confirmed={confirmed} />} />
      <ol className="ml-2">
        {milestones.map(({ year, title, description }) => (
          <li key={`${year} ${title}`} className="relative border-l-2 pb-10 pl-8 last:border-transparent last:pb-0">
            <span className="absolute top-0 -left-2.75 size-5 rounded-full border-4 border-brand bg-surface" />
            <p className="font-display text-xl/5 font-bold text-brand">{year}</p>
            <h3 className="mt-2 text-2xl">{title}</h3>
            <p className="mt-1 text-muted">{description}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
