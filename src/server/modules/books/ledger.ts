import { type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { documentNumberOf, type LedgerRecord } from '../../../domain/books/records.ts';
import { parseNumber } from '../../../domain/invoice/numbering.ts';
import type { Order } from '../../../domain/order/order.ts';
import type { Rows, TenantTables } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { sha256 } from '../../platform/ids.ts';
import { logRecords } from '../audit/selling.ts';
import { postToDrawers } from '../drawer/posting.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { noteBacklog } from '../sales-facts/backlog.ts';
import { addToDayTotals, type DateRange } from './day-totals.ts';

export function chainHash(previous: string, row: Pick<Rows['ledger'], 'outlet_id' | 'sequence' | 'body'>): string {
  return sha256(previous, row.outlet_id, String(row.sequence), row.body);
}

/** The columns that find a record. They repeat what its hashed body says. */
export function findingColumns(
  record: LedgerRecord,
): Pick<Rows['ledger'], 'kind' | 'record_id' | 'order_id' | 'business_date' | 'number'> {
  return {
    kind: record.kind,
    record_id: record.id,
    order_id: record.orderId,
    business_date: record.businessDate,
    number: record.misnumbered ? null : documentNumberOf(record),
  };
}

/** Chains records onto the outlet's ledger, and adds them to their days' totals, their drawers and the audit log. */
export function appendToLedger(
  outlet: OutletTx,
  records: readonly LedgerRecord[],
  orderOf: (orderId: string) => Order | undefined = () => undefined,
): void {
  const first = outlet.ledgerHead.sequence + 1;
  const rows = records.map((record): Rows['ledger'] => {
    const link = { outlet_id: outlet.id, sequence: outlet.ledgerHead.sequence + 1, body: JSON.stringify(record) };
    outlet.ledgerHead = { sequence: link.sequence, hash: chainHash(outlet.ledgerHead.hash, link) };
    return { ...link, ...findingColumns(record), hash: outlet.ledgerHead.hash };
  });
  outlet.later(() => inBatches(rows, (batch) => outlet.scope.insert('ledger', batch)));
  addToDayTotals(outlet, records);
  noteBacklog(outlet, first - 1);
  logRecords(outlet, records, orderOf);
  postToDrawers(
    outlet,
    records.map((record, index) => ({ record, sequence: first + index })),
  );
}

export function findRecord(
  scope: Scope,
  outletId: string,
  kind: LedgerRecord['kind'],
  id: string,
): Promise<Rows['ledger'] | undefined> {
  const query = scope.select('ledger').selectAll().where('outlet_id', '=', outletId);
  return query.where('kind', '=', kind).where('record_id', '=', id).executeTakeFirst();
}

export async function orderIdOfPayment(scope: Scope, outletId: string, paymentId: string): Promise<string | null> {
  return (await findRecord(scope, outletId, 'payment', paymentId))?.order_id ?? null;
}

/** The list is written out as the index has it, or SQLite would not use that. */
const IS_TRACE = sql<SqlBool>`kind in ('void', 'refund', 'correction', 'reprint', 'drawer')`;

/** Voids, refunds, corrections, reprints and what was done at the drawers. */
export function tracesBetween(
  scope: Scope,
  outletId: string,
  { from, to }: DateRange,
): SelectQueryBuilder<TenantTables, 'ledger', Pick<Rows['ledger'], 'sequence' | 'body'>> {
  return scope
    .select('ledger')
    .select(['sequence', 'body'])
    .where('outlet_id', '=', outletId)
    .where('business_date', '>=', from)
    .where('business_date', '<=', to)
    .where(IS_TRACE);
}

export async function numbersOn(scope: Scope, outletId: string, businessDate: string): Promise<string[]> {
  const rows = await scope
    .select('ledger')
    .select('number')
    .where('outlet_id', '=', outletId)
    .where('business_date', '=', businessDate)
    .where('number', 'is not', null)
    .execute();
  return rows.flatMap((row) => row.number ?? []).sort();
}

/** The highest counter that the ledger has below a number, in the same series and year; 0 for none. */
export async function counterBefore(scope: Scope, number: string): Promise<number> {
  const row = await scope
    .select('ledger')
    .select('number')
    .where('number', 'is not', null)
    .where('number', '>', `${parseNumber(number).prefix}/000000`)
    .where('number', '<', number)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.number ? parseNumber(row.number).counter : 0;
}
