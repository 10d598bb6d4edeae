import { MINUTE_MS } from '../../../domain/durations.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { SalesImportView } from '../../../protocol/routes/history.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';

export type ImportRow = Rows['sales_imports'];

/** A running import is touched many times a second. One that has been still this long has lost its server. */
const ABANDONED_AFTER_MS = 2 * MINUTE_MS;

export function abandonedBefore(nowMs: number): string {
  return instantOf(nowMs - ABANDONED_AFTER_MS);
}

export function finishedImports(scope: Scope, outletId: string): Promise<ImportRow[]> {
  const imports = scope.select('sales_imports').selectAll().where('outlet_id', '=', outletId);
  return imports.where('state', '=', 'done').orderBy('id').execute();
}

/** Tells the job that an import may leave rows which no report shows. */
export async function watchOver({ shared, tenantId }: Scope, id: string): Promise<void> {
  await shared
    .insertInto('hidden_imports')
    .values({ id, restaurant_id: tenantId })
    .onConflict((existing) => existing.doNothing())
    .execute();
}

export async function stopWatching({ shared }: Scope, id: string): Promise<void> {
  await shared.deleteFrom('hidden_imports').where('id', '=', id).execute();
}

export function viewOf(row: ImportRow): SalesImportView {
  const { id, state, file_name, orders, lines, currency, imported_by, created_at } = row;
  return {
    ...{ id, file_name, orders, lines, currency, imported_by, created_at },
    ...{ total: toMajor(row.total_minor), refunds: toMajor(row.refunds_minor) },
    ...{ from: row.from_date || null, to: row.to_date || null },
    state: state === 'abandoned' ? 'undone' : state,
    progress: row.parts_done / row.parts,
  };
}
