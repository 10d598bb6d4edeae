import type { ReactElement } from 'react';
import type { SiteFacts } from '../../../../protocol/site.ts';
import { ClosingCall } from '../../../ui/site/closing-call.tsx';
import { LinkButton } from '../../../ui/site/link-button.tsx';
import { FeatureCards } from './feature-cards.tsx';
import { Hero } from './hero.tsx';
import { HomeFigures } from './home-figures.tsx';
import { MobileApps } from './mobile-apps.tsx';
import { OfflineStory } from './offline-story.tsx';
import { ServiceSlider } from './service-slider.tsx';
import { Testimonials } from './testimonials.tsx';

export function HomePage({ content, trialDays }: SiteFacts): ReactElement {
  return (
    <>
      <Hero trialDays={trialDays} />
      <HomeFigures figures={content.figures} confirmed={content.confirmed} />
      <FeatureCards />
      <ServiceSlider />
      <OfflineStory />
      <Testimonials content={content} />
      <ClosingCall
        title="There is a place laid for you"
        text={`Look around a demo restaurant, then run your own free for ${trialDays} days.`}
      >
        <LinkButton href="/demo" variant="primary">
          Start Free Trial
        </LinkButton>
        <LinkButton href="/contact">Schedule Demo</LinkButton>
      </ClosingCall>
      <MobileApps />
    </>
  );
}
