import { clsx } from 'clsx';
import type { ComponentType, ReactElement } from 'react';
import type { SiteFacts } from '../../../protocol/site.ts';
import { NewsletterBox } from '../../features/contact/newsletter-box.tsx';
import { Footer } from '../../features/site/frame/footer.tsx';
import { Header } from '../../features/site/frame/header.tsx';
import { clearSession } from '../../platform/session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Logo } from '../../ui/logo.tsx';
import { CONTAINER } from '../../ui/site/section.tsx';
import { Toaster } from '../../ui/toast.tsx';
import { PAGES, type PageData } from './pages.ts';
import { useEarlyChoices } from './use-early-choices.ts';

/** Its code brings the API's schemas, which a visitor has no use for. If it cannot be fetched, the browser still forgets. */
function signOut(): void {
  import('../../features/sign-in/sign-out.ts').then((module) => module.signOut(), clearSession);
}

/** A self-hosted server has none of the pages that the header and footer lead to. */
function BareHeader(): ReactElement {
  return (
    <header className="on-dark bg-sidebar text-ink">
      <div className={clsx(CONTAINER, 'flex h-16 items-center')}>
        <a href="/" className="rounded-control">
          <Logo />
        </a>
      </div>
    </header>
  );
}

export function Layout({ id, facts, Page }: PageData & { Page: ComponentType<SiteFacts> }): ReactElement {
  useEarlyChoices();
  return (
    <div className="flex min-h-dvh flex-col">
      <a
        href="#main"
        className={buttonClass({ variant: 'primary', className: 'fixed top-2 left-2 z-60 not-focus:sr-only' })}
      >
        Skip to content
      </a>
      {facts.selfHosted ? <BareHeader /> : <Header current={PAGES[id].paths[0]} onSignOut={signOut} />}
      <main id="main" tabIndex={-1} className="grow outline-none">
        <Page {...facts} />
      </main>
      {!facts.selfHosted && <Footer facts={facts} newsletter={<NewsletterBox />} />}
      <Toaster />
    </div>
  );
}
