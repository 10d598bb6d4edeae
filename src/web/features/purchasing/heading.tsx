import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../platform/office.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { TAB_LIST_CLASS, tabClass } from '../../ui/tabs.tsx';

const TABS = {
  deliveries: 'Deliveries',
  'to-buy': 'To buy',
  orders: 'Orders',
  suppliers: 'Suppliers',
  bills: 'Bills',
  prices: 'Prices',
};

function bringIntoView(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

export function Heading({ tab, children }: { tab: keyof typeof TABS; children?: ReactNode }): ReactElement {
  const canPay = useCan('suppliers.pay');
  return (
    <>
      <PageHeader title="Purchasing" actions={children} className="min-h-control" />
      <nav aria-label="Purchasing" className={TAB_LIST_CLASS}>
        {Object.entries(TABS)
          .filter(([view]) => canPay || view !== 'bills')
          .map(([view, label]) => (
            <Link
              key={view}
              ref={view === tab ? bringIntoView : undefined}
              to={`/purchasing/${view}`}
              aria-current={view === tab ? 'page' : undefined}
              className={tabClass(view === tab)}
            >
              {label}
            </Link>
          ))}
      </nav>
    </>
  );
}

interface GoProps {
  /** Under /purchasing. */
  to: string;
  icon: LucideIcon;
  primary?: boolean;
  children: string;
}

export function Go({ to, icon: Icon, primary, children }: GoProps): ReactElement {
  return (
    <Link to={`/purchasing/${to}`} className={buttonClass({ variant: primary ? 'primary' : 'secondary' })}>
      <Icon aria-hidden className="size-4" />
      {children}
    </Link>
  );
}
