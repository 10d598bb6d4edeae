import { useState } from 'react';
import type { AtPass } from '../../../../domain/kitchen/pass.ts';
import type { MoveDishes } from '../../../../domain/order/commands/move-dishes.ts';
import type { Order, TicketItem } from '../../../../domain/order/order.ts';
import { isCooking, ticketItems } from '../../../../domain/order/status.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { UNDO_DEPTH, useKitchenWork } from '../use-cook.ts';

export interface Expediter {
  /** Serves what is ready, and leaves what is awaited. */
  serve(entry: AtPass): void;
  /** Marks one dish ready, for a station that has no screen, or sends it back to its cook. */
  tick(order: Order, item: TicketItem): void;
  /** The last order served from this screen that can still come back. */
  undoable: Order | undefined;
  undo(): void;
}

export function useExpediter(): Expediter {
  const perform = useKitchenWork();
  const { orders } = useReplicaState();
  const [served, setServed] = useState<AtPass[]>([]);

  function move(order: Order, items: readonly TicketItem[], to: MoveDishes['to']): void {
    perform((w) => w.run(order.id, { type: 'kitchen.move', itemIds: items.map(({ id }) => id), to }));
  }

  /** Not once a till has completed the order, and only what is still as this screen left it. */
  function returnable({ order, ready }: AtPass): TicketItem[] {
    const now = orders.get(order.id);
    if (now?.fulfilment !== 'open') return [];
    return ticketItems(now).filter((item) => item.state === 'served' && ready.some(({ id }) => id === item.id));
  }

  const last = served.findLast((entry) => returnable(entry).length > 0);

  return {
    serve(entry) {
      if (entry.ready.length === 0) return;
      move(entry.order, entry.ready, 'served');
      setServed((earlier) => [...earlier, entry].slice(-UNDO_DEPTH));
    },
    tick: (order, item) => move(order, [item], isCooking(item) ? 'ready' : 'preparing'),
    undoable: last?.order,
    undo() {
      if (!last) return;
      move(last.order, returnable(last), 'ready');
      setServed((earlier) => earlier.filter((entry) => entry !== last));
    },
  };
}
