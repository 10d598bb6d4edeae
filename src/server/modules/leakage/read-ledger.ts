import type { LedgerRecord } from '../../../domain/books/records.ts';
import type { NewCount } from '../../../domain/drawer/shift.ts';
import { incidentsOf, leakSumsOf } from '../../../domain/leakage/from-ledger.ts';
import type { Filed, LeakSums } from '../../../domain/leakage/incident.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import type { Order } from '../../../domain/order/order.ts';
import { creditsOf, type Figures, firstInvoices, visitChange } from '../../../domain/pay/performance.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { holds } from '../books/agreement.ts';
import { findRecord } from '../books/ledger.ts';
import { loadOrders } from '../orders/queries.ts';

export const KINDS_READ = ['invoice', 'void', 'reprint', 'drawer'] as const;

export type LedgerRow = Pick<Rows['ledger'], 'sequence' | 'body'>;

/** Those of the leakage report, and those of the performance report. */
export type StaffSums = LeakSums & Partial<Figures>;

export interface Addition {
  businessDate: string;
  currency: Currency;
  staffId: string;
  sums: StaffSums;
}

/** What one ledger record says of people. */
export interface Reading {
  sequence: number;
  businessDate: string;
  /** Its order does not hold it yet, so it may read differently later. */
  isProvisional: boolean;
  incidents: Filed[];
  additions: Addition[];
}

/** Where the ledger has each invoice of the orders that have several, by order and number. */
async function invoiceSequences(scope: Scope, orders: readonly Order[]): Promise<Map<string, number>> {
  const numbers = orders.map(firstInvoices).flatMap((all) => (all.length > 1 ? all.map(({ number }) => number) : []));
  const rows = await inBatches(numbers, (some) =>
    scope
      .select('ledger')
      .select(['order_id', 'number', 'sequence'])
      .where('number', 'is not', null)
      .where('number', 'in', some),
  );
  return new Map(rows.map((row) => [`${row.order_id} ${row.number}`, row.sequence]));
}

async function closingCountOf(scope: Scope, outletId: string, record: LedgerRecord): Promise<NewCount | undefined> {
  if (record.kind !== 'drawer' || record.act.type !== 'drawer.close') return undefined;
  const row = await findRecord(scope, outletId, 'drawer', record.act.countId);
  return row && JSON.parse(row.body).act.count;
}

function visitsOf(
  { record, sequence }: { record: LedgerRecord; sequence: number },
  order: Order | undefined,
  sequences: ReadonlyMap<string, number>,
): ReturnType<typeof visitChange> {
  if (record.kind !== 'invoice' || !order) return [];
  const { number, issued } = record.invoice;
  const earlier = firstInvoices(order).filter((other) => {
    const itsSequence = sequences.get(`${order.id} ${other.number}`);
    // A misnumbered invoice cannot be found by its number.
    return itsSequence === undefined ? other.issued.at < issued.at : itsSequence < sequence;
  });
  return visitChange(
    order,
    earlier.map((other) => other.number),
    number,
  );
}

/** For rows of `KINDS_READ`. */
export async function readRows(scope: Scope, outletId: string, rows: readonly LedgerRow[]): Promise<Reading[]> {
  const posted = rows.map(({ sequence, body }) => ({ sequence, record: JSON.parse(body) as LedgerRecord }));
  const stored = await loadOrders(scope, outletId, [...new Set(posted.flatMap(({ record }) => record.orderId ?? []))]);
  const orders = new Map(stored.map(({ order }) => [order.id, order]));
  const [sequences, counts] = await Promise.all([
    invoiceSequences(scope, [...orders.values()]),
    Promise.all(posted.map(({ record }) => closingCountOf(scope, outletId, record))),
  ]);
  return posted.flatMap(({ record, sequence }, place): Reading[] => {
    const currency = record.kind === 'invoice' ? record.invoice.currency : 'currency' in record && record.currency;
    if (!currency) return [];
    const { businessDate } = record;
    const order = orders.get(record.orderId ?? '');
    const incidents = incidentsOf(record, order);
    const onTheDay = [...leakSumsOf(record, incidents, order, counts[place]), ...creditsOf(record, order)];
    const visits = visitsOf({ record, sequence }, order, sequences);
    return [
      {
        ...{ sequence, businessDate },
        isProvisional:
          record.kind === 'invoice' && Boolean(record.early ?? record.parked) && !(order && holds(order, record)),
        incidents: incidents.map((one, index) => ({ ...one, outletId, id: `${outletId}.${sequence}.${index}` })),
        additions: [
          ...onTheDay.map(([staffId, sums]) => ({ businessDate, currency, staffId, sums })),
          ...visits.map(([date, [staffId, sums]]) => ({ businessDate: date, currency, staffId, sums })),
        ],
      },
    ];
  });
}
