import { isOpen } from '../../../../domain/order/balance.ts';
import type { Order } from '../../../../domain/order/order.ts';
import type { Table, TableStatus } from '../../../../domain/outlet/table.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { useDesk } from '../sale/desk.ts';
import { type Draft, newDraft } from '../sale/draft.ts';

export const STATUS_LABELS: Record<TableStatus, string> = {
  available: 'Free',
  occupied: 'Occupied',
  reserved: 'Reserved',
  cleaning: 'Cleaning',
};

export interface Seating {
  table: Table;
  /** Unpaid, oldest first. */
  orders: Order[];
  /** Keyed in at this till and not yet sent. */
  drafts: Draft[];
}

export function draftAt({ id, name }: Table): Draft {
  return newDraft({ type: 'dine_in', table: { id, name } });
}

export function useFloor(): { area: string; seatings: Seating[] }[] {
  const { tables, orders } = useReplicaState();
  const [{ active, held }] = useDesk();
  const unpaid = [...orders.values()].filter(isOpen).sort((a, b) => Date.parse(a.opened.at) - Date.parse(b.opened.at));
  const drafts = [active, ...held].filter((draft) => draft.lines.length > 0);
  const tableOf = (draft: Draft): string | undefined => (orders.get(draft.orderId ?? '') ?? draft).table?.id;
  return [...new Set(tables.map((table) => table.area))].map((area) => ({
    area,
    seatings: tables
      .filter((table) => table.area === area)
      .map((table) => ({
        table,
        orders: unpaid.filter((order) => order.table?.id === table.id),
        drafts: drafts.filter((draft) => tableOf(draft) === table.id),
      })),
  }));
}
