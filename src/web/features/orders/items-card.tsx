import type { ReactElement } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { withPortion } from '../../../domain/order/tickets.ts';
import type { OrderView } from '../../../protocol/routes/order-view.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { Money } from '../../ui/money.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';

function ItemRow({ item, currency }: { item: OrderView['items'][number]; currency: Currency }): ReactElement {
  return (
    <Tr>
      <Td className="wrap-anywhere">
        <span className="mr-2 font-medium">{withPortion(item.name, item.portion)}</span>
        {item.complimentary && <Badge tone="brand">Complimentary</Badge>}
        <div className="text-xs text-muted">
          <p>{item.options.map((option) => option.name).join(', ')}</p>
          <p className="whitespace-pre-line italic">{item.note}</p>
          {item.discount > 0 && !item.complimentary && (
            <p>
              <Amount major={item.discount} currency={currency} /> off
            </p>
          )}
        </div>
      </Td>
      <Td numeric>{item.quantity}</Td>
      <Td numeric className="text-muted max-sm:hidden">
        <Amount major={item.unit_price} currency={currency} />
      </Td>
      <Td numeric>
        <Money minor={minorOf(item.unit_price) * item.quantity} currency={currency} />
      </Td>
    </Tr>
  );
}

export function ItemsCard({ order }: { order: OrderView }): ReactElement {
  const items = order.items.filter((item) => item.quantity > 0);
  return (
    <Card title="Items" flush>
      {items.length === 0 ? (
        <p className="p-5 text-muted">Nothing is on this order.</p>
      ) : (
        <Table label="Items">
          <THead>
            <Tr>
              <Th className="w-full">Item</Th>
              <Th numeric>Qty</Th>
              <Th numeric className="max-sm:hidden">
                Price
              </Th>
              <Th numeric>Amount</Th>
            </Tr>
          </THead>
          <TBody>
            {items.map((item) => (
              <ItemRow key={item.id} item={item} currency={order.currency} />
            ))}
          </TBody>
        </Table>
      )}
    </Card>
  );
}
