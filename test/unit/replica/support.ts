import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { openingTerms } from '../../../src/domain/order/commands/open-order.ts';
import { newOutletSettings } from '../../../src/domain/outlet/outlet.ts';
import { openReplica } from '../../../src/replica/replica.ts';
import { deviceDatabase } from '../../../src/web/platform/device/database.ts';
import { indexedStorage } from '../../../src/web/platform/device/storage.ts';
import { fakeServer } from './fake-server.ts';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
export const CASHIER = { staffId: 'cashier', staffName: 'Cashier', approvedBy: null };

/** Stands still until it is moved. It starts at 17:30 in India on 1 June 2026. */
function manualClock() {
  let nowMs = Date.UTC(2026, 5, 1, 12);
  const timers = new Set<{ dueMs: number; delayMs: number; run(): void }>();
  return {
    now: () => nowMs,
    after(delayMs, run) {
      const timer = { dueMs: nowMs + delayMs, delayMs, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    delays: () => [...timers].map(({ delayMs }) => delayMs),
    advance(ms) {
      nowMs += ms;
      for (const timer of [...timers]) if (timer.dueMs <= nowMs && timers.delete(timer)) timer.run();
    },
  };
}

export function untilAborted(signal) {
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(new Error('Aborted'))));
}

/** Ways for a request to go. `reach` hands it to the server and gives the answer. */
export const LINKS = {
  up: async (reach) => reach(),
  down: async () => Promise.reject(new Error('No route')),
  hanging: (_reach, signal) => untilAborted(signal),
  async losesReplies(reach) {
    reach();
    throw new Error('The reply was lost');
  },
};

function newDevice({ clock, server }, series) {
  const name = randomUUID();
  const listeners = new Set<{ onMessage(message): void }>();

  const device = {
    link: LINKS.up,
    requests: [],
    streams: [],
    /** One tab. Unless it `leads`, it sends only when told to, and unless it `hears`, no other tab tells it anything. */
    async tab({ leads = false, hears = false } = {}) {
      const database = deviceDatabase(name);
      const ear = { onMessage: (_message) => {} };
      const replica = await openReplica({
        device: { series, tokenPrefix: series.at(-1) },
        storage: indexedStorage(database),
        clock,
        newId: randomUUID,
        network: {
          exchange(request, signal) {
            device.requests.push(request);
            return device.link(() => server.answer(name, request), signal);
          },
          listen(onText, signal) {
            device.streams.push({ onText, signal });
            return untilAborted(signal);
          },
        },
        tabs: {
          lead: (onLead) => leads && onLead(),
          tell(message) {
            for (const other of listeners) if (other !== ear) other.onMessage(message);
          },
          listen(onMessage) {
            if (hears) listeners.add(Object.assign(ear, { onMessage }));
          },
        },
      });
      onTestFinished(replica.stop);
      return { ...replica, database };
    },
  };
  return device;
}

export function restaurant() {
  const clock = manualClock();
  const world = { clock, server: fakeServer(clock) };
  return {
    ...world,
    /** An enrolled till, with one tab that has had its first snapshot. */
    async till(series = '01A', options = {}) {
      const device = newDevice(world, series);
      const tab = await device.tab(options);
      await tab.sync();
      return { device, tab };
    },
  };
}

export function line(id, unitPriceMinor = 10_000, more = {}) {
  return {
    id,
    menuItemId: 'dal',
    name: 'Dal',
    portionName: '',
    category: 'Mains',
    quantity: 1,
    unitPriceMinor,
    taxClass: 'standard',
    taxRatePpm: 0,
    discount: null,
    options: [],
    diet: null,
    note: '',
    dishes: [{ name: 'Dal', station: 'Kitchen', perUnit: 1 }],
    ...more,
  };
}

/** Every order here calls its bill `bill`. */
export function open(w) {
  return w.run(w.newId(), {
    type: 'order.open',
    ...openingTerms(newOutletSettings(''), 'takeaway'),
    token: w.nextToken(),
    billId: 'bill',
    table: null,
    customerName: '',
    customerPhone: '',
    deliveryAddress: '',
  });
}

export function addLine(w, orderId, added = line(w.newId())) {
  return w.run(orderId, { type: 'order.send_round', billId: 'bill', lines: [added] });
}

export function pay(w, orderId, amountMinor) {
  const payment = { id: w.newId(), method: 'cash', amountMinor, tipMinor: 0, tenderedMinor: amountMinor };
  return w.run(orderId, { type: 'payment.take', billId: 'bill', payment });
}

/** A whole sale, which is four commands. */
export function sell(tab, priceMinor = 10_000) {
  return tab.perform(CASHIER, (w) => {
    const { id, token } = open(w);
    addLine(w, id, line(w.newId(), priceMinor));
    pay(w, id, priceMinor);
    return { id, token, number: w.issueInvoice(id, 'bill').number };
  });
}

export function invoiceNumbers(orders) {
  return [...orders.values()]
    .flatMap((order) => order.bills.flatMap((bill) => bill.invoices.map((one) => one.number)))
    .sort();
}
