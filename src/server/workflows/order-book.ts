import { type LedgerRecord, recordsOf } from '../../domain/books/records.ts';
import { isOpen } from '../../domain/order/balance.ts';
import { apply, type Command } from '../../domain/order/command.ts';
import type { Order } from '../../domain/order/order.ts';
import { appendToLedger } from '../modules/books/ledger.ts';
import { loadOrders, type StoredOrder } from '../modules/orders/queries.ts';
import { saveCommands, saveOrders } from '../modules/orders/store.ts';
import { type OutletTx, withOutlet } from '../modules/outlets/with-outlet.ts';
import { kitchenPrinting } from '../modules/printing/kitchen-jobs.ts';
import { clearStatus } from '../modules/tables/tables.ts';
import { instantOf } from '../platform/clock.ts';
import type { Rows } from '../platform/database/schema.ts';
import type { Scope } from '../platform/database/scope.ts';

/**
 * An outlet's orders while one writer holds it. Commands change them in memory, and everything is written together at
 * the end, so that a till's whole queue costs a few statements rather than a few for each command.
 */
export interface OrderBook {
  outlet: OutletTx;
  load(orderIds: readonly string[]): Promise<void>;
  order(orderId: string): Order | undefined;
  /** Applies a command that has been checked. Returns what it adds to the books, for `post`. */
  apply(command: Command, source?: { deviceId: string; sequence: number }): { order: Order; records: LedgerRecord[] };
  post(records: readonly LedgerRecord[]): void;
  keep(command: Omit<Rows['commands'], 'outlet_id' | 'received_at'>): void;
}

export function withOrderBook<Result>(
  scope: Scope,
  outletId: string,
  nowMs: number,
  work: (book: OrderBook) => Promise<Result>,
): Promise<Result> {
  return withOutlet(scope, outletId, async (outlet) => {
    const at = instantOf(nowMs);
    const orders = new Map<string, StoredOrder>();
    const changed = new Map<string, StoredOrder>();
    const seatedTableIds = new Set<string>();
    const records: LedgerRecord[] = [];
    const commands: Rows['commands'][] = [];
    const printing = outlet.hasPrinters ? kitchenPrinting(outlet) : null;

    const result = await work({
      outlet,
      async load(orderIds) {
        const unknown = [...new Set(orderIds)].filter((id) => !orders.has(id));
        for (const stored of await loadOrders(scope, outletId, unknown)) orders.set(stored.order.id, stored);
      },
      order: (orderId) => orders.get(orderId)?.order,
      apply(command, source) {
        const before = orders.get(command.orderId);
        const order = apply(before?.order, command);
        const stored = {
          order,
          applied: { ...before?.applied, ...(source && { [source.deviceId]: source.sequence }) },
        };
        orders.set(order.id, stored);
        changed.set(order.id, stored);
        printing?.note(command, before?.order, order);
        if (order.table && order.table.id !== before?.order.table?.id && isOpen(order))
          seatedTableIds.add(order.table.id);
        return { order, records: recordsOf(command, before?.order, order) };
      },
      post: (added) => records.push(...added),
      keep: (command) => commands.push({ ...command, outlet_id: outletId, received_at: at }),
    });

    await clearStatus(outlet, [...seatedTableIds]);
    if (printing) outlet.later(() => printing.queue(nowMs));
    saveCommands(outlet, commands);
    saveOrders(outlet, [...changed.values()], at);
    appendToLedger(outlet, records);
    return result;
  });
}
