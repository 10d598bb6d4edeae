import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { OrderDetail } from './order-detail.tsx';
import { OrderList } from './order-list.tsx';

export function OrdersPage(): ReactElement {
  const { id } = useParams();
  return id === undefined ? <OrderList /> : <OrderDetail key={id} id={id} />;
}
