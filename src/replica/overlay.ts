import { apply, check } from '../domain/order/command.ts';
import type { Order } from '../domain/order/order.ts';
import type { OrderEntry } from '../protocol/sync/exchange.ts';
import type { Fact } from '../protocol/sync/facts.ts';
import type { Holdings } from './holdings.ts';

interface Replayed {
  entry: OrderEntry | undefined;
  /** The sequence numbers that were replayed. */
  key: string;
  order: Order | undefined;
}

/** The server parks a command that has become impossible and applies any other, so the same is done here. */
function replay(base: Order | undefined, facts: readonly Fact[]): Order | undefined {
  return facts.reduce((order, fact) => (check(order, fact)?.impossible ? order : apply(order, fact)), base);
}

function factsToReplay({ orders, pending }: Holdings): Map<string, Fact[]> {
  const byOrder = new Map<string, Fact[]>();
  for (const fact of pending) {
    if (fact.sequence <= (orders.get(fact.orderId)?.applied ?? 0)) continue;
    const facts = byOrder.get(fact.orderId) ?? [];
    facts.push(fact);
    byOrder.set(fact.orderId, facts);
  }
  return byOrder;
}

/**
 * Gives the server's orders with this device's later commands on top. It remembers its last answer, so that an order
 * that has not changed keeps its identity, and so does the map when none has.
 */
export function createOverlay(): (held: Holdings) => ReadonlyMap<string, Order> {
  let remembered = new Map<string, Replayed>();
  let last: ReadonlyMap<string, Order> = new Map();

  return (held) => {
    const orders = new Map([...held.orders].map(([id, { order }]) => [id, order]));
    const replayed = new Map<string, Replayed>();
    for (const [id, facts] of factsToReplay(held)) {
      const entry = held.orders.get(id);
      const key = facts.map((fact) => fact.sequence).join();
      const before = remembered.get(id);
      const order = before?.key === key && before.entry === entry ? before.order : replay(entry?.order, facts);
      replayed.set(id, { entry, key, order });
      if (order) orders.set(id, order);
    }
    remembered = replayed;
    if (orders.size !== last.size || [...orders].some(([id, order]) => last.get(id) !== order)) last = orders;
    return last;
  };
}
