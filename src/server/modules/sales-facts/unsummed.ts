import { sql } from 'kysely';
import type { LedgerRecord } from '../../../domain/books/records.ts';
import { type Entry, SOLD_HERE } from '../../../domain/insight/entry.ts';
import { entryOfRecord, noteSeating, SELLING_KINDS, type Seatings } from '../../../domain/insight/from-ledger.ts';
import type { SalesFilter } from '../../../domain/insight/sales.ts';
import type { Order } from '../../../domain/order/order.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';

/** Few enough that the tills do not notice them being parsed. */
export const RECORDS_AT_A_TIME = 64;

/** What a report may read: the imports that are shown, and how far each outlet's ledger has been summed. */
export interface Sources {
  shown: string[];
  summedTo: Map<string, number>;
}

export async function sourcesFor(
  scope: Scope,
  { outletIds, source }: Pick<SalesFilter, 'outletIds' | 'source'>,
): Promise<Sources> {
  const rows = await inBatches(outletIds, (ids) =>
    scope
      .select('sales_sources')
      .select(['outlet_id', 'source', 'sequence'])
      .where('outlet_id', 'in', ids)
      .where('is_shown', '=', 1),
  );
  const own = new Map(rows.filter((row) => row.source === SOLD_HERE).map((row) => [row.outlet_id, row.sequence]));
  const isWanted = (one: string): boolean => source !== (one === SOLD_HERE ? 'imported' : 'here');
  return {
    shown: [...new Set(rows.map((row) => row.source))].filter(isWanted),
    summedTo: new Map(isWanted(SOLD_HERE) ? outletIds.map((id) => [id, own.get(id) ?? 0]) : []),
  };
}

/** Turns an outlet's ledger rows into entries. `seatings` carries on from any rows before them that are not stored. */
export async function entriesOfRows(
  scope: Scope,
  outletId: string,
  rows: readonly Pick<Rows['ledger'], 'sequence' | 'body'>[],
  seatings: Seatings,
): Promise<Entry[]> {
  const posted = rows.map(({ sequence, body }) => ({ sequence, record: JSON.parse(body) as LedgerRecord }));
  const orderIds = [...new Set(posted.flatMap(({ record }) => record.orderId ?? []))];
  const seatedIds = posted.flatMap(({ record }) =>
    record.kind === 'invoice' && record.invoice.tableName !== null ? (record.orderId ?? []) : [],
  );
  const [documents, earlier] = await Promise.all([
    inBatches(orderIds, (ids) =>
      scope.select('orders').select(['id', 'document']).where('outlet_id', '=', outletId).where('id', 'in', ids),
    ),
    inBatches([...new Set(seatedIds)], (ids) =>
      scope
        .select('sales_entries')
        .select(['business_date', 'details'])
        .where('outlet_id', '=', outletId)
        .where('seated_order_id', 'is not', null)
        .where('seated_order_id', 'in', ids),
    ),
  ]);
  const orders = new Map(documents.map(({ id, document }): [string, Order] => [id, JSON.parse(document)]));
  const stored: Seatings = new Map();
  for (const row of earlier) noteSeating(stored, { businessDate: row.business_date, details: JSON.parse(row.details) });
  for (const [key, minutes] of stored) if (!seatings.has(key)) seatings.set(key, minutes);

  return posted.flatMap(({ sequence, record }) => {
    const entry = entryOfRecord(record, orders.get(record.orderId ?? ''), seatings);
    if (!entry) return [];
    noteSeating(seatings, entry);
    return { ...entry, outletId, source: SOLD_HERE, sequence };
  });
}

/**
 * The sales that are in the ledger and not yet in the sums, in any currency. There are a few dozen, but for the first
 * minutes after an upgrade.
 */
export async function* unsummedEntries(scope: Scope, sources: Sources, filter: SalesFilter): AsyncGenerator<Entry> {
  for (const [outletId, summedTo] of sources.summedTo) {
    const seatings: Seatings = new Map();
    let after: number | undefined = summedTo;
    while (after !== undefined) {
      const rows: Pick<Rows['ledger'], 'sequence' | 'body'>[] = await scope
        .select('ledger')
        .select(['sequence', 'body'])
        .where('outlet_id', '=', outletId)
        .where('sequence', '>', after)
        // As expressions, so that neither database prefers an index on them to the few rows after `sequence`.
        .where(sql`kind || ''`, 'in', SELLING_KINDS)
        .where(sql<boolean>`business_date || '' between ${filter.from} and ${filter.to}`)
        .orderBy('sequence')
        .limit(RECORDS_AT_A_TIME)
        .execute();
      for (const entry of await entriesOfRows(scope, outletId, rows, seatings)) {
        if (!filter.channel || entry.channel === filter.channel) yield entry;
      }
      after = rows[RECORDS_AT_A_TIME - 1]?.sequence;
    }
  }
}
