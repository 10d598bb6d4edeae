import { sql } from 'kysely';
import { addToTally, cellsOf, monthStart, type Tally } from '../../../domain/insight/cells.ts';
import { type Entry, SOLD_HERE } from '../../../domain/insight/entry.ts';
import { detailsOfImported, type ImportedOrder } from '../../../domain/insight/imported.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { addEntries, addSums, type Sum, sumsIn } from './store.ts';

/** SQLite writes on the thread that serves the tills, so no step may take long. */
const SUMS_PER_STEP = 250;
const DELETES_PER_STEP = 500;

/**
 * An import while it is being written. A date's sums wait here until the next date begins, so that each is written
 * once. If a write fails, the batch is of no more use: remove the import.
 */
export interface HistoryBatch {
  readonly importId: string;
  readonly outletId: string;
  readonly currency: Currency;
  orders: number;
  date: string;
  day: Tally;
  month: Tally;
  /** Finished tallies. Dates out of order can put one cell in two of them, so each has its own statement. */
  ready: Sum[][];
}

export function openHistory(of: Pick<HistoryBatch, 'importId' | 'outletId' | 'currency'>): HistoryBatch {
  return { ...of, orders: 0, date: '', day: new Map(), month: new Map(), ready: [] };
}

function turnTo(batch: HistoryBatch, date: string): void {
  addToTally(batch.month, batch.day.values(), 'month');
  for (const span of monthStart(date) === monthStart(batch.date) ? (['day'] as const) : (['day', 'month'] as const)) {
    if (batch[span].size > 0) batch.ready.push(sumsIn(batch.importId, span, batch[span]));
    batch[span].clear();
  }
  batch.date = date;
}

async function writeSomeSums(scope: Scope, { ready }: HistoryBatch, most: number): Promise<void> {
  const writing: Promise<void>[] = [];
  for (let left = most; left > 0 && ready[0]; ) {
    const some = ready[0].splice(0, left);
    if (ready[0].length === 0) ready.shift();
    writing.push(addSums(scope, some));
    left -= some.length;
  }
  await Promise.all(writing);
}

/** Adds orders that no report sees yet. Any order of dates is right, and the order of the calendar is quickest. */
export async function writeHistory(scope: Scope, batch: HistoryBatch, orders: readonly ImportedOrder[]): Promise<void> {
  const { importId: source, outletId, currency } = batch;
  const entries = orders.map((order): Entry => {
    const { businessDate } = order;
    if (businessDate !== batch.date) turnTo(batch, businessDate);
    batch.orders += 1;
    const [channel, details] = [order.channel ?? 'staff', detailsOfImported(order)];
    const entry = { outletId, source, businessDate, sequence: batch.orders, currency, channel, details };
    addToTally(batch.day, cellsOf(entry), 'day');
    return entry;
  });
  // In step with the orders, and faster as sums pile up: a history with few orders a day has more sums than lines.
  const share = 2 * orders.length + Math.ceil(sumBy(batch.ready, (sums) => sums.length) / 64);
  await Promise.all([
    scope
      .insert('sales_sources', [{ outlet_id: outletId, source, is_shown: 0, sequence: batch.orders }])
      .onConflict((row) => row.columns(['tenant_id', 'outlet_id', 'source']).doUpdateSet({ sequence: batch.orders }))
      .execute(),
    addEntries(scope, entries),
    writeSomeSums(scope, batch, share),
  ]);
}

/** After the last orders: writes some of the sums that are left, and is true once there are none. */
export async function finishHistory(scope: Scope, batch: HistoryBatch): Promise<boolean> {
  turnTo(batch, '');
  await writeSomeSums(scope, batch, SUMS_PER_STEP);
  return batch.ready.length === 0;
}

async function setShown(scope: Scope, importId: string, isShown: 0 | 1): Promise<void> {
  const imports = scope.update('sales_sources').where('source', '!=', SOLD_HERE);
  await imports.set({ is_shown: isShown }).where('source', '=', importId).execute();
}

/** Only once `finishHistory` has been true. */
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
