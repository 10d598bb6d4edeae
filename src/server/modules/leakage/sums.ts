import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { stretchesOf } from '../../../domain/insight/periods.ts';
import { CURRENCY_CODES, type Currency } from '../../../domain/money/currency.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import type { DateRange } from '../books/day-totals.ts';
import { RECORDS_AT_A_TIME } from '../sales-facts/unsummed.ts';
import { staffMarks } from './catch-up.ts';
import { KINDS_READ, type LedgerRow, type Reading, readRows, type StaffSums } from './read-ledger.ts';

/** A party's later bill lengthens a visit of an earlier date. One later than this counts once it has been summed. */
const VISIT_DAYS = 7;

export interface StaffFilter extends DateRange {
  outletIds: readonly string[];
  currency: Currency;
}

/** What the ledger has beyond the sums, and in their gaps. The caller keeps what is of its dates and currency. */
export async function* unsummedReadings(scope: Scope, { outletIds, from, to }: StaffFilter): AsyncGenerator<Reading> {
  const marks = await staffMarks(scope);
  const last = to < '9999' ? addDays(to, VISIT_DAYS) : to;
  // As an expression, so that neither database prefers an index on it to the few rows after the mark.
  const isWanted: RawBuilder<SqlBool> = sql`business_date || '' between ${from} and ${last}`;
  for (const outletId of outletIds) {
    const ledger = scope.select('ledger').select(['sequence', 'body']).where('outlet_id', '=', outletId);
    const gaps = await scope
      .select('staff_sum_gaps')
      .select('sequence')
      .where('outlet_id', '=', outletId)
      .where(isWanted)
      .execute();
    const skipped = gaps.map(({ sequence }) => sequence);
    yield* await readRows(scope, outletId, await inBatches(skipped, (some) => ledger.where('sequence', 'in', some)));

    const beyond = ledger.where(sql`kind || ''`, 'in', KINDS_READ).where(isWanted);
    for (let after: number | undefined = marks.get(outletId) ?? 0; after !== undefined; ) {
      const page = beyond.where('sequence', '>', after).orderBy('sequence').limit(RECORDS_AT_A_TIME);
      const rows: LedgerRow[] = await page.execute();
      yield* await readRows(scope, outletId, rows);
      after = rows[RECORDS_AT_A_TIME - 1]?.sequence;
    }
  }
}

export interface SumsByPerson {
  people: Map<string, StaffSums>;
  otherCurrencies: Currency[];
}

/** It reads the sums and then the ledger beyond them, so its scope must see one state throughout: use `reportRoute`. */
export async function sumsByPerson(scope: Scope, filter: StaffFilter): Promise<SumsByPerson> {
  const people = new Map<string, Record<string, number>>();
  const currencies = new Set<Currency>();
  function add(currency: Currency, staffId: string, more: Record<string, number>): void {
    currencies.add(currency);
    if (currency !== filter.currency) return;
    const sums = people.get(staffId) ?? {};
    people.set(staffId, sums);
    for (const [measure, value] of Object.entries(more)) sums[measure] = (sums[measure] ?? 0) + value;
  }

  for (const { span, from, to } of stretchesOf(filter.from, filter.to)) {
    const rows = await scope
      .select('staff_sums')
      .select(['currency', 'staff_id', 'measure', ({ fn }) => fn.sum<number>('value').as('value')])
      .where('outlet_id', 'in', filter.outletIds)
      .where('span', '=', span)
      .where('period', '>=', from)
      .where('period', '<=', to)
      .groupBy(['currency', 'staff_id', 'measure'])
      .execute();
    for (const row of rows) add(row.currency, row.staff_id, { [row.measure]: row.value });
  }
  for await (const { additions } of unsummedReadings(scope, filter)) {
    for (const { businessDate, currency, staffId, sums } of additions) {
      if (businessDate >= filter.from && businessDate <= filter.to) add(currency, staffId, sums);
    }
  }
  const lowered = await scope
    .select('lowered_bills')
    .select(['currency', 'staff_id'])
    .select(({ fn }) => [
      fn.countAll<number>().as('count'),
      fn.count<number>('order_id').distinct().as('occasions'),
      fn.sum<number>('amount_minor').as('amount'),
    ])
    .where('outlet_id', 'in', filter.outletIds)
    .where('kind', '=', 'changed_bill')
    .where('business_date', '>=', filter.from)
    .where('business_date', '<=', filter.to)
    .groupBy(['currency', 'staff_id'])
    .execute();
  for (const { currency, staff_id, count, occasions, amount } of lowered) {
    add(currency, staff_id, {
      'changed_bill.count': count,
      'changed_bill.occasions': occasions,
      'changed_bill.amount': amount,
    } satisfies StaffSums);
  }
  return { people, otherCurrencies: CURRENCY_CODES.filter((code) => code !== filter.currency && currencies.has(code)) };
}
