import { dishIn } from '../../../domain/insight/cells.ts';
import type { DishDays, SalesFilter } from '../../../domain/insight/sales.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { sumsWithin, unsummedParts } from './sums.ts';
import { sourcesFor } from './unsummed.ts';

/** So that no one answer from the database is large. */
const DATES_AT_A_TIME = 7;

/**
 * How much of each portion of each item sold on each date. One with a menu id stays one across changes of its name,
 * and goes by the latest. The scope is as for `salesBy`.
 */
export async function dailyUnits(scope: Scope, filter: SalesFilter): Promise<DishDays[]> {
  const sources = await sourcesFor(scope, filter);
  const dishes = new Map<string, DishDays>();

  function add({ key, period, quantity }: { key: string; period: string; quantity: number }): void {
    const dish = dishIn(key);
    const id = JSON.stringify([dish.itemId, dish.itemId === null && dish.name, dish.portion]);
    const quantities = dishes.get(id)?.quantities ?? new Map<string, number>();
    dishes.set(id, { ...dish, quantities: quantities.set(period, (quantities.get(period) ?? 0) + quantity) });
  }

  if (sources.shown.length > 0) {
    const dates = await sumsWithin(scope, sources, filter, 'all', { span: 'day', from: filter.from, to: filter.to })
      .select('period')
      .distinct()
      .orderBy('period')
      .execute();
    while (dates.length > 0) {
      const some = dates.splice(0, DATES_AT_A_TIME).map(({ period }) => period);
      const stretch = { span: 'day' as const, from: some[0] ?? '', to: some.at(-1) ?? '' };
      const rows = await sumsWithin(scope, sources, filter, 'dish', stretch)
        .select(['period', 'key', ({ fn }) => fn.sum<number>('quantity').as('quantity')])
        .where('currency', '=', filter.currency)
        .groupBy(['period', 'key'])
        .orderBy('period')
        .execute();
      for (const row of rows) add(row);
    }
  }
  for await (const { currency, key, period, figures } of unsummedParts(scope, sources, filter, 'dish')) {
    if (currency === filter.currency) add({ key, period, quantity: figures.quantity });
  }
  return [...dishes.values()];
}
