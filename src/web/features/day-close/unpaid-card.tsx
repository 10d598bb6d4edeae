import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { tableText } from '../../../domain/printing/wording.ts';
import type { Day } from '../../../protocol/routes/reports.ts';
import { Card } from '../../ui/card.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { counted } from '../../ui/report/words.ts';

export function UnpaidCard({ orders, isClosed }: { orders: Day['open_orders']; isClosed: boolean }): ReactElement {
  return (
    <Card
      title={counted(orders.length, 'unpaid order')}
      description={
        isClosed
          ? 'A sale counts on the day that it is settled.'
          : 'Settle them at the till, cancel them, or carry them over when you close.'
      }
    >
      <ul aria-label="Unpaid orders" className="grid grid-cols-[repeat(auto-fill,minmax(14rem,1fr))] gap-2">
        {orders.map(({ id, token, table_name: table, balance, currency }) => (
          <li key={id}>
            <Link
              to={`/orders/${id}`}
              className="flex min-h-control items-center gap-2 rounded-control bg-warn-soft px-3 text-on-warn-soft hover:underline"
            >
              <span className="font-semibold">#{token}</span>
              <span className="min-w-0 grow truncate">{table !== null && tableText(table)}</span>
              <Amount major={balance} currency={currency} className="font-semibold" />
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
