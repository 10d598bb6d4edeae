import { isDeepStrictEqual } from 'node:util';
import { documentNumberOf, type LedgerRecord } from '../../../domain/books/records.ts';
import { subtractTotals, type Total } from '../../../domain/books/totals.ts';
import type { Order } from '../../../domain/order/order.ts';
import { type Database, NO_TENANT } from '../../platform/database/database.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { accountsFault } from '../credit-accounts/verify.ts';
import { auditDrawers } from '../drawer/audit.ts';
import { auditLeakage } from '../leakage/verify.ts';
import { loyaltyFault } from '../loyalty/verify.ts';
import { EMPTY_LEDGER_HASH } from '../outlets/outlets.ts';
import { riderCashFault } from '../riders/verify.ts';
import { auditSales } from '../sales-facts/verify.ts';
import { stockFault } from '../stock/verify.ts';
import { holds, recordCount } from './agreement.ts';
import { accumulate, activeDates, totalsBetween } from './day-totals.ts';
import { chainHash, findingColumns } from './ledger.ts';
import { monthTotalsFault } from './month-totals.ts';

const BATCH = 500;

export interface Verdict {
  outletId: string;
  name: string;
  records: number;
  head: string;
  /** The first thing that is wrong, or null. */
  fault: string | null;
}

class Fault extends Error {}

function nameOf(row: Rows['ledger']): string {
  return `record ${row.sequence} (${row.kind} ${row.number ?? row.record_id}, ${row.business_date})`;
}

function checkedRecord(row: Rows['ledger'], sequence: number, previousHash: string): LedgerRecord {
  if (row.sequence !== sequence) throw new Fault(`record ${sequence} is missing; the next is ${nameOf(row)}`);
  const record: LedgerRecord | null = chainHash(previousHash, row) === row.hash ? JSON.parse(row.body) : null;
  if (!record || !isDeepStrictEqual(row, { ...row, ...findingColumns(record) }))
    throw new Fault(`${nameOf(row)} was altered`);
  return record;
}

/** A document that was cut short or reshaped is a fault to name, not a reason to stop checking other outlets. */
function inOrder<Result>(row: { id: string; document: string }, look: (order: Order) => Result): Result {
  try {
    return look(JSON.parse(row.document));
  } catch {
    throw new Fault(`order ${row.id} was altered, and cannot be read`);
  }
}

/** Orders repeat their ledger records, and screens read the orders, so those must agree too. */
async function checkOrders(
  scope: Scope,
  outletId: string,
  records: LedgerRecord[],
  counts: Map<string, number>,
): Promise<void> {
  const ofOrders = records.flatMap((record) =>
    record.orderId && !record.parked ? { record, orderId: record.orderId } : [],
  );
  const found = await inBatches([...new Set(ofOrders.map(({ orderId }) => orderId))], (ids) =>
    scope.select('orders').select(['id', 'document']).where('outlet_id', '=', outletId).where('id', 'in', ids),
  );
  const rows = new Map(found.map((row) => [row.id, row]));
  for (const { record, orderId } of ofOrders) {
    const row = rows.get(orderId);
    if (record.early && !(row && inOrder(row, (order) => holds(order, record)))) continue;
    const what = `${record.kind} ${documentNumberOf(record) ?? record.id}`;
    if (!row) throw new Fault(`order ${orderId}, which had ${what}, is missing`);
    if (!inOrder(row, (order) => holds(order, record)))
      throw new Fault(`${what} was altered or removed in order ${orderId}`);
    counts.set(orderId, (counts.get(orderId) ?? 0) + 1);
  }
}

async function checkNothingAdded(scope: Scope, outletId: string, counts: Map<string, number>): Promise<void> {
  const orders = scope
    .select('orders')
    .select(['id', 'document'])
    .where('outlet_id', '=', outletId)
    .orderBy('id')
    .limit(BATCH);
  let after: string | undefined = '';
  while (after !== undefined) {
    const rows: { id: string; document: string }[] = await orders.where('id', '>', after).execute();
    const padded = rows.find((row) => inOrder(row, recordCount) !== (counts.get(row.id) ?? 0));
    if (padded) throw new Fault(`order ${padded.id} holds money that is missing from the ledger`);
    after = rows.at(-1)?.id;
  }
}

async function checkTotals(scope: Scope, outletId: string, expected: Map<string, Total[]>): Promise<void> {
  for (const date of [...new Set([...expected.keys(), ...(await activeDates(scope, outletId))])].sort()) {
    const [difference] = subtractTotals(
      await totalsBetween(scope, outletId, { from: date, to: date }),
      expected.get(date) ?? [],
    );
    if (difference)
      throw new Fault(`the total "${`${difference.dimension} ${difference.key}`.trim()}" of ${date} was altered`);
  }
}

async function checkOutlet(scope: Scope, outlet: Rows['outlets']): Promise<void> {
  const totals = new Map<string, Total[]>();
  const counts = new Map<string, number>();
  const drawers = auditDrawers(scope, outlet);
  const sales = await auditSales(scope, outlet.id);
  const leakage = await auditLeakage(scope, outlet.id);
  let head = { sequence: 0, hash: EMPTY_LEDGER_HASH };
  for (;;) {
    const query = scope.select('ledger').selectAll().where('outlet_id', '=', outlet.id);
    const rows = await query.where('sequence', '>', head.sequence).orderBy('sequence').limit(BATCH).execute();
    if (rows.length === 0) break;
    const posted = rows.map((row) => {
      const record = checkedRecord(row, head.sequence + 1, head.hash);
      head = row;
      return { record, sequence: row.sequence };
    });
    const records = posted.map(({ record }) => record);
    await drawers.follow(posted);
    sales.follow(posted);
    leakage.follow(posted);
    await checkOrders(scope, outlet.id, records, counts);
    accumulate(totals, records);
  }
  if (head.sequence < outlet.ledger_sequence) throw new Fault(`record ${head.sequence + 1} is missing`);
  if (head.hash !== outlet.ledger_hash)
    throw new Fault(`record ${head.sequence} is not the head that the outlet recorded`);
  await checkNothingAdded(scope, outlet.id, counts);
  await checkTotals(scope, outlet.id, totals);
  const fault =
    (await drawers.fault()) ??
    (await sales.fault()) ??
    (await monthTotalsFault(scope, outlet.id)) ??
    (await leakage.fault()) ??
    (await accountsFault(scope, outlet.id)) ??
    (await riderCashFault(scope, outlet.id)) ??
    (await loyaltyFault(scope, outlet.id)) ??
    (await stockFault(scope, outlet.id));
  if (fault) throw new Fault(fault);
}

async function verdictOn(scope: Scope, outlet: Rows['outlets']): Promise<Verdict> {
  const fault = await checkOutlet(scope, outlet).then(
    () => null,
    (error) => {
      if (error instanceof Fault) return error.message;
      throw error;
    },
  );
  const { name } = JSON.parse(outlet.settings);
  return { outletId: outlet.id, name, records: outlet.ledger_sequence, head: outlet.ledger_hash, fault };
}

/** Checks every outlet's hash chain, and that its orders, daily totals, shifts and reports say what the chain says. Safe while selling. */
export async function* verifyBooks(database: Database): AsyncGenerator<Verdict> {
  const tenants = await database.read(NO_TENANT, ({ shared }) =>
    shared.selectFrom('tenants').select('id').orderBy('id').execute(),
  );
  for (const tenant of tenants) {
    yield* await database.report(tenant.id, async (scope) => {
      const verdicts: Verdict[] = [];
      for (const outlet of await scope.select('outlets').selectAll().orderBy('id').execute()) {
        verdicts.push(await verdictOn(scope, outlet));
      }
      return verdicts;
    });
  }
}
