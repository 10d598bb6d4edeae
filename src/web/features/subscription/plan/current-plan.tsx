import type { ReactElement } from 'react';
import { PLANS } from '../../../../domain/billing/plans.ts';
import { hasEnded } from '../../../../domain/billing/status.ts';
import type { SubscriptionView } from '../../../../protocol/routes/subscriptions.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Meter } from '../../../ui/charts/meter.tsx';
import { counted } from '../../../ui/report/words.ts';
import { moneyText, PERIODS, STATUSES, useDayText } from '../wording.ts';
import { PlanActions } from './plan-actions.tsx';
import { PlanNotices } from './plan-notices.tsx';

function includedText({ planId, quantity, addOns, cycle }: SubscriptionView): string {
  const { priceUnit } = PLANS[planId];
  const extras = addOns.map(({ name, quantity: count }) => (count > 1 ? `${name} × ${count}` : name));
  return [`Billed ${cycle}`, ...(priceUnit ? [counted(quantity, priceUnit)] : []), ...extras].join(' · ');
}

function Period({ subscription }: { subscription: SubscriptionView }): ReactElement {
  const { status, daysLeft, periodDays, cancelAtPeriodEnd, currentPeriodStart, currentPeriodEnd } = subscription;
  const dayText = useDayText();
  if (hasEnded(status)) return <p className="font-medium">Ended on {dayText(currentPeriodEnd)}</p>;
  return (
    <div className="grid gap-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <p className="font-medium">
          {cancelAtPeriodEnd ? 'Access ends' : 'Renews'} in {counted(daysLeft, 'day')}
        </p>
        <p className="text-sm text-muted">
          {dayText(currentPeriodStart)} to {dayText(currentPeriodEnd)}
        </p>
      </div>
      <div
        role="progressbar"
        aria-label="Days left in this period"
        aria-valuemin={0}
        aria-valuemax={periodDays}
        aria-valuenow={daysLeft}
        aria-valuetext={`${daysLeft} of ${counted(periodDays, 'day')}`}
      >
        <Meter part={daysLeft} whole={periodDays} />
      </div>
    </div>
  );
}

export function CurrentPlan({ subscription }: { subscription: SubscriptionView }): ReactElement {
  const { planName, status, cancelAtPeriodEnd, price, currency, cycle } = subscription;
  const { label, tone } = STATUSES[status];
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-2">
            <p className="font-display text-2xl font-bold">{planName}</p>
            <Badge tone={tone}>{label}</Badge>
            {cancelAtPeriodEnd && !hasEnded(status) && <Badge tone="warn">Cancelling</Badge>}
          </div>
          <p className="text-muted">{includedText(subscription)}</p>
        </div>
        <p className="text-muted">
          <span className="font-display text-2xl font-bold text-ink">{moneyText(price, currency)}</span>/
          {PERIODS[cycle]}
        </p>
      </div>
      <Period subscription={subscription} />
      <PlanNotices subscription={subscription} />
      <PlanActions subscription={subscription} />
    </div>
  );
}
