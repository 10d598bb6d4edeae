import { clsx } from 'clsx';
import { ConciergeBell, EllipsisVertical } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import type { TableStatus } from '../../../../domain/outlet/table.ts';
import { useNow } from '../../../platform/device/use-now.ts';
import { Badge } from '../../../ui/badge.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { tableText } from '../../../ui/print/wording.ts';
import { hasFoodReady, owedOn } from '../orders/order-stage.ts';
import { ageText, countText, shortMoney } from '../text.ts';
import { type Seating, STATUS_LABELS, useFloor } from './use-floor.ts';
import { useTypeAhead } from './use-type-ahead.ts';

const LOOKS: Record<TableStatus, string> = {
  available: 'bg-surface',
  occupied: 'border-brand/50 bg-brand-soft text-on-brand-soft',
  reserved: 'border-info/50 bg-info-soft text-on-info-soft',
  cleaning: 'border-dashed border-line-strong bg-sunken',
};

interface FloorProps {
  onPick: (seating: Seating) => void;
  onMore?: (seating: Seating) => void;
}

function TableTile({ seating, nowMs, onPick, onMore }: FloorProps & { seating: Seating; nowMs: number }): ReactElement {
  const { table, orders, drafts } = seating;
  const [first] = orders;
  const status = first ? 'occupied' : table.status;
  const name = tableText(table.name);
  return (
    <li className="relative flex min-w-0">
      <button
        type="button"
        data-table={table.name}
        onClick={() => onPick(seating)}
        className={clsx(
          'flex min-h-28 min-w-0 grow flex-col items-start rounded-card border p-3 text-left shadow-card hover:border-line-strong',
          LOOKS[status],
        )}
      >
        <span
          className={clsx(
            'line-clamp-2 pr-7 font-display leading-tight font-bold wrap-anywhere',
            table.name.length > 5 ? 'text-lg' : 'text-2xl',
          )}
        >
          {name !== table.name && <span className="sr-only">Table </span>}
          {table.name}
        </span>
        <span className="my-auto flex flex-wrap gap-1">
          {orders.some(hasFoodReady) && (
            <Badge tone="ok" solid icon={ConciergeBell}>
              Food ready
            </Badge>
          )}
          {drafts.length > 0 && (
            <Badge tone="brand" solid>
              Not sent
            </Badge>
          )}
          {orders.length > 1 && <Badge>{orders.length} orders</Badge>}
        </span>
        <span className="flex w-full flex-wrap items-baseline justify-between gap-x-2 text-sm">
          <span className={first ? 'text-base font-bold' : 'font-medium'}>
            {first ? shortMoney(sumBy(orders, owedOn), first.currency) : STATUS_LABELS[status]}
          </span>{' '}
          <span className={clsx(status === 'available' && 'text-muted')}>
            {first ? ageText(first.opened.at, nowMs) : countText(table.capacity, 'seat')}
          </span>
        </span>
      </button>
      {onMore && (
        <IconButton
          label={`More for ${name}`}
          icon={EllipsisVertical}
          className="absolute top-0 right-0 text-muted"
          onClick={() => onMore(seating)}
        />
      )}
    </li>
  );
}

export function Floor(props: FloorProps): ReactElement {
  const nowMs = useNow(20_000);
  const floor = useRef<HTMLDivElement>(null);
  useTypeAhead(floor);
  return (
    <div ref={floor} className="grid gap-5">
      {useFloor().map(({ area, seatings }) => (
        <section key={area}>
          <h2 className="mb-2 text-lg">
            {area || 'Tables'}{' '}
            <span className="ml-1 font-sans text-sm font-normal tracking-normal text-muted">
              {seatings.filter(({ table, orders }) => orders.length === 0 && table.status === 'available').length} of{' '}
              {seatings.length} free
            </span>
          </h2>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-2">
            {seatings.map((seating) => (
              <TableTile key={seating.table.id} seating={seating} nowMs={nowMs} {...props} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
