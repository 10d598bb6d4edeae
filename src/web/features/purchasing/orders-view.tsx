import { ClipboardList, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { listPurchaseOrders } from '../../../protocol/routes/purchase-orders.ts';
import { useCan } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { Go, Heading } from './heading.tsx';
import { dotted, Entry, namesOf, OrderBadge, Sum } from './parts.tsx';

const FILTERS = [
  { value: 'all', label: 'All' },
  { value: 'draft', label: 'Drafts' },
  { value: 'open', label: 'Open' },
] as const;

export function OrdersView(): ReactElement {
  const [filter, setFilter] = useState<(typeof FILTERS)[number]['value']>('all');
  const pages = usePages(listPurchaseOrders, filter === 'all' ? {} : { status: filter });
  const canManage = useCan('purchasing.manage');
  return (
    <>
      <Heading tab="orders">
        {canManage && (
          <Go primary to="draft" icon={Plus}>
            New order
          </Go>
        )}
      </Heading>
      <Segmented label="Show" value={filter} onChange={setFilter} options={FILTERS} className="justify-self-start" />
      <Card flush>
        <Loaded query={pages} skeleton={<SkeletonRows className="p-5" />}>
          {(orders) =>
            orders.length === 0 ? (
              <EmptyState
                icon={ClipboardList}
                title={filter === 'all' ? 'No orders yet' : 'No such orders'}
                description="To buy works out what to order from your par levels."
              />
            ) : (
              <Entries label="Orders">
                {orders.map(({ id, number, supplier_name, status, date, lines, total }) => (
                  <Entry
                    key={id}
                    to={`orders/${id}`}
                    title={supplier_name}
                    badge={<OrderBadge status={status} />}
                    detail={dotted(number, formatDate(date), namesOf(lines))}
                    figure={<Sum major={total} />}
                  />
                ))}
              </Entries>
            )
          }
        </Loaded>
        <ShowMore pages={pages}>Show earlier orders</ShowMore>
      </Card>
    </>
  );
}
