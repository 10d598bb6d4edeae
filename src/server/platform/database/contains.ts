import { type RawBuilder, type SqlBool, sql } from 'kysely';

/** For a column that is stored in lower case, since the two databases' LIKE differ about case. */
export function contains(column: string, text: string): RawBuilder<SqlBool> {
  const pattern = `%${text.toLowerCase().replace(/[!%_]/g, '!$&')}%`;
  return sql<SqlBool>`${sql.ref(column)} like ${pattern} escape '!'`;
}
