import { ChevronRight, Truck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { listTransfers, type TransferSummary } from '../../../protocol/routes/transfers.ts';
import { useSettings, useUser } from '../../platform/office.ts';
import { chosenOutletId } from '../../platform/outlet.ts';
import { usePages } from '../../platform/pages.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatDate, formatInstant } from '../../ui/report/dates.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { StatusBadge } from './status-badge.tsx';

const YOUR_TURN = { send: 'Send it', receive: 'Receive it', settle: 'Settle it' } as const;

function Row({ transfer }: { transfer: TransferSummary }): ReactElement {
  const { id, reference, status, from, to, first_items, item_count, needed_on, cost, currency } = transfer;
  const isOutgoing = from.id === chosenOutletId(useUser());
  const { time_zone } = useSettings();
  const more = item_count - first_items.length;
  const [, turn] = Object.entries(YOUR_TURN).find(([step]) => transfer.next_steps.some((one) => one === step)) ?? [];
  return (
    <li>
      <Link to={`/transfers/${id}`} className="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-hover">
        <div className="grid min-w-0 grow grid-cols-1 gap-0.5">
          <span className="flex flex-wrap items-center gap-x-2">
            <span className="font-medium wrap-anywhere">{isOutgoing ? `To ${to.name}` : `From ${from.name}`}</span>
            <StatusBadge status={status} />
          </span>
          <span className="truncate">
            {first_items.join(', ')}
            {more > 0 && ` and ${more} more`}
          </span>
          <span className="text-sm text-muted">
            {reference} ·{' '}
            {status === 'requested' && needed_on
              ? `Needed on ${formatDate(needed_on, 'short')}`
              : formatInstant(transfer.updated_at, time_zone)}
          </span>
        </div>
        <div className="grid shrink-0 justify-items-end">
          {cost !== null && <Amount major={cost} currency={currency} />}
          {turn && <span className="text-sm font-semibold text-brand">{turn}</span>}
        </div>
        <ChevronRight aria-hidden className="size-4 shrink-0 text-muted max-sm:hidden" />
      </Link>
    </li>
  );
}

export function TransferList({ open }: { open: boolean }): ReactElement {
  const pages = usePages(listTransfers, { open });
  return (
    <Loaded query={pages} skeleton={<SkeletonRows />}>
      {(transfers) => (
        <Card flush>
          {transfers.length === 0 && (
            <EmptyState
              icon={Truck}
              title={open ? 'Nothing is requested or on its way' : 'No finished transfers yet'}
              description={open && 'A request starts from what is below its par level here.'}
            />
          )}
          <ul className="divide-y empty:hidden">
            {transfers.map((transfer) => (
              <Row key={transfer.id} transfer={transfer} />
            ))}
          </ul>
          <ShowMore pages={pages}>Show older transfers</ShowMore>
        </Card>
      )}
    </Loaded>
  );
}
