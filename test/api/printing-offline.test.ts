import { beforeAll, expect, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { useServer } from '../support/server.ts';
import { enrolTill } from '../support/till.ts';
import { addDishes, addPrinter, inNewOutlet, steppedAgent } from './printing-support.ts';

const server = useServer();

let owner = null;
let naan = null;
let lassi = null;
beforeAll(async () => {
  owner = await signUp(server.url);
  ({ naan, lassi } = await addDishes(owner));
});

async function restaurant() {
  const boss = await inNewOutlet(owner);
  const [tandoor] = [await addPrinter(boss, 'Tandoor'), await addPrinter(boss, 'Bar')];
  const till = await enrolTill(boss, () => server.now);
  return {
    boss,
    till,
    tandoor,
    /** What a till says once it has printed something for a ticket's station itself. */
    claim: (orderId, index) =>
      till.run(orderId, {
        type: 'kitchen.acknowledge',
        ticketId: till.orders.get(orderId).tickets[index].id,
        alerts: [],
      }),
    voidLine(orderId, index) {
      const lineId = till.orders.get(orderId).lines[index].id;
      till.run(orderId, { type: 'order.void_line', lineId, quantity: 1, reason: 'Not wanted' });
    },
    async queued() {
      expect((await till.sync()).outcomes).not.toContain('parked');
      return (await boss.ok.get('/api/print-jobs')).map((job) => `${job.printer_name} ${job.kind}`).toReversed();
    },
  };
}

test('a ticket that an offline till printed is not printed again, and its other stations still get theirs', async () => {
  const { till, claim, queued } = await restaurant();
  claim(till.open([naan, lassi]), 0);
  expect(await queued()).toEqual(['Bar ticket']);
});

test('a ticket still prints when a kitchen screen has shown it first', async () => {
  const { boss, till, tandoor } = await restaurant();
  const orderId = till.open([naan]);
  await till.sync();
  const screen = await enrolTill(boss, () => server.now, 'kitchen');
  screen.run(orderId, { type: 'kitchen.acknowledge', ticketId: till.orders.get(orderId).tickets[0].id, alerts: [] });
  expect((await screen.sync()).outcomes).toEqual(['applied']);
  await (await steppedAgent(boss)).drain();
  expect(tandoor.texts()).toEqual([expect.stringMatching(/1 Butter Naan$/)]);
});

test('of the voids that come in together, only those that the till printed are left out', async () => {
  const { till, claim, voidLine, queued } = await restaurant();
  const orderId = till.open([naan, naan, lassi]);
  await till.sync();
  voidLine(orderId, 0);
  voidLine(orderId, 1);
  claim(orderId, 0);
  voidLine(orderId, 2);
  claim(orderId, 1);
  expect(await queued()).toEqual(['Tandoor ticket', 'Bar ticket', 'Tandoor void']);
});

test('a move is printed for the stations that the till did not tell', async () => {
  const { boss, till, claim, queued } = await restaurant();
  const { id } = await boss.ok.post('/api/tables', { number: 4, capacity: 4 });
  const orderId = till.open([naan, lassi]);
  await till.sync();
  till.run(orderId, { type: 'order.change_details', details: { table: { id, name: '4' } } });
  claim(orderId, 1);
  expect(await queued()).toEqual(['Tandoor ticket', 'Bar ticket', 'Tandoor move']);
});

test('a station that has a ticket from the till hears of its void, and one that has none does not', async () => {
  const { till, claim, voidLine, queued } = await restaurant();
  const orderId = till.open([naan, lassi]);
  claim(orderId, 0);
  voidLine(orderId, 0);
  voidLine(orderId, 1);
  expect(await queued()).toEqual(['Tandoor void']);
});

test('printing a later round at the till does not stand for a void before it', async () => {
  const { till, claim, voidLine, queued } = await restaurant();
  const orderId = till.open([naan]);
  await till.sync();
  till.add(orderId, [naan]);
  voidLine(orderId, 0);
  claim(orderId, 1);
  expect(await queued()).toEqual(['Tandoor ticket', 'Tandoor void']);
});

test('neither odd text nor a wild clock on a ticket stops a till syncing', async () => {
  const { till } = await restaurant();
  for (const token of ['A\u0000', '\ud83d', '\u001bp']) {
    till.open([naan]);
    till.outbox.at(-2).token = token;
  }
  for (const at of ['0000-01-01T00:00:00.000Z', '9999-12-31T23:59:59.999Z']) {
    till.open([naan]);
    till.outbox.at(-1).stamp.at = at;
  }
  expect((await till.sync()).outcomes).toEqual([...Array(6).fill('parked'), ...Array(4).fill('applied')]);
});
