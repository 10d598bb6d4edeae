import { isDeepStrictEqual } from 'node:util';
import type { LedgerRecord } from '../../../domain/books/records.ts';
import { addToTally, cellsOf, FACETS, monthStart, type Span, type Tally } from '../../../domain/insight/cells.ts';
import { type Entry, SOLD_HERE } from '../../../domain/insight/entry.ts';
import { FIGURE_NAMES, noFigures } from '../../../domain/insight/figures.ts';
import { entryOfRecord } from '../../../domain/insight/from-ledger.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { entryIn, FIGURE_COLUMNS } from './store.ts';

const BATCH = 500;

type Source = Rows['sales_sources'];

/** What the ledger alone decides. The rest was read from an order, which may have changed since. */
function fixedPart({
  businessDate,
  currency,
  channel,
  details,
}: Omit<Entry, 'outletId' | 'source' | 'sequence'>): string {
  const { kind, orderId, subtotalMinor, discountMinor, taxMinor, totalMinor, lines, paid } = details;
  const ofDocument = kind !== 'payment' && [channel, details.reference, details.time];
  const ofInvoice = kind === 'sale' && [details.orderType, details.table];
  const amounts = [subtotalMinor, discountMinor, taxMinor, totalMinor];
  return JSON.stringify([businessDate, currency, kind, orderId, ofDocument, ofInvoice, amounts, lines, paid]);
}

async function* storedEntries(scope: Scope, { outlet_id, source }: Source): AsyncGenerator<Rows['sales_entries'][]> {
  const entries = scope
    .select('sales_entries')
    .selectAll()
    .where('outlet_id', '=', outlet_id)
    .where('source', '=', source);
  let last: Pick<Rows['sales_entries'], 'business_date' | 'sequence'> | undefined = { business_date: '', sequence: 0 };
  while (last) {
    const { business_date, sequence }: NonNullable<typeof last> = last;
    const rows: Rows['sales_entries'][] = await entries
      .where((row) => row(row.refTuple('business_date', 'sequence'), '>', row.tuple(business_date, sequence)))
      .orderBy('business_date')
      .orderBy('sequence')
      .limit(BATCH)
      .execute();
    if (rows.length > 0) yield rows;
    last = rows[BATCH - 1];
  }
}

async function differsFromLedger(scope: Scope, { outlet_id }: Source, entries: Entry[]): Promise<Entry | undefined> {
  const sequences = entries.map(({ sequence }) => sequence);
  const ledger = scope.select('ledger').select(['sequence', 'body']).where('outlet_id', '=', outlet_id);
  const bodies = new Map(
    (await ledger.where('sequence', 'in', sequences).execute()).map((row) => [row.sequence, row.body]),
  );
  return entries.find((entry) => {
    const body = bodies.get(entry.sequence);
    const expected = body && entryOfRecord(JSON.parse(body), undefined, new Map());
    return !expected || fixedPart(expected) !== fixedPart(entry);
  });
}

async function sumsAgree(scope: Scope, source: Source, span: Span, period: string, tally: Tally): Promise<boolean> {
  const rows = await scope
    .select('sales_sums')
    .selectAll()
    .where('outlet_id', '=', source.outlet_id)
    .where('source', '=', source.source)
    .where('facet', 'in', FACETS)
    .where('span', '=', span)
    .where('period', '=', period)
    .execute();
  const cells = rows.map((row) => {
    const figures = noFigures();
    for (const name of FIGURE_NAMES) figures[name] = row[FIGURE_COLUMNS[name]];
    const { currency, channel, facet, key } = row;
    return { outletId: row.outlet_id, period, currency, channel, facet, key, figures };
  });
  return isDeepStrictEqual(addToTally(new Map(), cells, span), tally);
}

/** Goes through a source's entries a date at a time, so that it holds no more than a month's sums. */
async function faultIn(scope: Scope, source: Source, expectedEntries: number): Promise<string | null> {
  const what = source.source === SOLD_HERE ? 'report' : `import ${source.source}:`;
  const tallies: Record<Span, Tally> = { day: new Map(), month: new Map() };
  let [date, entryCount, sumCount] = ['', 0, 0];

  async function turnTo(next: string): Promise<string | null> {
    addToTally(tallies.month, tallies.day.values(), 'month');
    for (const span of monthStart(next) === monthStart(date) ? (['day'] as const) : (['day', 'month'] as const)) {
      const period = span === 'day' ? date : monthStart(date);
      if (!(await sumsAgree(scope, source, span, period, tallies[span]))) {
        return `${what} sums of ${span === 'day' ? date : date.slice(0, 7)} were altered`;
      }
      sumCount += tallies[span].size;
      tallies[span].clear();
    }
    date = next;
    return null;
  }

  for await (const rows of storedEntries(scope, source)) {
    const entries = rows.map(entryIn);
    entryCount += entries.length;
    const altered = source.source === SOLD_HERE && (await differsFromLedger(scope, source, entries));
    if (altered) return `${what} entry for record ${altered.sequence} was altered`;
    for (const entry of entries) {
      const fault = entry.businessDate !== date && (await turnTo(entry.businessDate));
      if (fault) return fault;
      addToTally(tallies.day, cellsOf(entry), 'day');
    }
  }
  const fault = await turnTo('');
  if (fault) return fault;
  if (entryCount !== expectedEntries) return `${what} entries number ${entryCount}, and should be ${expectedEntries}`;
  const stored = await scope
    .select('sales_sums')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('outlet_id', '=', source.outlet_id)
    .where('source', '=', source.source)
    .executeTakeFirstOrThrow();
  return stored.count === sumCount ? null : `${what} sums include a date with no sales`;
}

export interface SalesAudit {
  /** Takes the whole ledger, in order. */
  follow(posted: readonly { record: LedgerRecord; sequence: number }[]): void;
  fault(): Promise<string | null>;
}

/** Checks that reports' entries say what the ledger says, and that their sums and those of imports add up. */
export async function auditSales(scope: Scope, outletId: string): Promise<SalesAudit> {
  const shown = scope.select('sales_sources').selectAll().where('outlet_id', '=', outletId).where('is_shown', '=', 1);
  const sources = await shown.orderBy('source').execute();
  const summedTo = sources.find(({ source }) => source === SOLD_HERE)?.sequence ?? 0;
  let [expected, head] = [0, 0];
  return {
    follow(posted) {
      for (const { record, sequence } of posted) {
        head = sequence;
        if (sequence <= summedTo && entryOfRecord(record, undefined, new Map())) expected += 1;
      }
    },
    async fault() {
      if (summedTo > head) return `report sums reach record ${summedTo}, which the ledger does not have`;
      for (const source of sources) {
        const fault = await faultIn(scope, source, source.source === SOLD_HERE ? expected : source.sequence).catch(
          (error) => {
            if (error instanceof SyntaxError || error instanceof TypeError) return 'a report entry cannot be read';
            throw error;
          },
        );
        if (fault) return fault;
      }
      return null;
    },
  };
}
