import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { signUp } from '../support/client.ts';
import { addItem, placeOrder, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

test('one outlet that is stuck does not take the connections of other restaurants', async () => {
  const [stuck, other] = [await signUp(server.url), await signUp(server.url)];
  const [stuckItem, otherItem] = [await addItem(stuck, 100), await addItem(other, 100)];
  const frozen = new pg.Client(server.storage.adminUrl);
  await frozen.connect();
  onTestFinished(() => frozen.end());
  await frozen.query(`begin; select from outlets where id = '${stuck.user.outlets[0].id}' for update`);

  const waiting = Promise.all(Array.from({ length: 15 }, () => placeOrder(stuck, [stuckItem])));
  const blocked = async () =>
    (
      await server.storage.sql(
        "select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()",
      )
    ).length;
  await expect.poll(blocked, { timeout: 8_000 }).toBeGreaterThan(3);
  expect((await sell(other, [otherItem])).balance).toBe(0);
  await frozen.query('commit');
  expect(await waiting).toHaveLength(15);
});

test('selling goes on while a later release adds columns', async () => {
  const owner = await signUp(server.url);
  const item = await addItem(owner, 100);
  const rush = () => Promise.all(Array.from({ length: 20 }, () => sell(owner, [item])));
  await rush();
  for (const table of ['outlets', 'staff', 'orders'])
    await server.storage.sql(`alter table ${table} add column later text`);
  expect(await rush()).toHaveLength(20);
});
