import { describe, expect, test } from 'vitest';
import { openEngine } from '../../src/server/platform/database/database.ts';
import { migrate } from '../../src/server/platform/database/migrate.ts';
import { TENANT_TABLES } from '../../src/server/platform/database/schema.ts';
import { signUp } from '../support/client.ts';
import { addItem } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

test('every table with a tenant, but the list of who signs in where, is under forced row-level security', async () => {
  const tables = await server.storage.sql(`
    select relname as name, relrowsecurity and relforcerowsecurity as forced from pg_class join pg_attribute on attrelid = oid
    where relkind = 'r' and attname = 'tenant_id' and relname <> 'memberships' order by relname`);
  expect(tables).toEqual(TENANT_TABLES.toSorted().map((name) => ({ name, forced: true })));
});

describe.each([
  ["the tables' owner", 'databaseUrl'],
  ['a superuser', 'adminUrl'],
])('connected as %s', (_, url) => {
  test('a query that forgets its tenant still reaches only that tenant', async () => {
    const [ours, theirs] = [await signUp(server.url), await signUp(server.url)];
    const [item] = [await addItem(ours, 1), await addItem(theirs, 2)];
    const engine = await openEngine({ databaseUrl: server.storage[url] });
    await migrate(engine);
    const as = (tenantId, sql) => engine.write(tenantId, (execute) => execute(sql));
    try {
      expect(await as(ours.user.restaurantId, 'select id from menu_items')).toEqual([{ id: item.id }]);
      expect(await as('', 'select id from menu_items')).toEqual([]);
      expect(await as(ours.user.restaurantId, 'delete from menu_items returning id')).toEqual([{ id: item.id }]);
      const planted = `insert into sold_out values ('${theirs.user.restaurantId}', 'outlet', 'item')`;
      await expect(as(ours.user.restaurantId, planted)).rejects.toThrow('row-level security');
    } finally {
      await engine.close();
    }
    expect(await theirs.ok.get('/api/menu')).toHaveLength(1);
  });
});
