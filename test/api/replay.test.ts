import { parse } from 'csv-parse/sync';
import { describe, expect, inject, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { addItem, pay, placeOrder } from '../support/selling.ts';
import { useServer } from '../support/server.ts';
import { dataIsAbsent, readData, SKIP_NOTE } from '../support/shared-data.ts';

const server = useServer();
const DOLLARS = { country: 'US', currency_code: 'USD', time_zone: 'America/New_York' };
const TILLS = 8;

function rowsOf(path, delimiter = ',') {
  return parse(readData(path), { columns: true, bom: true, delimiter });
}

function linesByOrder(rows, lineOf) {
  const orders = new Map();
  for (const row of rows) orders.set(row.order_id, [...(orders.get(row.order_id) ?? []), lineOf(row)]);
  return [...orders.values()];
}

/** Order, kitchen and payment for each, from several tills at once, and then the day's close. */
async function serveAndClose(owner, orders) {
  const waiting = orders.values();
  const till = async () => {
    for (const lines of waiting) {
      const order = await placeOrder(owner, lines);
      await owner.ok.put(`/api/orders/${order.id}/status`, { status: 'ready' });
      await pay(owner, order);
    }
  };
  await Promise.all(Array.from({ length: TILLS }, till));
  const { business_date } = await owner.ok.get('/api/restaurants/settings');
  return owner.ok.post(`/api/days/${business_date}/close`);
}

describe.skipIf(dataIsAbsent)(`public sales${SKIP_NOTE}`, () => {
  // On PostgreSQL it takes a minute, and the shorter day below does the same there.
  const long = { timeout: 300_000, skip: Boolean(inject('postgresSocket')) };
  test("Chipotle's 1,834 orders close on 34,500.16", long, async () => {
    const owner = await signUp(server.url, DOLLARS);
    const rows = rowsOf('orders/chipotle-orders.tsv', '\t');
    // The file gives each line's total, and one dish sells at several prices.
    const unitPrice = (row) => Number(row.item_price.replace(/\D/g, '')) / row.quantity / 100;
    const keyOf = (row) => `${row.item_name} ${unitPrice(row)}`;
    const items = new Map();
    for (const row of rows) {
      if (!items.has(keyOf(row))) items.set(keyOf(row), await addItem(owner, unitPrice(row), { name: row.item_name }));
    }

    const day = await serveAndClose(
      owner,
      linesByOrder(rows, (row) => [items.get(keyOf(row)), Number(row.quantity)]),
    );
    expect(day.report).toMatchObject({ orders: 1834, total: 34500.16, by_method: [{ amount: 34500.16 }] });
    expect(day.documents).toMatchObject([{ count: 1834, missing: 0, last: expect.stringMatching(/001834$/) }]);
    expect((await owner.ok.get('/api/analytics/menu')).items[0]).toMatchObject({ name: 'Chicken Bowl', quantity: 761 });
  });

  test("the Maven restaurant's 1 February closes on 87 orders and 2,396.35", async () => {
    const owner = await signUp(server.url, DOLLARS);
    await owner.ok.post('/api/menu/import', readData('orders/maven-restaurant-menu_items.csv'));
    const menu = await owner.ok.get('/api/menu');
    const names = new Map(
      rowsOf('orders/maven-restaurant-menu_items.csv').map((row) => [row.menu_item_id, row.item_name]),
    );
    const rows = rowsOf('orders/maven-restaurant-order_details.csv').filter(
      (row) => row.order_date === '2/1/23' && row.item_id !== 'NULL',
    );

    const day = await serveAndClose(
      owner,
      linesByOrder(rows, (row) => menu.find(({ name }) => name === names.get(row.item_id))),
    );
    expect(day.report).toMatchObject({ orders: 87, total: 2396.35 });
  });
});
