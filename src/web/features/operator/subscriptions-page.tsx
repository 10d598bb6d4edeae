import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { PLAN_IDS, PLANS } from '../../../domain/billing/plans.ts';
import { SUBSCRIPTION_STATUSES } from '../../../domain/billing/status.ts';
import { listSubscriptions, type SubscriptionSummary } from '../../../protocol/routes/operator-billing.ts';
import { usePages } from '../../platform/pages.ts';
import { useSearch } from '../../platform/search.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { type Column, PagedTable, TwoLines } from './paged-table.tsx';
import { STANDINGS, Standing } from './standing.tsx';

const STATUS_OPTIONS = SUBSCRIPTION_STATUSES.map((value) => ({ value, label: STANDINGS[value].label }));
const PLAN_OPTIONS = PLAN_IDS.map((value) => ({ value, label: PLANS[value].name }));

const COLUMNS: Column<SubscriptionSummary>[] = [
  {
    heading: 'Restaurant',
    cell: ({ restaurantId, restaurantName, planName, cycle }) => (
      <TwoLines under={`${planName}, ${cycle}`}>
        <Link to={`/restaurants/${restaurantId}`} className="link">
          {restaurantName}
        </Link>
      </TwoLines>
    ),
  },
  { heading: 'Standing', cell: (subscription) => <Standing {...subscription} /> },
  { heading: 'End of period', from: 'md', cell: ({ currentPeriodEnd }) => <LocalTime instant={currentPeriodEnd} /> },
  {
    heading: 'Price a period',
    from: 'sm',
    numeric: true,
    cell: ({ price, currency }) => <Amount major={price} currency={currency} />,
  },
];

export function SubscriptionsPage(): ReactElement {
  const [search, change] = useSearch();
  const status = SUBSCRIPTION_STATUSES.find((one) => one === search.get('status'));
  const planId = PLAN_IDS.find((one) => one === search.get('plan'));
  return (
    <div className="grid gap-4">
      <PageHeader title="Subscriptions" description="Open a restaurant to see its invoices or extend its trial." />
      <div className="grid grid-cols-2 gap-3 sm:max-w-md">
        <SelectField
          label="Standing"
          value={status ?? ''}
          options={[{ value: '', label: 'Any' }, ...STATUS_OPTIONS]}
          onChange={({ target }) => change({ status: target.value })}
        />
        <SelectField
          label="Plan"
          value={planId ?? ''}
          options={[{ value: '', label: 'Any' }, ...PLAN_OPTIONS]}
          onChange={({ target }) => change({ plan: target.value })}
        />
      </div>
      <PagedTable
        label="Subscriptions"
        pages={usePages(listSubscriptions, { status, planId })}
        columns={COLUMNS}
        empty={
          <EmptyState
            icon={CreditCard}
            title={status || planId ? 'No subscriptions match that' : 'No subscriptions yet'}
          />
        }
      />
    </div>
  );
}
