import { mergeTotals, type Total } from '../../../domain/books/totals.ts';
import { dishIn } from '../../../domain/insight/cells.ts';
import { ONE_UNIT } from '../../../domain/insight/entry.ts';
import { type Stretch, stretchesOf } from '../../../domain/insight/periods.ts';
import type { SalesFilter } from '../../../domain/insight/sales.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import type { ItemSold, SalesSummary } from '../../../protocol/routes/reports.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { DateRange } from '../books/day-totals.ts';
import { quickBooks } from '../books/month-totals.ts';
import { importedTotals } from '../sales-facts/imported-totals.ts';
import { sumsWithin } from '../sales-facts/sums.ts';
import { sourcesFor } from '../sales-facts/unsummed.ts';
import { itemsSold, summarise } from './summary.ts';

export interface DaySold {
  date: string;
  orders: number;
  total: number;
}

/** An outlet's books in one currency, with its imported history added. */
export interface SalesWithHistory {
  summary(range: DateRange): Promise<SalesSummary>;
  byDay(range: DateRange): Promise<DaySold[]>;
  items(range: DateRange): Promise<{ items: ItemSold[]; imported: Omit<ItemSold, 'name'> }>;
}

export async function salesWithHistory(scope: Scope, outletId: string, currency: Currency): Promise<SalesWithHistory> {
  const only = { outletIds: [outletId], currency, source: 'imported' as const };
  const [sources, books] = await Promise.all([sourcesFor(scope, only), quickBooks(scope, outletId)]);
  const within = (range: DateRange): SalesFilter => ({ ...only, from: range.from, to: range.to });

  /** Two figures of the twelve that are kept, since days and dishes run to tens of thousands of rows. */
  async function importedBy(
    column: 'period' | 'key',
    facet: 'all' | 'dish',
    stretches: readonly Stretch[],
  ): Promise<Pick<Total, 'key' | 'count' | 'amountMinor'>[]> {
    if (sources.shown.length === 0) return [];
    const found = stretches.map((stretch) =>
      sumsWithin(scope, sources, within(stretch), facet, stretch)
        .select(({ fn, ref }) => [
          ref(column).as('key'),
          fn.sum<number>(facet === 'dish' ? 'quantity' : 'orders').as('count'),
          fn.sum<number>('total_minor').as('amountMinor'),
        ])
        .where('currency', '=', currency)
        .groupBy(column)
        .execute(),
    );
    return (await Promise.all(found)).flat();
  }

  return {
    async summary(range) {
      const [own, imported] = await Promise.all([
        books.totals(range, 'without items'),
        importedTotals(scope, sources, within(range), ['all', 'hour', 'order_type', 'method']),
      ]);
      const of = (dimension: Total['dimension'], field: 'count' | 'amountMinor'): number =>
        sumBy(imported, (total) => (total.currency === currency && total.dimension === dimension ? total[field] : 0));
      return {
        ...summarise(mergeTotals([...own, ...imported]), currency),
        imported: {
          orders: of('sales', 'count'),
          total: toMajor(of('sales', 'amountMinor')),
          tax_total: toMajor(of('tax', 'amountMinor')),
          refunds: toMajor(of('credit', 'amountMinor')),
        },
      };
    },

    async byDay(range) {
      const [own, imported] = await Promise.all([
        books.days(range, currency),
        importedBy('period', 'all', [{ span: 'day', from: range.from, to: range.to }]),
      ]);
      const days = new Map<string, [orders: number, totalMinor: number]>();
      const add = (date: string, orders: number, totalMinor: number): void => {
        const [ordersSoFar, soFarMinor] = days.get(date) ?? [0, 0];
        if (orders > 0) days.set(date, [ordersSoFar + orders, soFarMinor + totalMinor]);
      };
      for (const day of own) if (day.currency === currency) add(day.business_date, day.count, day.amount_minor);
      for (const day of imported) add(day.key, day.count, day.amountMinor);
      return [...days]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([date, [orders, totalMinor]]) => ({ date, orders, total: toMajor(totalMinor) }));
    },

    async items(range) {
      const [own, imported] = await Promise.all([
        books.totals(range, 'items'),
        importedBy('key', 'dish', stretchesOf(range.from, range.to)),
      ]);
      const ofHistory = imported.map(
        ({ key, count, amountMinor }): Total => ({
          currency,
          dimension: 'item',
          key: dishIn(key).name,
          count: count / ONE_UNIT,
          amountMinor,
          extraMinor: 0,
        }),
      );
      return {
        items: itemsSold(mergeTotals([...own, ...ofHistory]), currency),
        imported: {
          quantity: sumBy(ofHistory, ({ count }) => Math.round(count * ONE_UNIT)) / ONE_UNIT,
          revenue: toMajor(sumBy(ofHistory, ({ amountMinor }) => amountMinor)),
        },
      };
    },
  };
}
