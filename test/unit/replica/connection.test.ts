import { expect, test, vi } from 'vitest';
import { POLL_MS } from '../../../src/replica/keep-in-touch.ts';
import { OVERDUE_MS } from '../../../src/replica/sender.ts';
import { LINKS, restaurant, sell } from './support.ts';

const eventually = (assertion) => vi.waitFor(assertion, { timeout: 20_000, interval: 5 });

/** A till whose one tab does the sending, at rest between two polls. */
async function sendingTill() {
  const world = restaurant();
  const { device, tab } = await world.till('01A', { leads: true, hears: true });
  await eventually(() => expect(world.clock.delays()).toContain(POLL_MS));
  return { ...world, device, tab };
}

test("the sending tab sends another tab's sale at once, and tells it how that went", async () => {
  const { device, server } = await sendingTill();
  const other = await device.tab({ hears: true });
  await sell(other);
  await eventually(() => expect(other.state()).toMatchObject({ unsent: 0, connection: 'online' }));
  expect(server.orders().size).toBe(1);
});

test('news on the event stream fetches an order, even when it comes in pieces, and a heartbeat fetches nothing', async () => {
  const { till, device, tab } = await sendingTill();
  const [stream] = device.streams;
  stream.onText(': open\n\n');
  await tab.sync();
  const { tab: counter } = await till('01B');
  const asked = device.requests.length;

  stream.onText(': heartbeat\n\n');
  await sell(counter);
  await counter.sync();
  expect(device.requests).toHaveLength(asked);

  stream.onText('da');
  stream.onText('ta: news\n\n');
  await eventually(() => expect(tab.state().orders.size).toBe(1));
});

test('with a silent event stream, polling fetches the order and the stream is opened again', async () => {
  const { till, device, tab, clock } = await sendingTill();
  const { tab: counter } = await till('01B');
  await sell(counter);
  await counter.sync();
  clock.advance(POLL_MS);
  await eventually(() => expect(tab.state().orders.size).toBe(1));

  clock.advance(POLL_MS);
  expect(device.streams[0].signal.aborted).toBe(true);
  await eventually(() => expect(clock.delays()).toContain(1_000));
  clock.advance(1_000);
  await eventually(() => expect(device.streams).toHaveLength(2));
});

test('a connection that hangs is reported within ten seconds, and dropped as soon as the server is heard again', async () => {
  const { device, tab, clock } = await sendingTill();
  device.link = LINKS.hanging;
  const asked = device.requests.length;
  clock.advance(POLL_MS);
  await eventually(() => expect(device.requests).toHaveLength(asked + 1));
  clock.advance(10_000 - POLL_MS);
  expect(tab.state().connection).toBe('offline');

  device.link = LINKS.up;
  await eventually(() => expect(clock.delays()).toContain(1_000));
  clock.advance(1_000);
  await eventually(() => expect(device.streams).toHaveLength(2));
  device.streams[1].onText(': open\n\n');
  await eventually(() => expect(tab.state().connection).toBe('online'));
});

test('an overdue answer is still taken', async () => {
  const { till, clock } = restaurant();
  const { device, tab } = await till();
  await sell(tab);
  device.link = async (reach) => {
    clock.advance(OVERDUE_MS);
    return reach();
  };
  await tab.sync();
  expect(tab.state()).toMatchObject({ connection: 'online', unsent: 0 });
});

test('retries slow down while the server is away', async () => {
  const { till, clock } = restaurant();
  const { device } = await till();
  device.link = LINKS.down;
  await device.tab({ leads: true });
  for (const delayMs of [1_000, 2_000, 4_000]) {
    await eventually(() => expect(clock.delays()).toContain(delayMs));
    clock.advance(delayMs);
  }
  await eventually(() => expect(device.requests).toHaveLength(5));
});

test('a stopped replica leaves no timer or stream behind', async () => {
  const { device, tab, clock } = await sendingTill();
  tab.stop();
  expect(device.streams[0].signal.aborted).toBe(true);
  await eventually(() => expect(clock.delays()).toEqual([]));
});
