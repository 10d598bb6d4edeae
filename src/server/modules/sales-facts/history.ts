import { sql } from 'kysely';
import { SOLD_HERE } from '../../../domain/insight/entry.ts';
import { FIGURE_NAMES, noFigures } from '../../../domain/insight/figures.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { HistoryPiece } from './history-pieces.ts';
import { addEntryRows, addSums, type Sum } from './store.ts';

/** SQLite writes on the thread that serves the tills, so no step may take long. */
const DELETES_PER_STEP = 500;

/** Adds the next of `historyPieces`, which no report sees yet. If it fails, remove the import. */
export async function writeHistory(
  scope: Scope,
  { importId: source, outletId, currency }: { importId: string; outletId: string; currency: Currency },
  piece: HistoryPiece,
): Promise<void> {
  const entries = piece.entries.map(([date, sequence, channel], at): Rows['sales_entries'] => ({
    outlet_id: outletId,
    source,
    business_date: date,
    sequence,
    currency,
    channel,
    seated_order_id: null,
    details: piece.details[at] ?? '',
  }));
  const sums = piece.sums.map(([span, period, channel, facet, key, values]): Sum => {
    const figures = noFigures();
    values.forEach((value, at) => {
      figures[FIGURE_NAMES[at] as keyof typeof figures] = value;
    });
    return { source, span, cell: { outletId, period, currency, channel, facet, key, figures } };
  });
  const sequence = entries.at(-1)?.sequence;
  await Promise.all([
    sequence &&
      scope
        .insert('sales_sources', [{ outlet_id: outletId, source, is_shown: 0, sequence }])
        .onConflict((row) => row.columns(['tenant_id', 'outlet_id', 'source']).doUpdateSet({ sequence }))
        .execute(),
    addEntryRows(scope, entries),
    addSums(scope, sums),
  ]);
}

async function setShown(scope: Scope, importId: string, isShown: 0 | 1): Promise<void> {
  const imports = scope.update('sales_sources').where('source', '!=', SOLD_HERE);
  await imports.set({ is_shown: isShown }).where('source', '=', importId).execute();
}

/** Only once every piece has been written. */
export function revealHistory(scope: Scope, importId: string): Promise<void> {
  return setShown(scope, importId, 1);
}

export function hideHistory(scope: Scope, importId: string): Promise<void> {
  return setShown(scope, importId, 0);
}

const ORDER_WITHIN_SOURCE = {
  sales_entries: ['business_date', 'sequence'],
  sales_sums: ['facet', 'span', 'period', 'currency', 'channel', 'key'],
} as const;

/** True when it has deleted the last of them. */
async function deleteSome(
  scope: Scope,
  table: keyof typeof ORDER_WITHIN_SOURCE,
  outletId: string,
  source: string,
): Promise<boolean> {
  const names = ORDER_WITHIN_SOURCE[table];
  const columns = sql.join(names.map((name) => sql.ref(name)));
  const last: Record<string, unknown> | undefined = await scope
    .select(table)
    .select(names.map((name) => sql.ref(name).as(name)))
    .where('outlet_id', '=', outletId)
    .where('source', '=', source)
    .orderBy(columns)
    .limit(1)
    .offset(DELETES_PER_STEP)
    .executeTakeFirst();
  const all = scope.delete(table).where('outlet_id', '=', outletId).where('source', '=', source);
  const some = last && all.where(sql<boolean>`(${columns}) < (${sql.join(names.map((name) => last[name]))})`);
  await (some ?? all).execute();
  return !last;
}

/** Hides an import and deletes a piece of it. True when nothing is left. */
export async function removeHistory(scope: Scope, importId: string): Promise<boolean> {
  const found = await scope
    .update('sales_sources')
    .set({ is_shown: 0 })
    .where('source', '!=', SOLD_HERE)
    .where('source', '=', importId)
    .returning('outlet_id')
    .executeTakeFirst();
  if (!found) return true;
  if (!(await deleteSome(scope, 'sales_entries', found.outlet_id, importId))) return false;
  if (!(await deleteSome(scope, 'sales_sums', found.outlet_id, importId))) return false;
  await scope.delete('sales_sources').where('source', '=', importId).execute();
  return true;
}
