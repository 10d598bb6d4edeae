import type { Database } from '../../platform/database/database.ts';
import { insertMany } from '../../platform/database/insert-many.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { MarksByDate } from './sheet/sieve.ts';

const PARTS_DELETED_AT_ONCE = 100;
const PARTS_READ_AT_ONCE = 50;

/** A batch has a row for each date. */
export const saveMarks = insertMany<'sales_import_marks', Rows['sales_import_marks']>('sales_import_marks', {
  import_id: ['text', (row) => row.import_id],
  part: ['bigint', (row) => row.part],
  calendar_date: ['text', (row) => row.calendar_date],
  outlet_id: ['text', (row) => row.outlet_id],
  marks: ['text', (row) => row.marks],
});

/** Deletes a piece, and is true once there are none. */
export async function deleteMarks(scope: Scope, importId: string): Promise<boolean> {
  const { first } = await scope
    .select('sales_import_marks')
    .select(({ fn }) => fn.min<number | null>('part').as('first'))
    .where('import_id', '=', importId)
    .executeTakeFirstOrThrow();
  if (first === null) return true;
  const marks = scope.delete('sales_import_marks').where('import_id', '=', importId);
  await marks.where('part', '<', first + PARTS_DELETED_AT_ONCE).execute();
  return false;
}

/** Ten bytes for each line that these imports brought. */
export async function loadMarks(
  database: Database,
  tenantId: string,
  imports: readonly Pick<Rows['sales_imports'], 'id' | 'parts'>[],
): Promise<MarksByDate> {
  const byDate: MarksByDate = new Map();
  for (const { id, parts } of imports) {
    for (let first = 0; first < parts; first += PARTS_READ_AT_ONCE) {
      const rows = await database.report(tenantId, (scope) =>
        scope
          .select('sales_import_marks')
          .select(['calendar_date', 'marks'])
          .where('import_id', '=', id)
          .where('part', '>=', first)
          .where('part', '<', first + PARTS_READ_AT_ONCE)
          .execute(),
      );
      for (const { calendar_date: date, marks } of rows) byDate.set(date, (byDate.get(date) ?? '') + marks);
    }
  }
  return byDate;
}
