import { type ReactElement, useState } from 'react';
import { type BillingCurrency, type Cycle, DEFAULT_PLAN_ID, PLANS } from '../../../../domain/billing/plans.ts';
import { hasEnded } from '../../../../domain/billing/status.ts';
import type { PlanView, SubscriptionView } from '../../../../protocol/routes/subscriptions.ts';
import { useCan } from '../../../platform/office.ts';
import { Card } from '../../../ui/card.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { LoadedPart } from '../loaded-part.tsx';
import type { Part } from '../use-screen-data.ts';
import { PlanTile } from './plan-tile.tsx';
import { SwitchDialog } from './switch-dialog.tsx';

const PRICE_LISTS = [
  { value: 'INR', label: '₹ Rupees' },
  { value: 'USD', label: '$ Dollars' },
] as const;

const CYCLE_OPTIONS = [
  { value: 'monthly', label: 'Monthly' },
  { value: 'yearly', label: 'Yearly' },
] as const;

interface ChangePlanCardProps {
  /** Null when there is none, and undefined when it did not load. */
  subscription: SubscriptionView | null | undefined;
  plans: Part<PlanView[]>;
}

export function ChangePlanCard({ subscription, plans }: ChangePlanCardProps): ReactElement {
  const canChoose = useCan('billing.manage') && subscription !== undefined;
  // Each follows the subscription until it is picked.
  const [currency = (subscription ?? PLANS[DEFAULT_PLAN_ID]).currency, setCurrency] = useState<BillingCurrency>();
  const [cycle = subscription?.cycle ?? 'monthly', setCycle] = useState<Cycle>();
  const [chosen, setChosen] = useState<PlanView | null>(null);
  const currentId = subscription?.cycle === cycle && !hasEnded(subscription.status) ? subscription.planId : null;
  const actions = (
    <>
      <Segmented label="Price list" options={PRICE_LISTS} value={currency} onChange={setCurrency} />
      <Segmented label="Billing cycle" options={CYCLE_OPTIONS} value={cycle} onChange={setCycle} />
    </>
  );
  return (
    <Card title="Change Plan" description="Prices include tax. You see the cost before you confirm." actions={actions}>
      <LoadedPart part={plans} missing="No plans available">
        {(all) => (
          <ul aria-label="Plans" className="grid grid-cols-1 gap-4 md:auto-cols-fr md:grid-flow-col">
            {all
              .filter((plan) => plan.currency === currency)
              .map((plan) => (
                <PlanTile
                  key={plan.id}
                  plan={plan}
                  cycle={cycle}
                  isCurrent={plan.id === currentId}
                  onChoose={canChoose ? () => setChosen(plan) : null}
                />
              ))}
          </ul>
        )}
      </LoadedPart>
      {chosen && (
        <SwitchDialog subscription={subscription ?? null} plan={chosen} cycle={cycle} onClose={() => setChosen(null)} />
      )}
    </Card>
  );
}
