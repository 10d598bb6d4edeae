import { clsx } from 'clsx';
import { ChefHat, Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router';
import { useCan, useIsHosted, useSettings, useUser } from '../../platform/office.ts';
import { pathAt } from '../../platform/outlet.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Logo } from '../../ui/logo.tsx';
import { OutletSwitcher } from './outlet-switcher.tsx';
import { type OfficePage, PAGES, SECTIONS, SETUP_PAGE } from './pages.ts';
import { UserMenu } from './user-menu.tsx';

interface SidebarProps {
  onSignOut: () => void;
  onNavigate?: () => void;
}

export function Sidebar({ onSignOut, onNavigate }: SidebarProps): ReactElement {
  const { permissions } = useUser();
  const settings = useSettings();
  const canSetUp = useCan(SETUP_PAGE.permission);
  const isHosted = useIsHosted();
  const allowed = PAGES.filter(({ permission, hosted }) => permissions.includes(permission) && (isHosted || !hosted));
  const sections = SECTIONS.map((name) => ({ name, pages: allowed.filter(({ section }) => section === name) }));
  return (
    <div className="flex h-full flex-col border-r border-sidebar-line bg-sidebar text-sidebar-ink">
      <div className="px-5 pt-5 pb-4">
        <Logo />
        <OutletSwitcher />
      </div>
      <nav aria-label="Main" className="grid grow content-start gap-4 overflow-y-auto px-3 py-1">
        <ServiceLinks />
        {canSetUp && !settings.setup_complete && <PageLink page={SETUP_PAGE} onClick={onNavigate} />}
        {sections
          .filter(({ pages }) => pages.length > 0)
          .map(({ name, pages }) => (
            <div key={name} className="grid gap-0.5">
              <p className="px-2.5 pb-1 text-xs font-medium text-sidebar-muted">{name}</p>
              {pages.map((page) => (
                <PageLink key={page.path} page={page} onClick={onNavigate} />
              ))}
            </div>
          ))}
      </nav>
      <div className="border-t border-sidebar-line p-2">
        <UserMenu onSignOut={onSignOut} onNavigate={onNavigate} />
      </div>
    </div>
  );
}

/** Plain links, since the till and the kitchen are bundles of their own. */
function ServiceLinks(): ReactElement {
  const canSell = useCan('orders.take');
  const canCook = useCan('kitchen.work');
  const isChain = useUser().outlets.length > 1;
  const outletId = useSettings().outlet_id;
  // In the address, the outlet also reaches a new tab or a bookmark.
  const here = (path: string): string => (isChain ? pathAt(outletId, path) : path);
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-2 empty:hidden">
      {canSell && (
        <a href={here('/pos')} className={buttonClass({ variant: 'primary', className: 'px-2!' })}>
          <Store aria-hidden className="size-4 shrink-0" />
          Till
        </a>
      )}
      {canCook && (
        <a
          href={here('/kitchen')}
          className={buttonClass({ variant: 'ghost', className: 'border-sidebar-line! bg-sidebar-raised px-2!' })}
        >
          <ChefHat aria-hidden className="size-4 shrink-0" />
          Kitchen
        </a>
      )}
    </div>
  );
}

interface PageLinkProps {
  page: OfficePage;
  onClick?: () => void;
}

function PageLink({ page: { path, label, icon: Icon, Count }, onClick }: PageLinkProps): ReactElement {
  return (
    <NavLink
      to={path}
      onClick={onClick}
      className={({ isActive }) =>
        clsx(
          'group flex min-h-9 items-center gap-3 rounded-control px-2.5 font-medium -outline-offset-2 pointer-coarse:min-h-11',
          isActive ? 'bg-sidebar-raised' : 'text-sidebar-ink/85 hover:bg-sidebar-raised/60',
        )
      }
    >
      <Icon aria-hidden className="size-4.5 text-sidebar-muted group-aria-[current=page]:text-sidebar-accent" />
      <span className="grow">{label}</span>
      {Count && <Count />}
    </NavLink>
  );
}
