import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { getSales } from '../../../protocol/routes/reports.ts';
import { useCan } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { hasActivity } from '../../ui/report/figures.ts';
import type { Dashboard } from './dashboard.ts';
import { FirstSteps } from './first-steps.tsx';

/** A restaurant that is back from a holiday is not a new one. */
export function NoSales({ dashboard }: { dashboard: Dashboard }): ReactElement {
  const allTime = useData(getSales);
  const canSetUp = useCan('settings.manage');
  return (
    <Loaded query={allTime}>
      {(sales) =>
        canSetUp && sales.orders === 0 && sales.other_currencies.length === 0 ? (
          <FirstSteps hasTables={dashboard.tables.total > 0} />
        ) : (
          <Card>
            <EmptyState
              icon={ChartColumn}
              title={`No sales in the last ${dashboard.by_day.length} days`}
              description={
                hasActivity(sales)
                  ? 'Choose a longer period, or look further back in Reports.'
                  : 'Charts appear here as soon as a bill is settled.'
              }
            />
          </Card>
        )
      }
    </Loaded>
  );
}
