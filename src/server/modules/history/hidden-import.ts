import type { Currency } from '../../../domain/money/currency.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { revealHistory, writeHistory } from '../sales-facts/history.ts';
import { type ImportRow, stopWatching, watchOver } from './imports.ts';
import { saveMarks } from './marks.ts';
import type { Batch } from './sheet/batches.ts';
import type { Tally } from './tally.ts';

/** An import while no report sees it. Nothing is stored until it has an order to write. */
export interface HiddenImport {
  id: string;
  write(batch: Batch): Promise<void>;
  /** The one write that makes all of it count. */
  reveal(scope: Scope, tally: Tally): Promise<void>;
  /** Leaves it to the job, unless it has been revealed. */
  abandon(): Promise<void>;
}

export function hiddenImport(
  { database, clock }: Services,
  { tenantId, outletId, name }: Caller,
  file: { name: string; parts: number; currency: Currency },
): HiddenImport {
  const id = newId();
  const { currency, parts } = file;
  let isStored = false;
  let partsDone = 0;

  async function store(scope: Scope): Promise<void> {
    const now = instantOf(clock());
    const row: ImportRow = {
      ...{ id, outlet_id: outletId, state: 'running', file_name: file.name, imported_by: name, currency, parts },
      ...{ parts_done: 0, orders: 0, lines: 0, total_minor: 0, refunds_minor: 0, from_date: '', to_date: '' },
      ...{ created_at: now, touched_at: now },
    };
    await Promise.all([scope.insert('sales_imports', [row]).execute(), watchOver(scope, id)]);
  }

  /**
   * Also holds the import's row, so that the job cannot give it up in the middle of a write. Its count of parts shows
   * whether a crash of the database has lost any.
   */
  async function touch(scope: Scope, changes: Partial<ImportRow>): Promise<void> {
    const touched = await scope
      .update('sales_imports')
      .set({ ...changes, touched_at: instantOf(clock()) })
      .where('id', '=', id)
      .where('state', '=', 'running')
      .where('parts_done', '=', partsDone)
      .returning('id')
      .executeTakeFirst();
    if (touched) return;
    throw new Refusal(409, 'import_interrupted', 'The import stalled and was given up, with nothing added. Try again');
  }

  return {
    id,
    async write(batch) {
      if (!isStored) await database.write(tenantId, store);
      isStored = true;
      const of = { import_id: id, outlet_id: outletId, part: partsDone };
      const marks = batch.marks.map(([date, marks]) => ({ ...of, calendar_date: date, marks }));
      await database.draft(tenantId, (scope) =>
        Promise.all([
          touch(scope, { parts_done: partsDone + 1 }),
          writeHistory(scope, { importId: id, outletId, currency }, batch),
          saveMarks(scope, marks),
        ]),
      );
      partsDone += 1;
    },
    async reveal(scope, { orders, lines, totalMinor, refundsMinor, dates }) {
      await touch(scope, {
        ...{ state: 'done', orders, lines, total_minor: totalMinor, refunds_minor: refundsMinor },
        ...{ from_date: [...dates][0] ?? '', to_date: [...dates].at(-1) ?? '' },
      });
      await Promise.all([revealHistory(scope, id), stopWatching(scope, id)]);
    },
    async abandon() {
      if (!isStored) return;
      await database.write(tenantId, (scope) =>
        scope
          .update('sales_imports')
          .set({ state: 'abandoned' })
          .where('id', '=', id)
          .where('state', '=', 'running')
          .execute(),
      );
    },
  };
}
