// Released migrations are made with these, so what they give for the same arguments must never change.
import type { Dialect } from './migration.ts';

/** Each table's name, and its columns and constraints. */
type Tables = Record<string, string>;

/** Tables that the server or its operator reads across tenants. One that names a tenant calls it `restaurant_id`. */
export function createShared(tables: Tables): string[] {
  return Object.entries(tables).map(([table, columns]) => `create table ${table} (${columns})`);
}

/** Forced, so that it binds the tables' owner too. With no tenant set, no row is visible. */
function rowSecurity(table: string): string[] {
  return [
    `alter table ${table} enable row level security`,
    `alter table ${table} force row level security`,
    `create policy own_tenant on ${table} using (tenant_id = current_setting('pangat.tenant', true))`,
  ];
}

/** Tables that start with `tenant_id`. SQLite keeps those named in `keyed` in their key's tree alone. */
export function createOfTenant(dialect: Dialect, tables: Tables, keyed: readonly string[] = []): string[] {
  return Object.entries(tables).flatMap(([table, columns]) => [
    `create table ${table} (tenant_id text not null, ${columns})
      ${dialect === 'sqlite' && keyed.includes(table) ? 'without rowid' : ''}`,
    ...(dialect === 'postgres' ? rowSecurity(table) : []),
  ]);
}
