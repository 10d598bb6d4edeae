import { CalendarPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { isBilled } from '../../../domain/billing/status.ts';
import { getRestaurantSubscription } from '../../../protocol/routes/operator-billing.ts';
import type { SubscriptionView } from '../../../protocol/routes/subscriptions.ts';
import { useData } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { ExtendTrialDialog } from './extend-trial-dialog.tsx';
import { TwoLines } from './paged-table.tsx';
import { Standing } from './standing.tsx';

function Terms({ subscription }: { subscription: SubscriptionView }): ReactElement {
  const { planName, quantity, cycle, currency, addOns, promo, credit, unpaid, scheduledChange } = subscription;
  const times = (count: number): string => (count > 1 ? ` × ${count}` : '');
  return (
    <DescriptionList>
      <DescriptionRow label="Standing">
        <Standing {...subscription} />
      </DescriptionRow>
      <DescriptionRow label="Plan">{planName + times(quantity)}</DescriptionRow>
      {addOns.length > 0 && (
        <DescriptionRow label="Add-ons">
          {addOns.map((one) => one.name + times(one.quantity)).join(', ')}
        </DescriptionRow>
      )}
      <DescriptionRow label="Price">
        <Amount major={subscription.price} currency={currency} /> {cycle}
      </DescriptionRow>
      <DescriptionRow label={subscription.status === 'trialing' ? 'Trial ends' : 'End of period'}>
        <LocalTime instant={subscription.currentPeriodEnd} />
      </DescriptionRow>
      {scheduledChange && <DescriptionRow label="Then moves to">{scheduledChange.planName}</DescriptionRow>}
      {promo && <DescriptionRow label="Promo code">{`${promo.code}: ${promo.description}`}</DescriptionRow>}
      {credit > 0 && (
        <DescriptionRow label="Credit">
          <Amount major={credit} currency={currency} />
        </DescriptionRow>
      )}
      {unpaid && (
        <DescriptionRow label="Unpaid">
          <TwoLines under={unpaid.failure}>
            <Amount major={unpaid.amount} currency={unpaid.currency} />
          </TwoLines>
        </DescriptionRow>
      )}
      <DescriptionRow label="Payment method">{subscription.hasPaymentMethod ? 'On file' : 'None'}</DescriptionRow>
    </DescriptionList>
  );
}

export function SubscriptionCard({ restaurantId }: { restaurantId: string }): ReactElement {
  const query = useData(getRestaurantSubscription, { params: { id: restaurantId } });
  const [isExtending, setExtending] = useState(false);
  const status = query.data?.status;
  const title = status === 'trialing' ? 'Extend trial' : 'Give a new trial';
  return (
    <Card
      title="Subscription"
      actions={
        query.data !== undefined &&
        !(status && isBilled(status)) && (
          <Button size="sm" icon={CalendarPlus} onClick={() => setExtending(true)}>
            {title}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(subscription) =>
          subscription ? <Terms subscription={subscription} /> : <p className="text-muted">It has no subscription.</p>
        }
      </Loaded>
      {isExtending && (
        <ExtendTrialDialog title={title} restaurantId={restaurantId} onClose={() => setExtending(false)} />
      )}
    </Card>
  );
}
