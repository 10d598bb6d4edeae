import type { ReactElement } from 'react';
import type { OrderView } from '../../../protocol/routes/order-view.ts';
import { Card } from '../../ui/card.tsx';

export function CustomerCard({ order }: { order: OrderView }): ReactElement | null {
  const { customer_name: name, customer_phone: phone, delivery_address: address } = order;
  if (!name && !phone && !address) return null;
  return (
    <Card title="Customer" className="wrap-anywhere">
      <p className="font-medium">{name}</p>
      <p>{phone}</p>
      <p className="whitespace-pre-line text-muted">{address}</p>
    </Card>
  );
}
