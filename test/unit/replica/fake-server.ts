import { apply, check } from '../../../src/domain/order/command.ts';
import { newOutletSettings } from '../../../src/domain/outlet/outlet.ts';
import { exchange, MAX_EXCHANGE_BYTES } from '../../../src/protocol/sync/exchange.ts';

const DOCUMENTS = {
  settings: newOutletSettings('Test kitchen'),
  menu: { categories: [], items: [], optionGroups: [] },
  soldOut: [],
  tables: [],
  staff: { pinSalt: 'salt', people: [] },
};

/** The exchange as the protocol describes it, in memory, so that a test can back it up and restore it. */
export function fakeServer(clock) {
  let data = { sequences: {}, commands: [], orders: {}, changes: [] };
  let era = 0;

  function store(deviceId, command) {
    const before = data.orders[command.orderId];
    const parked = check(before?.order, command)?.impossible ?? false;
    data.commands.push({ deviceId, command, parked });
    if (parked) return 'parked';
    const applied = { ...before?.applied, [deviceId]: command.sequence };
    data.orders[command.orderId] = { order: apply(before?.order, command), applied };
    data.changes.push(command.orderId);
    return 'applied';
  }

  function take(deviceId, command) {
    if (server.refuses(command)) return 'conflict';
    const earlier = data.commands.find((stored) => stored.command.id === command.id);
    if (earlier) return JSON.stringify(earlier.command) === JSON.stringify(command) ? 'duplicate' : 'conflict';
    if (command.sequence !== data.sequences[deviceId] + 1) return 'out_of_order';
    data.sequences[deviceId] = command.sequence;
    return store(deviceId, command);
  }

  function feed(deviceId, cursor) {
    const [cursorEra, from] = cursor?.split(':').map(Number) ?? [];
    const snapshot = cursorEra !== era;
    const to = snapshot ? data.changes.length : Math.min(data.changes.length, from + server.pageSize);
    const orders = [...new Set(data.changes.slice(snapshot ? 0 : from, to))]
      .map((id) => data.orders[id])
      .map(({ order, applied }) => ({ order, applied: applied[deviceId] ?? 0 }));
    return { cursor: `${era}:${to}`, snapshot, more: to < data.changes.length, orders, ...(snapshot && DOCUMENTS) };
  }

  const server = {
    pageSize: 500,
    aheadMs: 0,
    revoked: false,
    refuses: (_command) => false,
    orders: () => new Map(Object.values(data.orders).map(({ order }) => [order.id, order])),
    commands: () => data.commands,
    backUp: () => structuredClone(data),
    restore(backup) {
      data = structuredClone(backup);
      era += 1;
    },
    answer(deviceId, request) {
      const wire = JSON.stringify(request);
      if (Buffer.byteLength(wire) > MAX_EXCHANGE_BYTES) throw new Error('Too large');
      const { cursor, oldestSequence, commands } = exchange.body.parse(JSON.parse(wire));
      data.sequences[deviceId] = Math.max(data.sequences[deviceId] ?? 0, oldestSequence - 1);
      const results = commands.map((command) => ({ id: command.id, outcome: take(deviceId, command) }));
      return structuredClone({
        results,
        sequence: data.sequences[deviceId],
        serverTimeMs: clock.now() + server.aheadMs,
        feed: server.revoked ? null : feed(deviceId, cursor),
      });
    },
  };
  return server;
}
