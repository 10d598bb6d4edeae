import type { ReactElement } from 'react';
import type { SubscriptionView } from '../../../../protocol/routes/subscriptions.ts';
import { Badge } from '../../../ui/badge.tsx';
import { DescriptionList, DescriptionRow } from '../../../ui/description-list.tsx';
import { ChargeLines } from '../charge-lines.tsx';
import { moneyText, STATUSES, useDayText } from '../wording.ts';

export function BillingSummary({ subscription }: { subscription: SubscriptionView | null }): ReactElement {
  const dayText = useDayText();
  const next = subscription?.nextInvoice;
  const status = subscription && STATUSES[subscription.status];
  return (
    <div className="grid grid-cols-1 gap-4">
      <DescriptionList className="gap-2.5! **:[dt]:shrink-0">
        <DescriptionRow label="Current Plan">{subscription?.planName ?? 'None'}</DescriptionRow>
        <DescriptionRow label="Next Billing Date">{next ? dayText(next.date) : 'N/A'}</DescriptionRow>
        <DescriptionRow label="Status">
          {status ? <Badge tone={status.tone}>{status.label}</Badge> : 'N/A'}
        </DescriptionRow>
        <DescriptionRow label="Subscription ID">
          <span className="text-xs select-all">{subscription?.id ?? 'N/A'}</span>
        </DescriptionRow>
        {subscription && subscription.credit > 0 && (
          <DescriptionRow label="Credit">{moneyText(subscription.credit, subscription.currency)}</DescriptionRow>
        )}
      </DescriptionList>
      {next && (
        <div className="rounded-control bg-sunken p-4">
          <ChargeLines lines={next.lines} currency={next.currency} totalLabel="Next invoice" total={next.amount} />
        </div>
      )}
    </div>
  );
}
