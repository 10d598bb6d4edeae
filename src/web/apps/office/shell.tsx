import { MenuIcon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, Outlet, useOutletContext } from 'react-router';
import { Bell, BellLink } from '../../features/notifications/bell.tsx';
import { useResumedPush } from '../../features/notifications/browser-push.ts';
import { useLiveUnread } from '../../features/notifications/use-unread.ts';
import { VerifyEmailBanner } from '../../features/sign-in/verify-email-banner.tsx';
import { BillingBanner } from '../../features/subscription/billing-banner.tsx';
import { useUser } from '../../platform/office.ts';
import { buttonClass, IconButton } from '../../ui/button.tsx';
import { Logo } from '../../ui/logo.tsx';
import { Notice } from '../../ui/notice.tsx';
import { OutletBanner } from './outlet-banner.tsx';
import { OutletSwitcher } from './outlet-switcher.tsx';
import { Sidebar } from './sidebar.tsx';
import { SidebarDrawer } from './sidebar-drawer.tsx';
import type { SignedInOutlet } from './signed-in.tsx';

export function Shell(): ReactElement {
  const { onSignOut } = useOutletContext<SignedInOutlet>();
  const { demo } = useUser();
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const closeDrawer = (): void => setDrawerOpen(false);
  useLiveUnread();
  useResumedPush();
  return (
    <div className="lg:pl-60 print:pl-0">
      <a
        href="#main"
        className={buttonClass({ variant: 'primary', className: 'fixed top-2 left-2 z-60 not-focus:sr-only' })}
      >
        Skip to content
      </a>
      <aside className="fixed inset-y-0 left-0 w-60 max-lg:hidden print:hidden">
        <Sidebar onSignOut={onSignOut} bell={<Bell />} />
      </aside>
      <header className="sticky top-0 z-20 flex items-center gap-2 bg-sidebar py-1 pr-4 pl-1 text-sidebar-ink lg:hidden print:hidden">
        <IconButton label="Open navigation" icon={MenuIcon} size="touch" onClick={() => setDrawerOpen(true)} />
        <div className="min-w-0 grow">
          <OutletSwitcher inHeader />
        </div>
        <BellLink />
        <Logo size="sm" markOnly />
      </header>
      {isDrawerOpen && (
        <SidebarDrawer onClose={closeDrawer}>
          <Sidebar onSignOut={onSignOut} onNavigate={closeDrawer} />
        </SidebarDrawer>
      )}
      {demo && (
        <Notice banner tone="brand" className="print:hidden">
          This demo restaurant has generated sales, and is deleted after 24 hours.{' '}
          <Link to="/signup" className="font-semibold underline underline-offset-3">
            Start your own
          </Link>
        </Notice>
      )}
      <OutletBanner />
      <BillingBanner />
      <VerifyEmailBanner />
      <main id="main" tabIndex={-1} className="mx-auto max-w-7xl p-4 outline-none sm:p-6 xl:p-8 print:p-0">
        <Outlet />
      </main>
    </div>
  );
}
