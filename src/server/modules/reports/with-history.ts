import { mergeTotals, type Total } from '../../../domain/books/totals.ts';
import { ONE_UNIT } from '../../../domain/insight/entry.ts';
import type { SalesFilter } from '../../../domain/insight/sales.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import type { ItemSold, SalesSummary } from '../../../protocol/routes/reports.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { DateRange } from '../books/day-totals.ts';
import { quickBooks } from '../books/month-totals.ts';
import { importedTotals } from '../sales-facts/imported-totals.ts';
import { summedParts } from '../sales-facts/sums.ts';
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
        summedParts(scope, sources, within(range), { facet: 'all', reads: 'period' }, [
          { span: 'day', from: range.from, to: range.to },
        ]),
      ]);
      const days = new Map<string, [orders: number, totalMinor: number]>();
      const add = (date: string, orders: number, totalMinor: number): void => {
        const [ordersSoFar, soFarMinor] = days.get(date) ?? [0, 0];
        if (orders > 0) days.set(date, [ordersSoFar + orders, soFarMinor + totalMinor]);
      };
      for (const day of own) if (day.currency === currency) add(day.business_date, day.count, day.amount_minor);
      for (const day of imported)
        if (day.currency === currency) add(day.period, day.figures.orders, day.figures.totalMinor);
      return [...days]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([date, [orders, totalMinor]]) => ({ date, orders, total: toMajor(totalMinor) }));
    },

    async items(range) {
      const [own, imported] = await Promise.all([
        books.totals(range, 'items'),
        importedTotals(scope, sources, within(range), ['dish']),
      ]);
      const ofHistory = imported.filter((total) => total.currency === currency);
      return {
        items: itemsSold(mergeTotals([...own, ...imported]), currency),
        imported: {
          quantity: sumBy(ofHistory, ({ count }) => Math.round(count * ONE_UNIT)) / ONE_UNIT,
          revenue: toMajor(sumBy(ofHistory, ({ amountMinor }) => amountMinor)),
        },
      };
    },
  };
}
