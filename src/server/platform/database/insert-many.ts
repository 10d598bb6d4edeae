import { CompiledQuery } from 'kysely';
import type { Rows } from './schema.ts';
import type { Scope } from './scope.ts';

/** SQLite prepares a statement once for each number of rows, and preparing a long one costs more than running it. */
const ROWS_PER_STATEMENT = 16;

type Value = string | number | null;

/** Each column's type, and how to get its value. */
export type Columns<Table extends keyof Rows, Item> = {
  [Column in keyof Rows[Table]]: [type: 'text' | 'bigint', of: (item: Item) => Rows[Table][Column] & Value];
};

/**
 * For tables that take rows by the hundred thousand, where building each statement would cost as much as running it.
 * It adds the tenant as `Scope.insert` does, but the audit log does not see it. `ending` is SQL, such as an upsert's.
 */
export function insertMany<Table extends keyof Rows, Item>(
  table: Table,
  columns: Columns<Table, Item>,
  ending = '',
): (scope: Scope, items: readonly Item[]) => Promise<void> {
  const all = Object.values(columns) as [string, (item: Item) => Value][];
  const start = `insert into ${table} (tenant_id, ${Object.keys(columns).join(', ')})`;
  const ofArrays = `${start} select $1, ${all.map(([type], at) => `unnest($${at + 2}::${type}[])`).join(', ')} ${ending}`;
  const ofRows = Array.from(
    { length: ROWS_PER_STATEMENT + 1 },
    (_, count) => `${start} values ${new Array(count).fill(`(?${',?'.repeat(all.length)})`).join(',')} ${ending}`,
  );

  function* statements({ dialect, tenantId }: Scope, items: readonly Item[]): Generator<[string, unknown[]]> {
    if (dialect === 'postgres') {
      if (items.length > 0) yield [ofArrays, [tenantId, ...all.map(([, of]) => items.map(of))]];
      return;
    }
    for (let first = 0; first < items.length; first += ROWS_PER_STATEMENT) {
      const some = items.slice(first, first + ROWS_PER_STATEMENT);
      const values: Value[] = [];
      for (const item of some) {
        values.push(tenantId);
        for (const [, of] of all) values.push(of(item));
      }
      yield [ofRows[some.length] ?? '', values];
    }
  }

  return async (scope, items) => {
    const queries = [...statements(scope, items)].map(([text, values]) => CompiledQuery.raw(text, values));
    await Promise.all(queries.map((query) => scope.shared.executeQuery(query)));
  };
}
