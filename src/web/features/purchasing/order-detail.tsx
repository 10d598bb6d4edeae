import type { ReactElement } from 'react';
import type { DataOf } from '../../../protocol/endpoint.ts';
import { getPurchaseOrder } from '../../../protocol/routes/purchase-orders.ts';
import { listSupplierDeliveries } from '../../../protocol/routes/supplier-deliveries.ts';
import { useData, useList } from '../../platform/queries.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { amountOf } from '../../ui/stock/amount-of.ts';
import { DeliveryEntry } from './deliveries-view.tsx';
import { OrderActions } from './order-actions.tsx';
import { dotted, Entry, OrderBadge, Sum } from './parts.tsx';

const MAIL_WORDS = { waiting: 'Email waiting to go to', sent: 'Emailed to', failed: 'Could not be emailed to' };

function Order({ order }: { order: DataOf<typeof getPurchaseOrder> }): ReactElement {
  const { id, number, status, expected_on, mailed_to, note, lines } = order;
  const deliveries = useList(listSupplierDeliveries, { query: { order_id: id } });
  const hasBegun = lines.some(({ received }) => received > 0);
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        eyebrow={<BackLink to="/purchasing/orders">Orders</BackLink>}
        title={`${number} to ${order.supplier_name}`}
        description={
          <span className="wrap-anywhere">
            <OrderBadge status={status} />{' '}
            {dotted(
              formatDate(order.date),
              expected_on && `Wanted on ${formatDate(expected_on)}`,
              mailed_to && `${MAIL_WORDS[order.mail_status ?? 'sent']} ${mailed_to}`,
            )}
          </span>
        }
      />
      {order.mail_status === 'failed' && status === 'sent' && (
        <Notice tone="danger">
          The supplier has not had this order. Check their email address, and send it again.
        </Notice>
      )}
      <OrderActions order={order} />
      <Card flush>
        <Entries label="Ordered">
          {lines.map(({ item_id, name, quantity, unit, price, amount, received }) => (
            <Entry
              key={item_id}
              title={name}
              badge={
                hasBegun && <Badge tone={received === quantity ? 'ok' : 'warn'}>{amountOf(received, unit)} came</Badge>
              }
              detail={
                <>
                  {amountOf(quantity, unit)}
                  {price > 0 && (
                    <>
                      {' '}
                      at <Sum major={price} />
                    </>
                  )}
                </>
              }
              figure={price > 0 && <Sum major={amount} />}
            />
          ))}
        </Entries>
        <DescriptionList className="border-t px-4 py-3 sm:px-5">
          <DescriptionRow label="Total before tax">
            <Sum major={order.total} />
          </DescriptionRow>
          {note && <DescriptionRow label="Note">{note}</DescriptionRow>}
        </DescriptionList>
      </Card>
      <Loaded query={deliveries} skeleton={null}>
        {(came) =>
          came.length > 0 && (
            <Card flush title="Deliveries">
              <Entries label="Deliveries">
                {came.map((delivery) => (
                  <DeliveryEntry key={delivery.id} delivery={delivery} />
                ))}
              </Entries>
            </Card>
          )
        }
      </Loaded>
    </div>
  );
}

export function OrderDetail({ id }: { id: string }): ReactElement {
  return (
    <Loaded query={useData(getPurchaseOrder, { params: { id } }, { refetchInterval: 10_000 })}>
      {(order) => <Order order={order} />}
    </Loaded>
  );
}
