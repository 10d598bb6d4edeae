import type { ReactElement } from 'react';
import type { SiteFacts } from '../../../protocol/site.ts';
import type { LegalPage, SiteContent } from '../../../protocol/site-content.ts';
import { PageHero } from '../../ui/site/page-hero.tsx';
import { SampleLabel } from '../../ui/site/sample-label.tsx';
import { Section } from '../../ui/site/section.tsx';

const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

interface LegalTextProps {
  title: string;
  page: LegalPage;
  content: SiteContent;
}

function LegalText({ title, page, content: { company, confirmed } }: LegalTextProps): ReactElement {
  const sections = page.sections.map((section, index) => ({ ...section, id: `section-${index + 1}` }));
  return (
    <>
      <PageHero eyebrow="Legal" title={title}>
        {`Last updated ${longDate.format(new Date(page.updated))}`} <SampleLabel confirmed={confirmed} />
      </PageHero>
      <Section className="grid items-start gap-16 lg:grid-cols-[16rem_1fr]">
        <nav
          aria-label="On this page"
          className="sticky top-28 grid max-h-[80dvh] overflow-y-auto border-l max-lg:hidden"
        >
          {sections.map(({ id, heading }) => (
            <a key={id} href={`#${id}`} className="py-1.5 pl-4 text-muted -outline-offset-2 hover:text-brand">
              {heading}
            </a>
          ))}
        </nav>
        <div className="grid max-w-2xl gap-10 wrap-anywhere">
          {sections.map(({ id, heading, paragraphs }) => (
            <section key={id} id={id} className="grid gap-3">
              <h2 className="text-2xl">{heading}</h2>
              {paragraphs.map((paragraph) => (
                <p key={paragraph} className="text-[1.0625rem]/7 text-muted">
                  {paragraph}
                </p>
              ))}
            </section>
          ))}
          <address className="grid justify-items-start border-t pt-8 text-muted not-italic">
            <strong className="text-ink">{company.name}</strong>
            {company.address}
            <a href={`mailto:${company.email}`} className="link">
              {company.email}
            </a>
          </address>
        </div>
      </Section>
    </>
  );
}

export function PrivacyPage({ content }: SiteFacts): ReactElement {
  return <LegalText title="Privacy Policy" page={content.privacy} content={content} />;
}

export function TermsPage({ content }: SiteFacts): ReactElement {
  return <LegalText title="Terms of Service" page={content.terms} content={content} />;
}
