import type { Currency } from '../../../domain/money/currency.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { finishHistory, openHistory, revealHistory, writeHistory } from '../sales-facts/history.ts';
import { giveWay } from './give-way.ts';
import { type ImportRow, stopWatching, watchOver } from './imports.ts';
import { saveMarks } from './marks.ts';
import type { FileOrder } from './sheet/batches.ts';
import type { Tally } from './tally.ts';

/** An import while no report sees it. Nothing is stored until it has an order to write. */
export interface HiddenImport {
  id: string;
  write(part: number, orders: readonly FileOrder[]): Promise<void>;
  finish(): Promise<void>;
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
  const batch = openHistory({ importId: id, outletId, currency });
  let isStored = false;

  async function store(scope: Scope): Promise<void> {
    const now = instantOf(clock());
    const row: ImportRow = {
      ...{ id, outlet_id: outletId, state: 'running', file_name: file.name, imported_by: name, currency, parts },
      ...{ parts_done: 0, orders: 0, lines: 0, total_minor: 0, refunds_minor: 0, from_date: '', to_date: '' },
      ...{ created_at: now, touched_at: now },
    };
    await Promise.all([scope.insert('sales_imports', [row]).execute(), watchOver(scope, id)]);
  }

  /** Also holds the import's row, so that the job cannot give it up in the middle of a write. */
  async function touch(scope: Scope, changes: Partial<ImportRow>): Promise<void> {
    const running = scope.update('sales_imports').where('id', '=', id).where('state', '=', 'running');
    if (
      await running
        .set({ ...changes, touched_at: instantOf(clock()) })
        .returning('id')
        .executeTakeFirst()
    )
      return;
    throw new Refusal(409, 'import_interrupted', 'The import stalled and was given up, with nothing added. Try again');
  }

  return {
    id,
    async write(part, orders) {
      if (!isStored) await database.write(tenantId, store);
      isStored = true;
      await database.write(tenantId, (scope) =>
        Promise.all([
          touch(scope, { parts_done: part + 1 }),
          writeHistory(scope, batch, orders),
          saveMarks(scope, { import_id: id, outlet_id: outletId, part }, orders),
        ]),
      );
    },
    async finish() {
      for (let isFinished = !isStored; !isFinished; ) {
        [, isFinished] = await database.write(tenantId, (scope) =>
          Promise.all([touch(scope, {}), finishHistory(scope, batch)]),
        );
        await giveWay();
      }
    },
    async reveal(scope, { orders, lines, totalMinor, refundsMinor, dates }) {
      await touch(scope, {
        ...{ state: 'done', parts_done: parts, orders, lines, total_minor: totalMinor, refunds_minor: refundsMinor },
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
