import { FlaskConical, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BillingMode } from '../../../domain/billing/invoice.ts';
import { useCan } from '../../platform/office.ts';
import { useSearch } from '../../platform/search.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { AccountTab } from './account/account-tab.tsx';
import { BillingTab } from './billing/billing-tab.tsx';
import { NotificationsTab } from './notifications-tab.tsx';
import { SubscriptionTab } from './subscription-tab.tsx';
import { useScreenData } from './use-screen-data.ts';
import { shortName } from './wording.ts';

const TABS = [
  { value: 'subscription', label: 'Subscription', Panel: SubscriptionTab },
  { value: 'billing', label: 'Billing', Panel: BillingTab },
  { value: 'notifications', label: 'Notifications', Panel: NotificationsTab },
  { value: 'account', label: 'Account', Panel: AccountTab },
] as const;

const MODE_NOTES: Record<BillingMode, string | null> = {
  live: null,
  test: 'Billing is in test mode. No money is charged, and invoices are marked as tests.',
  demo: 'This is a demo restaurant. No money is charged, and invoices are marked as demos.',
};

export function SubscriptionPage(): ReactElement {
  const data = useScreenData();
  const canManage = useCan('billing.manage');
  const [search, changeSearch] = useSearch();
  const { value, Panel } = TABS.find((tab) => tab.value === search.get('tab')) ?? TABS[0];
  const subscription = data.subscription.data;
  const modeNote = subscription && MODE_NOTES[subscription.mode];
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        eyebrow={<BackLink to="/dashboard">Back to Dashboard</BackLink>}
        title="Subscription & Billing"
        actions={
          subscription && (
            <Badge tone="brand" size="lg">
              {shortName(subscription.planName)} Plan
            </Badge>
          )
        }
      />
      {data.isLoading ? (
        <p role="status" className="py-24 text-center text-muted">
          Loading settings...
        </p>
      ) : (
        <>
          {modeNote && <Notice icon={FlaskConical}>{modeNote}</Notice>}
          {!canManage && (
            <Notice tone="neutral" icon={Lock}>
              You can read these and download invoices. Only an owner can change them.
            </Notice>
          )}
          <Tabs
            label="Subscription settings"
            tabs={TABS}
            value={value}
            onChange={(tab) => changeSearch({ tab })}
            className="max-sm:**:[[role=tab]]:px-1.5"
          >
            <Panel {...data} />
          </Tabs>
        </>
      )}
    </div>
  );
}
