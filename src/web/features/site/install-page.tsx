import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SiteFacts } from '../../../protocol/site.ts';
import { CheckList } from '../../ui/site/check-list.tsx';
import { SITE_CARD } from '../../ui/site/icon-card.tsx';
import { LinkButton } from '../../ui/site/link-button.tsx';
import { PageHero } from '../../ui/site/page-hero.tsx';
import { Screenshot } from '../../ui/site/screenshot.tsx';
import { Section } from '../../ui/site/section.tsx';

const GOOD_TO_KNOW = [
  'The till needs a connection to open. Once it is open, it keeps selling without one.',
  "Do not remove the icon or clear the browser's data while the top bar shows unsent sales. They are nowhere else.",
  'Each device gets its own series of invoice numbers. Name it, or revoke it, under Devices.',
];

function Steps({ id, title, steps }: { id: string; title: string; steps: string[] }): ReactElement {
  return (
    <section id={id} className={SITE_CARD}>
      <h2 className="text-2xl">{title}</h2>
      <ol className="mt-5 grid gap-4">
        {steps.map((step, index) => (
          <li key={step} className="flex gap-4 wrap-anywhere">
            <span
              aria-hidden
              className="grid size-7 shrink-0 place-items-center rounded-full bg-brand-soft text-sm font-bold text-on-brand-soft"
            >
              {index + 1}
            </span>
            {step}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function InstallPage({ publicUrl }: SiteFacts): ReactElement {
  const signIn = 'sign in as an owner or manager. That makes the device one of your tills.';
  const ios = [
    `In Safari, open ${publicUrl}/pos and ${signIn}`,
    'With the till on the screen, tap Share, then Add to Home Screen, then Add.',
    'Open the new icon, and sell only from there. If it asks you to sign in again, it has become a till of its own.',
  ];
  const android = [
    `In Chrome, open ${publicUrl}/pos and ${signIn}`,
    'With the till on the screen, tap the ⋮ menu, then Add to Home screen, and confirm.',
    'Open the new icon whenever you start a shift.',
  ];
  const openTill = (
    <LinkButton href="/pos" variant="primary">
      Open the till
      <ArrowRight aria-hidden className="size-4.5" />
    </LinkButton>
  );
  return (
    <>
      <PageHero eyebrow="Install" title="Put the till on your home screen" actions={openTill}>
        There is nothing to fetch from an app store. The till runs in the browser, and its icon opens it in one tap.
      </PageHero>
      <Section className="grid items-start gap-x-20 gap-y-12 lg:grid-cols-[1fr_19rem]">
        <div className="grid gap-5">
          <Steps id="ios" title="iOS: iPhone and iPad" steps={ios} />
          <Steps id="android" title="Android phones and tablets" steps={android} />
          <h2 className="mt-6 text-2xl">Good to know</h2>
          <CheckList items={GOOD_TO_KNOW} className="text-muted" />
        </div>
        <Screenshot name="phone" className="mx-auto w-full max-w-76" />
      </Section>
    </>
  );
}
