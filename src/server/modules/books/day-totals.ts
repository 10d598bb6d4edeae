import { sql } from 'kysely';
import { totalsOfRecord } from '../../../domain/books/posting.ts';
import type { LedgerRecord } from '../../../domain/books/records.ts';
import { mergeTotals, type Total } from '../../../domain/books/totals.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { badInput } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';

/** Business dates, both included. */
export interface DateRange {
  from: string;
  to: string;
}

export const ALL_TIME: DateRange = { from: '0000-01-01', to: '9999-12-31' };

export function rangeOf({ from = ALL_TIME.from, to = ALL_TIME.to }: Partial<DateRange>): DateRange {
  if (from > to) throw badInput('from', 'The range must not start after it ends');
  return { from, to };
}

/** Adds records to running totals kept by business date. */
export function accumulate(byDate: Map<string, Total[]>, records: readonly LedgerRecord[]): Map<string, Total[]> {
  for (const date of new Set(records.map((record) => record.businessDate))) {
    const added = records.filter((record) => record.businessDate === date).flatMap(totalsOfRecord);
    byDate.set(date, mergeTotals([...(byDate.get(date) ?? []), ...added]));
  }
  return byDate;
}

export function addToDayTotals(outlet: OutletTx, records: readonly LedgerRecord[]): void {
  const rows = [...accumulate(new Map(), records)].flatMap(([date, totals]) =>
    totals.map(({ amountMinor, extraMinor, ...total }): Rows['day_totals'] => ({
      ...total,
      outlet_id: outlet.id,
      business_date: date,
      amount_minor: amountMinor,
      extra_minor: extraMinor,
    })),
  );
  outlet.later(() =>
    inBatches(rows, (batch) =>
      outlet.scope.insert('day_totals', batch).onConflict((existing) =>
        existing.columns(['tenant_id', 'outlet_id', 'business_date', 'currency', 'dimension', 'key']).doUpdateSet({
          count: sql`day_totals.count + excluded.count`,
          amount_minor: sql`day_totals.amount_minor + excluded.amount_minor`,
          extra_minor: sql`day_totals.extra_minor + excluded.extra_minor`,
        }),
      ),
    ),
  );
}

export const SUMMED_TOTALS = [
  sql<number>`sum("count")`.as('count'),
  sql<number>`sum(amount_minor)`.as('amountMinor'),
  sql<number>`sum(extra_minor)`.as('extraMinor'),
] as const;

export function totalsBetween(
  scope: Scope,
  outletId: string,
  { from, to }: DateRange,
  only?: 'items' | 'without items',
): Promise<Total[]> {
  return scope
    .select('day_totals')
    .select(['currency', 'dimension', 'key'])
    .select(SUMMED_TOTALS)
    .where('outlet_id', '=', outletId)
    .where('business_date', '>=', from)
    .where('business_date', '<=', to)
    .$if(only !== undefined, (totals) => totals.where('dimension', only === 'items' ? '=' : '!=', 'item'))
    .groupBy(['currency', 'dimension', 'key'])
    .execute();
}

export type DaySales = Pick<Rows['day_totals'], 'business_date' | 'currency' | 'count' | 'amount_minor'>;

export function salesByDay(scope: Scope, outletId: string, { from, to }: DateRange): Promise<DaySales[]> {
  return scope
    .select('day_totals')
    .select(['business_date', 'currency', 'count', 'amount_minor'])
    .where('outlet_id', '=', outletId)
    .where('business_date', '>=', from)
    .where('business_date', '<=', to)
    .where('dimension', '=', 'sales')
    .orderBy('business_date')
    .execute();
}

export async function activeDates(scope: Scope, outletId: string): Promise<string[]> {
  const rows = await scope
    .select('day_totals')
    .select('business_date')
    .distinct()
    .where('outlet_id', '=', outletId)
    .execute();
  return rows.map((row) => row.business_date);
}
