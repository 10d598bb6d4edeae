import { dishIn } from '../../../domain/insight/cells.ts';
import { DIMENSION_RULES, type SalesDimension } from '../../../domain/insight/dimensions.ts';
import type { Dish } from '../../../domain/insight/entry.ts';
import { addFigures, isNothing, noFigures, sumFigures } from '../../../domain/insight/figures.ts';
import { labelOf } from '../../../domain/insight/labels.ts';
import { stretchesOf } from '../../../domain/insight/periods.ts';
import type { SalesFilter, SalesReport, SalesRow } from '../../../domain/insight/sales.ts';
import { CURRENCY_CODES, type Currency } from '../../../domain/money/currency.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { namesFor } from './names.ts';
import { type Part, summedParts, unsummedParts } from './sums.ts';
import { sourcesFor } from './unsummed.ts';

const IN_ORDER_OF_TIME: readonly SalesDimension[] = ['day', 'month', 'weekday', 'hour', 'weekday_hour'];

function inOrder(dimension: SalesDimension, rows: SalesRow[]): SalesRow[] {
  const byKey = rows.sort((a, b) => (a.key < b.key ? -1 : 1));
  if (IN_ORDER_OF_TIME.includes(dimension)) return byKey;
  const isDish = dimension === 'item' || dimension === 'portion';
  return byKey.sort((a, b) => (isDish ? b.quantity - a.quantity : 0) || b.totalMinor - a.totalMinor);
}

/** One name may have been sold under several ids or categories. One with an id comes before any without. */
function commonest(quantities: ReadonlyMap<string, number>): Dish | undefined {
  return [...quantities]
    .sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1))
    .map(([key]) => dishIn(key))
    .sort((a, b) => Number(a.itemId === null) - Number(b.itemId === null))[0];
}

/**
 * Sales made here and imported, by one dimension. It reads the sums and then the ledger beyond them, so its scope must
 * see one state throughout: use `reportRoute` or `database.report`.
 */
export async function salesBy(scope: Scope, dimension: SalesDimension, filter: SalesFilter): Promise<SalesReport> {
  const { from, to, currency } = filter;
  const rule = DIMENSION_RULES[dimension];
  const [sources, names] = await Promise.all([sourcesFor(scope, filter), namesFor(scope, dimension, filter.outletIds)]);
  const rows = new Map<string, SalesRow>();
  const dishes = new Map<string, Map<string, number>>();
  const currencies = new Set<Currency>();

  function add(part: Part): void {
    currencies.add(part.currency);
    if (part.currency !== currency) return;
    const key = rule.keyOf(part);
    const row = rows.get(key) ?? { key, label: labelOf(dimension, key, names), ...noFigures(), imported: noFigures() };
    rows.set(key, row);
    addFigures(row, part.figures);
    if (part.isImported) addFigures(row.imported, part.figures);
    if (dimension !== 'item' && dimension !== 'portion') return;
    const sold = dishes.get(key) ?? new Map<string, number>();
    dishes.set(key, sold.set(part.key, (sold.get(part.key) ?? 0) + part.figures.quantity));
  }

  const stretches = dimension === 'day' ? [{ span: 'day' as const, from, to }] : stretchesOf(from, to);
  for (const part of await summedParts(scope, sources, filter, rule, stretches)) add(part);
  for await (const part of unsummedParts(scope, sources, filter, rule.facet)) add(part);

  const shown = [...rows.values()].filter((row) => !isNothing(row));
  for (const row of shown) {
    const dish = commonest(dishes.get(row.key) ?? new Map());
    if (dish) row.dish = dimension === 'item' ? { ...dish, portion: '' } : dish;
  }
  return {
    dimension,
    currency,
    otherCurrencies: CURRENCY_CODES.filter((code) => code !== currency && currencies.has(code)),
    rows: inOrder(dimension, shown),
    total: sumFigures(shown),
    imported: sumFigures(shown.map((row) => row.imported)),
  };
}
