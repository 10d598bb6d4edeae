import type { ReactElement } from 'react';
import { Card } from '../../ui/card.tsx';
import { ShareChart } from '../../ui/charts/share-chart.tsx';
import { methodShares, orderTypeShares } from '../../ui/report/shares.ts';
import { BestSellers } from './best-sellers.tsx';
import type { Dashboard } from './dashboard.ts';
import { SalesByDay } from './sales-by-day.tsx';
import { SalesByHour } from './sales-by-hour.tsx';

export function PeriodCharts({ dashboard }: { dashboard: Dashboard }): ReactElement {
  const { currency } = dashboard;
  return (
    <div className="grid gap-4 md:grid-cols-2 xl:grid-cols-3">
      <SalesByDay dashboard={dashboard} className="md:col-span-2" />
      <BestSellers dashboard={dashboard} />
      <SalesByHour dashboard={dashboard} />
      <Card title="By payment method">
        <ShareChart label="By payment method" shares={methodShares(dashboard)} currency={currency} />
      </Card>
      <Card title="By order type">
        <ShareChart label="By order type" shares={orderTypeShares(dashboard)} currency={currency} />
      </Card>
    </div>
  );
}
