import { Handshake, Heart, Lightbulb, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SiteFacts } from '../../../../protocol/site.ts';
import { TrialLink } from '../../../platform/trial-link.tsx';
import { ClosingCall } from '../../../ui/site/closing-call.tsx';
import { Eyebrow, Heading } from '../../../ui/site/heading.tsx';
import { IconCard } from '../../../ui/site/icon-card.tsx';
import { LinkButton } from '../../../ui/site/link-button.tsx';
import { PageHero } from '../../../ui/site/page-hero.tsx';
import { Section } from '../../../ui/site/section.tsx';
import { FigureStrip } from '../figure-strip.tsx';
import { atLeast, reachFigures } from '../figures.ts';
import { Milestones } from './milestones.tsx';

const VALUES = [
  {
    icon: Heart,
    title: 'Customer First',
    text: 'Your guests come before our invoice. A late payment to us never stops your till.',
  },
  {
    icon: Lightbulb,
    title: 'Innovation',
    text: 'We count taps, not features. A new idea stays only if it makes a busy hour easier.',
  },
  {
    icon: ShieldCheck,
    title: 'Reliability',
    text: 'A sale is saved before it is shown as done, and an issued invoice is never rewritten.',
  },
  {
    icon: Handshake,
    title: 'Partnership',
    text: 'Your records are yours. The API reads them out, and we take no share of what you sell.',
  },
];

function Story(): ReactElement {
  return (
    <Section className="grid gap-x-16 gap-y-8 pb-0! lg:grid-cols-[2fr_3fr]">
      <Heading eyebrow="Our story" title="Named for a row of people eating" />
      <div className="grid gap-5 text-lg text-muted">
        <p className="text-xl/8 text-ink">
          A <i>pangat</i> is the row in which guests sit at a wedding, a temple or a langar. Hundreds are fed at once,
          and nobody is missed, because those who serve all keep to the same order.
        </p>
        <p>
          A restaurant on a good night is like that. On a bad one, the order is on a pad, the bill is in one machine and
          the takings are in a notebook, and the three do not agree.
        </p>
        <p>
          Pangat puts them in one row. The dish that a waiter taps is the ticket that the cook reads, the line on the
          guest's invoice, and the figure in the owner's report.
        </p>
      </div>
    </Section>
  );
}

export function AboutPage({ content, trialDays }: SiteFacts): ReactElement {
  const { figures, confirmed, milestones } = content;
  const shown = [
    ...reachFigures(figures),
    { value: atLeast(figures.countries), label: 'Countries' },
    { value: atLeast(figures.years), label: 'Years' },
  ];
  return (
    <>
      <PageHero eyebrow="About" title="Software for people who feed people">
        We make the tools that a restaurant leans on at its busiest, and try to keep them out of its way.
      </PageHero>
      <Story />
      <FigureStrip figures={shown} confirmed={confirmed} />
      <Section ground="dark" className="text-center">
        <Eyebrow>Our mission</Eyebrow>
        <h2 className="mx-auto mt-4 max-w-4xl text-3xl/[1.15] font-bold text-balance sm:text-5xl/[1.1]">
          To give every restaurant a till that does not stop, and <span className="text-brand">books that add up.</span>
        </h2>
      </Section>
      <Section>
        <Heading eyebrow="Our values" title="What we hold to" />
        <div className="mt-10 grid gap-5 sm:grid-cols-2 lg:grid-cols-4">
          {VALUES.map(({ icon, title, text }) => (
            <IconCard key={title} icon={icon} title={title}>
              <p className="text-muted">{text}</p>
            </IconCard>
          ))}
        </div>
      </Section>
      <Milestones milestones={milestones} confirmed={confirmed} />
      <ClosingCall
        title="Come and sit with us"
        text={`Run your restaurant on Pangat free for ${trialDays} days, or ask us anything first.`}
      >
        <TrialLink variant="primary">Start Free Trial</TrialLink>
        <LinkButton href="/contact">Contact Us</LinkButton>
      </ClosingCall>
    </>
  );
}
