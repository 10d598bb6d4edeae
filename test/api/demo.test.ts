import { expect, test } from 'vitest';
import { tidyUp } from '../../src/server/workflows/tidy-up.ts';
import { client, signUp } from '../support/client.ts';
import { addItem, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

test('a demo has a menu, tables and 90 closed days of sales, and is deleted after 24 hours', async () => {
  const real = await signUp(server.url);
  await sell(real, [await addItem(real, 100)]);
  const { token, user } = await client(server.url).ok.post('/api/demo');
  const demo = client(server.url, token);
  expect(user.demo).toBe(true);
  expect((await demo.ok.get('/api/menu')).length).toBeGreaterThan(25);
  expect((await demo.ok.get('/api/tables')).filter(({ status }) => status === 'occupied')).toHaveLength(4);
  expect((await demo.ok.get('/api/days')).filter(({ closed, orders }) => closed && orders > 10)).toHaveLength(90);

  server.setTime('2026-06-11T13:29:00+05:30');
  await tidyUp(server.services);
  expect((await demo.get('/api/menu')).status).toBe(200);
  server.setTime('2026-06-11T13:31:00+05:30');
  await tidyUp(server.services);
  expect((await demo.get('/api/menu')).status).toBe(401);
  expect(await server.storage.sql('select distinct tenant_id from ledger')).toEqual([
    { tenant_id: real.user.restaurantId },
  ]);
  expect((await real.ok.get('/api/analytics/sales')).total).toBe(100);
});
