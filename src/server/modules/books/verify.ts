import { isDeepStrictEqual } from 'node:util';
import { documentNumberOf, type LedgerRecord } from '../../../domain/books/records.ts';
import { subtractTotals, type Total } from '../../../domain/books/totals.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import type { Order } from '../../../domain/order/order.ts';
import { type Database, NO_TENANT } from '../../platform/database/database.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadOrders, searchOrders } from '../orders/queries.ts';
import { EMPTY_LEDGER_HASH } from '../outlets/outlets.ts';
import { accumulate, activeDates, totalsBetween } from './day-totals.ts';
import { chainHash, findingColumns } from './ledger.ts';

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

function holds(order: Order, record: LedgerRecord): boolean {
  const payments = order.bills.flatMap((bill) => bill.payments);
  const among = (list: unknown[], one: unknown): boolean => list.some((other) => isDeepStrictEqual(other, one));
  switch (record.kind) {
    case 'payment':
      return payments.some((payment) => isDeepStrictEqual(payment, { ...payment, ...record.payment }));
    case 'refund':
      return among(
        payments.flatMap((payment) => payment.refunds),
        record.refund,
      );
    case 'invoice':
      return among(
        order.bills.flatMap((bill) => bill.invoices),
        record.invoice,
      );
    case 'credit_note':
      return among(
        order.bills.flatMap((bill) => bill.creditNotes),
        record.creditNote,
      );
    case 'void':
      return among(
        order.lines.flatMap((line) => line.voids),
        record.void,
      );
    case 'day_close':
      return false;
  }
}

function recordCount({ bills, lines }: Order): number {
  const ofBills = sumBy(bills, (bill) => {
    return bill.invoices.length + bill.creditNotes.length + sumBy(bill.payments, ({ refunds }) => 1 + refunds.length);
  });
  return ofBills + sumBy(lines, (line) => line.voids.length);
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
  const found = await loadOrders(scope, outletId, [...new Set(ofOrders.map(({ orderId }) => orderId))]);
  const orders = new Map(found.map(({ order }) => [order.id, order]));
  for (const { record, orderId } of ofOrders) {
    const order = orders.get(orderId);
    const what = `${record.kind} ${documentNumberOf(record) ?? record.id}`;
    if (!order) throw new Fault(`order ${orderId}, which had ${what}, is missing`);
    if (!holds(order, record)) throw new Fault(`${what} was altered or removed in order ${orderId}`);
    counts.set(orderId, (counts.get(orderId) ?? 0) + 1);
  }
}

async function checkNothingAdded(scope: Scope, outletId: string, counts: Map<string, number>): Promise<void> {
  let cursor: string | undefined;
  do {
    const page = await searchOrders(scope, outletId, { limit: BATCH, cursor });
    const padded = page.items.find((order) => recordCount(order) !== (counts.get(order.id) ?? 0));
    if (padded) throw new Fault(`order ${padded.id} holds money that is missing from the ledger`);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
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
  let head = { sequence: 0, hash: EMPTY_LEDGER_HASH };
  for (;;) {
    const query = scope.select('ledger').selectAll().where('outlet_id', '=', outlet.id);
    const rows = await query.where('sequence', '>', head.sequence).orderBy('sequence').limit(BATCH).execute();
    if (rows.length === 0) break;
    const records = rows.map((row) => {
      const record = checkedRecord(row, head.sequence + 1, head.hash);
      head = row;
      return record;
    });
    await checkOrders(scope, outlet.id, records, counts);
    accumulate(totals, records);
  }
  if (head.sequence < outlet.ledger_sequence) throw new Fault(`record ${head.sequence + 1} is missing`);
  if (head.hash !== outlet.ledger_hash)
    throw new Fault(`record ${head.sequence} is not the head that the outlet recorded`);
  await checkNothingAdded(scope, outlet.id, counts);
  await checkTotals(scope, outlet.id, totals);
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

/** Checks every outlet's hash chain, and that its orders and daily totals say what the chain says. Safe while selling. */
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
