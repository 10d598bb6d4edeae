import { MIGRATIONS } from '../../../../migrations/all.ts';
import type { Engine } from './engine.ts';

/**
 * Applies what is missing in one transaction, and returns the names. Kysely's migrator is not used because on SQLite
 * it runs outside a transaction, where a crash would leave half a schema.
 */
export function migrate(engine: Engine): Promise<string[]> {
  return engine.alter(async (execute) => {
    await execute('create table if not exists migrations (name text primary key)');
    const done = ((await execute('select name from migrations')) as { name: string }[]).map((row) => row.name);
    const unknown = done.find((name) => !MIGRATIONS.some((migration) => migration.name === name));
    if (unknown)
      throw new Error(`This database was written by a newer Pangat (${unknown}). Upgrade before opening it.`);

    const missing = MIGRATIONS.filter(({ name }) => !done.includes(name));
    for (const { name, statements } of missing) {
      for (const statement of statements(engine.dialect)) await execute(statement);
      await execute(`insert into migrations (name) values ('${name}')`);
    }
    return missing.map(({ name }) => name);
  });
}
