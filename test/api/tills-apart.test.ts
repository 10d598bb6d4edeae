import { expect, test } from 'vitest';
import { pay, placeOrder } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { restaurantWithTill } from './sync-support.ts';

const server = useServer();
const restaurant = () => restaurantWithTill(server);

test('lines from two devices merge, and those that miss the invoice get a new bill', async () => {
  const { item, till, newTill, order } = await restaurant();
  const id = till.open([item]);
  await till.sync();
  const [early, late] = [await newTill(), await newTill()];
  early.add(id, [item]);
  late.add(id, [item, item]);
  till.settle(id);
  for (const one of [early, till, late]) await one.sync();
  expect(await order(id)).toMatchObject({
    total: 400,
    balance: 300,
    bills: [
      { total: 100, balance: 0 },
      { total: 300, invoice_number: null },
    ],
  });
});

test('when two tills settle one bill, both payments and invoices are kept for review', async () => {
  const { owner, item, till, newTill, order, sales, concerns } = await restaurant();
  const id = till.open([item]);
  await till.sync();
  const other = await newTill();
  for (const one of [till, other]) one.settle(id);
  for (const one of [till, other]) await one.sync();
  expect(await concerns()).toEqual(['flagged overpayment', 'flagged invoiced_twice']);
  const { balance, payments } = await order(id);
  expect([balance, (await sales()).total]).toEqual([-100, 200]);

  // Giving the second payment back credits the second invoice.
  await owner.ok.post(`/api/payments/${payments[1].id}/refund`, { amount: 100 });
  expect(await sales()).toMatchObject({ total: 200, refunds: 100, net: 100, by_method: [{ net: 100 }] });
  expect((await order(id)).balance).toBe(0);
});

test('a line that one of two settling tills added and charged for is not billed again', async () => {
  const { owner, item, till, newTill, order, sales } = await restaurant();
  const id = till.open([item]);
  await till.sync();
  const other = await newTill();
  till.settle(id);
  other.add(id, [item]);
  const { number } = other.settle(id);
  for (const one of [till, other]) await one.sync();
  const { bills, payments } = await order(id);
  expect(bills).toMatchObject([{ invoice_number: number, total: 200, balance: -100 }]);

  await owner.ok.post(`/api/payments/${payments[0].id}/refund`, { amount: 100 });
  expect(await owner.ok.put(`/api/orders/${id}/status`, { status: 'completed' })).toMatchObject({ balance: 0 });
  expect(await sales()).toMatchObject({ net: 200, by_method: [{ net: 200 }] });
});

test('units added to a line while a till settles it get a new bill, at the same percentage off', async () => {
  const { owner, item, till, order, sales } = await restaurant();
  const { id, items } = await placeOrder(owner, [item], { discount: { percent: 10 } });
  await till.sync();
  await owner.ok.put(`/api/orders/${id}/items/${items[0].id}`, { quantity: 3 });
  till.settle(id);
  await till.sync();
  expect(await order(id)).toMatchObject({
    items: [{ quantity: 1 }, { quantity: 2 }],
    bills: [{ total: 90 }, { balance: 180 }],
  });
  await pay(owner, await order(id));
  expect((await sales()).total).toBe(270);
});

async function invoicedTwiceAndPaidOnce() {
  const scene = await restaurant();
  const id = scene.till.open([scene.item]);
  await scene.till.sync();
  const other = await scene.newTill();
  for (const one of [scene.till, other]) one.settle(id);
  await scene.till.sync();
  await other.send([{ ...other.outbox[1], sequence: 1 }]);
  expect(await scene.sales()).toMatchObject({ total: 200, by_method: [{ net: 100 }] });
  return { ...scene, id };
}

test('review credits the spare invoice, with no money going back', async () => {
  const { owner, id, order, sales } = await invoicedTwiceAndPaidOnce();
  const [review] = await owner.ok.get('/api/review');
  await owner.ok.post(`/api/review/${review.id}/resolve`, { action: 'accept' });
  expect(await sales()).toMatchObject({ net: 100, by_method: [{ net: 100 }] });
  expect(await order(id)).toMatchObject({ balance: 0, refunded: 0, credit_notes: [{ total: 100 }] });
});

test('a cancelled order leaves no invoice uncredited', async () => {
  const { owner, id, order, sales } = await invoicedTwiceAndPaidOnce();
  await owner.ok.post(`/api/payments/${(await order(id)).payments[0].id}/refund`, { amount: 100 });
  expect((await owner.ok.put(`/api/orders/${id}/status`, { status: 'cancelled' })).balance).toBe(0);
  expect(await sales()).toMatchObject({ net: 0, by_method: [{ net: 0 }] });
});
