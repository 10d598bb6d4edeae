import type { ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { OrderView } from '../../../protocol/routes/order-view.ts';
import { useSettings } from '../../platform/office.ts';
import { Amount } from '../../ui/report/amount.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { PaymentBadge, placeOf, StatusBadge } from './order-badges.tsx';

function OrderRow({ order }: { order: OrderView }): ReactElement {
  const navigate = useNavigate();
  // The filters travel along, so that the way back leads to the same list.
  const to = { pathname: `/orders/${order.id}`, search: useLocation().search };
  const opened = formatInstant(order.created_at, useSettings().time_zone);
  return (
    <Tr onClick={() => navigate(to)}>
      <Td>
        <Link to={to} onClick={(event) => event.stopPropagation()} className="link inline-block min-w-9">
          #{order.token}
        </Link>
        <span className="ml-2 font-medium wrap-anywhere">{placeOf(order)}</span>
        {order.customer_name && <span className="text-muted wrap-anywhere"> · {order.customer_name}</span>}
        <span className="block text-xs text-muted md:hidden">{opened}</span>
      </Td>
      <Td className="whitespace-nowrap text-muted max-md:hidden">{opened}</Td>
      <Td className="text-muted max-xl:hidden">{order.invoice_number}</Td>
      <Td className="max-sm:hidden">
        <StatusBadge order={order} />
      </Td>
      <Td className="max-sm:hidden">
        <PaymentBadge order={order} />
      </Td>
      <Td numeric>
        <Amount major={order.total} currency={order.currency} className="font-medium" />
        <span className="block sm:hidden">
          {order.status === 'cancelled' ? <StatusBadge order={order} /> : <PaymentBadge order={order} />}
        </span>
      </Td>
    </Tr>
  );
}

export function OrderTable({ orders }: { orders: readonly OrderView[] }): ReactElement {
  return (
    <Table label="Orders">
      <THead>
        <Tr>
          <Th>Order</Th>
          <Th className="max-md:hidden">Opened</Th>
          <Th className="max-xl:hidden">Invoice</Th>
          <Th className="max-sm:hidden">Status</Th>
          <Th className="max-sm:hidden">Payment</Th>
          <Th numeric>Total</Th>
        </Tr>
      </THead>
      <TBody>
        {orders.map((order) => (
          <OrderRow key={order.id} order={order} />
        ))}
      </TBody>
    </Table>
  );
}
