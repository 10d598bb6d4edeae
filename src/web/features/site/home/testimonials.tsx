import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SiteContent } from '../../../../protocol/site-content.ts';
import { Heading } from '../../../ui/site/heading.tsx';
import { SITE_CARD } from '../../../ui/site/icon-card.tsx';
import { SampleLabel } from '../../../ui/site/sample-label.tsx';
import { Section } from '../../../ui/site/section.tsx';

const STARS = [1, 2, 3, 4, 5];

function Rating({ rating }: { rating: number }): ReactElement {
  return (
    <span role="img" aria-label={`${rating} out of 5 stars`} className="flex gap-0.5 text-chart-3">
      {STARS.map((star) => (
        <Star key={star} aria-hidden className={clsx('size-5', star <= rating && 'fill-current')} />
      ))}
    </span>
  );
}

export function Testimonials({ content }: { content: SiteContent }): ReactElement | null {
  const { testimonials, figures, confirmed } = content;
  if (testimonials.length === 0) return null;
  return (
    <Section aria-label="Testimonials">
      <Heading eyebrow="From the floor" title="What restaurants say" label={<SampleLabel confirmed={confirmed} />}>
        {`Owners report ${figures.revenueGrowthPercent}% more revenue and ${figures.costSavingPercent}% lower costs, after a set-up of under ${figures.setupMinutes} minutes.`}
      </Heading>
      <div className="mt-10 grid gap-5 lg:grid-cols-3">
        {testimonials.map(({ quote, role, rating }) => (
          <figure key={quote} className={clsx(SITE_CARD, 'flex flex-col gap-5')}>
            <div className="flex items-center justify-between">
              <Rating rating={rating} />
              <SampleLabel confirmed={confirmed} />
            </div>
            <blockquote className="grow font-display text-[1.375rem]/[1.35] font-medium tracking-tight">{`“${quote}”`}</blockquote>
            <figcaption className="border-t pt-4 text-muted">{role}</figcaption>
          </figure>
        ))}
      </div>
    </Section>
  );
}
