import { expect, test } from 'vitest';
import { createOutbox, isWaiting } from '../../src/web/features/counts/outbox.ts';
import { ApiError } from '../../src/web/platform/api.ts';

const OFFLINE = new ApiError(0, { error: 'network', message: 'No signal' });

function phone() {
  const device = { stored: '[]', minute: 0, calls: [], answer: async (_body) => ({ revision: 1 }), isFull: false };
  device.open = () =>
    createOutbox({
      read: () => JSON.parse(device.stored),
      write(lines) {
        if (device.isFull) throw new Error('Full');
        device.stored = JSON.stringify(lines);
      },
      send(countId, body) {
        device.calls.push({ countId, ...body });
        return device.answer(body);
      },
      now: () => `minute ${device.minute}`,
    });
  return device;
}

const line = (itemId, kg) => ({ countId: 'count', itemId, placeId: 'main', name: itemId, typed: { kg } });
const waiting = (outbox) =>
  outbox
    .state()
    .lines.filter(isWaiting)
    .map(({ itemId }) => itemId);

test('lines typed with no signal, in two tabs, outlast the page and keep their moments', async () => {
  const device = phone();
  const [one, two] = [device.open(), device.open()];
  device.answer = () => Promise.reject(OFFLINE);
  one.keep(line('paneer', '4.5'));
  device.minute = 3;
  two.keep(line('curd', ''));
  await one.flush();
  expect(one.state().trouble).toBe('No signal');

  Object.assign(device, { minute: 20, answer: async () => ({ revision: 1 }) });
  await device.open().flush();
  expect(device.calls.at(-1)).toMatchObject({
    sent_at: 'minute 20',
    lines: [
      { item_id: 'paneer', counted_at: 'minute 0', amounts: [{ quantity: 4.5, unit: 'kg' }] },
      { item_id: 'curd', counted_at: 'minute 3', amounts: [] },
    ],
  });
  expect(device.stored).toBe('[]');
});

test('a digit typed while the line is on its way is sent after it, even when storage is full', async () => {
  const device = Object.assign(phone(), { isFull: true });
  const outbox = device.open();
  device.answer = async () => {
    if (device.calls.length === 1) outbox.keep(line('paneer', '12'));
    return { revision: device.calls.length };
  };
  outbox.keep(line('paneer', '1'));
  await outbox.flush();
  expect(device.calls.map(({ lines }) => lines[0].amounts[0].quantity)).toEqual([1, 12]);
  expect(outbox.state()).toMatchObject({ isStored: false, lines: [{ savedIn: 2 }] });
});

test("a refused line holds up no other, and a closed count's lines can go to a new one", async () => {
  const device = phone();
  const outbox = device.open();
  device.answer = async ({ lines }) => {
    if (lines.length === 2) throw new ApiError(400, { message: 'Too much', fields: { 'lines.0.amounts': 'Too much' } });
    return { revision: 1 };
  };
  for (const name of ['paneer', 'curd']) outbox.keep(line(name, '1'));
  await outbox.flush();
  expect(Object.fromEntries(outbox.state().lines.map((one) => [one.itemId, one]))).toMatchObject({
    paneer: { refused: { message: 'Too much' } },
    curd: { savedIn: 1 },
  });

  device.answer = () => Promise.reject(new ApiError(409, { error: 'count_closed', message: 'Approved' }));
  outbox.keep(line('paneer', '2'));
  await outbox.flush();
  expect(waiting(outbox)).toEqual([]);
  Object.assign(device, { minute: 9, answer: async () => ({ revision: 1 }) });
  outbox.rehome('count', 'new');
  await outbox.flush();
  expect(device.calls.at(-1)).toMatchObject({ countId: 'new', lines: [{ item_id: 'paneer', counted_at: 'minute 0' }] });
});
