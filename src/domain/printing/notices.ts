import type { Order, TicketItem } from '../order/order.ts';
import { isCooking } from '../order/status.ts';
import { tableText } from './wording.ts';

export interface DishToPrint extends Pick<TicketItem, 'name' | 'secondName' | 'details' | 'note'> {
  quantity: number;
}

/** What a station must be told about tickets that it already has. */
export type Notice = { station: string } & (
  | { kind: 'void'; dishes: DishToPrint[] }
  | { kind: 'move'; from: string | null; to: string }
);

export function noticeTitle(notice: Notice): string {
  return notice.kind === 'void' ? 'VOID' : 'TABLE MOVED';
}

/** One notice for each station that a change concerns. A dish that was served concerns no cook. */
export function noticesBetween(before: Order, after: Order): Notice[] {
  const earlier = new Map(before.tickets.flatMap(({ items }) => items.map((item) => [item.id, item])));
  const moved = after.table && after.table.id !== before.table?.id ? after.table : null;
  const stations = new Set(before.tickets.map(({ station }) => station));

  return [...stations].flatMap((station) => {
    const items = after.tickets.flatMap((ticket) => (ticket.station === station ? ticket.items : []));
    const dishes = items.flatMap(({ id, name, secondName, details, note, voidedUnits, perUnit }): DishToPrint[] => {
      const was = earlier.get(id);
      if (!was || was.state === 'served' || voidedUnits <= was.voidedUnits) return [];
      return [{ name, secondName, details, note, quantity: (voidedUnits - was.voidedUnits) * perUnit }];
    });
    const notices: Notice[] = dishes.length > 0 ? [{ station, kind: 'void', dishes }] : [];
    if (moved && items.some((item) => earlier.has(item.id) && isCooking(item))) {
      const from = before.table && tableText(before.table.name);
      notices.push({ station, kind: 'move', from, to: tableText(moved.name) });
    }
    return notices;
  });
}
