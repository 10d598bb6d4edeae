import type { Order, Ticket } from '../order.ts';
import { kitchenCanMove } from '../states.ts';
import { isCooking, ticketItems } from '../status.ts';
import { missing } from '../violation.ts';
import type { Rule } from './rule.ts';

/** Start, bump, recall or serve. Dishes that have moved on already are left alone: two cooks may bump one ticket. */
export interface MoveDishes {
  type: 'kitchen.move';
  itemIds: string[];
  to: 'preparing' | 'ready' | 'served';
}

export function movedDishes(order: Order, itemIds: readonly string[], to: MoveDishes['to'], at: string): Order {
  const ids = new Set(itemIds);
  const tickets = order.tickets.map((ticket): Ticket => {
    if (!ticket.items.some((item) => ids.has(item.id))) return ticket;
    const items = ticket.items.map((item) =>
      ids.has(item.id) && kitchenCanMove(item.state, to) ? { ...item, state: to } : item,
    );
    return { ...ticket, items, readyAt: items.some(isCooking) ? null : (ticket.readyAt ?? at) };
  });
  return { ...order, tickets };
}

export const moveDishes: Rule<MoveDishes> = {
  needs: () => 'kitchen.work',

  check(order, { itemIds }) {
    const known = new Set(ticketItems(order).map((item) => item.id));
    return itemIds.every((id) => known.has(id)) ? null : missing('item_ids', 'That dish');
  },

  apply: (order, { itemIds, to, stamp }) => movedDishes(order, itemIds, to, stamp.at),
};
