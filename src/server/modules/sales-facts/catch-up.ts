import { setTimeout as sleep } from 'node:timers/promises';
import { addToTally, cellsOf } from '../../../domain/insight/cells.ts';
import { type Entry, SOLD_HERE } from '../../../domain/insight/entry.ts';
import { SELLING_KINDS } from '../../../domain/insight/from-ledger.ts';
import { type Database, NO_TENANT } from '../../platform/database/database.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import type { Services } from '../../platform/services.ts';
import { addToMonthTotals, type MonthTotal, monthTotalsOf } from '../books/month-totals.ts';
import { staffSummer } from '../leakage/catch-up.ts';
import { addEntries, addSums, sumsIn } from './store.ts';
import type { LedgerSummer, Step } from './summer.ts';
import { entriesOfRows, RECORDS_AT_A_TIME, sourcesFor } from './unsummed.ts';

/** Then other restaurants have a turn, so that one with years to catch up on does not keep them waiting. */
const STEPS_PER_TURN = 50;

async function nextStep<Read>(
  scope: Scope,
  summer: LedgerSummer<Read>,
  outletId: string,
  after: number,
): Promise<[Step, Read]> {
  const rows = await scope
    .select('ledger')
    .select(['sequence', 'kind', 'body'])
    .where('outlet_id', '=', outletId)
    .where('sequence', '>', after)
    .orderBy('sequence')
    .limit(RECORDS_AT_A_TIME)
    .execute();
  const wanted = rows.filter((row) => summer.kinds?.some((kind) => kind === row.kind) ?? true);
  return [{ outletId, after, upTo: rows.at(-1)?.sequence ?? after }, await summer.read(scope, outletId, wanted)];
}

interface Sales {
  entries: Entry[];
  totals: MonthTotal[];
}

async function takeStep(scope: Scope, { outletId, after, upTo }: Step, { entries, totals }: Sales): Promise<boolean> {
  const claimed = await (after === 0
    ? scope
        .insert('sales_sources', [{ outlet_id: outletId, source: SOLD_HERE, is_shown: 1, sequence: upTo }])
        .onConflict((mark) => mark.doNothing())
        .returning('sequence')
    : scope
        .update('sales_sources')
        .set({ sequence: upTo })
        .where('outlet_id', '=', outletId)
        .where('source', '=', SOLD_HERE)
        .where('sequence', '=', after)
        .returning('sequence')
  ).executeTakeFirst();
  if (!claimed) return false;
  const cells = entries.flatMap(cellsOf);
  const days = addToTally(new Map(), cells, 'day');
  const months = addToTally(new Map(), days.values(), 'month');
  const sums = [...sumsIn(SOLD_HERE, 'day', days), ...sumsIn(SOLD_HERE, 'month', months)];
  await Promise.all([
    addEntries(scope, entries),
    addSums(scope, sums),
    addToMonthTotals(scope, { outletId, after, totals }),
  ]);
  return true;
}

const salesSummer: LedgerSummer<Sales> = {
  marks: async (scope, outletIds) => (await sourcesFor(scope, { outletIds, source: 'here' })).summedTo,
  async read(scope, outletId, rows) {
    const selling = rows.filter((row) => SELLING_KINDS.some((kind) => kind === row.kind));
    return { entries: await entriesOfRows(scope, outletId, selling, new Map()), totals: monthTotalsOf(outletId, rows) };
  },
  write: takeStep,
};

async function outletsBehind<Read>(
  scope: Scope,
  summer: LedgerSummer<Read>,
): Promise<{ id: string; summedTo: number; head: number }[]> {
  const outlets = await scope.select('outlets').select(['id', 'ledger_sequence']).execute();
  const summedTo = await summer.marks(
    scope,
    outlets.map(({ id }) => id),
  );
  return outlets
    .map(({ id, ledger_sequence: head }) => ({ id, summedTo: summedTo.get(id) ?? 0, head }))
    .filter(({ summedTo, head }) => summedTo < head);
}

async function takeTurn<Read>(
  summer: LedgerSummer<Read>,
  database: Database,
  tenantId: string,
  stopping?: AbortSignal,
): Promise<boolean> {
  for (const { id, summedTo, head } of await database.read(tenantId, (scope) => outletsBehind(scope, summer))) {
    let after = summedTo;
    for (let steps = 0; after < head; steps += 1) {
      if (stopping?.aborted || steps === STEPS_PER_TURN) return false;
      const began = performance.now();
      const [step, read] = await database.read(tenantId, (scope) => nextStep(scope, summer, id, after));
      if (step.upTo === after) throw new Error(`The ledger of outlet ${id} ends before its head`);
      if (!(await database.write(tenantId, (scope) => summer.write(scope, step, read)))) return false;
      after = step.upTo;
      // Resting as long as it worked leaves the tills at least half of the server.
      if (after < head) await sleep(performance.now() - began);
    }
  }
  return true;
}

/** Sums some of a restaurant's ledger records. True once it has reached the last that there was when it began. */
export async function catchUp(database: Database, tenantId: string, stopping?: AbortSignal): Promise<boolean> {
  const hasSales = await takeTurn(salesSummer, database, tenantId, stopping);
  return (await takeTurn(staffSummer, database, tenantId, stopping)) && hasSales;
}

/** Brings the sums of every restaurant that has asked up to date. */
export async function sumSales({ database, log }: Services, stopping?: AbortSignal): Promise<void> {
  const failed = new Set<string>();
  let isUnfinished = true;
  while (isUnfinished && !stopping?.aborted) {
    isUnfinished = false;
    const notes = await database.read(NO_TENANT, ({ shared }) =>
      shared.selectFrom('sales_backlog').select(['id', 'restaurant_id']).execute(),
    );
    const asked = new Map<string, string[]>(notes.map((note) => [note.restaurant_id, []]));
    for (const note of notes) asked.get(note.restaurant_id)?.push(note.id);
    for (const [tenant, ids] of asked) {
      if (failed.has(tenant) || stopping?.aborted) continue;
      try {
        if (await catchUp(database, tenant, stopping)) {
          await database.write(tenant, ({ shared }) =>
            inBatches(ids, (some) => shared.deleteFrom('sales_backlog').where('id', 'in', some)),
          );
        } else isUnfinished = true;
      } catch (error) {
        failed.add(tenant);
        log.error({ err: error, tenant }, 'summing sales for reports failed');
      }
    }
  }
}
