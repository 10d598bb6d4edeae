import type { ReactElement } from 'react';
import type { BillingCurrency } from '../../../domain/billing/plans.ts';
import type { BillingLineView } from '../../../protocol/routes/subscriptions.ts';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Amount } from '../../ui/report/amount.tsx';

interface ChargeLinesProps {
  lines: readonly BillingLineView[];
  currency: BillingCurrency;
  totalLabel: string;
  total: number;
}

/** An invoice that has yet to be issued. */
export function ChargeLines({ lines, currency, totalLabel, total }: ChargeLinesProps): ReactElement {
  const rows = lines.map((line, place) => ({ ...line, place }));
  return (
    <DescriptionList>
      {rows.map(({ place, description, quantity, amount }) => (
        <DescriptionRow key={place} label={quantity > 1 ? `${description} ×\u00a0${quantity}` : description}>
          <Amount major={amount} currency={currency} className="whitespace-nowrap" />
        </DescriptionRow>
      ))}
      <DescriptionRow total label={totalLabel}>
        <Amount major={total} currency={currency} className="whitespace-nowrap" />
      </DescriptionRow>
    </DescriptionList>
  );
}
