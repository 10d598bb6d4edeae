import { type ReactElement, useState } from 'react';
import type { SiteFacts } from '../../../../protocol/site.ts';
import { TrialLink } from '../../../platform/trial-link.tsx';
import { CheckList } from '../../../ui/site/check-list.tsx';
import { ClosingCall } from '../../../ui/site/closing-call.tsx';
import { Heading } from '../../../ui/site/heading.tsx';
import { IconCard } from '../../../ui/site/icon-card.tsx';
import { LinkButton } from '../../../ui/site/link-button.tsx';
import { PageHero } from '../../../ui/site/page-hero.tsx';
import { Screenshot } from '../../../ui/site/screenshot.tsx';
import { Section } from '../../../ui/site/section.tsx';
import { Tabs } from '../../../ui/tabs.tsx';
import { FigureStrip } from '../figure-strip.tsx';
import { reachFigures, serviceFigures } from '../figures.ts';
import { FEATURE_GROUPS, type FeatureGroup } from './feature-groups.ts';

const TABS = Object.entries(FEATURE_GROUPS).map(([value, { label }]) => ({ value, label }));

function Group({ title, text, picture, features }: FeatureGroup): ReactElement {
  return (
    <>
      <div className="grid items-center gap-x-14 gap-y-8 py-8 sm:py-12 lg:grid-cols-[2fr_3fr]">
        <Heading title={title}>{text}</Heading>
        <Screenshot name={picture} />
      </div>
      <div className="mt-4 grid gap-5 sm:grid-cols-2 lg:grid-cols-3">
        {features.map((feature) => (
          <IconCard key={feature.title} icon={feature.icon} title={feature.title}>
            <p className="grow text-muted">{feature.text}</p>
            <CheckList items={feature.benefits} className="mt-5 border-t pt-5 text-[0.9375rem]" />
          </IconCard>
        ))}
      </div>
    </>
  );
}

export function FeaturesPage({ content: { figures, confirmed }, trialDays }: SiteFacts): ReactElement {
  const [chosen, setChosen] = useState('core');
  return (
    <>
      <PageHero eyebrow="Features" title="From the first order to the day's close">
        One system for the counter, the kitchen and the office. Everything on this page is in the product today.
      </PageHero>
      <Section className="pb-0! sm:pt-16!">
        <Tabs label="Features" value={chosen} onChange={setChosen} tabs={TABS} size="touch" className="site-tabs">
          {/* All three are in the page, for search engines. */}
          {Object.entries(FEATURE_GROUPS).map(([id, group]) => (
            <div key={id} hidden={id !== chosen}>
              <Group {...group} />
            </div>
          ))}
        </Tabs>
      </Section>
      <FigureStrip figures={[...reachFigures(figures), ...serviceFigures(figures)]} confirmed={confirmed} />
      <ClosingCall
        title="Ring up a sale yourself"
        text={`The demo needs no account. Your own restaurant is free for ${trialDays} days, with no credit card.`}
      >
        <LinkButton href="/demo" variant="primary">
          Try Interactive Demo
        </LinkButton>
        <TrialLink>Start Free Trial</TrialLink>
      </ClosingCall>
    </>
  );
}
