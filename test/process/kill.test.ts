import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { client, signUp } from '../support/client.ts';
import { LostConnection } from '../support/http.ts';
import { pangat, serve } from '../support/process.ts';
import { addItem, GST, orderBody } from '../support/selling.ts';
import { storageUnderTest } from '../support/server.ts';

const KILLS = 20;
const CASHIERS = 8;

test('20 kills under load lose no acknowledged sale and repeat no invoice number', { timeout: 400_000 }, async () => {
  const storage = await storageUnderTest();
  let running = await serve(storage.flags);
  onTestFinished(async () => {
    await running.stop();
    storage.remove();
  });
  const owner = await signUp(running.url, GST);
  const item = await addItem(owner, 100);
  /** The cashiers' own record. A sale cut short is tried again after the restart, under the same keys. */
  const sales = [];
  const unfinished = [];

  async function ring(api, sale) {
    const key = { 'idempotency-key': sale.key };
    sale.order ??= await api.ok.post('/api/orders', orderBody([item]), key);
    sale.payment ??= await api.ok.post('/api/payments', { order_id: sale.order.id, method: 'cash', amount: 105 }, key);
    sale.number = (await api.ok.get(`/api/orders/${sale.order.id}`)).invoice_number;
  }

  let cutShort = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const api = client(running.url, owner.token);
    let salesUntilKill = 10 + ((kill * 7) % 23);
    const cashier = async () => {
      for (;;) {
        const sale = unfinished.pop() ?? { key: randomUUID() };
        try {
          await ring(api, sale);
        } catch (error) {
          // Only a lost connection is expected; a refusal is a failure.
          if (!(error instanceof LostConnection)) throw error;
          return sale;
        }
        sales.push(sale);
        if (--salesUntilKill === 0) await running.stop('SIGKILL');
      }
    };
    unfinished.push(...(await Promise.all(Array.from({ length: CASHIERS }, cashier))));
    cutShort += unfinished.filter((sale) => sale.order).length;
    running = await serve(storage.flags);
  }

  const api = client(running.url, owner.token);
  for (const sale of unfinished) await ring(api, sale);
  sales.push(...unfinished);
  expect(cutShort).toBeGreaterThan(KILLS);

  const stored = (await api.all('/api/orders')).map((order) => [
    order.id,
    order.invoice_number,
    ...order.payments.map(({ id }) => id),
  ]);
  expect(stored.sort()).toEqual(sales.map(({ order, number, payment }) => [order.id, number, payment.id]).sort());
  expect(sales.map(({ number }) => Number(number.slice(-6))).sort((a, b) => a - b)).toEqual(
    sales.map((_, index) => index + 1),
  );
  expect(await api.ok.get('/api/analytics/sales')).toMatchObject({ orders: sales.length, total: sales.length * 105 });
  expect((await pangat(['verify', ...storage.flags])).code).toBe(0);
});
