import { type ReactElement, useState } from 'react';
import type { SiteFacts } from '../../../protocol/site.ts';
import { TrialLink } from '../../platform/trial-link.tsx';
import { ClosingCall } from '../../ui/site/closing-call.tsx';
import { LinkButton } from '../../ui/site/link-button.tsx';
import { PageHero } from '../../ui/site/page-hero.tsx';
import { Section } from '../../ui/site/section.tsx';
import { TourCard } from './tour-card.tsx';
import { TourPreview } from './tour-preview.tsx';
import { TOURS } from './tours.ts';
import { useLaunch } from './use-launch.ts';
import { WaitingTab } from './waiting-tab.tsx';

export function DemoPage({ demo, selfHosted }: SiteFacts): ReactElement {
  const [selected, setSelected] = useState(TOURS[0]);
  const [launch, start] = useLaunch(demo);

  return (
    <>
      <PageHero eyebrow="Interactive Demo" title="Work a shift in our demo restaurant">
        This is the real product, with a menu, tables and 90 days of generated sales. Your copy is private, needs no
        account, and is deleted after 24 hours.
      </PageHero>
      <Section>
        <h2 className="sr-only">Choose a demo</h2>
        <div className="grid grid-cols-1 gap-5 lg:grid-cols-3">
          {TOURS.map((tour) => (
            <TourCard
              key={tour.id}
              tour={tour}
              isSelected={tour === selected}
              launch={launch}
              onSelect={() => setSelected(tour)}
              onTry={() => {
                setSelected(tour);
                start(tour);
              }}
            />
          ))}
        </div>
      </Section>
      <TourPreview tour={selected} />
      <ClosingCall title="Now with your own menu" text="Import it from a spreadsheet, and print your first bill today.">
        <TrialLink variant="primary">{selfHosted ? 'Get Started' : 'Start Free Trial'}</TrialLink>
        {!selfHosted && <LinkButton href="/contact">Contact Sales</LinkButton>}
      </ClosingCall>
      {launch?.step === 'opening' && launch.tab && <WaitingTab tab={launch.tab} />}
    </>
  );
}
