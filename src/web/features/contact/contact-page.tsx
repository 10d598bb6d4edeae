import type { ReactElement } from 'react';
import type { SiteContent } from '../../../protocol/site-content.ts';
import { Faq } from '../../ui/site/faq.tsx';
import { LinkButton } from '../../ui/site/link-button.tsx';
import { PageHero } from '../../ui/site/page-hero.tsx';
import { SampleLabel } from '../../ui/site/sample-label.tsx';
import { Section } from '../../ui/site/section.tsx';
import { ContactCards } from './contact-cards.tsx';
import { MessageCard } from './message-card.tsx';
import { OfficeHours, OtherHelp } from './other-help.tsx';

export function ContactPage({ content }: { content: SiteContent }): ReactElement {
  return (
    <>
      <PageHero
        eyebrow="Get in Touch"
        title="We're Here to Help"
        actions={
          <LinkButton href="#message" variant="primary">
            Write to us
          </LinkButton>
        }
      >
        Choosing a plan, moving a menu across or stuck in the middle of service: tell us, and a person will answer.
      </PageHero>
      <ContactCards content={content} />
      <Section ground="surface" className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[3fr_2fr]">
        <MessageCard />
        <div className="grid grid-cols-1 gap-6">
          <OtherHelp content={content} />
          <OfficeHours content={content} />
        </div>
      </Section>
      <Faq title="Before you write" items={content.contact.faq} label={<SampleLabel confirmed={content.confirmed} />} />
    </>
  );
}
