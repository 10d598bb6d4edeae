import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Currency } from '../../../domain/money/currency.ts';
import { getSales } from '../../../protocol/routes/reports.ts';
import { useData } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { CurrencySwitch } from '../../ui/report/currency-switch.tsx';
import { hasActivity } from '../../ui/report/figures.ts';
import type { Range } from '../../ui/report/presets.ts';
import { ReportSkeleton } from '../../ui/report/report-skeleton.tsx';
import { SummaryStats } from '../../ui/report/summary-cards.tsx';
import { ImportedNotice } from './imported-notice.tsx';
import { Overview } from './overview.tsx';

export function NoSales({
  title = 'No sales on these dates',
  why = 'A bill counts here once it is settled.',
}: {
  title?: string;
  why?: string;
}): ReactElement {
  return (
    <Card>
      <EmptyState icon={ChartColumn} title={title} description={`Choose other dates. ${why}`} />
    </Card>
  );
}

export function SalesReport({ query }: { query: Range & { currency: Currency | undefined } }): ReactElement {
  const [, changeSearch] = useSearch();
  return (
    <Loaded query={useData(getSales, { query })} skeleton={<ReportSkeleton />}>
      {(sales) => (
        <>
          <CurrencySwitch summary={sales} onChange={(currency) => changeSearch({ currency })} />
          <ImportedNotice imported={sales.imported} currency={sales.currency} />
          {hasActivity(sales) ? (
            <>
              <SummaryStats summary={sales} />
              <Overview sales={sales} range={query} />
            </>
          ) : (
            <NoSales />
          )}
        </>
      )}
    </Loaded>
  );
}
