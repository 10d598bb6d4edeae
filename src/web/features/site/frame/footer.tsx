import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { SiteFacts } from '../../../../protocol/site.ts';
import type { SiteContent } from '../../../../protocol/site-content.ts';
import { Logo } from '../../../ui/logo.tsx';
import { CONTAINER } from '../../../ui/site/section.tsx';

const COLUMNS = {
  Product: { Features: '/features', Pricing: '/pricing', 'Try the demo': '/demo', 'Install the till': '/install' },
  Company: { 'About us': '/about', 'Privacy policy': '/privacy', 'Terms of service': '/terms' },
  Support: { 'Contact us': '/contact', 'Support chat': '/support', 'API reference': '/api/docs' },
};

const NETWORKS: Record<keyof SiteContent['social'], string> = {
  instagram: 'Instagram',
  facebook: 'Facebook',
  linkedin: 'LinkedIn',
  youtube: 'YouTube',
  x: 'X',
};

const LINK = 'inline-block py-1.5 text-muted underline-offset-4 hover:text-ink hover:underline';

function SocialLinks({ social }: Pick<SiteContent, 'social'>): ReactElement | null {
  const given = Object.entries(social).filter(([, href]) => href) as [keyof typeof social, string][];
  if (given.length === 0) return null;
  return (
    <nav aria-label="Social" className="mt-4 flex flex-wrap gap-2">
      {given.map(([network, href]) => (
        <a key={network} href={href} rel="me" className="rounded-full border px-3.5 py-1.5 text-sm hover:bg-hover">
          {NETWORKS[network]}
        </a>
      ))}
    </nav>
  );
}

export function Footer({ facts, newsletter }: { facts: SiteFacts; newsletter: ReactNode }): ReactElement {
  const { company, social } = facts.content;
  return (
    <footer className="on-dark bg-sidebar text-ink print:hidden">
      <div className={clsx(CONTAINER, 'grid gap-x-20 gap-y-12 py-14 sm:py-18 lg:grid-cols-[26rem_1fr]')}>
        <div className="max-w-md min-w-0">
          <Logo />
          <p className="mt-4 text-muted">The till, the kitchen and the books, sitting in one row.</p>
          <SocialLinks social={social} />
          <h2 className="mt-8 mb-3 text-lg">News of what we add, by email</h2>
          {newsletter}
        </div>
        <div className="grid grid-cols-2 gap-8 sm:grid-cols-3">
          {Object.entries(COLUMNS).map(([title, links]) => (
            <nav key={title} aria-label={title}>
              <h2 className="mb-2 text-lg">{title}</h2>
              <ul>
                {Object.entries(links).map(([label, href]) => (
                  <li key={href}>
                    <a href={href} className={LINK}>
                      {label}
                    </a>
                  </li>
                ))}
              </ul>
            </nav>
          ))}
        </div>
      </div>
      <div className="border-t">
        <div className={clsx(CONTAINER, 'flex flex-wrap justify-between gap-x-8 gap-y-2 py-6 text-sm text-muted')}>
          <p>{`© ${facts.year} ${company.name}`}</p>
          <p>Every picture is a screen of the demo restaurant, whose sales are generated.</p>
        </div>
      </div>
    </footer>
  );
}
