import { clsx } from 'clsx';
import { Bike, Flame, Hourglass, type LucideIcon, ShoppingBag, Utensils } from 'lucide-react';
import type { ReactElement } from 'react';
import type { OrderType } from '../../../domain/menu/menu.ts';
import { ORDER_TYPE_LABELS } from '../../ui/print/wording.ts';
import { type Age, ageOf, destinationOf, elapsedLabel, type Slip } from './board.ts';

const TYPE_ICONS: Record<OrderType, LucideIcon> = { dine_in: Utensils, takeaway: ShoppingBag, delivery: Bike };

const AGES: Record<Age, { look: string; mark?: { label: string; icon: LucideIcon } }> = {
  fresh: { look: 'bg-sidebar-raised text-sidebar-ink' },
  // The light theme's `warn` is a brown for text, too near to red across a kitchen.
  ageing: { look: 'bg-sidebar-accent text-black', mark: { label: 'Hurry', icon: Hourglass } },
  late: { look: 'bg-alarm text-white', mark: { label: 'Late', icon: Flame } },
};

interface Props {
  slip: Slip;
  nowMs: number;
  lateMinutes: number;
  showStation: boolean;
}

export function TicketHeading({ slip: { order, ticket }, nowMs, lateMinutes, showStation }: Props): ReactElement {
  const elapsedMs = nowMs - Date.parse(ticket.sentAt);
  const { look, mark } = AGES[ageOf(elapsedMs, lateMinutes)];
  const TypeIcon = TYPE_ICONS[order.type];
  const about = [ORDER_TYPE_LABELS[order.type], showStation && ticket.station, order.customerName];
  return (
    <div className={clsx('grid grid-cols-[1fr_auto] items-baseline gap-x-2 px-3 py-2', look)}>
      <h2 className="min-w-0 text-2xl font-bold wrap-break-word">{destinationOf(order)}</h2>
      <span role="timer" className="text-right text-2xl font-bold">
        {elapsedLabel(elapsedMs)}
      </span>
      <p
        className={clsx(
          'flex min-w-0 items-center gap-1.5 self-center text-sm/6 font-medium normal-nums',
          !mark && 'col-span-2',
        )}
      >
        <TypeIcon aria-hidden className="size-4 shrink-0" />
        <span className="truncate">{about.filter(Boolean).join(' · ')}</span>
      </p>
      {mark && (
        <p className="flex items-center justify-end gap-1 self-center text-sm/6 font-bold uppercase">
          <mark.icon aria-hidden className="size-4" />
          {mark.label}
        </p>
      )}
    </div>
  );
}
