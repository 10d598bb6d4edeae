import { sql } from 'kysely';
import type { Scope } from './scope.ts';

export interface TableShape {
  columns: string[];
  /** The primary key's columns in its order. */
  key: string[];
}

/** A table as the database has it now, less `tenant_id`. */
export async function shapeOf({ dialect, shared }: Scope, table: string): Promise<TableShape> {
  type Column = { name: string; place: number | null };
  const query =
    dialect === 'sqlite'
      ? sql<Column>`select name, nullif(pk, 0) as place from pragma_table_info(${table}) order by cid`
      : sql<Column>`select attname::text as name, array_position(conkey, attnum) as place
          from pg_attribute left join pg_constraint on conrelid = attrelid and contype = 'p'
          where attrelid = ${table}::text::regclass and attnum > 0 and not attisdropped order by attnum`;
  const columns = (await query.execute(shared)).rows.filter(({ name }) => name !== 'tenant_id');
  const key = columns.filter(({ place }) => place !== null).sort((a, b) => Number(a.place) - Number(b.place));
  return { columns: columns.map(({ name }) => name), key: key.map(({ name }) => name) };
}
