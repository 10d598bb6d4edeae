import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { SALES_CHANNEL_LABELS } from '../../../domain/books/channels.ts';
import type { SalesDimension } from '../../../domain/insight/dimensions.ts';
import { type BillBehind, listBillsBehind } from '../../../protocol/routes/insight.ts';
import { useCan, useUser } from '../../platform/office.ts';
import { chosenOutletId, pathAt } from '../../platform/outlet.ts';
import { usePages } from '../../platform/pages.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Drawer } from '../../ui/drawer.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatDate, formatRange } from '../../ui/report/dates.ts';
import { formatCount } from '../../ui/report/words.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import type { Filters } from './filters.ts';

const KIND_NAMES = { sale: 'Bill', refund: 'Credit note', payment: 'Payment' };

function OrderLink({ bill, name }: { bill: BillBehind; name: string }): ReactElement {
  const path = `/orders/${bill.order_id}`;
  const shared = { className: buttonClass({ size: 'sm' }), 'aria-label': `Open ${name}`, children: 'Open' };
  if (bill.outlet_id === chosenOutletId(useUser())) return <Link to={path} {...shared} />;
  return <a href={pathAt(bill.outlet_id, path)} {...shared} />;
}

function Bill({ bill }: { bill: BillBehind }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { part, currency, lines } = bill;
  const mayOpen = useCan('orders.read') && bill.order_id !== null;
  const name = `${bill.import_id ? 'Order' : KIND_NAMES[bill.kind]} ${bill.number ?? ''}`.trim();
  const about = [
    `${formatDate(bill.business_date)} ${bill.time ?? ''}`.trim(),
    bill.channel !== 'staff' && SALES_CHANNEL_LABELS[bill.channel],
    bill.table && `Table ${bill.table}`,
    bill.waiter,
  ];
  return (
    <li className="py-2.5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <div className="min-w-0 grow basis-full sm:basis-40 wrap-anywhere">
          <p className="font-medium">
            {name} {bill.import_id && <Badge>Imported</Badge>}
          </p>
          <p className="text-xs text-muted">{about.filter(Boolean).join(' · ')}</p>
        </div>
        <p className="font-medium max-sm:grow sm:text-right">
          <Amount major={part.net} currency={currency} />
          {bill.kind === 'sale' && part.total !== bill.total && (
            <span className="block text-xs font-normal text-muted">
              of <Amount major={bill.total} currency={currency} />
            </span>
          )}
        </p>
        {lines.length > 0 && (
          <Button
            size="sm"
            variant="ghost"
            aria-expanded={isOpen}
            aria-label={`Lines of ${name}`}
            onClick={() => setOpen(!isOpen)}
          >
            Lines
          </Button>
        )}
        {mayOpen && <OrderLink bill={bill} name={name} />}
      </div>
      {isOpen && (
        <ul aria-label={`Lines of ${name}`} className="mt-2 grid gap-1 rounded-control bg-sunken px-3 py-2 text-sm">
          {[...lines.entries()].map(([place, line]) => (
            <li key={place} className="flex justify-between gap-3">
              <span className="wrap-anywhere">
                {formatCount(line.quantity)} × {[line.name, line.portion].filter(Boolean).join(', ')}
              </span>
              <Amount major={line.total} currency={currency} />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

interface BillsDrawerProps {
  title: string;
  query: Filters & { by: SalesDimension; key: string | undefined };
  onClose: () => void;
}

export function BillsDrawer({ title, query, onClose }: BillsDrawerProps): ReactElement {
  const pages = usePages(listBillsBehind, query, { refreshMs: 0 });
  const isOneDate = query.by === 'day' && query.key !== undefined;
  const description = `${isOneDate ? '' : `${formatRange(query.from, query.to)}. `}The latest first, with what each adds.`;
  return (
    <Drawer size="lg" title={title} description={description} onClose={onClose}>
      <Loaded query={pages}>
        {(bills) =>
          bills.length === 0 ? (
            <EmptyState title="No bills" description="Nothing was settled or refunded for this." />
          ) : (
            <>
              <ul aria-label="Bills" className="divide-y">
                {bills.map((bill) => (
                  <Bill key={bill.id} bill={bill} />
                ))}
              </ul>
              <ShowMore pages={pages}>Show earlier bills</ShowMore>
            </>
          )
        }
      </Loaded>
    </Drawer>
  );
}
