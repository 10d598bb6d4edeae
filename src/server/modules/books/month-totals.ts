import { totalsOfRecord } from '../../../domain/books/posting.ts';
import type { LedgerRecord } from '../../../domain/books/records.ts';
import { mergeTotals, subtractTotals, type Total } from '../../../domain/books/totals.ts';
import { DAY_MS } from '../../../domain/durations.ts';
import { monthStart } from '../../../domain/insight/cells.ts';
import { SOLD_HERE } from '../../../domain/insight/entry.ts';
import { stretchesOf } from '../../../domain/insight/periods.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { insertMany } from '../../platform/database/insert-many.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { activeDates, type DateRange, type DaySales, SUMMED_TOTALS, salesByDay, totalsBetween } from './day-totals.ts';

/** With more ledger records than this still to sum, as after an upgrade, every month is read by its days. */
const MOST_UNSUMMED = 2_000;
/** Up to this many dates are looked up one by one, which skips each date's row for every dish. */
const MOST_DATES = 2_100;

type Part = 'items' | 'without items';

export interface MonthTotal extends Total {
  outletId: string;
  month: string;
}

export function monthTotalsOf(outletId: string, rows: readonly { body: string }[]): MonthTotal[] {
  const records = rows.map(({ body }): LedgerRecord => JSON.parse(body));
  return [...new Set(records.map((record) => monthStart(record.businessDate)))].flatMap((month) => {
    const within = records.filter((record) => monthStart(record.businessDate) === month);
    return mergeTotals(within.flatMap(totalsOfRecord)).map((total) => ({ ...total, outletId, month }));
  });
}

const add = insertMany<'month_totals', MonthTotal>(
  'month_totals',
  {
    outlet_id: ['text', (total) => total.outletId],
    month: ['text', (total) => total.month],
    currency: ['text', (total) => total.currency],
    dimension: ['text', (total) => total.dimension],
    key: ['text', (total) => total.key],
    count: ['bigint', (total) => total.count],
    amount_minor: ['bigint', (total) => total.amountMinor],
    extra_minor: ['bigint', (total) => total.extraMinor],
  },
  `on conflict (tenant_id, outlet_id, month, currency, dimension, key) do update set
    ${['count', 'amount_minor', 'extra_minor'].map((column) => `${column} = month_totals.${column} + excluded.${column}`)}`,
);

/** In the transaction that moves the sales figures' mark on from `after`. From 0, the ledger is being summed afresh. */
export async function addToMonthTotals(
  scope: Scope,
  { outletId, after, totals }: { outletId: string; after: number; totals: readonly MonthTotal[] },
): Promise<void> {
  if (after === 0) await scope.delete('month_totals').where('outlet_id', '=', outletId).execute();
  await add(scope, totals);
}

/** The months with a ledger record beyond the mark, or null if no month's totals can be relied on. */
async function monthsBehind(scope: Scope, outletId: string): Promise<string[] | null> {
  const mark = await scope
    .select('sales_sources')
    .select('sequence')
    .where('outlet_id', '=', outletId)
    .where('source', '=', SOLD_HERE)
    .executeTakeFirst();
  if (!mark) return null;
  const unsummed = await scope
    .select('ledger')
    .select('business_date')
    .where('outlet_id', '=', outletId)
    .where('sequence', '>', mark.sequence)
    .orderBy('sequence')
    .limit(MOST_UNSUMMED + 1)
    .execute();
  return unsummed.length > MOST_UNSUMMED ? null : [...new Set(unsummed.map((row) => monthStart(row.business_date)))];
}

export interface QuickBooks {
  /** What `totalsBetween` gives, unmerged. */
  totals(range: DateRange, only: Part): Promise<Total[]>;
  /** What `salesByDay` gives, in no order, and perhaps without other currencies. */
  days(range: DateRange, currency: Currency): Promise<DaySales[]>;
}

/**
 * An outlet's totals over long ranges: whole months from `month_totals`, and from `day_totals` the two ends and any
 * month that is behind. Its scope must see one state throughout.
 */
export async function quickBooks(scope: Scope, outletId: string): Promise<QuickBooks> {
  const behind = await monthsBehind(scope, outletId);

  function ofMonths({ from, to }: DateRange, only: Part, except: string[]): Promise<Total[]> {
    return scope
      .select('month_totals')
      .select(['currency', 'dimension', 'key'])
      .select(SUMMED_TOTALS)
      .where('outlet_id', '=', outletId)
      .where('month', '>=', from)
      .where('month', '<=', to)
      .where('dimension', only === 'items' ? '=' : '!=', 'item')
      .$if(except.length > 0, (months) => months.where('month', 'not in', except))
      .groupBy(['currency', 'dimension', 'key'])
      .execute();
  }

  return {
    async totals(range, only) {
      const ofDays = (days: DateRange): Promise<Total[]> => totalsBetween(scope, outletId, days, only);
      if (!behind) return ofDays(range);
      const parts = stretchesOf(range.from, range.to).flatMap((stretch) => {
        if (stretch.span === 'day') return [ofDays(stretch)];
        const stale = behind.filter((month) => month >= stretch.from && month <= stretch.to);
        return [ofMonths(stretch, only, stale), ...stale.map((from) => ofDays({ from, to: `${from.slice(0, 8)}31` }))];
      });
      return (await Promise.all(parts)).flat();
    },

    days(range, currency) {
      const length = (Date.parse(range.to) - Date.parse(range.from)) / DAY_MS + 1;
      if (length > MOST_DATES) return salesByDay(scope, outletId, range);
      const dates = Array.from({ length }, (_, index) => addDays(range.from, index));
      return inBatches(dates, (some) =>
        scope
          .select('day_totals')
          .select(['business_date', 'currency', 'count', 'amount_minor'])
          .where('outlet_id', '=', outletId)
          .where('business_date', 'in', some)
          .where('currency', '=', currency)
          .where('dimension', '=', 'sales')
          .where('key', '=', ''),
      );
    },
  };
}

/** For `pangat verify`, once `day_totals` has been checked: the first month that does not come to its days, if any. */
export async function monthTotalsFault(scope: Scope, outletId: string): Promise<string | null> {
  const [books, dates, stored] = await Promise.all([
    quickBooks(scope, outletId),
    activeDates(scope, outletId),
    scope.select('month_totals').select('month').distinct().where('outlet_id', '=', outletId).execute(),
  ]);
  for (const from of [...new Set([...dates.map(monthStart), ...stored.map(({ month }) => month)])].sort()) {
    const range = { from, to: addDays(monthStart(addDays(from, 31)), -1) };
    const read = [...(await books.totals(range, 'items')), ...(await books.totals(range, 'without items'))];
    if (subtractTotals(read, await totalsBetween(scope, outletId, range)).length > 0) {
      return `the monthly totals of ${from.slice(0, 7)} were altered`;
    }
  }
  return null;
}
