import { Plus, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { listSupplierBills, type SupplierBillView } from '../../../protocol/routes/supplier-deliveries.ts';
import { usePages } from '../../platform/pages.ts';
import { useToday } from '../../platform/today.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { Go, Heading } from './heading.tsx';
import { dotted, Entry, Sum } from './parts.tsx';

export function BillBadge({ bill: { reversed, unpaid, due_on } }: { bill: SupplierBillView }): ReactElement {
  const isLate = due_on < useToday();
  if (reversed) return <Badge>Taken back</Badge>;
  if (unpaid === 0) return <Badge tone="ok">Paid</Badge>;
  return <Badge tone={isLate ? 'danger' : 'info'}>{`${isLate ? 'Overdue since' : 'Due'} ${formatDate(due_on)}`}</Badge>;
}

export function BillsView(): ReactElement {
  const pages = usePages(listSupplierBills);
  return (
    <>
      <Heading tab="bills">
        <Go primary to="new-bill" icon={Plus}>
          Enter a bill
        </Go>
      </Heading>
      <Card flush>
        <Loaded query={pages} skeleton={<SkeletonRows className="p-5" />}>
          {(bills) =>
            bills.length === 0 ? (
              <EmptyState
                icon={ReceiptText}
                title="No bills yet"
                description="A delivery is owed for as soon as it comes. Its bill adds the tax and charges, and sets the day to pay."
              />
            ) : (
              <Entries label="Bills">
                {bills.map((bill) => (
                  <Entry
                    key={bill.id}
                    to={`bills/${bill.id}`}
                    title={bill.supplier_name}
                    badge={<BillBadge bill={bill} />}
                    detail={dotted(`Bill ${bill.number}`, formatDate(bill.date))}
                    figure={
                      <>
                        <Sum major={bill.total} />
                        {bill.unpaid > 0 && bill.unpaid < bill.total && (
                          <div className="text-xs font-normal text-muted">
                            <Sum major={bill.unpaid} /> left
                          </div>
                        )}
                      </>
                    }
                  />
                ))}
              </Entries>
            )
          }
        </Loaded>
        <ShowMore pages={pages}>Show earlier bills</ShowMore>
      </Card>
    </>
  );
}
