import { expect, test } from 'vitest';
import { useApp } from './support.ts';
import {
  addDishes,
  button,
  goTo,
  lastSale,
  openPayment,
  openRestaurant,
  openTable,
  openTill,
  orderAction,
  orderPanel,
  payInCash,
  printed,
  sendRound,
  sheet,
  shows,
  takePayment,
} from './till-steps.ts';

const app = useApp();

async function start(settings = {}) {
  const owner = await openRestaurant(app.url, settings);
  return { owner, page: await openTill(await app.page({ as: owner })) };
}

async function settledPayments(owner) {
  await expect.poll(async () => (await owner.all('/api/orders'))[0]?.invoice_number).toBeTruthy();
  const [order] = await owner.all('/api/orders');
  return owner.all(`/api/payments/order/${order.id}`);
}

test('a discounted bill with service charge is paid by cash, card with a tip, and UPI', async () => {
  const { owner, page } = await start({ service_charge_percent: 5 });
  await openTable(page, 1);
  await addDishes(page, 'Paneer Tikka', 'Paneer Tikka', 'Lager');
  await orderAction(page, 'Add 5% service charge');
  await orderAction(page, 'Discount');
  await button(sheet(page), '10%').click();
  await button(sheet(page), 'Take off ₹82.00').click();

  // Food 520 − 52 + 23.40 = 491.40 with 12.29 twice; alcohol 300 − 30 + 13.50 = 283.50 with 28.35: 827.83.
  await shows(orderPanel(page), 'Total₹828.00');
  await openPayment(page);
  await takePayment(page, { amount: 300 });
  await takePayment(page, { method: 'Card', amount: 400, tip: 50 });
  await sheet(page).getByRole('radio', { name: 'UPI' }).check();
  await page.getByRole('img', { name: 'UPI code for ₹128.00' }).waitFor();
  await sheet(page).getByLabel('Amount').fill('128.01');
  await shows(sheet(page).getByRole('alert'), 'Only ₹128.00 is left to pay');
  await takePayment(page, { method: 'UPI' });

  expect(await settledPayments(owner)).toMatchObject([
    { method: 'cash', amount: 300, tip: 0 },
    { method: 'card', amount: 400, tip: 50 },
    { method: 'upi', amount: 128, tip: 0 },
  ]);
  expect(await owner.all('/api/review')).toEqual([]);
});

test('equal shares add up to the paisa, and a double tap pays only one of them', async () => {
  const { owner, page } = await start();
  await addDishes(page, 'Butter Naan');
  await button(page, 'Pay').dblclick();
  await button(sheet(page), 'More shares').click({ clickCount: 2 });

  // 45 with 1.13 twice is 47.26, rounded to 47.
  await button(sheet(page), 'Take ₹15.67 cash · ₹31.33 left').dblclick();
  await button(sheet(page), 'Take ₹15.67 cash · ₹15.66 left').dblclick();
  await button(sheet(page), 'Take ₹15.66 cash').dblclick();
  expect((await settledPayments(owner)).map(({ amount }) => amount)).toEqual([15.67, 15.67, 15.66]);
  await shows(orderPanel(page), 'Tap a dish to start the next sale');
});

test('a bill given away is settled with an invoice for nothing', async () => {
  const { owner, page } = await start();
  await addDishes(page, 'Masala Dosa');
  await orderAction(page, 'Complimentary');
  await button(sheet(page), 'Staff meal').click();
  await shows(orderPanel(page), 'Total₹0.00');
  await openPayment(page);
  await button(page, 'Settle and issue invoice').click();
  await shows(lastSale(page), '/000001');
  expect(await settledPayments(owner)).toEqual([]);
  expect(await owner.all('/api/orders')).toMatchObject([{ total: 0, discount_total: 120 }]);
});

test('a refund whose answer is lost is made once, and prints a credit note', async () => {
  const { owner, page } = await start();
  await addDishes(page, 'Masala Dosa', 'Filter Coffee');
  const invoiceNumber = await payInCash(page);
  await goTo(page, 'Orders');
  await button(page, /Takeaway ₹168\.00/).click();
  await button(orderPanel(page), 'Refund').click();
  await sheet(page).getByLabel('Amount').fill('42');
  await sheet(page).getByLabel('Reason').fill('Cold coffee');

  await page.route('**/refund', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(sheet(page), 'Refund ₹42.00').click();
  await shows(sheet(page).getByRole('alert'), 'may or may not');
  await button(sheet(page), 'Refund ₹42.00').click();

  const note = await printed(page, () => button(page, /^Print credit note C/).click());
  expect(note).toContain(`For invoice ${invoiceNumber}`);
  expect(note).toContain(
    'Reason: Cold coffee Taxable value, SAC 996331 40.00 CGST 2.5% 1.00 SGST 2.5% 1.00 Credited ₹42.00',
  );
  expect(note).not.toContain('DUPLICATE');
  expect(await settledPayments(owner)).toMatchObject([{ amount: 168, refunded: 42 }]);
});

test('a cashier is stopped when the bill is settled elsewhere first', async () => {
  const { owner, page } = await start();
  await openTable(page, 1);
  await addDishes(page, 'Masala Dosa');
  await sendRound(page);
  await openPayment(page);
  await expect.poll(() => owner.all('/api/orders')).toHaveLength(1);
  const [order] = await owner.all('/api/orders');
  await owner.ok.post('/api/payments', { order_id: order.id, method: 'card', amount: 126 });
  await shows(sheet(page), 'Take no payment');
  expect(await settledPayments(owner)).toMatchObject([{ method: 'card' }]);
});

test('with /api blocked, an open till settles five numbered sales; after it reconnects and reloads, each exists exactly once', async () => {
  const { owner, page } = await start();
  await page.route('**/api/**', (route) => route.abort());
  const numbers = [];
  for (const name of ['Masala Dosa', 'Paneer Tikka', 'Butter Naan', 'Filter Coffee', 'Lager']) {
    await addDishes(page, name);
    numbers.push(await payInCash(page));
  }
  expect(numbers.map((number) => number.slice(-6))).toEqual(['000001', '000002', '000003', '000004', '000005']);
  const connection = page.getByRole('status', { name: 'Connection' });
  await shows(connection, /Offline · \d+ unsent/);
  expect(await owner.all('/api/orders')).toEqual([]);

  await page.reload();
  await goTo(page, 'Orders');
  await button(page, /Takeaway ₹330\.00/).click();
  await button(orderPanel(page), 'Refund').click();
  await shows(sheet(page), 'The till is offline');

  await page.unroute('**/api/**');
  await page.reload();
  await shows(connection, /^Online$/);
  const sales = async () => (await owner.all('/api/orders')).map((order) => [order.invoice_number, order.paid]).sort();
  await expect.poll(sales).toEqual([126, 273, 47, 42, 330].map((paid, place) => [numbers[place], paid]));
  expect(await owner.all('/api/review')).toEqual([]);
});
