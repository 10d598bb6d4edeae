import { clsx } from 'clsx';
import { LogOut } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { NavLink, Outlet, ScrollRestoration, useMatch } from 'react-router';
import { operatorLogout } from '../../../protocol/routes/operator.ts';
import { useProfile } from '../../features/operator/profile.ts';
import { storeOperatorToken } from '../../platform/operator-token.ts';
import { api } from '../../platform/session.ts';
import { buttonClass, IconButton } from '../../ui/button.tsx';
import { Logo } from '../../ui/logo.tsx';
import { ThemeToggle } from '../../ui/theme-toggle.tsx';
import { type ConsolePage, PAGES } from './pages.ts';

/** The browser forgets the token even if the server cannot be told, and the session then lapses by itself. */
async function signOut(): Promise<void> {
  await api.call(operatorLogout).catch(() => undefined);
  storeOperatorToken(null);
}

function PageLink({ path, label, icon: Icon, Count }: ConsolePage): ReactElement {
  const link = useRef<HTMLAnchorElement>(null);
  const end = path === '/';
  const isActive = useMatch({ path, end }) !== null;
  // On a phone the row of links scrolls sideways.
  useEffect(() => {
    if (isActive) link.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [isActive]);
  return (
    <NavLink
      ref={link}
      to={path}
      end={end}
      className={clsx(
        'group flex min-h-9 shrink-0 items-center gap-2 rounded-control px-2.5 font-medium -outline-offset-2 lg:gap-3 pointer-coarse:min-h-11',
        isActive ? 'bg-sidebar-raised' : 'text-sidebar-ink/85 hover:bg-sidebar-raised/60',
      )}
    >
      <Icon aria-hidden className="size-4.5 text-sidebar-muted group-aria-[current=page]:text-sidebar-accent" />
      <span className="grow">{label}</span>
      {Count && <Count />}
    </NavLink>
  );
}

/** One header, which is a sidebar on a wide screen and two rows on a narrow one. */
export function Shell(): ReactElement {
  const { email, selfHosted } = useProfile();
  return (
    <div className="lg:pl-60">
      <a
        href="#main"
        className={buttonClass({ variant: 'primary', className: 'fixed top-2 left-2 z-60 not-focus:sr-only' })}
      >
        Skip to content
      </a>
      <header className="grid grid-cols-[1fr_auto] border-sidebar-line bg-sidebar text-sidebar-ink lg:fixed lg:inset-y-0 lg:left-0 lg:flex lg:w-60 lg:flex-col lg:border-r">
        <div className="flex items-center gap-2.5 px-4 py-2 lg:flex-col lg:items-start lg:p-5">
          <Logo />
          <p className="text-sm font-medium text-sidebar-muted">Operator</p>
        </div>
        <nav
          aria-label="Main"
          className="order-1 col-span-2 flex gap-0.5 overflow-auto px-3 pb-2 lg:order-none lg:grow lg:flex-col"
        >
          {PAGES.filter(({ hosted }) => !(hosted && selfHosted)).map((page) => (
            <PageLink key={page.path} {...page} />
          ))}
        </nav>
        <div className="flex items-center border-sidebar-line p-2 lg:border-t">
          <span title={email} className="grow truncate px-2 text-sm text-sidebar-muted max-sm:hidden">
            {email}
          </span>
          <ThemeToggle />
          <IconButton label="Sign out" icon={LogOut} onClick={signOut} />
        </div>
      </header>
      <main id="main" tabIndex={-1} className="mx-auto max-w-7xl p-4 outline-none sm:p-6 xl:p-8">
        <Outlet />
      </main>
      <ScrollRestoration />
    </div>
  );
}
