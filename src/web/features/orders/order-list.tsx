import { ReceiptText, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { listOrders } from '../../../protocol/routes/orders.ts';
import { usePages } from '../../platform/pages.ts';
import { useSearch } from '../../platform/search.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { isBackwards } from '../../ui/report/date-range-fields.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { useSettledValue } from '../../ui/use-settled-value.ts';
import { type Filters, isFiltered, readFilters } from './filters.ts';
import { OrderFilters } from './order-filters.tsx';
import { OrderTable } from './order-table.tsx';

function NoOrders({ filters }: { filters: Filters }): ReactElement {
  return isFiltered(filters) ? (
    <EmptyState icon={SearchX} title="No orders match" description="Try other words or dates, or clear the filters." />
  ) : (
    <EmptyState
      icon={ReceiptText}
      title="No orders yet"
      description="Ring one up on the till and it appears here, with its bill and payments."
    />
  );
}

function Results({ filters }: { filters: Filters }): ReactElement {
  const pages = usePages(listOrders, { ...filters, search: useSettledValue(filters.search) });
  return (
    <Loaded query={pages} skeleton={<SkeletonRows rows={8} className="p-5" />}>
      {(orders) => (
        <div aria-busy={pages.isPlaceholderData}>
          {orders.length === 0 ? <NoOrders filters={filters} /> : <OrderTable orders={orders} />}
          <ShowMore pages={pages}>Show older orders</ShowMore>
        </div>
      )}
    </Loaded>
  );
}

export function OrderList(): ReactElement {
  const [search, changeSearch] = useSearch();
  const filters = readFilters(search);
  return (
    <div className="grid gap-4">
      <PageHeader
        title="Orders"
        description="Newest first. Open one to reprint, refund or cancel it."
        actions={
          isFiltered(filters) && (
            <Link to="/orders" replace className={buttonClass({ size: 'sm' })}>
              Clear filters
            </Link>
          )
        }
      />
      <OrderFilters filters={filters} onChange={changeSearch} />
      <Card flush>{isBackwards(filters) ? <NoOrders filters={filters} /> : <Results filters={filters} />}</Card>
    </div>
  );
}
