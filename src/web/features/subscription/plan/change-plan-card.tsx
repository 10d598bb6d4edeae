import { type ReactElement, useState } from 'react';
import {
  type BillingCurrency,
  type Cycle,
  DEFAULT_PLAN_ID,
  PLANS,
  type PlanId,
} from '../../../../domain/billing/plans.ts';
import { hasEnded } from '../../../../domain/billing/status.ts';
import type { SubscriptionView } from '../../../../protocol/routes/subscriptions.ts';
import { useCan } from '../../../platform/office.ts';
import { planChoiceIn } from '../../../platform/plan-choice.ts';
import { useSearch } from '../../../platform/search.ts';
import { Card } from '../../../ui/card.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import type { OfferedPlan } from './offered-plans.ts';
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
  plans: readonly OfferedPlan[];
}

export function ChangePlanCard({ subscription, plans }: ChangePlanCardProps): ReactElement {
  const canChoose = useCan('billing.manage') && subscription !== undefined;
  const [search, changeSearch] = useSearch();
  const asked = planChoiceIn(search);
  // Each follows the subscription until it is picked, here or on the pricing page.
  const [currency = (subscription ?? PLANS[DEFAULT_PLAN_ID]).currency, setCurrency] = useState<
    BillingCurrency | undefined
  >(asked && PLANS[asked.planId].currency);
  const [cycle = subscription?.cycle ?? 'monthly', setCycle] = useState<Cycle | undefined>(asked?.cycle);
  const currentId = subscription?.cycle === cycle && !hasEnded(subscription.status) ? subscription.planId : null;
  const [chosenId, choose] = useState<PlanId | undefined>(
    plans.find(({ id, payable }) => canChoose && payable && id === asked?.planId && id !== currentId)?.id,
  );
  const chosen = plans.find(({ id }) => id === chosenId);

  function close(): void {
    choose(undefined);
    if (asked) changeSearch({ plan: undefined, cycle: undefined });
  }

  const actions = (
    <>
      <Segmented label="Price list" options={PRICE_LISTS} value={currency} onChange={setCurrency} />
      <Segmented label="Billing cycle" options={CYCLE_OPTIONS} value={cycle} onChange={setCycle} />
    </>
  );
  return (
    <Card title="Change Plan" description="Prices include tax. You see the cost before you confirm." actions={actions}>
      <ul aria-label="Plans" className="grid grid-cols-1 gap-4 md:auto-cols-fr md:grid-flow-col">
        {plans
          .filter((plan) => plan.currency === currency)
          .map((plan) => (
            <PlanTile
              key={plan.id}
              plan={plan}
              cycle={cycle}
              isCurrent={plan.id === currentId}
              onChoose={canChoose ? () => choose(plan.id) : null}
            />
          ))}
      </ul>
      {chosen && <SwitchDialog subscription={subscription ?? null} plan={chosen} cycle={cycle} onClose={close} />}
    </Card>
  );
}
