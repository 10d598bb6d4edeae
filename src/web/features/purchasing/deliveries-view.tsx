import { PackageOpen, ShoppingBasket } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { listPurchaseOrders, type PurchaseOrderView } from '../../../protocol/routes/purchase-orders.ts';
import { listSupplierDeliveries, type SupplierDeliveryView } from '../../../protocol/routes/supplier-deliveries.ts';
import { useCan } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { useList } from '../../platform/queries.ts';
import { useToday } from '../../platform/today.ts';
import { Badge } from '../../ui/badge.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { Go, Heading } from './heading.tsx';
import { dotted, Entry, namesOf, OrderBadge, Sum } from './parts.tsx';

export function DeliveryEntry({ delivery }: { delivery: SupplierDeliveryView }): ReactElement {
  const { id, number, supplier_name, date, lines, total, reversed, bill_id } = delivery;
  return (
    <Entry
      to={`deliveries/${id}`}
      title={supplier_name}
      badge={reversed ? <Badge>Reversed</Badge> : bill_id && <Badge tone="ok">Billed</Badge>}
      detail={dotted(number, formatDate(date), namesOf(lines))}
      figure={<Sum major={total} className={reversed ? 'text-muted line-through' : undefined} />}
    />
  );
}

function Expected({ orders }: { orders: readonly PurchaseOrderView[] }): ReactElement {
  const [canRecord, today] = [useCan('stock.record'), useToday()];
  if (orders.length === 0) return <p className="px-4 py-4 text-muted sm:px-5">No order is waiting to come.</p>;
  const soonest = orders.toSorted((one, other) =>
    (one.expected_on ?? one.date).localeCompare(other.expected_on ?? other.date),
  );
  return (
    <Entries label="Expected">
      {soonest.map(({ id, number, supplier_name, status, expected_on, lines }) => (
        <Entry
          key={id}
          to={`orders/${id}`}
          title={supplier_name}
          badge={
            status !== 'draft' && expected_on !== null && expected_on < today ? (
              <Badge tone="danger">Late</Badge>
            ) : (
              status !== 'sent' && <OrderBadge status={status} />
            )
          }
          detail={dotted(
            number,
            expected_on && (expected_on === today ? 'Today' : formatDate(expected_on)),
            namesOf(lines.filter(({ due }) => due > 0)),
          )}
          action={
            canRecord && (
              <Link
                to={`/purchasing/receive/${id}`}
                aria-label={`Receive ${number}`}
                className={buttonClass({ variant: status === 'draft' ? 'secondary' : 'primary' })}
              >
                Receive
              </Link>
            )
          }
        />
      ))}
    </Entries>
  );
}

export function DeliveriesView(): ReactElement {
  const open = useList(listPurchaseOrders, { query: { status: 'open' } }, { refetchInterval: 30_000 });
  const pages = usePages(listSupplierDeliveries);
  const canRecord = useCan('stock.record');
  const skeleton = <SkeletonRows rows={3} className="p-5" />;
  return (
    <>
      <Heading tab="deliveries">
        {canRecord && (
          <Go to="receive" icon={ShoppingBasket}>
            Receive without an order
          </Go>
        )}
      </Heading>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
        <Card flush title="Expected">
          <Loaded query={open} skeleton={skeleton}>
            {(orders) => <Expected orders={orders} />}
          </Loaded>
        </Card>
        <Card flush title="Received">
          <Loaded query={pages} skeleton={skeleton}>
            {(deliveries) =>
              deliveries.length === 0 ? (
                <EmptyState
                  icon={PackageOpen}
                  title="Nothing received yet"
                  description="What you receive goes into stock at its price, and onto the supplier’s account."
                />
              ) : (
                <Entries label="Received">
                  {deliveries.map((delivery) => (
                    <DeliveryEntry key={delivery.id} delivery={delivery} />
                  ))}
                </Entries>
              )
            }
          </Loaded>
          <ShowMore pages={pages}>Show earlier deliveries</ShowMore>
        </Card>
      </div>
    </>
  );
}
