import type { ReactElement } from 'react';
import { Card } from '../../../ui/card.tsx';
import { LoadedPart } from '../loaded-part.tsx';
import type { ScreenData } from '../use-screen-data.ts';
import { BillingSummary } from './billing-summary.tsx';
import { TaxCard } from './tax-card.tsx';
import { UsageFigures } from './usage-figures.tsx';

export function BillingTab({ subscription, usage }: ScreenData): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      <Card title="Billing Summary">
        <LoadedPart part={subscription} missing="No subscription data available">
          {(loaded) => <BillingSummary subscription={loaded} />}
        </LoadedPart>
      </Card>
      <Card title="Usage Statistics">
        <LoadedPart part={usage} missing="No usage data available">
          {(loaded) => <UsageFigures usage={loaded} />}
        </LoadedPart>
      </Card>
      <TaxCard className="col-span-full" />
    </div>
  );
}
