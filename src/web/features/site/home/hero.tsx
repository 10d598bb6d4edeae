import { clsx } from 'clsx';
import { ArrowRight, CirclePlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { TrialLink } from '../../../platform/trial-link.tsx';
import { CheckList } from '../../../ui/site/check-list.tsx';
import { Eyebrow } from '../../../ui/site/heading.tsx';
import { LinkButton } from '../../../ui/site/link-button.tsx';
import { CONTAINER } from '../../../ui/site/section.tsx';
import { HeroCarousel } from './hero-carousel.tsx';

export function Hero({ trialDays }: { trialDays: number }): ReactElement {
  const points = [
    `${trialDays}-day free trial, no credit card`,
    'Runs on the phones and tablets you have',
    'GST invoices, numbered without a gap',
    'Cancel anytime',
  ];
  return (
    <section className="awning on-dark bg-sidebar text-ink">
      <div
        className={clsx(
          CONTAINER,
          'grid items-center gap-x-10 gap-y-12 pt-10 pb-10 sm:pt-16 lg:grid-cols-[27rem_1fr] lg:py-20',
        )}
      >
        <div>
          <Eyebrow>Restaurant management</Eyebrow>
          <h1 className="mt-4 text-[2.75rem]/[1] font-bold sm:text-[4.25rem]/[0.98]">
            <span className="block">Full house.</span> <span className="block">Calm kitchen.</span>{' '}
            <span className="block text-brand">Tidy books.</span>
          </h1>
          <p className="mt-6 max-w-xl text-lg text-pretty text-muted">
            The till, kitchen display and back office for your cafe, bar or restaurant. Each sale is saved on the device
            first, so service goes on when the internet does not.
          </p>
          <div className="mt-8 flex flex-wrap gap-3 *:max-sm:grow">
            <TrialLink variant="primary">
              Start Free Trial
              <ArrowRight aria-hidden className="size-4.5" />
            </TrialLink>
            <LinkButton href="/demo">
              <CirclePlay aria-hidden className="size-4.5" />
              Watch Demo
            </LinkButton>
          </div>
          <CheckList items={points} className="mt-8 text-[0.9375rem] sm:max-lg:grid-cols-2" />
        </div>
        <HeroCarousel className="min-w-0 min-[88rem]:-mr-20" />
      </div>
    </section>
  );
}
