import { type SelectQueryBuilder, sql } from 'kysely';
import type { Scope } from '../../platform/database/scope.ts';

/** Each page is formatted on the thread that serves the tills. */
const PAGE = { firstRows: 8, mostRows: 300, bytes: 192 * 1024 };

export type Row = Record<string, string | number | Uint8Array | null>;

/** Opens a short transaction of the restaurant's. None is open while the client is waited for. */
export type Read = <Result>(work: (scope: Scope) => Promise<Result>) => Promise<Result>;

export type Query = SelectQueryBuilder<Record<string, Row>, string, object>;

export interface Selection {
  rowsIn(scope: Scope): Query;
  columns: readonly string[];
  /** Unique among the rows. With none, they are read at once. */
  key: readonly string[];
}

/** Here a table is only a name. */
export function tenantRows(scope: Scope, table: string): Query {
  return (scope.select as unknown as (name: string) => Query)(table);
}

function bytesIn(rows: readonly Row[]): number {
  let bytes = 0;
  for (const row of rows) for (const value of Object.values(row)) bytes += (value as string | null)?.length ?? 8;
  return bytes;
}

/** The rows in the order of their key, so that none comes twice or is missed because others were added or deleted. */
export async function* pagesOf<Shape = Row>(read: Read, { rowsIn, columns, key }: Selection): AsyncGenerator<Shape[]> {
  const order = sql.join(key.map((name) => sql.ref(name)));
  let size = PAGE.firstRows;
  let last: Row | undefined;
  do {
    const after = last && sql.join(key.map((name) => last?.[name]));
    const rows = (await read((scope) => {
      const all = rowsIn(scope).select([...new Set([...columns, ...key])]);
      if (key.length === 0) return all.execute();
      return (after ? all.where(sql<boolean>`(${order}) > (${after})`) : all).orderBy(order).limit(size).execute();
    })) as Row[];
    if (rows.length === 0) return;
    yield rows as Shape[];
    last = key.length > 0 ? rows[size - 1] : undefined;
    size = Math.min(Math.ceil((PAGE.bytes * rows.length) / bytesIn(rows)), 4 * size, PAGE.mostRows);
  } while (last);
}
