import type { ReactElement } from 'react';
import { hasEnded } from '../../../domain/billing/status.ts';
import { Card } from '../../ui/card.tsx';
import { HistoryCard } from './invoices/history-card.tsx';
import { LoadedPart } from './loaded-part.tsx';
import { PaymentMethodsCard } from './payment-methods/payment-methods-card.tsx';
import { AddOnsCard } from './plan/add-ons-card.tsx';
import { ChangePlanCard } from './plan/change-plan-card.tsx';
import { CurrentPlan } from './plan/current-plan.tsx';
import { FALLBACK_PLANS } from './plan/offered-plans.ts';
import { PromoCard } from './plan/promo-card.tsx';
import type { ScreenData } from './use-screen-data.ts';

export function SubscriptionTab({ subscription, plans, history }: ScreenData): ReactElement {
  const current = subscription.data;
  const running = current && !hasEnded(current.status) ? current : null;
  const addOns = plans.data?.find(({ id }) => id === running?.planId)?.addOns ?? [];
  return (
    <div className="grid grid-cols-1 gap-4">
      <Card title="Current Plan">
        <LoadedPart part={subscription} missing="No subscription data available">
          {(loaded) =>
            loaded ? (
              <CurrentPlan subscription={loaded} />
            ) : (
              <p className="text-muted">This restaurant has no subscription. Choose a plan to start a free trial.</p>
            )
          }
        </LoadedPart>
      </Card>
      <ChangePlanCard subscription={current} plans={plans.data ?? FALLBACK_PLANS} />
      {running && addOns.length > 0 && <AddOnsCard subscription={running} addOns={addOns} />}
      <PaymentMethodsCard />
      {current && <PromoCard subscription={current} />}
      <HistoryCard history={history} />
    </div>
  );
}
