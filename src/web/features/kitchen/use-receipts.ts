import { useEffect } from 'react';
import type { Slip } from './board.ts';
import { useKitchenWork } from './use-cook.ts';
import { useVisible } from './use-screen.ts';

/** Tells the till that these tickets are in front of a cook. A hidden tab says nothing, so that the till warns. */
export function useReceipts(shown: readonly Slip[]): void {
  const perform = useKitchenWork();
  const visible = useVisible();

  useEffect(() => {
    const fresh = shown.filter(({ ticket }) => ticket.receivedAt === null);
    if (!visible || fresh.length === 0) return;
    perform((w) => {
      for (const { order, ticket } of fresh) {
        // An earlier render, or another tab, may have got there first.
        const stored = w.order(order.id)?.tickets.find(({ id }) => id === ticket.id);
        if (stored?.receivedAt === null)
          w.run(order.id, { type: 'kitchen.acknowledge', ticketId: ticket.id, alerts: [] });
      }
    });
  }, [shown, visible, perform]);
}
