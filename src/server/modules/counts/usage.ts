import { salesByChannel } from '../../../domain/books/channels.ts';
import type { Total } from '../../../domain/books/totals.ts';
import { costOfSums, type Figure, shareOfSales, usageOf } from '../../../domain/counts/usage.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf, toMajor } from '../../../domain/money/codec.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { formatQuantity, fromAmount, shownUnit, toAmount } from '../../../domain/stock/quantity.ts';
import type { UsageQuery, UsageReport, UsageRow } from '../../../protocol/routes/stock-usage.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { SheetToWrite } from '../../platform/files/write-sheet.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { findIngredients, ingredientAmong } from '../stock/ingredients.ts';
import type { MovementSum } from '../stock/sums.ts';
import { periodOf } from './period.ts';

function netSalesMinor(totals: readonly Total[]): number {
  const service = totals.filter(({ dimension, key }) => dimension === 'adjustment' && key === 'service_charge');
  return sumBy(salesByChannel(totals), (one) => one.netOfTaxMinor) - sumBy(service, (one) => one.amountMinor);
}

function rowOf(ingredient: Ingredient, opening: Figure, sums: readonly MovementSum[], counted: boolean): UsageRow {
  const usage = usageOf(opening, sums);
  const shown = ({ quantity, valueMinor }: Figure): UsageRow['opening'] => ({
    quantity: toAmount(ingredient, quantity),
    value: toMajor(valueMinor),
    text: formatQuantity(ingredient, quantity),
  });
  const { id, name, category, unit } = ingredient;
  return {
    ...{ item_id: id, name, category, unit, counted },
    opening: shown(usage.opening),
    in: shown(usage.in),
    out: shown(usage.out),
    revalued: toMajor(usage.revalued.valueMinor),
    closing: shown(usage.closing),
    actual: shown(usage.actual),
    expected: shown(usage.expected),
    staff_meals: shown(usage.staff_meals),
    waste: shown(usage.waste),
    missing: shown(usage.missing),
  };
}

export async function usageReport(scope: Scope, outletId: string, query: UsageQuery): Promise<UsageReport> {
  const period = await periodOf(scope, outletId, query);
  const [{ currency }, ingredients] = await Promise.all([loadSettings(scope, outletId), findIngredients(scope)]);
  const sumsOf = new Map([...ingredients.keys()].map((id) => [id, [] as MovementSum[]]));
  for (const sum of period.sums) sumsOf.get(sum.ingredientId)?.push(sum);
  const items = [...ingredients.values()].flatMap((ingredient) => {
    const opening = period.opening.get(ingredient.id) ?? { quantity: 0, valueMinor: 0 };
    const sums = sumsOf.get(ingredient.id) ?? [];
    const isIdle = opening.quantity === 0 && sums.length === 0;
    return isIdle ? [] : rowOf(ingredient, opening, sums, period.counted.has(ingredient.id));
  });
  const cost = costOfSums(period.sums);
  const salesMinor = netSalesMinor(period.sales.filter((total) => total.currency === currency));
  return {
    from: period.from,
    to: period.to,
    currency,
    sales: toMajor(salesMinor),
    sales_from: period.salesFrom,
    expected: toMajor(cost.usedMinor),
    staff_meals: toMajor(cost.staffMealsMinor),
    waste: toMajor(cost.wastedMinor),
    missing: toMajor(cost.missingMinor),
    actual: toMajor(cost.totalMinor),
    expected_percent: shareOfSales(cost.usedMinor, salesMinor),
    actual_percent: shareOfSales(cost.totalMinor, salesMinor),
    items: items.sort(
      (a, b) => b.missing.value - a.missing.value || b.waste.value - a.waste.value || b.actual.value - a.actual.value,
    ),
  };
}

const COLUMNS = [
  ['opening', 'Opening'],
  ['in', 'In'],
  ['out', 'Out'],
  ['closing', 'Closing'],
  ['actual', 'Actual use'],
  ['expected', 'Expected use'],
  ['staff_meals', 'Staff meals'],
  ['waste', 'Waste'],
  ['missing', 'Missing'],
] as const;

export async function usageSheet(scope: Scope, { items, currency }: UsageReport): Promise<SheetToWrite> {
  const ingredients = await findIngredients(scope);
  const valued = [...COLUMNS.map(([, label]) => label), 'Revalued'].map((label) => `${label} (${currency})`);
  return {
    name: 'Usage',
    header: ['Ingredient', 'Category', 'Unit', 'Counted', ...COLUMNS.map(([, label]) => label), ...valued],
    rows: items.map((row) => {
      const ingredient = ingredientAmong(ingredients, row.item_id);
      const unit = shownUnit(ingredient);
      return [
        ...[row.name, row.category, unit, row.counted ? 'Yes' : 'No'],
        ...COLUMNS.map(([name]) => toAmount(ingredient, fromAmount(ingredient, row[name].quantity), unit)),
        ...[...COLUMNS.map(([name]) => row[name].value), row.revalued].map((major) => ({
          amountMinor: minorOf(major),
        })),
      ];
    }),
  };
}
