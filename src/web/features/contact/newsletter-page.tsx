import { clsx } from 'clsx';
import { Newspaper } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsLive } from '../../platform/use-is-live.ts';
import { SITE_CARD } from '../../ui/site/icon-card.tsx';
import { PageHero } from '../../ui/site/page-hero.tsx';
import { Section } from '../../ui/site/section.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { NewsletterBox } from './newsletter-box.tsx';
import { NewsletterLink, Step } from './newsletter-link.tsx';

function WhatWasAsked(): ReactElement {
  const query = new URLSearchParams(location.search);
  for (const action of ['confirm', 'unsubscribe'] as const) {
    const token = query.get(action);
    if (token) return <NewsletterLink action={action} token={token} />;
  }
  return (
    <Step icon={Newspaper} title="Join the list" text="We will mail you a link to confirm. You can leave at any time.">
      <NewsletterBox className="w-full" />
    </Step>
  );
}

export function NewsletterPage(): ReactElement {
  const isLive = useIsLive();
  return (
    <>
      <PageHero eyebrow="Newsletter" title="News from Pangat" />
      <Section>
        <div
          className={clsx(SITE_CARD, 'mx-auto flex min-h-80 max-w-xl flex-col items-center justify-center text-center')}
        >
          {isLive ? <WhatWasAsked /> : <Spinner />}
        </div>
      </Section>
    </>
  );
}
